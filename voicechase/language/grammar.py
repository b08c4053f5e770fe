"""A grammar: hassil files, read into blocks of templates and the lists that fill their slots."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from voicechase.files.reading import read_text
from voicechase.language.index import Index
from voicechase.language.tree import Choice, Node, Number, Slot, Value, Wildcard, walk
from voicechase.language.words import keys
from voicechase.problem import Problem

Context = Mapping[str, Sequence[Any]]


class Notes(msgspec.Struct, frozen=True):
    """A block's `metadata`. docs/grammars.md describes each field."""

    example: str = ""
    topic: str = ""
    addressed: bool = False
    incomplete: bool = False
    prompt: bool = False
    alone: bool = False
    leads: bool = False
    closes: bool = False
    set_apart: bool = False
    typed: bool = False
    narrates: bool = False
    once: bool = False


@dataclass(frozen=True, eq=False)
class Block:
    intent: str
    templates: Sequence[Node]
    slots: Mapping[str, Any]
    requires: Context
    notes: Notes

    def fits(self, context: Context) -> bool:
        return all(any(value in context.get(name, ()) for value in wanted) for name, wanted in self.requires.items())


@dataclass
class Grammar:
    blocks: list[Block] = field(default_factory=list)
    lists: dict[str, Node] = field(default_factory=dict)
    skipped: set[tuple[str, ...]] = field(default_factory=set)
    skip_words: list[str] = field(default_factory=list)
    stamp: bytes = b""
    """Differs whenever the files do."""
    index: Index[Block] = field(init=False)


def read_yaml(path: Path) -> Any:
    import yaml

    try:
        return yaml.load(read_text(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise Problem(f"{path.name} is not valid YAML: {' '.join(str(error).split())}.") from error


def load_grammar(paths: Sequence[Path], supplied: Sequence[str] = ()) -> Grammar:
    """Reads the files as one grammar. `supplied` names the lists that the caller fills in."""
    from hassil.parser import ParseError
    from hassil.util import merge_dict

    source: dict[str, Any] = {}
    name = paths[-1].name
    try:
        for path in paths:
            part = read_yaml(path)
            usual_context, usual_notes = part.pop("requires_context", {}), part.pop("metadata", {})
            for entry in part.get("intents", {}).values():
                for data in entry["data"]:
                    data.setdefault("requires_context", usual_context)
                    data["metadata"] = usual_notes | data.get("metadata", {})
            merge_dict(source, part)  # type: ignore[no-untyped-call]
        grammar = _build(source, supplied)
    except KeyError as error:
        raise Problem(f"{name} uses or needs {error}, which it does not define.") from error
    except ParseError as error:
        raise Problem(f"{name} has a template with unbalanced brackets: {error}.") from error
    except RecursionError as error:
        raise Problem(f"{name} has a rule that refers to itself.") from error
    except (AssertionError, AttributeError, TypeError, ValueError, msgspec.ValidationError) as error:
        raise Problem(f"{name} is not laid out as a hassil grammar: {error}.") from error
    grammar.stamp = hashlib.sha256(repr(source).encode()).digest()
    if not any(block.templates for block in grammar.blocks):
        raise Problem(f"{name} has no sentences.")
    return grammar


def _range(span: dict[str, Any]) -> range:
    return range(int(span["from"]), int(span["to"]) + 1, int(span.get("step", 1)))


def _build(source: dict[str, Any], supplied: Sequence[str]) -> Grammar:
    from voicechase.language.templates import TemplateReader

    skip_words = [str(phrase) for phrase in source.get("skip_words", [])]
    grammar = Grammar(skipped=set(map(keys, skip_words)), skip_words=skip_words)
    rules = source.get("expansion_rules", {})
    shared_reader = TemplateReader(rules, grammar.skipped)

    def read_list(entry: dict[str, Any]) -> Node:
        if entry.get("wildcard"):
            return Wildcard()
        if span := entry.get("range"):
            assert _range(span), "a range is empty"
            return Number(
                _range(span), span.get("multiplier"), _range(entry["likely"]) if "likely" in entry else range(0)
            )
        values = [value if isinstance(value, dict) else {"in": value, "out": value} for value in entry["values"]]
        assert values, "a list is empty"
        return Choice([Value(shared_reader.read(str(value["in"])), value["out"]) for value in values])

    grammar.lists = {name: read_list(entry) for name, entry in source.get("lists", {}).items()}
    grammar.lists |= {name: Choice([]) for name in supplied}
    for intent, entry in source["intents"].items():
        for data in entry["data"]:
            own_rules, own_lists = data.get("expansion_rules", {}), data.get("lists", {})
            reader = TemplateReader(rules | own_rules, grammar.skipped) if own_rules or own_lists else shared_reader
            assert isinstance(data["sentences"], list), f"the sentences of {intent} are not a list"
            templates = [reader.read(str(sentence)) for sentence in data["sentences"]]
            if own_lists:
                prefix = f"{len(grammar.blocks)}/"
                grammar.lists |= {prefix + name: read_list(own) for name, own in own_lists.items()}
                for node in walk(templates, grammar.lists | dict.fromkeys(own_lists, Choice([]))):
                    if isinstance(node, Slot) and node.list_name in own_lists:
                        node.list_name = prefix + node.list_name
            notes = msgspec.convert(data.get("metadata", {}), Notes)
            requires = {name: v if isinstance(v, list) else [v] for name, v in data["requires_context"].items()}
            grammar.blocks.append(Block(str(intent), templates, data.get("slots", {}), requires, notes))
    grammar.index = Index([(block, node) for block in grammar.blocks for node in block.templates], grammar.lists)
    return grammar
