"""Who is in the chase."""

import copy
from collections.abc import Sequence
from typing import Any

from voicechase.core.creature import REMOVED, RUNNING, SIDE_NAMES, Creature, Side, bestiary
from voicechase.core.game import MAX_CREATURES, MAX_REMEMBERED
from voicechase.core.naming import LONGEST_NAME, PARTY_WORDS, Newcomer, key_of, named, plural, read_names
from voicechase.core.play import Play
from voicechase.language.conversation import single_words
from voicechase.rules.common.table import AnyPlay, moves


def check_name(play: Play[Any], name: str) -> None:
    key = key_of(name)
    if len(name) > LONGEST_NAME:
        raise play.refusal("name_too_long", most=LONGEST_NAME)
    if not key or "[unk]" in key or key in single_words("never_names") | single_words("doubts") or "|" in name:
        raise play.refusal("not_a_name", name=name if key and "[unk]" not in key else None)


def sheet_for(play: Play[Any], name: str) -> Creature:
    """The remembered record of a named creature, made if there is none."""
    known, key = play.game.known, key_of(name)
    for sheet in known.values():
        if key in map(key_of, [sheet.name, *sheet.nicknames]):
            return sheet
    check_name(play, name)
    if len(known) >= MAX_REMEMBERED:
        spare = [old for old in known if old not in play.game.cast()]
        if not spare:
            raise play.refusal("too_many", most=MAX_REMEMBERED)
        del known[spare[0]]
    key = _unused(key, play)
    known[key] = Creature(key, name)
    return known[key]


def newcomers(play: Play[Any], text: str) -> list[Newcomer]:
    familiar = [key_of(name) for sheet in play.game.known.values() for name in [sheet.name, *sheet.nicknames]]
    found = []
    for newcomer in read_names(text, familiar):
        if key_of(newcomer.name) not in PARTY_WORDS:
            found.append(newcomer)
        elif play.game.party:
            found += [Newcomer(member.name) for member in play.game.party]
        else:
            raise play.refusal("no_party")
    if not found:
        raise play.refusal("not_a_name")
    return found


def enlist(play: Play[Any], text: str, side: Side, how_many: Sequence[int] = ()) -> list[Creature]:
    """Puts the creatures that `text` names into the chase. `how_many` counts its unnumbered plurals, in order."""
    joined: list[Creature] = []
    counts = list(how_many)
    for name, kind, count in newcomers(play, text):
        if count is None and not counts:
            raise play.ask("ask_how_many", f"{side}_counts", "number", kinds=plural(kind))
        count = counts.pop(0) if count is None else count
        if len(play.game.cast()) + count > MAX_CREATURES or not count:
            raise play.refusal("too_many", most=MAX_CREATURES)
        for _ in range(count):
            creature = _one_of(play, kind, count > 1) if kind else copy.deepcopy(sheet_for(play, name))
            if any(
                c.key == creature.key and c.status != REMOVED for ch in play.game.chases for c in ch.creatures.values()
            ):
                raise play.refusal("already_in", who=creature)
            for chase in play.game.chases:
                chase.creatures.pop(creature.key, None)
            creature.side = side
            play.chase.creatures[creature.key] = creature
            if play.chase.order and creature.key not in play.chase.order:
                play.chase.order.append(creature.key)
            play.system.admit(play, creature)
            joined.append(creature)
    return joined


def _one_of(play: Play[Any], kind: str, numbered: bool) -> Creature:
    check_name(play, kind)
    alike = [creature for creature in play.game.cast().values() if creature.kind == kind]
    for creature in alike:
        if creature.name == kind:
            creature.name = f"{kind} 1"
    numbers = [int(number) for c in alike if (number := c.name.removeprefix(kind).strip()).isdecimal()]
    name = f"{kind} {max(numbers, default=0) + 1}" if numbered or numbers else kind
    figures: dict[str, Any] = bestiary().get(kind, {})
    return Creature(_unused(key_of(name), play), name, kind, max_hp=figures.get("hp"), **figures)


def _unused(key: str, play: Play[Any]) -> str:
    taken = play.game.known | play.game.cast()
    while key in taken:
        key += "'"
    return key


@moves.add("own chase")
def join(
    play: AnyPlay, names: str, side: Side, pursuer_counts: Sequence[int] = (), quarry_counts: Sequence[int] = ()
) -> None:
    was_ready = play.chase.has_both_sides
    play.subject = enlist(play, names, side, [*pursuer_counts, *quarry_counts])
    play.tell("joined", who=named(play.subject, None), side=SIDE_NAMES[side])
    if play.chase.has_both_sides and not was_ready:
        play.system.begin(play)


@moves.add(fallen_too=True)
def change_sides(play: AnyPlay, who: list[Creature], side: Side) -> None:
    for creature in who:
        if creature.side != side:
            creature.side = side
            play.system.admit(play, creature)
    play.tell("joined", who=named(who, None), side=SIDE_NAMES[side])


@moves.add(fallen_too=True)
def remove(play: AnyPlay, who: list[Creature]) -> None:
    play.tell("removed", who=who)
    for creature in who:
        creature.status = REMOVED


@moves.add("open chase", fallen_too=True)
def bring_back(play: AnyPlay, who: list[Creature]) -> None:
    if back := [creature for creature in who if creature.running]:
        raise play.refusal("already_in", who=back)
    for creature in who:
        creature.status = RUNNING
        creature.hp = 1 if creature.hp == 0 else creature.hp
        play.system.admit(play, creature)
    play.tell("brought_back", who=who)
