"""Runs commands against a game, with whichever rule system is active."""

from collections.abc import Sequence
from typing import Any

import msgspec

from voicechase.core.binding import arguments
from voicechase.core.game import Game
from voicechase.core.moves import Move, Moves
from voicechase.core.play import Play, Shelf, System, system_in_use
from voicechase.core.wording import Wording
from voicechase.language.command import Command


class Rulebook:
    def __init__(self, systems: Sequence[System[Any]], common: Moves, wording: Wording, game_type: Any) -> None:
        self.systems = {system.name: system for system in systems}
        self.common = common
        self.wording = {
            kind: line for table in [wording, *(s.wording for s in systems)] for kind, line in table.items()
        }
        self._decoder = msgspec.json.Decoder(game_type)

    def decode(self, snapshot: bytes) -> Game[Any]:
        """A game of the caller's own. Moves change only such drafts, so a refusal needs no cleaning up."""
        game: Game[Any] = self._decoder.decode(snapshot)
        return game

    def run(self, play: Play[Any], command: Command) -> None:
        game = play.game
        move, owner = self._find(play, command.intent)
        shown = game.active
        if game.chase and game.chase.over:
            game.active = next((place for place, chase in enumerate(game.chases) if not chase.over), shown)
        if move.needs == "own chase" and (not game.chase or game.chase.over):
            play.start_afresh((owner or play.preferred_system).chase_type())
        if move.needs != "nothing" and owner not in (None, play.system) and play.chase:
            raise play.refusal("other_system", system=play.system.title)
        if move.needs == "running chase" and play.chase.over:
            raise play.refusal("already_over")
        bound = arguments(play, move, command)
        if (move.needs == "running chase" and play.chase.over) or (move.needs == "open chase" and play.chase.final):
            raise play.refusal("already_over")
        if not move.is_question:
            play.follow_up = None
        move.run(play, **bound)
        if move.is_question:
            game.active = shown
        elif game.chase and not game.chase.final:
            play.system.settle(play)
        game.throws = play.dice.throws

    def listening_for(self, game: Game[Any]) -> dict[str, list[str]]:
        """The context that picks a grammar's blocks. Between chases, any system may open one."""
        active = system_in_use(game, self.systems).name
        running = [chase for chase in game.chases if not chase.over]
        return {
            "system": [active],
            "opening": [active] if running else list(self.systems),
            "stage": ["under way" if any(chase.has_both_sides for chase in running) else "setting up"],
        }

    def lists(self, game: Game[Any], shelf: Shelf) -> dict[str, dict[str, str]]:
        return {name: values for system in self.systems.values() for name, values in system.lists(game, shelf).items()}

    def hint(self, game: Game[Any]) -> str:
        chase = game.chase
        if chase is None or chase.over or not chase.has_both_sides:
            return "hint_start"
        return system_in_use(game, self.systems).hint(chase)

    def view(self, game: Game[Any]) -> dict[str, Any] | None:
        """The GM's view of the active chase, as `--json` gives it."""
        chase, system = game.chase, system_in_use(game, self.systems)
        if chase is None:
            return None
        creatures = {
            c.name.lower(): {"side": c.side, "status": c.status, "hp": c.hp, "speed": system.speed(chase, c)}
            for c in chase.creatures.values()
        }
        common = {"system": chase.system, "round": chase.round, "over": chase.over, "creatures": creatures}
        return common | system.view(chase)

    def _find(self, play: Play[Any], intent: str) -> tuple[Move, System[Any] | None]:
        if intent in play.system.moves:
            return play.system.moves[intent], play.system
        if intent in self.common:
            return self.common[intent], None
        return next((system.moves[intent], system) for system in self.systems.values() if intent in system.moves)
