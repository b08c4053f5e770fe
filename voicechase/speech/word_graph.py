"""The graph that Vosk searches: exactly the sentences of a grammar, and a costlier way round them for other talk.

Vosk's own phrase list makes only a bigram model, which lets near-sentences beat real ones. An arc here hears one word
and may give another label, so a name comes out as itself even when it was heard as its sound-alikes.
"""

from collections.abc import Iterable, Sequence
from math import log

from voicechase.language.automaton import Automaton
from voicechase.language.conversation import word_lists
from voicechase.language.numbers import SMALL, TENS, spell
from voicechase.language.parser import Parser
from voicechase.language.tree import Choice, Node, Number, Series, Several, Value, Wildcard, Words, walk
from voicechase.language.words import UNKNOWN, fold
from voicechase.speech.fst import Net
from voicechase.speech.vocabulary import Vocabulary

SILENT = "_"
"""The label of a word that adds nothing to the transcript. Vosk's word timings need one label for each word heard."""
NEW_NAME = "[name]"
IN, OUT = 0, 1


class Costs:
    """In natural-log units, as the acoustic scores are."""

    branching = 0.6
    filler = 3.5
    edge_filler = 2.0
    correction = 4.0
    chain = 3.0
    unjoined = 6.0
    new_name = 2.0
    number = 1.5
    unlikely_number = 2.0
    more_words = 0.5
    another_name = 1.5
    no_subject = 3.5
    no_article = 5.0
    decoy = 5.0
    joined = 1.5
    alike = 1.5
    stray_entry = 3.0
    stray_word = 6.0
    free_word = 5.5


def _is_left_out(node: Node) -> bool:
    return isinstance(node, Value) and node.refers_back and isinstance(node.node, Words) and not node.node.spoken


