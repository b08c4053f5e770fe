"""What to offer for a sentence that was addressed to us and matched nothing."""

from collections.abc import Sequence
from itertools import combinations

from voicechase.language.command import Reading
from voicechase.language.conversation import single_words
from voicechase.language.grammar import Context
from voicechase.language.numbers import NUMBER_WORDS
from voicechase.language.parser import Manner, Parser
from voicechase.language.words import keys

LONGEST_TRIED = 14


def is_doubtful(text: str) -> bool:
    """Negated or hypothetical."""
    return not single_words("doubts").isdisjoint(keys(text))


def without_strays(parser: Parser, text: str, context: Context) -> Reading | None:
    """The command left when a few words are dropped. It is for offering, never for doing."""
    words, _ = parser.words(text)
    if len(words) > LONGEST_TRIED or not all(word.key.isalpha() for word in words):
        return None
    unknown = tuple(word for word in words if word.key not in parser.vocabulary)
    spare = [word for word in words if word.key not in NUMBER_WORDS and word.key not in parser.name_words]
    for dropped in [unknown, *combinations(spare, 1), *((*unknown, word) for word in spare if unknown)]:
        kept = [word.spoken for word in words if word not in dropped]
        readings = parser.read(" ".join(kept), Manner.OVERHEARD, context) if 2 * len(kept) >= len(words) else []
        if readings and not readings[0].free_text:
            return readings[0]
    return None


def nearest_example(text: str, examples: Sequence[str]) -> str | None:
    from rapidfuzz import fuzz, process

    def telling_words(sentence: str) -> str:
        return " ".join(key for key in keys(sentence) if len(key) > 3)

    found = process.extractOne(text, examples, scorer=fuzz.token_set_ratio, processor=telling_words, score_cutoff=50)
    return found[0] if found else None
