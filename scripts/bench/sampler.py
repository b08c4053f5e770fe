"""Random sentences of a grammar block."""

from voicechase.language.numbers import spell
from voicechase.language.tree import Choice, Number, Series, Several, Slot, Value, Wildcard, Words


def sample_sentence(block, parser, chance):
    def is_sayable(node):
        if isinstance(node, Choice):
            return any(map(is_sayable, node.options))
        return not (getattr(node, "refers_back", False) or getattr(node, "generous_only", False))

    def words(node):
        match node:
            case Words():
                return [node.spoken]
            case Series():
                return [word for item in node.items for word in words(item)]
            case Choice():
                options = list(filter(is_sayable, node.options))
                return words(chance.choice(options)) if options else []
            case Slot():
                return words(parser.lists[node.list_name])
            case Value() | Several():
                return words(node.node)
            case Number():
                return [spell(chance.choice([number for number in range(-2, 25) if number in node.allowed]))]
            case Wildcard():
                return [chance.choice(node.samples or ["lanterns sway"])]

    return " ".join(filter(None, words(chance.choice(block.templates))))
