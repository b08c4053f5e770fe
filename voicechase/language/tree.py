"""Templates as trees of whole words. Matching and the word graph both read them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, Literal


class Words:
    __slots__ = ("keys", "spoken")

    def __init__(self, keys: tuple[str, ...], spoken: str) -> None:
        self.keys = keys
        self.spoken = spoken


class Series:
    __slots__ = ("items",)

    def __init__(self, items: Sequence["Node"]) -> None:
        self.items = items


class Choice:
    __slots__ = ("options", "by_first_word", "others")

    def __init__(self, options: Sequence["Node"]) -> None:
        self.options = options
        self.by_first_word: dict[str, list[Node]] = {}
        self.others: list[Node] = []
        for option in options:
            head = option.node if isinstance(option, Value) else option
            if isinstance(head, Words) and head.keys:
                self.by_first_word.setdefault(head.keys[0], []).append(option)
            else:
                self.others.append(option)


class Slot:
    """Fills slot `name` from a list."""

    __slots__ = ("list_name", "name")

    def __init__(self, list_name: str, name: str) -> None:
        self.list_name = list_name
        self.name = name


class Value:
    """One entry of a list. One that `refers_back` is a pronoun: it mostly counts only after another command."""

    __slots__ = ("node", "value", "cost", "refers_back")

    def __init__(self, node: "Node", value: Any, cost: float = 0, refers_back: bool = False) -> None:
        self.node = node
        self.value = value
        self.cost = cost
        self.refers_back = refers_back


class Several:
    """One or more of `node`, with or without "and" between them. `cost` is for having more than one."""

    __slots__ = ("node", "cost")

    def __init__(self, node: "Node", cost: float = 0) -> None:
        self.node = node
        self.cost = cost


class Number:
    __slots__ = ("allowed", "multiplier", "likely")

    def __init__(self, allowed: range, multiplier: float | None = None, likely: range = range(0)) -> None:
        self.allowed = allowed
        self.multiplier = multiplier
        self.likely = likely


def _price_by_length(words: Sequence[str], text: str) -> float | None:
    return 0.1 + 0.12 * len(words)


class Wildcard:
    """Free text. `price` gives the cost of reading some words as it, or None if they cannot be.

    `samples` are the phrases to listen for in its place: one of them, a list that ends with "and", or a plain run.
    If it is `open_ended`, the open vocabulary hears any others.
    """

    __slots__ = ("price", "longest", "samples", "shape", "open_ended", "generous_only")

    def __init__(
        self,
        price: Callable[[Sequence[str], str], float | None] = _price_by_length,
        longest: int = 60,
        samples: Sequence[str] = (),
        shape: Literal["one", "list", "run"] = "run",
        open_ended: bool = True,
        generous_only: bool = False,
    ) -> None:
        self.price = price
        self.longest = longest
        self.samples = samples
        self.shape = shape
        self.open_ended = open_ended
        self.generous_only = generous_only


Node = Words | Series | Choice | Slot | Value | Several | Number | Wildcard
Lists = Mapping[str, Node]


def children(node: Node) -> Sequence[Node]:
    if isinstance(node, Series):
        return node.items
    if isinstance(node, Choice):
        return node.options
    return [node.node] if isinstance(node, Value | Several) else []


def walk(roots: Iterable[Node], lists: Lists) -> Iterator[Node]:
    """Every node under `roots`, once."""
    seen: set[Node] = set()
    waiting = list(roots)
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            waiting += [lists[node.list_name]] if isinstance(node, Slot) else children(node)


def phrases_of(node: Node) -> list[str]:
    """Every way to say a node that is made of words alone."""
    if isinstance(node, Words):
        return [node.spoken]
    ways = [phrases_of(child) for child in children(node)]
    if isinstance(node, Series):
        return [" ".join(filter(None, parts)) for parts in product(*ways)]
    return [phrase for way in ways for phrase in way]
