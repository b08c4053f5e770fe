"""A parser that hands what no template fits to the rephraser, and judges whether the result is safe to act on."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from voicechase.language.cautions import cautions, hedges, in_context, is_no_order, pivots
from voicechase.language.command import Reading
from voicechase.language.conversation import is_ordinary, phrases, single_words
from voicechase.language.grammar import Context, Grammar
from voicechase.language.parser import Manner, Parser
from voicechase.language.repair import REPAIR_COST, near_words, self_corrections
from voicechase.language.rephraser import Ranking, Rephrasing, rank, weights
from voicechase.language.things import NAME, NUMBER, SPECIES, Glossary, Token, tokens_of
from voicechase.language.tree import Lists
from voicechase.language.words import run_end

LONGEST = 30
PRONOUNS = {"he", "she", "it"}


class Bars:
    """The least that a rephrasing must score, or lead a rival by. Scores run from about -1 (unlike) to 1 (like)."""

    change = -0.2
    new_names = 0.1
    question = -0.5
    offer = example = -0.7
    part = -0.1
    offered_part = -0.3
    over_commands = 0.3
    over_talk = 0.4
    over_several = -0.1
    over_roles = 0.4
    offer_over_others = -0.55
    more_if_hedged = 0.4
    several_to_cut = -0.8
    """How much a sentence must look like several commands before cuts are tried."""
    whole_despite_a_cut = 0.5
    talk_with_remark = -0.1
    """The most that a command with a remark may look like talk."""


class Guess(NamedTuple):
    text: str
    reading: Reading
    score: float
    is_sure: bool


class OwnWordsParser(Parser):
    def __init__(self, grammar: Grammar, supplied: Lists, glossary: Glossary, harmless: Collection[str]) -> None:
        super().__init__(grammar, supplied, harmless=harmless)
        self._glossary = glossary

    def read(self, text: str, manner: Manner, context: Context | None = None) -> list[Reading]:
        readings = super().read(text, manner, context)
        if manner is not Manner.GENEROUS or (readings and not _is_strained(readings[0])):
            return readings
        guess = self.guess(text, context or {})
        passes_over_words = bool(readings) and readings[0].passes_over_words
        # "Zed dashes" is better answered by "Zed is not in the chase" than by help with dashing.
        if guess and guess.is_sure and (passes_over_words or not (readings and self.is_harmless(guess.reading))):
            return [guess.reading]
        if not passes_over_words or self.is_harmless(readings[0]):
            return readings
        # "Bob is dying for a cup of tea" is a command and a remark only to the templates.
        tokens = self.tokens(text)
        if is_no_order(tokens):
            return []
        if guess:
            return readings if _intents(guess.reading) == _intents(readings[0]) else []
        return readings if rank(tokens, ()).as_talk < Bars.talk_with_remark else []

    def tokens(self, text: str) -> list[Token]:
        return tokens_of(self.words(text)[0], self._glossary)

    def guess(self, text: str, context: Context) -> Guess | None:
        """The likeliest plain command, or two in a row, even if it is fit only to be offered."""
        words, _ = self.words(text)
        if not 0 < len(words) <= LONGEST:
            return None
        mended = dict(self_corrections(text, words, self.lists, lambda keys: False))
        likeliest = [sentence for sentence, cost in mended.items() if cost == min(mended.values())]
        sentences = map(self.tokens, [*likeliest[: len(likeliest) == 1], text])
        return next(filter(None, (self._one_or_two(tokens, context) for tokens in sentences)), None)

    def nearest_example(self, text: str, context: Context) -> str | None:
        tokens = self.tokens(text)[:LONGEST]
        ranking = rank(tokens, context["system"]) if tokens else None
        return ranking.nearest.example if ranking and ranking.nearest_score > Bars.example else None

    def _one_or_two(self, tokens: Sequence[Token], context: Context) -> Guess | None:
        ranking = rank(tokens, context["system"])
        whole = self._one(tokens, ranking, context)
        pairs = self._pairs(tokens, context) if ranking.as_several > Bars.several_to_cut else ()
        pair = max(pairs, key=lambda guess: (guess.is_sure, guess.score), default=None)
        if not pair:
            return whole
        least = max(ranking.as_several + Bars.whole_despite_a_cut, pair.score - Bars.whole_despite_a_cut)
        if whole and whole.is_sure and whole.score > least:
            return whole
        return pair._replace(is_sure=pair.is_sure and ranking.as_talk < 0)

    def _one(self, tokens: Sequence[Token], ranking: Ranking, context: Context) -> Guess | None:
        likely = takewhile(lambda rephrasing: rephrasing.score > -1, ranking.rephrasings)
        commands = ((each, found) for each in likely if (found := self._plainly(each.text, context)))
        best, reading = next(commands, (None, None))
        others = max(ranking.as_talk, ranking.as_several)
        if not (best and reading) or best.score < max(Bars.offer, others + Bars.offer_over_others):
            return None
        if self.is_harmless(reading):
            return Guess(best.text, reading, best.score, best.score > Bars.question)
        if not in_context(tokens, single_words("negations")).issubset(best.form.usual):
            return None
        rival = next((each.score for each, other in commands if other.commands != reading.commands), -1)
        leads = (rival + Bars.over_commands, ranking.as_talk + Bars.over_talk, ranking.as_several + Bars.over_several)
        least = Bars.new_names if reading.free_text else Bars.change
        is_hedged = not hedges(tokens).issubset(best.form.usual)
        is_clear = (
            best.score > max(least, *leads) + Bars.more_if_hedged * is_hedged and best.role_lead > Bars.over_roles
        )
        # While a question waits, a bare name or number is its answer, not a correction of what came before.
        is_clear &= len(tokens) > 1 and not (context.get("expects") and reading.blocks[0].notes.alone)
        return Guess(best.text, reading, best.score, is_clear and self._is_accounted_for(tokens, best, reading))

    def _pairs(self, tokens: Sequence[Token], context: Context) -> Iterator[Guess]:
        keys = [token.key for token in tokens]
        for cut in range(1, len(tokens)):
            resume = run_end(keys, cut, phrases("joins"))
            opens = resume > cut or tokens[cut].kind in (NAME, NUMBER) or keys[cut] in single_words("asking") | PRONOUNS
            if not opens or resume == len(tokens) or keys[cut - 1] in single_words("joins"):
                continue
            first = self._part(tokens[:cut], context)
            if first and (second := self._part(_completed(tokens[resume:], tokens[:cut]), context)):
                is_repeat = first.reading.commands == second.reading.commands
                text = first.text if is_repeat else f"{first.text}, {second.text}"
                if reading := self._plainly(text, context):
                    yield Guess(text, reading, min(first.score, second.score), first.is_sure and second.is_sure)

    def _part(self, tokens: Sequence[Token], context: Context) -> Guess | None:
        text = " ".join(token.said for token in tokens).replace(" 's", "'s")
        reading = self._plainly(text, context)
        if reading and not (reading.free_text or _is_strained(reading)):
            return Guess(text, reading, 1, True)
        guess = self._one(tokens, rank(tokens, context["system"]), context) if len(tokens) > 1 else None
        if not guess or guess.score < Bars.offered_part:
            return None
        return guess._replace(is_sure=guess.is_sure and guess.score > Bars.part)

    def _plainly(self, text: str, context: Context) -> Reading | None:
        readings = super().read(text, Manner.ADDRESSED, context)
        return readings[0] if len(readings) == 1 else None

    def _is_accounted_for(self, tokens: Sequence[Token], rephrasing: Rephrasing, reading: Reading) -> bool:
        """A "not" or the verb must be usual for the form, and no odd word may be a name, a figure or a slip."""
        if is_no_order(tokens) or not (cautions(tokens) | pivots(tokens)).issubset(rephrasing.form.usual):
            return False
        # "Alice will put on a sprint" need not be about Will, though "Will's" is.
        if any(token.is_wordlike and after.key != "'s" for token, after in pairwise([*tokens, tokens[-1]])):
            return False
        shape = " ".join(token.kind or (token.key if self._is_known(token) else "?") for token in tokens)
        odd = [token.key for token in tokens if not self._is_known(token)]
        if reading.free_text:
            return not (odd or any(token.sort == SPECIES and token.said not in rephrasing.text for token in tokens))
        is_listed = any(names in shape for names in (f"? and {NAME}", f"{NAME} and ?", f"? {NAME} and {NAME}"))
        return not (is_listed or any(not key.isalpha() or near_words(key, self.vocabulary) for key in odd))

    def _is_known(self, token: Token) -> bool:
        key = token.key
        return bool(token.sort) or is_ordinary(key) or key in self.vocabulary or key in weights().for_forms.by_cue


def _intents(reading: Reading) -> set[str]:
    return {block.intent for block in reading.blocks if not block.notes.narrates}


def _is_strained(reading: Reading) -> bool:
    """It lacks a part, or words were respelt, passed over or taken for names. A firm frame round free text is none."""
    notes = [block.notes for block in reading.blocks]
    is_framed = len(notes) == 1 and bool(reading.free_text) and not (notes[0].addressed or notes[0].typed)
    is_dear = reading.cost >= REPAIR_COST and not is_framed
    return is_dear or reading.passes_over_words or any(note.incomplete for note in notes)


def _completed(tokens: Sequence[Token], earlier: Sequence[Token]) -> Sequence[Token]:
    """A second command with what it borrows from the first: "and she dashes", or "and three to Ted"."""
    named = [token for token in earlier if token.kind == NAME]
    if len(named) == 1 and tokens[0].key in PRONOUNS:
        return [named[0], *tokens[1:]]
    things = {token.kind: token for token in tokens if token.sort}
    is_pair = all(sorted(t.kind for t in part if t.is_essential) == [NAME, NUMBER] for part in (tokens, earlier))
    if is_pair and all(token.is_essential or token in earlier for token in tokens):
        return [things[token.kind] if token.is_essential else token for token in earlier]
    return tokens
