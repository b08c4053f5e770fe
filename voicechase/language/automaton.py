"""All the sentences of some blocks as one minimal automaton, whose symbols are words and whole lists."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from voicechase.language.grammar import Block, Grammar
from voicechase.language.tree import Choice, Node, Series, Slot, Value, Words, walk
from voicechase.language.words import fold

LONGEST_INLINED = 7
Arcs = frozenset[tuple[str, int]]


class Automaton(NamedTuple):
    """A symbol is a word, or the name of a list in braces. State 0 is final and leads nowhere."""

    start: int
    arcs: list[list[tuple[str, int, float]]]
    """For each state: a symbol, where it leads, and what share of the ways onward take it."""
    finals: list[int]


class _States:
    """States with the same arcs are one state, which keeps an acyclic automaton minimal."""

    def __init__(self) -> None:
        self.table: list[tuple[bool, Arcs]] = []
        self._numbers: dict[tuple[bool, Arcs], int] = {}
        self.make(True, frozenset())

    def make(self, final: bool, arcs: Arcs) -> int:
        if (final, arcs) not in self._numbers:
            self._numbers[final, arcs] = len(self.table)
            self.table.append((final, arcs))
        return self._numbers[final, arcs]

    def union(self, states: Collection[int]) -> tuple[bool, Arcs]:
        rows = [self.table[state] for state in states]
        return any(final for final, _ in rows), frozenset().union(*(arcs for _, arcs in rows))


def compile_blocks(grammar: Grammar, blocks: Sequence[Block]) -> Automaton:
    loose, tight = _States(), _States()
    entered: dict[tuple[Node, int], int] = {}
    shares: dict[int, dict[str, float]] = {}
    determined: dict[frozenset[int], int] = {}

    def is_inlined(node: Node) -> bool:
        if not isinstance(node, Choice):
            return False
        return 0 < len(node.options) <= LONGEST_INLINED or any(type(n) is Slot for n in walk([node], grammar.lists))

    inlined = {name for name, node in grammar.lists.items() if is_inlined(node)}

    def enter(node: Node, after: int) -> int:
        if (node, after) not in entered:
            state = after
            if isinstance(node, Words):
                for word in reversed(node.spoken.split()):
                    final, arcs = loose.table[state] if (fold(word),) in grammar.skipped else (False, frozenset())
                    state = loose.make(final, arcs | {(word, state)})
            elif isinstance(node, Series):
                for item in reversed(node.items):
                    state = enter(item, state)
            elif isinstance(node, Choice):
                state = loose.make(*loose.union([enter(option, after) for option in node.options]))
            elif isinstance(node, Value):
                state = enter(node.node, after)
            elif isinstance(node, Slot) and node.list_name in inlined:
                state = enter(grammar.lists[node.list_name], after)
            elif isinstance(node, Slot):
                state = loose.make(False, frozenset([(f"{{{node.list_name}}}", after)]))
            entered[node, after] = state
        return entered[node, after]

    def determine(states: frozenset[int]) -> int:
        if states not in determined:
            final, arcs = loose.union(states)
            onward: dict[str, set[int]] = {}
            for symbol, state in arcs:
                onward.setdefault(symbol, set()).add(state)
            merged = frozenset((symbol, determine(frozenset(onward[symbol]))) for symbol in sorted(onward))
            determined[states] = tight.make(final, merged)
            shares.setdefault(determined[states], {symbol: len(onward[symbol]) / len(arcs) for symbol in onward})
        return determined[states]

    start = determine(frozenset(enter(template, 0) for block in blocks for template in block.templates))
    finals = [state for state, (final, _) in enumerate(tight.table) if final]
    table = [
        [(symbol, to, shares[state][symbol]) for symbol, to in sorted(arcs)]
        for state, (_, arcs) in enumerate(tight.table)
    ]
    return Automaton(start, table, finals)