class GraphBuilder:
    def __init__(self, vocabulary: Vocabulary, parser: Parser, stray_cost: float = 0) -> None:
        self._vocabulary = vocabulary
        self._parser = parser
        self._stray_cost = stray_cost
        self.labels = {"<eps>": 0}
        words = word_lists()
        self._everyday = [word for word in words["everyday"] if vocabulary.number(word)] + [UNKNOWN]

    def build(self, automaton: Automaton) -> Net:
        """The automaton's states follow the way in and the way out, and its lists are copied in where they occur."""
        net = Net(2 + len(automaton.arcs))
        stray = self._strays(net, automaton)
        entries = self._lists(net, automaton)
        for state, arcs in enumerate(automaton.arcs, 2):
            for symbol, target, share in arcs:
                cost = -Costs.branching * log(share)
                if symbol.startswith("{"):
                    net.arc(state, entries[symbol, target], cost)
                else:
                    self._word(net, state, target + 2, symbol, cost)
            self._fillers(net, state)
            net.arc(state, stray, Costs.stray_entry + self._stray_cost)
        for state in automaton.finals:
            net.arc(state + 2, OUT)
        net.arc(IN, automaton.start + 2)
        for edge in (IN, OUT):
            self._phrases(net, edge, edge, self._parser.grammar.skip_words, Costs.edge_filler + 2)
        if self._parser.conversational:
            self._conversation(net, automaton, entries)
        return net

    def _label(self, text: str) -> int:
        return self.labels.setdefault(text, len(self.labels))

    def _word(self, net: Net, source: int, target: int, word: str, cost: float, label: str = "") -> None:
        for heard, extra in self._vocabulary.ways_to_hear(word):
            states = [source, *(net.state() for _ in heard[1:]), target]
            for place, number in enumerate(heard):
                said = SILENT if place else label or word
                price = 0 if place else cost + Costs.alike * extra
                net.arc(states[place], states[place + 1], price, number, self._label(said))

    def _phrases(self, net: Net, source: int, target: int, phrases: Iterable[str], cost: float) -> None:
        for phrase in phrases:
            self._node(net, source, target, Words((), phrase), cost, optional_fillers=False)

    def _fillers(self, net: Net, state: int) -> None:
        for word in word_lists()["hesitations"]:
            self._word(net, state, state, word, Costs.filler, SILENT)
        if ("the",) in self._parser.grammar.skipped:
            self._word(net, state, state, "the", Costs.filler, SILENT)

    def _strays(self, net: Net, automaton: Automaton) -> int:
        """Any sentence can wander off into other talk, and a new one can start after it."""
        stray, after = net.state(), net.state()
        ours = {symbol for arcs in automaton.arcs for symbol, _, _ in arcs if not symbol.startswith("{")}
        names = set(word_lists()["given_names"]) - self._parser.supplied_words
        doubts = set(word_lists()["doubts"])
        for word in sorted({*self._everyday, *ours, *names, *doubts, *SMALL, *TENS}):
            if number := self._vocabulary.number(word):
                net.arc(stray, after, Costs.stray_word, number, self._label(f"~{word}" if word in doubts else UNKNOWN))
        net.arc(after, stray)
        net.arc(after, OUT)
        net.arc(after, automaton.start + 2, Costs.stray_entry)
        net.arc(OUT, stray, Costs.stray_entry + self._stray_cost)
        return stray

    def _lists(self, net: Net, automaton: Automaton) -> dict[tuple[str, int], int]:
        """The way in to a copy of each list, for each state that it leads to."""
        targets: dict[str, set[int]] = {}
        for symbol, target, _ in (arc for arcs in automaton.arcs for arc in arcs if arc[0].startswith("{")):
            targets.setdefault(symbol, {0}).add(target)
        entries: dict[tuple[str, int], int] = {}
        for symbol, states in sorted(targets.items()):
            node, inner = self._parser.lists[symbol[1:-1]], Net()
            end = inner.state()
            self._node(inner, IN, end, node, 0)
            inner.arc(end, OUT)
            if self._parser.conversational and not isinstance(node, Wildcard):
                self._phrases(inner, end, IN, word_lists()["corrections"], Costs.correction)
            ways_in = net.copy_in(inner, [state + 2 for state in sorted(states)])
            entries |= {(symbol, state): way_in for state, way_in in zip(sorted(states), ways_in, strict=True)}
        return entries

    def _conversation(self, net: Net, automaton: Automaton, entries: dict[tuple[str, int], int]) -> None:
        """The wake word, commands one after another, and a slip put right at the end."""
        words, start = word_lists(), automaton.start + 2
        following, correcting = net.state(), net.state()
        self._phrases(net, IN, IN, words["wake"][:1], 0)
        self._phrases(net, IN, OUT, words["wake"][:1], 0)
        self._phrases(net, OUT, OUT, words["wake"][:1], Costs.filler)
        self._phrases(net, IN, IN, words["openers"], Costs.edge_filler + 2)
        self._phrases(net, OUT, following, [*words["joins"], "and then"], Costs.joined)
        net.arc(OUT, following, Costs.unjoined)
        net.arc(following, start)
        self._phrases(net, OUT, correcting, words["corrections"], Costs.correction)
        net.arc(correcting, start)
        for (symbol, target), way_in in entries.items():
            if target == 0 and not isinstance(self._parser.lists[symbol[1:-1]], Wildcard):
                net.arc(correcting, way_in, Costs.joined)
        for symbol, target, _ in automaton.arcs[automaton.start]:
            nodes = walk([self._parser.lists[symbol[1:-1]]], self._parser.lists) if symbol.startswith("{") else ()
            if any(map(_is_left_out, nodes)):
                net.arc(following, target + 2, Costs.no_subject)

    def _node(self, net: Net, source: int, target: int, node: Node, cost: float, optional_fillers: bool = True) -> None:
        if isinstance(node, Words | Series):
            items: Sequence[str | Node] = node.spoken.split() if isinstance(node, Words) else node.items
            states = [source, *(net.state() for _ in items[1:]), target]
            for place, item in enumerate(items):
                ends, price = (states[place], states[place + 1]), 0 if place else cost
                if not isinstance(item, str):
                    self._node(net, *ends, item, price)
                    continue
                self._word(net, *ends, item, price)
                if optional_fillers and (fold(item),) in self._parser.grammar.skipped:
                    net.arc(*ends, price)
            if not items:
                net.arc(source, target, cost)
        elif isinstance(node, Choice):
            for option in node.options:
                self._node(net, source, target, option, cost + Costs.branching * log(len(node.options)))
        elif isinstance(node, Value):
            # A subject that is left out is heard only after another command; `_conversation` adds that.
            if not _is_left_out(node):
                self._node(net, source, target, node.node, cost + 10 * node.cost)
        elif isinstance(node, Several):
            first, last = net.state(), net.state()
            net.arc(source, first, cost)
            self._node(net, first, last, node.node, 0)
            net.arc(last, target)
            net.arc(last, first, Costs.chain)
            self._word(net, last, first, "and", Costs.joined)
        elif isinstance(node, Number):
            self._phrases(net, source, target, map(spell, node.likely), cost + Costs.number)
            self._number(net, source, target, node.allowed, cost + Costs.unlikely_number * bool(node.likely))
        elif isinstance(node, Wildcard) and node.generous_only:
            # Decoys: someone who is not in the list must have something to be heard as, other than those who are.
            self._phrases(net, source, target, node.samples, cost + Costs.decoy)
        elif isinstance(node, Wildcard):
            self._wildcard(net, source, target, node, cost)

    def _wildcard(self, net: Net, source: int, target: int, node: Wildcard, cost: float) -> None:
        first, last = self._free_item(net, node)
        net.arc(source, first, cost + Costs.joined)
        net.arc(last, target)
        if node.shape == "run":
            net.arc(last, first, Costs.more_words)
        elif node.shape == "list":
            # Names run together only before a last "and", or a strange name would be heard as two plain ones.
            middle, after_middle = self._free_item(net, node)
            for end in (last, after_middle):
                self._word(net, end, first, "and", 0)
                net.arc(end, middle, Costs.another_name)

    def _free_item(self, net: Net, node: Wildcard) -> tuple[int, int]:
        """A sample that starts with "the" may have another article or a number in its place."""
        first, item, counted, last = (net.state() for _ in range(4))
        cost = Costs.branching * log(len(node.samples) + 1)
        net.arc(first, item)
        self._phrases(net, item, last, [sample for sample in node.samples if not sample.startswith("the ")], cost)
        if nouns := [sample.removeprefix("the ") for sample in node.samples if sample.startswith("the ")]:
            self._phrases(net, first, counted, ["the", "a", "an", "another", *SMALL[1:13]], Costs.joined)
            net.arc(first, counted, Costs.no_article)
            net.arc(counted, item, Costs.chain)
            self._phrases(net, counted, last, nouns, cost - 1)
        if node.open_ended:
            piece, after_piece = net.state(), net.state()
            net.arc(item, piece, Costs.new_name * bool(node.samples))
            for word in self._everyday:
                label = self._label(NEW_NAME if node.samples else UNKNOWN)
                net.arc(piece, after_piece, Costs.free_word, self._vocabulary.number(word), label)
            net.arc(after_piece, piece)
            net.arc(after_piece, last)
        return first, last

    def _number(self, net: Net, source: int, target: int, allowed: range, cost: float) -> None:
        if len(allowed) <= 40:
            self._phrases(net, source, target, map(spell, allowed), cost + Costs.branching * log(len(allowed)))
            return
        size, unit, scale, rest, tail = (net.state() for _ in range(5))
        net.arc(source, size, cost + Costs.number)
        if allowed[0] < 0:
            self._phrases(net, source, size, ["minus", "negative"], cost + 2)
        for start in (size, tail):
            self._phrases(net, start, target, SMALL, 0)
            self._phrases(net, start, unit, TENS, 1)
        net.arc(unit, target)
        self._phrases(net, unit, target, SMALL[1:10], 0)
        if allowed[-1] >= 100:
            self._phrases(net, size, scale, ["a", *SMALL[1:10]], 1)
            self._phrases(net, scale, rest, ["hundred", "thousand"][: 1 + (allowed[-1] >= 1000)], 1)
            net.arc(rest, target)
            net.arc(rest, tail, 1)
            self._phrases(net, rest, tail, ["and"], 1)
            self._phrases(net, rest, scale, SMALL[1:10], 3)
