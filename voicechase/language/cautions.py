"""The signs that a sentence may not mean the command that it is like."""

from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile

from voicechase.language.conversation import phrases, single_words
from voicechase.language.cues import shape_of
from voicechase.language.things import GROUP, NAME, NUMBER, Token
from voicechase.language.words import phrase_end, stem

SHORT = 6


def in_context(tokens: Sequence[Token], words: Collection[str]) -> set[str]:
    """Each of `words` that the sentence holds, with the word after it."""
    shape = shape_of(tokens)
    return {f"{t.key} {shape[place + 2]}" for place, t in enumerate(tokens) if t.key in words and not t.sort}


def cautions(tokens: Sequence[Token]) -> set[str]:
    """The words that would turn a command into something else, unless they are a usual way to say it."""
    qualifiers = {token.key for token in tokens if token.key in single_words("qualifiers") and not token.sort}
    # "All the quarry but Carol" is not about Carol.
    is_mixed = {GROUP, NAME} <= {token.sort for token in tokens}
    doubts = in_context(tokens, single_words("doubts") | single_words("negations"))
    return qualifiers | doubts | ({GROUP} if is_mixed else set())


def hedges(tokens: Sequence[Token]) -> set[str]:
    """The words that often mark a question or other talk, and the sorts of thing that may belong to another command."""
    opening = in_context(tokens[:2], single_words("asking") & {tokens[0].key})
    sorts = {token.sort for token in tokens if token.kind not in ("", NAME, NUMBER)}
    return opening | sorts | in_context(tokens, single_words("hedges"))


def pivots(tokens: Sequence[Token]) -> set[str]:
    """The words that carry the sentence: all those of a short one, or else the one after the first name."""
    after_name = [token for before, token in pairwise(tokens) if before.kind == NAME][:1]
    carrying = tokens if len(tokens) <= SHORT else after_name
    return plain_words([token for token in carrying if token.key not in single_words("fillers")])


def plain_words(tokens: Sequence[Token]) -> set[str]:
    return {stem(token.key) for token in tokens if not token.sort}


def is_no_order(tokens: Sequence[Token]) -> bool:
    """A question or a supposition, however many of a command's words it has."""
    keys = [token.key for token in tokens]
    is_supposed = any(phrase_end(keys, at, phrases("suppositions")) > at for at in range(len(keys)))
    return is_supposed or keys[0] in single_words("conditions") or _is_question(tokens)


def _is_question(tokens: Sequence[Token]) -> bool:
    """The verb comes before the first name, with nothing of weight before it: "wait, can Alice dash"."""
    lead = list(takewhile(lambda token: token.kind != NAME, tokens))
    slight = single_words("asking") | single_words("openers") | single_words("corrections") | single_words("fillers")
    is_inverted = 0 < len(lead) < len(tokens) and lead[-1].key in single_words("auxiliaries")
    return is_inverted and all(token.key in slight for token in lead[:-1])
