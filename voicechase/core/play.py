"""What a move works with: a draft of the game, the dice, and a record of what happens. And what a rule system is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from voicechase.core.creature import Creature
from voicechase.core.dice import Dice
from voicechase.core.events import Ask, Event, Fact, Figure, Grain, Refusal, as_fact, event
from voicechase.core.game import C, Chase, Game
from voicechase.core.moves import Moves
from voicechase.core.naming import named
from voicechase.core.wording import Wording
from voicechase.language.command import Command

Shelf = Mapping[str, Callable[[], tuple[str, dict[str, Any]]]]
"""The GM's files by name. Each gives its file name and its tables, read afresh."""


@dataclass(frozen=True)
class System(Generic[C]):
    name: str
    title: str
    chase_type: type[C]
    moves: Moves
    wording: Wording
    begin: Callable[["Play[C]"], None]
    """Says what the rules have to say, or ask, once a chase has been started."""
    admit: Callable[["Play[C]", Creature], None]
    fall: Callable[["Play[C]", list[Creature]], None]
    """These creatures are at 0 hit points."""
    revive: Callable[["Play[C]", Creature], None]
    end_round: Callable[["Play[C]"], None]
    settle: Callable[["Play[C]"], None]
    """Draws the consequences of any move, such as the end of the chase."""
    describe: Callable[["Play[C]"], None]
    describe_for: Callable[["Play[C]", Creature], None]
    view: Callable[[C], dict[str, Any]]
    speed: Callable[[C, Creature], int]
    hint: Callable[[C], str]
    """The kind of event that gives help for this moment."""
    begin_turn: Callable[["Play[C]", Creature], None] = lambda play, creature: None
    take_action: Callable[["Play[C]", Creature], None] = lambda play, creature: None
    lists: Callable[[Game[Any], Shelf], dict[str, dict[str, str]]] = lambda game, shelf: {}
    """Grammar lists that depend on the game, each from phrase to value."""
    check_file: Callable[[str, dict[str, Any]], object] = lambda file_name, tables: None


def system_in_use(game: Game[Any], systems: Mapping[str, System[Any]]) -> System[Any]:
    return systems.get(game.chase.system if game.chase else game.preferred_system) or next(iter(systems.values()))


class FollowUp(NamedTuple):
    """A question that leaves the change standing. Its answer completes `command`."""

    command: Command
    ask: Ask


