"""Stating a creature's figures, names and secrets."""

from voicechase.core.creature import MEASURES, Creature
from voicechase.core.events import Figure
from voicechase.core.naming import capitalised, key_of, spelling
from voicechase.rules.common.harm import set_hit_points
from voicechase.rules.common.roster import check_name
from voicechase.rules.common.table import AnyPlay, moves
from voicechase.rules.common.turns import order_by_initiative
from voicechase.rules.common.weapons import with_article

MAX_NICKNAMES = 8


@moves.add("nothing")
def set_figure(play: AnyPlay, who: list[Creature], figure: str, amount: int) -> None:
    play.check_range(amount, MEASURES[figure].allowed, MEASURES[figure].label)
    play.tell(f"set_{figure}", who=who, amount=Figure(amount))
    for creature in who:
        if figure == "initiative":
            creature.initiative = amount
        elif figure in ("hp", "max_hp"):
            _set_full_health(play, creature, amount, is_maximum=figure == "max_hp")
        else:
            play.record(creature, **{figure: amount})
    if figure == "initiative" and play.game.chase:
        order_by_initiative(play)


def _set_full_health(play: AnyPlay, creature: Creature, amount: int, is_maximum: bool) -> None:
    """Hit points stated for an unhurt creature are its maximum too; for a hurt one, only what it has now."""
    now, unhurt = creature.hp or 0, creature.hp == creature.max_hp
    if amount and (is_maximum or unhurt or amount > (creature.max_hp or 0)):
        play.record(creature, hp=amount, max_hp=amount)
        creature.hp = now or creature.hp if unhurt else now
    set_hit_points(play, creature, min(now, amount) if is_maximum and not unhurt else amount)


@moves.add("nothing")
def set_weapon(play: AnyPlay, who: list[Creature], weapon: str) -> None:
    for creature in who:
        play.record(creature, weapon=weapon)
    play.tell("armed", who=who, weapon=with_article(weapon))


@moves.add("nothing")
def set_secret(play: AnyPlay, who: list[Creature], secret: bool = True) -> None:
    for creature in who:
        play.record(creature, secret=secret)
    play.tell("made_secret" if secret else "made_public", who=who)


def _free_name(play: AnyPlay, who: Creature, name: str) -> str:
    check_name(play, name)
    for other in (play.game.known | play.game.cast()).values():
        if other.key != who.key and key_of(name) in map(key_of, [other.name, *other.nicknames]):
            raise play.refusal("name_taken", name=capitalised(name))
    return capitalised(name)


@moves.add("nothing")
def rename(play: AnyPlay, who: Creature, name: str) -> None:
    old = who.title
    play.record(who, name=_free_name(play, who, name), sounds=[])
    play.tell("renamed", old=old, who=who)


@moves.add("nothing")
def spell_name(play: AnyPlay, who: Creature, letters: str) -> None:
    """The name as it was first heard stays as a way to say it."""
    letters = spelling(letters)
    heard_as = [*who.sounds, key_of(who.name)][-MAX_NICKNAMES:]
    play.record(who, name=_free_name(play, who, letters), sounds=heard_as)
    play.tell("spelt", who=who, letters=", ".join(letters).upper())


@moves.add("nothing")
def nickname(play: AnyPlay, who: Creature, name: str) -> None:
    play.record(who, nicknames=[*who.nicknames, _free_name(play, who, name)][-MAX_NICKNAMES:])
    play.tell("nicknamed", who=who, name=who.nicknames[-1])


@moves.add("nothing")
def teach_name(play: AnyPlay, who: Creature, sound: str = "") -> None:
    if not sound:
        raise play.ask("ask_sound", "sound", "sound", who=who)
    if key_of(sound) != key_of(who.name):
        play.record(who, sounds=[*who.sounds, _free_name(play, who, sound).lower()][-MAX_NICKNAMES:])
    play.tell("taught", who=who)
