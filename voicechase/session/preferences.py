"""Speech, listening and detail."""

from msgspec.structs import replace

from voicechase.core.creature import Creature
from voicechase.core.wording import Detail
from voicechase.session.desk import Desk, refusal, talk
from voicechase.session.settings import RATES, VOLUMES, Settings

RATE_STEP = 25
VOLUME_STEP = 15


def adjusted(settings: Settings, pace: int, loudness: int) -> Settings:
    rate = min(RATES[-1], max(RATES[0], settings.rate + RATE_STEP * pace))
    return replace(
        settings, rate=rate, volume=min(VOLUMES[-1], max(VOLUMES[0], settings.volume + VOLUME_STEP * loudness))
    )


@talk.add("nothing")
def set_speech(desk: Desk, pace: int = 0, loudness: int = 0, rate: int | None = None, next_voice: bool = False) -> None:
    if rate is not None and rate not in RATES:
        raise refusal("out_of_range", what="Words a minute", low=RATES[0], high=RATES[-1])
    settings = adjusted(desk.settings, pace, loudness)
    desk.settings = settings = replace(settings, rate=rate or settings.rate, voice=settings.voice + next_voice)
    desk.draft.is_aside = True
    desk.say("speech", rate=settings.rate if pace or rate else None, volume=settings.volume if loudness else None)


@talk.add("nothing")
def set_detail(desk: Desk, detail: Detail) -> None:
    desk.settings = replace(desk.settings, detail=detail)
    desk.say("detail", detail=detail)


@talk.add("nothing")
def set_narration(desk: Desk, switch: bool) -> None:
    desk.settings = replace(desk.settings, narration=switch)
    desk.say("narration", on=switch)


@talk.add("nothing")
def set_headphones(desk: Desk, switch: bool) -> None:
    desk.settings = replace(desk.settings, headphones=switch)
    desk.say("headphones", on=switch)


@talk.add("nothing")
def set_me(desk: Desk, who: Creature) -> None:
    desk.settings = replace(desk.settings, me=who.key)
    desk.say("me", who=who.title)


@talk.add("nothing")
def hush(desk: Desk) -> None:
    desk.draft.signal, desk.draft.is_aside = "hush", True


@talk.add("nothing")
def sleep(desk: Desk) -> None:
    desk.asleep, desk.draft.signal = True, "sleep"
    desk.say("asleep")


@talk.add("nothing")
def wake(desk: Desk) -> None:
    desk.asleep, desk.draft.signal = False, "wake"
    desk.say("awake")


@talk.add("nothing")
def ask_listening(desk: Desk) -> None:
    desk.draft.is_aside = True
    desk.say("asleep" if desk.asleep else "awake")


@talk.add("nothing")
def quit(desk: Desk) -> None:
    desk.draft.signal = "quit"
    desk.say("goodbye")
