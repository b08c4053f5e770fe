"""Events to sentences.

In a template, `{name}` is a fact, `{name:is/are}` agrees with it, `{name:+}` gives it a sign and `{name:or}` joins a
list with "or". `[one|other]` is the first part whose facts are all there, or nothing. `{?name}` needs a fact to be true
and says nothing. A secret figure counts as not there.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voicechase.core.events import Event, Fact, Grain

Detail = Literal["brief", "normal", "full"]
_SEGMENT = re.compile(r"\[([^\]]*)\]|([^\[]+)")
_FIELD = re.compile(r"\{(\??)(\w+)(?::([^}]*))?\}")


class Line(NamedTuple):
    text: str
    why: str = ""
    ruling: str = ""
    """What we decided where the rule text is silent."""
    vivid: Sequence[str] = ()
    """Colour that narration may add after `text`. It states no facts."""


Wording = Mapping[str, Line | str]


@dataclass
class Teller:
    wording: Wording
    secrets: Collection[str] = ()
    detail: Detail = "normal"
    most_words: int = 35
    flourish: int | None = None
    """Picks among the vivid lines; None for no narration."""

    def tell(self, events: Sequence[Event]) -> str:
        grains = {"full": [Grain.FULL], "brief": [Grain.GIST]}.get(self.detail) or list(Grain)[1:]
        for grain in grains:
            told = [event for event in events if not event.grains or grain in event.grains]
            sentences = [self._fill(self._line(event).text, event) for event in told]
            if sum(len(sentence.split()) for sentence in sentences) <= self.most_words:
                break
        colourful = [place for place, event in enumerate(told) if self._line(event).vivid]
        if self.flourish is not None and colourful:
            last = told[colourful[-1]]
            vivid = self._line(last).vivid
            sentences.insert(colourful[-1] + 1, self._fill(vivid[self.flourish % len(vivid)], last))
        return " ".join(filter(None, sentences))

    def explain(self, events: Sequence[Event]) -> str:
        told = [(self._line(event), event) for event in events if not event.grains or Grain.FULL in event.grains]
        reasons = dict.fromkeys(self._fill(line.why, event) for line, event in told)
        rulings = list(filter(None, dict.fromkeys(self._fill(line.ruling, event) for line, event in told)))
        lead = ["Our ruling:" if len(rulings) == 1 else "Our rulings:"] if rulings else []
        return " ".join(filter(None, [*reasons, *lead, *rulings]))

    def _line(self, event: Event) -> Line:
        line = self.wording[event.kind]
        return Line(line) if isinstance(line, str) else line

    def _fill(self, template: str, event: Event) -> str:
        facts = {"full": Fact(self.detail == "full"), "wordy": Fact(self.detail != "brief")} | {
            name: fact
            for name, fact in event.facts.items()
            if fact.value not in (None, "", []) and not any(owner in self.secrets for owner in fact.owners)
        }

        def is_whole(part: str) -> bool:
            return all(name in facts and (facts[name].value or not flag) for flag, name, _ in _FIELD.findall(part))

        def field(found: re.Match[str]) -> str:
            return "" if found[1] else _say(facts[found[2]], found[3]) if found[2] in facts else "secret"

        parts = [
            plain or next(filter(is_whole, choices.split("|")), "") for choices, plain in _SEGMENT.findall(template)
        ]
        text = _FIELD.sub(field, "".join(parts)).strip()
        return re.sub(r"(?:^|(?<=[.?!] ))[a-z](?!\S*\.\w)", lambda letter: letter[0].upper(), text)


def listed(items: Sequence[object], last_join: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {last_join} {last}" if most else last


def _say(fact: Fact, form: str | None) -> str:
    if form and "/" in form:
        return form.split("/")[fact.count != 1]
    if isinstance(fact.value, list):
        return listed(fact.value, form or "and")
    if isinstance(fact.value, int) and fact.value < 0:
        return f"minus {-fact.value}"
    return f"plus {fact.value}" if form == "+" else str(fact.value)
