"""Turns a command's slots into the typed arguments of its move, and asks for any that are missing.

A slot for creatures holds keys, or these: "@pursuer" and other groups; "*a|b" for all of some creatures, as in "the
goblins"; "?a|b" for one of them, as in "the goblin".
"""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, get_args, get_origin

import msgspec

from voicechase.core.creature import Creature
from voicechase.core.events import Ask
from voicechase.core.moves import Move
from voicechase.core.naming import capitalised
from voicechase.core.play import Play
from voicechase.language.command import SAME, Command


@cache
def parameters(run: Callable[..., None]) -> list[inspect.Parameter]:
    return list(inspect.signature(run).parameters.values())[1:]


def arguments(play: Play[Any], move: Move, command: Command) -> dict[str, Any]:
    bound: dict[str, Any] = {}
    for parameter in parameters(move.run):
        name, wanted = parameter.name, parameter.annotation
        values = command.slots.get(name)
        takes_creatures = Creature in (wanted, *get_args(wanted))
        if inspect.isclass(wanted) and issubclass(wanted, msgspec.Struct) and not takes_creatures:
            fields = msgspec.structs.fields(wanted)
            given = {f.name: _shaped(command.slots[f.name], f.type) for f in fields if f.name in command.slots}
            bound[name] = wanted(**given)
        elif values and takes_creatures:
            bound[name] = _creatures_for(play, move, command, name, wanted)
        elif values:
            bound[name] = _shaped(values, wanted)
        elif parameter.default is parameter.empty:
            raise play.ask(f"ask_{name}", name, "who" if takes_creatures else "number" if wanted is int else name)
    who, whom = ([value] if isinstance(value, Creature) else value for value in map(bound.get, ("who", "whom")))
    play.subject, play.target = who or play.subject, whom or []
    return bound


def _shaped(values: list[Any], wanted: Any) -> Any:
    return values if _is_many(wanted) else values[-1]


def _is_many(wanted: Any) -> bool:
    return get_origin(wanted) in (list, Sequence)


def _creatures_for(play: Play[Any], move: Move, command: Command, slot: str, wanted: Any) -> Any:
    def resolve(name: str) -> dict[str, Creature]:
        subjects = command.slots.get("who", [])
        return {c.key: c for token in command.slots.get(name, []) for c in _resolve(play, name, token, subjects)}

    left_out = resolve(f"{slot}_but")
    creatures = [creature for key, creature in resolve(slot).items() if key not in left_out]
    if not creatures:
        raise play.refusal("nobody_there")
    if slot == "who":
        play.go_to_chase_of(creatures[0])
    for creature in creatures if move.needs != "nothing" else ():
        if creature.key not in play.chase.creatures and slot != "target":
            raise play.refusal("not_in_chase", name=creature.title)
        if not (creature.running or move.fallen_too):
            raise play.refusal("not_running", who=creature, **creature.fate)
    if _is_many(wanted):
        return creatures
    if len(creatures) > 1:
        raise play.ask_which(slot, creatures)
    return creatures[0]


def _resolve(play: Play[Any], slot: str, token: str, subjects: Sequence[str]) -> list[Creature]:
    cast = play.game.cast()
    if token == SAME:
        # "Alice aids Bob and Ted obstructs him", but "Bob shoots Ted and Ted shoots him".
        aimed_at = [creature for creature in play.target if slot == "whom" and creature.key not in subjects]
        if not (aimed_at or play.subject):
            raise Ask(play.event("ask_whom" if slot == "whom" else "ask_who"), slot, "who", replacing=token)
        return aimed_at or play.subject
    if token == "@me":
        if play.me not in cast:
            raise Ask(play.event("ask_me"), slot, "who", replacing=token)
        return [cast[play.me]]
    if token.startswith("@"):
        present = play.chase.running() if play.game.chases else play.game.party
        tests: dict[str, Callable[[Creature], bool]] = {
            "@everyone": lambda creature: True,
            "@players": play.is_player,
            "@monsters": lambda creature: not play.is_player(creature),
        }
        return list(filter(tests.get(token, lambda creature: creature.side == token[1:]), present))
    creatures = [cast[key] for key in token.lstrip("*?").split("|") if key in cast]
    if not creatures:
        raise play.refusal("not_in_chase", name=capitalised(token.lstrip("*?").split("|")[0]))
    creatures = [creature for creature in creatures if creature.running] or creatures
    if token.startswith("?") and len(creatures) > 1:
        raise play.ask_which(slot, creatures, token)
    return creatures
