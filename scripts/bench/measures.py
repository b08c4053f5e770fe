"""Every measure by name. Each gives rows of a title, our figure and the baseline's."""

from bench import accuracy, delay, phrases, speed

MEASURES = {
    "delay": delay.reply_time,
    "commands": accuracy.commands,
    "pauses": accuracy.pauses,
    "orders": accuracy.orders,
    "rejection": accuracy.rejection,
    "phrases": phrases.own_words,
    "phrases-aloud": phrases.own_words_aloud,
    "listening": speed.listening_cost,
    "speed": speed.commands,
    "evening": speed.evening,
}


def measure(name, data, held_out):
    for row in MEASURES[name](data, held_out):
        print(f"| {' | '.join(row)} |", flush=True)
