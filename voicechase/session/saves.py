"""Games saved by name. A save marks a step, so it takes no room and its history comes with it."""

import msgspec

from voicechase.core.events import Ask, event
from voicechase.core.naming import key_of
from voicechase.language.command import Command
from voicechase.session.desk import Desk, refusal, talk
from voicechase.session.records import Attempt, Step

LONGEST_NAME = 60
MOST_LISTED = 10


def _key(name: str) -> str:
    return " ".join(word for word in key_of(name).split() if word not in ("a", "an", "the"))


@talk.add("nothing")
def save_game(desk: Desk, name: str = "") -> None:
    if not name:
        raise Ask(event("ask_save_name"), "name", "save")
    if len(name) > LONGEST_NAME:
        raise refusal("name_too_long", most=LONGEST_NAME)
    if not desk.store.cursor:
        raise refusal("no_chase")
    _, step = desk.store.saves().get(_key(name), ("", desk.store.cursor))
    if step != desk.store.cursor and not (desk.draft.attempt and desk.draft.attempt.anyway):
        desk.draft.can_overrule = True
        raise refusal("save_exists", name=name)
    desk.store.save_as(_key(name), name)
    desk.say("saved", name=name)


@talk.add("nothing")
def load_game(desk: Desk, name: str) -> None:
    if _key(name) not in desk.store.saves():
        raise refusal("no_such_save", name=name, names=_names(desk))
    name, number = desk.store.saves()[_key(name)]
    saved = desk.store.step(number)
    step = Step(saved.snapshot, desk.draft.heard, events=[event("loaded", name=name)], secrets=saved.secrets)
    desk.store.append(msgspec.structs.replace(step, question=saved.question, loaded=number))
    desk.draft.changed = True
    desk.retell(step)
    if desk.game.chase:
        desk.perform(Attempt((Command("summary"),)))
    desk.draft.attempt, desk.draft.question = None, saved.question


def _names(desk: Desk) -> list[str]:
    return [name for name, _ in desk.store.saves().values()][:MOST_LISTED]


@talk.add("nothing")
def list_games(desk: Desk) -> None:
    desk.say("saves", names=[name for name, _ in desk.store.saves().values()])
