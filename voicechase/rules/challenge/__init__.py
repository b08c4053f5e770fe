"""Chase Challenges, after Open Adventure."""

from voicechase.core.play import System
from voicechase.rules.challenge import (
    actions,
    ending,
    event_file,
    happenings,
    injuries,
    modifiers,
    reports,
    rounds,
    setting,
    splitting,
)
from voicechase.rules.challenge.state import Challenge, moves
from voicechase.rules.challenge.wording import WORDING

__all__ = ["SYSTEM", "Challenge", "actions", "ending", "splitting"]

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
    lists=happenings.spoken_lists,
    check_file=event_file.read_event_file,
)