@dataclass
class Play(Generic[C]):
    game: Game[Any]
    systems: Mapping[str, System[Any]]
    dice: Dice
    loose_dice: Dice
    """For throws that are no part of the game."""
    shelf: Shelf
    me: str = ""
    anyway: bool = False
    events: list[Event] = field(default_factory=list)
    follow_up: FollowUp | None = None
    subject: list[Creature] = field(default_factory=list)
    target: list[Creature] = field(default_factory=list)
    """Whom the command before was about and aimed at, for pronouns."""
    actors: list[str] = field(default_factory=list)
    confidential: bool = False
    """The words of the command must not be said back."""
    started_afresh: bool = False
    _grains: tuple[int, ...] = ()

    @property
    def chase(self) -> C:
        if not self.game.chases:
            raise self.refusal("no_chase")
        chase: C = self.game.chases[self.game.active]
        return chase

    @property
    def system(self) -> System[C]:
        return system_in_use(self.game, self.systems)

    @property
    def preferred_system(self) -> System[Any]:
        return system_in_use(Game(preferred_system=self.game.preferred_system), self.systems)

    def event(self, kind: str, /, **facts: Any) -> Event:
        who = facts.get("who")
        owners = tuple(c.key for c in (who if isinstance(who, list) else [who]) if isinstance(c, Creature))
        return Event(kind, {name: self._fact(value, owners) for name, value in facts.items()}, self._grains)

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(self.event(kind, **facts))

    def tell_each(self, kind: str, who: Sequence[Creature], facts_of: Callable[[Creature], dict[str, Any]]) -> None:
        """One event for each group of creatures with the same facts."""
        groups: dict[str, tuple[list[Creature], dict[str, Any]]] = {}
        for creature in who:
            facts = facts_of(creature)
            # Grouping by a secret figure would give it away.
            audible = {k: v for k, v in facts.items() if not (creature.secret and isinstance(v, Figure))}
            groups.setdefault(repr(audible), ([], facts))[0].append(creature)
        for group, facts in groups.values():
            self.tell(kind, who=group, **facts)

    @contextmanager
    def at(self, *grains: Grain) -> Iterator[None]:
        """What is told inside belongs only to these grains."""
        self._grains = tuple(map(int, grains))
        try:
            yield
        finally:
            self._grains = ()

    def in_full_and_as_gist(self) -> Iterator[None]:
        """Runs a loop's body twice, so that a long list of names can shrink to a count in the gist."""
        for grains in ((Grain.FULL, Grain.EXACT, Grain.GROUPED), (Grain.GIST,)):
            with self.at(*grains):
                yield

    def refusal(self, kind: str, /, **facts: Any) -> Refusal:
        return Refusal(self.event(kind, **facts))

    def object_to(self, kind: str, /, **facts: Any) -> None:
        """Refuses, unless the GM has said to do it anyway."""
        if not self.anyway:
            raise Refusal(self.event(kind, **facts), can_overrule=True)

    def ask(self, kind: str, slot: str, expects: str, /, **facts: Any) -> Ask:
        return Ask(self.event(kind, **facts), slot, expects)

    def ask_which(self, slot: str, creatures: list[Creature], replacing: str | None = None) -> Ask:
        question = self.event("ask_which", names=[c.title for c in creatures] if len(creatures) < 5 else None)
        return Ask(question, slot, "who", [creature.key for creature in creatures], replacing)

    def then_ask(self, command: Command, ask: Ask) -> None:
        self.follow_up = FollowUp(command, ask)

    def check_range(self, value: int, allowed: range, what: str) -> None:
        if value not in allowed:
            raise Refusal(event("out_of_range", what=what, low=allowed[0], high=allowed[-1]))

    def last_of_rounds(self, rounds: int | None) -> int | None:
        """The round in which something ends that starts now and lasts so long."""
        if rounds is None:
            return None
        self.check_range(rounds, range(1, 10000), "The number of rounds")
        return self.chase.round + rounds - 1

    def go_to_chase_of(self, creature: Creature) -> None:
        for place, chase in enumerate(self.game.chases):
            if creature.key in chase.creatures:
                self.game.active = place

    def start_afresh(self, chase: Chase) -> None:
        self.game.chases, self.game.active, self.started_afresh = [chase], 0, True

    def act(self, creature: Creature) -> None:
        self.system.take_action(self, creature)
        self.mark_acted(creature)

    def mark_acted(self, creature: Creature) -> None:
        self.actors.append(creature.key)
        if creature.key not in self.chase.acted:
            self.chase.acted.append(creature.key)

    def record(self, creature: Creature, **fields: Any) -> None:
        """Sets fields for this chase and for later ones."""
        for sheet in (creature, self.game.known.get(creature.key, creature)):
            for name, value in fields.items():
                setattr(sheet, name, value)

    def is_player(self, creature: Creature) -> bool:
        """With no party on record, anyone with a name of their own is taken for a player's character."""
        if (chase := self.game.chase) and chase.players:
            all_nameless = all(ally.kind for ally in chase.side(chase.players))
            return creature.side == chase.players and (all_nameless or not creature.kind)
        return creature.player or not (creature.kind or any(c.player for c in self.game.cast().values()))

    def rolls_own_dice(self, creature: Creature) -> bool:
        if creature.own_dice is not None:
            return creature.own_dice
        return self.game.own_dice == "everyone" or (self.game.own_dice == "players" and self.is_player(creature))

    def _fact(self, value: Any, owners: tuple[str, ...]) -> Fact:
        if isinstance(value, Figure):
            return Fact(value.value, as_fact(value.value).count, owners)
        creatures = [value] if isinstance(value, Creature) else value
        if isinstance(creatures, list) and creatures and isinstance(creatures[0], Creature):
            return named(creatures, self.game.chase, 4 if self._grains == (Grain.GIST,) else None)
        return as_fact(value)


def figure_of(creature: Creature, value: Any) -> Fact:
    """A figure of a creature other than the event's `who`."""
    return Fact(value, as_fact(value).count, (creature.key,))
