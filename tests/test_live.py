"""The real program on a loopback sound card."""

import os
import signal
import time

import pytest
from conftest import run

from bench.loopback import VOICECHASE, Loopback, Program, wait_for
from bench.voices import padded, speak

START = "new chase alice and marcus are chasing carol"


class Evening:
    def __init__(self, card, *options):
        self.card = card
        self.program = Program([*VOICECHASE, "--json", "--seed", "1", *options], card.env)
        self.program.wait_for_notice("Ready")
        wait_for(lambda: card.speaker.loud or "--mute" in options)

    def say(self, sentence):
        self.card.speaker.wait_for_quiet()
        began = time.monotonic()
        self.card.say(padded(speak(sentence), 0.2, 0.1))
        reply = self.program.reply()
        while reply["status"] == "ignored":
            reply = self.program.reply()
        wait_for(lambda: self.card.speaker.first_after(began))
        return reply

    def type(self, line):
        self.program.type(line)
        return self.program.reply()


@pytest.fixture()
def card():
    loopback = Loopback()
    yield loopback
    loopback.stop()


@pytest.fixture()
def evening(card):
    started = Evening(card)
    yield started
    started.program.close()


def test_a_chase_from_start_to_escape(evening):
    evening.say(START)
    assert evening.say("carol dashes")["said"] == "Carol dashes, speed 60."
    evening.type("alice rolled 3 for perception")
    evening.say("marcus rolled six for perception")
    evening.say("carol rolled eighteen for stealth")
    chase = evening.say("next round")["chase"]
    assert (chase["over"], chase["creatures"]["carol"]["status"]) == (True, "escaped")


def test_it_does_not_answer_itself(card, evening):
    card.leak()
    evening.say(START)
    evening.say("alice dashes")
    for line in ("carol has 40 hit points", "carol takes 5", "help with damage"):
        card.speaker.wait_for_quiet()
        began = time.monotonic()
        evening.type(line)
        wait_for(lambda began=began: card.microphone.first_after(began))
    assert evening.say("summary")["chase"]["creatures"]["carol"]["hp"] == 35
    card.speaker.wait_for_quiet(1.5)
    assert evening.program.replies.empty()


def long_reply_is_cut_by(evening, interrupt):
    """The reply takes over a minute at this rate, which is longer than the wait for quiet allows."""
    evening.type(START)
    evening.type("speak at 80 words a minute")
    evening.card.speaker.wait_for_quiet()
    began = time.monotonic()
    for _ in range(4):
        evening.type("help topics")
    wait_for(lambda: evening.card.speaker.first_after(began))
    interrupt()
    evening.card.speaker.wait_for_quiet(1.5)
    return evening.type("summary")


def test_enter_interrupts(evening):
    assert long_reply_is_cut_by(evening, lambda: evening.program.type(""))["status"] == "done"


def test_with_headphones_speech_interrupts(evening):
    evening.type("headphones on")
    reply = long_reply_is_cut_by(evening, lambda: evening.card.say(padded(speak("alice dashes"))))
    assert reply["said"] == "Alice dashes, speed 60."


def test_listening_resumes_when_the_sound_server_is_back(card, evening):
    card.stop()
    evening.program.wait_for_notice("I have lost")
    assert evening.type(START)["changed"]
    card.start()
    evening.program.wait_for_notice("microphone is back")
    evening.program.wait_for_notice("speaker is back")
    wait_for(lambda: card.speaker.loud)
    assert evening.say("alice dashes")["changed"]


def test_a_frozen_sound_server_is_survived(card, evening):
    card.freeze()
    evening.program.wait_for_notice("I have lost")
    assert evening.type(START)["changed"]
    card.freeze(False)
    evening.program.wait_for_notice("microphone is back")
    card.speaker.wait_for_quiet(2)
    assert evening.say("alice dashes")["changed"]


def test_ctrl_c_ends_it_even_on_a_frozen_server(card, evening):
    card.freeze()
    evening.program.wait_for_notice("I have lost")
    process = evening.program.process
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(5) == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert not any("Traceback" in notice for notice in evening.program.notices)


def test_a_muted_microphone_is_noticed(evening):
    evening.program.wait_for_notice("muted")
    assert evening.type(START)["changed"]


def test_doctor_says_what_is_wrong(card):
    result = run("doctor", env=card.env)
    assert result.returncode == 1
    assert "The speech model works." in result.stdout
    assert "completely silent" in result.stdout
    assert card.speaker.loud
