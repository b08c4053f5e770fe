"""Whole numbers as English words, both ways."""

from collections.abc import Sequence

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SCALES = (("thousand", 1000), ("hundred", 100))
VALUES = {word: value for value, word in enumerate(SMALL)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
NUMBER_WORDS = frozenset([*VALUES, "hundred", "thousand", "minus", "negative"])
# "Two ... hundred" is too rare to hold every small number up for.
UNFINISHED = frozenset([*TENS, "one", "hundred", "thousand"])


def spell(number: int) -> str:
    if number < 0:
        return f"minus {spell(-number)}"
    for word, scale in SCALES:
        if number >= scale:
            count, rest = divmod(number, scale)
            return f"{spell(count)} {word} {spell(rest)}" if rest else f"{spell(count)} {word}"
    if number < 20:
        return SMALL[number]
    tens, rest = divmod(number, 10)
    return f"{TENS[tens - 2]} {SMALL[rest]}" if rest else TENS[tens - 2]


def read_number(words: Sequence[str], start: int) -> tuple[int, int] | None:
    """The longest number at `start`, and the position after it."""
    if start >= len(words) or words[start] not in NUMBER_WORDS:
        return None
    if words[start] in ("minus", "negative"):
        found = _read(words, start + 1, 0)
        return found and (-found[0], found[1])
    return _read(words, start, 0)


def _read(words: Sequence[str], start: int, level: int) -> tuple[int, int] | None:
    def word(position: int) -> str:
        return words[position] if position < len(words) else ""

    if level == len(SCALES):
        value = VALUES.get(word(start))
        if value is not None and value >= 20 and 0 < VALUES.get(word(start + 1), 0) < 10:
            return value + VALUES[word(start + 1)], start + 2
        return None if value is None else (value, start + 1)
    name, scale = SCALES[level]
    found = _read(words, start, level + 1)
    count, end = found or (1, start)
    if word(end) != name:
        return found
    rest = _read(words, end + 1 + (word(end + 1) == "and"), level + 1)
    return (count * scale + rest[0], rest[1]) if rest else (count * scale, end + 1)
