"""Other sentences that the speaker may have meant: with a word respelt, or with a slip taken back."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice, product

from voicechase.language.conversation import phrases, single_words
from voicechase.language.matching import FreeText, Matcher
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.tree import Lists, Wildcard
from voicechase.language.words import Word, phrase_end, run_end

REPAIR_COST = 1.0
CORRECTION_COST = 0.3


def near_words(key: str, vocabulary: Collection[str]) -> list[str]:
    """The nearest words within a typing slip. A real word is never a slip, and nothing becomes a number."""
    real = any(key in single_words(name) for name in ("everyday", "doubts", "given_names"))
    if len(key) < 4 or key in vocabulary or real:
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(key, list(vocabulary), scorer=OSA.distance, score_cutoff=1 + (len(key) > 7), limit=None)
    # Slips of the finger rarely hit the first letter, and rhymes ("bashes", "dashes") always do.
    found = [match for match in found if match[0][0] == key[0] or {key[0], match[0][0]} <= set("ck")]
    nearest = [word for word, distance, _ in found if distance == found[0][1]]
    return [] if NUMBER_WORDS.intersection(nearest) else sorted(nearest)


def respellings(words: Sequence[Word], vocabulary: Collection[str]) -> Iterator[tuple[list[Word], float]]:
    options = [
        [word._replace(key=key, spoken=key) for key in near_words(word.key, vocabulary)] or [word] for word in words
    ]
    for respelt in islice(product(*options), 12):
        if changes := sum(new is not old for new, old in zip(respelt, words, strict=True)):
            yield list(respelt), REPAIR_COST * changes


def self_corrections(
    text: str, words: Sequence[Word], lists: Lists, is_false_start: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[str, float]]:
    """For "Alice dashes, no wait, Bob": the sentences in which what follows the apology replaces its like."""
    keys = [word.key for word in words]
    stop = next((at for at in range(1, len(keys)) if phrase_end(keys, at, phrases("corrections")) > at), len(keys))
    resume = run_end(keys, stop, phrases("corrections"))
    if resume >= len(keys):
        return
    # "No, it's Alice" and "no, Alice does" both only swap a name.
    resume = min(phrase_end(keys, resume, phrases("pointers")), len(keys) - 1)
    last = len(keys) - (keys[-1] in single_words("stand_ins") and len(keys) - resume > 1)
    replacement = text[words[resume].start : words[last].start if last < len(keys) else None]

    def spliced(start: int, end: int) -> str:
        rest = text[words[end].start : words[stop].start] if end < stop else ""
        return f"{text[: words[start].start]}{replacement} {rest}"

    matcher = Matcher(text, words, lists)
    found: dict[str, float] = {replacement: CORRECTION_COST + 0.1} if is_false_start(keys[:stop]) else {}
    found |= {spliced(start, stop): CORRECTION_COST + 0.001 * (stop - start) for start in range(stop)
              if keys[start] == keys[resume]}  # fmt: skip
    for node in lists.values():
        new = [] if isinstance(node, Wildcard) else [span.end for span in matcher.match(node, resume)]
        start = 0
        while new and start < stop:
            spans = [s for s in matcher.match(node, start) if not any(isinstance(v, FreeText) for _, v in s.slots)]
            end = max((span.end for span in spans if span.end <= stop), default=start)
            if end > start:
                # What was said last is the likeliest slip; any two others tie, which becomes a question.
                whole = max(new) == last
                found.setdefault(spliced(start, end if whole else stop), CORRECTION_COST + 0.05 * (end < stop))
            start = max(end, start + 1)
    yield from found.items()
