"""Chase Challenges, after Open Adventure."""

from voicechase.core.play import System
from voicechase.rules.challenge import (
    ending,
    event_file,
    event_tables,
    injuries,
    modifiers,
    reports,
    rounds,
    setting,
    splitting,
    stunts,
)
from voicechase.rules.challenge.state import Challenge, moves
from voicechase.rules.challenge.wording import WORDING

__all__ = ["SYSTEM", "Challenge", "ending", "splitting", "stunts"]

SYSTEM = System(
    name="challenge",
    title="Chase Challenge rules",
    chase_type=Challenge,
    moves=moves,
    wording=WORDING,
    begin=setting.begin,
    admit=lambda play, creature: None,
    fall=injuries.fall,
    revive=injuries.revive,
    end_round=rounds.end_round,
    settle=rounds.settle,
    describe=reports.describe,
    describe_for=reports.describe_for,
    view=reports.view,
    speed=lambda chase, creature: creature.speed,
    hint=lambda chase: "hint_challenge",
    begin_turn=modifiers.begin_turn,
    take_action=modifiers.take_action,
    lists=event_tables.spoken_lists,
    check_file=event_file.read_event_file,
)
