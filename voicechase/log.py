"""`voicechase log`: the chase as Markdown for the players, so with no secrets."""

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing

from voicechase.core.wording import Teller
from voicechase.files.places import home
from voicechase.problem import Problem
from voicechase.session.records import Step
from voicechase.session.store import FILE_NAME, Damaged, Store
from voicechase.session.wording import WORDING
from voicechase.terminal import plain_line

UNLOGGED = ("trigger_set", "triggers_waiting", "turn", "assumed")


def as_text(sentence: str) -> str:
    """Escapes whatever Markdown would take for markup, a link or a list."""
    escaped = re.sub(r"[\\`*_{}\[\]<>#|~&!$@]|:(?=\S)|(?<=www)\.|^[-+=]", r"\\\g<0>", plain_line(sentence))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def markdown(steps: Sequence[Step]) -> Iterator[str]:
    """A figure that is secret now stays out of the whole log, even where it was said before it became so."""
    for step in steps:
        teller = Teller(WORDING, {*step.secrets, *steps[-1].secrets}, most_words=150)
        events = [event for event in step.events if event.kind not in UNLOGGED]
        if step.starts_chase:
            yield from ("", "# The chase", "", "## Round 1", "")
        cut = next((place for place, event in enumerate(events) if event.kind == "round"), len(events))
        if before := teller.tell(events[:cut]):
            yield f"- {as_text(before)}"
        if events[cut:]:
            yield from ("", f"## {teller.tell(events[cut : cut + 1]).rstrip('.')}", "")
        if after := teller.tell(events[cut + 1 :]):
            yield f"- {as_text(after)}"


def run(options: Namespace) -> int:
    path = home() / FILE_NAME
    steps: list[Step] = []
    try:
        with closing(Store(path if path.exists() else None, read_only=True)) as store:
            for _, step in store.story(store.cursor):
                steps.insert(0, step)
                if step.starts_chase and not options.all:
                    break
    except Damaged as error:
        raise Problem("The saved game is damaged; start voicechase play to have it kept aside.") from error
    print("\n".join(markdown(steps)).strip() or "No chase has been played yet.")
    return 0
