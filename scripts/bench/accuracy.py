"""How often speech is understood, and how often other talk is taken for a command."""

import json
from itertools import cycle
from multiprocessing import get_context
from random import Random

import numpy as np
from rapidfuzz import fuzz

from bench import baseline
from bench.rig import Rig, model_folder, shares
from bench.sentences import invented_tables, plain_tables
from bench.voices import HELD_OUT_VOICES, RATE, TUNING_VOICES, mixed, padded, read, silence, speak
from voicechase.hear import listener_for, meaning
from voicechase.language.grammar import load_grammar
from voicechase.language.tree import phrases_of
from voicechase.speech.samples import as_pcm

NOISE_LEVELS = (6, 9, 12, 15, 18, 21, 24)
TALK_HOURS = 3


def in_parallel(function, jobs):
    with get_context("spawn").Pool() as pool:
        return pool.starmap(function, jobs, 1)


def _grade_table(table, voices, babble):
    rig, chance, grades = Rig(table.setup), Random(1), []
    for command, voice in zip(table.commands, cycle(voices)):
        samples = padded(speak(command, voice), 0.5 if babble is None else 1.5)
        samples = samples if babble is None else mixed(samples, babble, 12, chance)
        # The baseline has it easy: it chooses only among the sentences that are said at this table.
        stock = baseline.matches(samples, table.commands)
        stock_grade = "right" if stock == [command] else "wrong" if stock else "missed"
        grades.append((rig.grade(command, lambda rig, samples=samples: rig.hear(samples))[0], stock_grade))
    return grades


def commands(data, held_out):
    voices = HELD_OUT_VOICES if held_out else TUNING_VOICES
    names = (data / "fantasy-names.txt").read_text().splitlines()
    for title, tables, babble in (
        ("Chase commands, quiet", plain_tables(held_out, 60), None),
        ("Chase commands, babble at 12 dB", plain_tables(held_out, 60), read(data / "noise/restaurant.flac")),
        ("Invented names, eight at a table", invented_tables(names, held_out, 10, 24), None),
    ):
        rows = [row for part in in_parallel(_grade_table, [(t, voices, babble) for t in tables]) for row in part]
        ours, stock = (
            ", ".join(f"{n}% {grade}" for grade, n in shares(column).items()) for column in zip(*rows, strict=True)
        )
        yield f"{title} ({len(rows)}, synthetic)", ours, stock


def _grade_pauses(table, voices):
    rig, chance, wrong, grades = Rig(table.setup), Random(1), 0, []
    for command, voice in zip([c for c in table.commands if " " in c], cycle(voices)):
        words = command.split()
        cut = chance.randrange(1, len(words))
        first, second = (speak(" ".join(part), voice) for part in (words[:cut], words[cut:]))
        samples = padded(np.concatenate([first, silence(0.5), second]))
        grade, replies = rig.grade(command, lambda rig, samples=samples: rig.hear(samples))
        wrong += any(reply.changed and reply.chase != replies[-1].chase for reply in replies)
        grades.append(grade)
    return grades, wrong


def pauses(data, held_out):
    voices = HELD_OUT_VOICES if held_out else TUNING_VOICES
    parts = in_parallel(_grade_pauses, [(table, voices) for table in plain_tables(held_out, 60)[:2]])
    grades = [grade for part, _ in parts for grade in part]
    ours = ", ".join(f"{share}% {grade}" for grade, share in shares(grades).items())
    early = sum(count for _, count in parts)
    yield f"A 500 ms pause at a random word ({len(grades)}, synthetic)", f"{ours}; {early} acted on early", ""


def _stock_slots(text, grammar):
    """For each list, the longest of its phrases that is nearly in the transcript."""
    slots = {}
    for name, values in grammar.lists.items():
        near = [phrase for phrase in phrases_of(values) if fuzz.partial_ratio(phrase, text) >= 90]
        slots |= {name: max(near, key=lambda phrase: (phrase in text, len(phrase)))} if near else {}
    return slots


def _grade_orders(data, snr):
    grammar = load_grammar(sorted((data / "orders").glob("*.yaml")))
    listener, noise, chance = listener_for(grammar, model_folder()), read(data / "noise/kitchen.flac"), Random(snr)
    rows = []
    for name, label in json.loads((data / "orders/labels.json").read_text()).items():
        samples = mixed(read(data / "orders" / name), noise, snr, chance)
        ours = meaning(listener.hear_whole([as_pcm(samples)]))
        stock = _stock_slots(" ".join(baseline.transcripts(samples)), grammar)
        wanted = label["slots"].items()
        rows.append((ours["intent"] == label["intent"] and ours["slots"].items() >= wanted, stock.items() >= wanted))
    return 100 * np.mean(rows, axis=0)


def orders(data, held_out):
    rates = np.array(in_parallel(_grade_orders, [(data, snr) for snr in NOISE_LEVELS]))
    ours, stock = (f"{column.mean():.1f}% ({', '.join(f'{rate:.0f}' for rate in column)})" for column in rates.T)
    yield "Real speakers ordering coffee, kitchen noise at 6 to 24 dB", ours, stock


def _overhear(table, clips, seconds):
    """`clips` are paths, or sentences with their voices."""
    rig, heard, changes, replies, stock = Rig(table.setup), 0.0, [], [], 0
    for clip in clips:
        samples = padded(speak(*clip) if isinstance(clip, tuple) else read(clip), 0.3, 0.6)
        answered = [reply for reply in rig.hear(samples) if reply.said]
        rig.reset()
        note = f"{clip[0] if isinstance(clip, tuple) else clip.name} -> {answered[0].heard}" if answered else ""
        changes += [note] * any(reply.changed for reply in answered)
        replies += [note] * bool(answered)
        stock += len(baseline.matches(samples, table.commands))
        if (heard := heard + len(samples) / RATE) >= seconds:
            break
    return heard, changes, replies, stock


def rejection(data, held_out):
    talk = (data / "table-talk.txt").read_text().splitlines()[held_out::2]
    Random(1).shuffle(talk)
    misses = (data / "near-misses.txt").read_text().splitlines()
    escape, challenge = plain_tables(False, 200)[:2]
    voices = (*TUNING_VOICES, *HELD_OUT_VOICES[:2]) if held_out else TUNING_VOICES
    near = [(line, voice) for line in misses for voice in voices]
    reading = sorted((data / "reading").glob("*.flac"))
    hours = 0
    for title, clips, seconds in (
        ("Real reading", (reading, reading), 3600),
        ("Near misses (synthetic)", (near, near), 3600),
        ("Table talk (synthetic)", [list(zip(talk[n::2], cycle(TUNING_VOICES))) for n in (0, 1)], None),
    ):
        seconds = seconds or (TALK_HOURS - hours) * 1800
        heard, changes, replies, stock = zip(
            *in_parallel(_overhear, [(escape, clips[0], seconds), (challenge, clips[1], seconds)]), strict=True
        )
        hours += sum(heard) / 3600
        counts = f"changes {sum(map(len, changes))}, replies {sum(map(len, replies))}"
        yield f"{title}, {sum(heard) / 60:.0f} minutes", counts, f"{sum(stock)} false commands"
        for note in [note for part in replies for note in part]:
            yield "", note, ""
