"""Escape points with volley rounds, after Idiomdrottning's Late Night Fighting."""

from voicechase.core.play import System
from voicechase.rules.escape_points import attacks, dash_limit, hiding, points, rounds, speed, standings, volleys
from voicechase.rules.escape_points.state import EscapeChase, moves
from voicechase.rules.escape_points.wording import WORDING

__all__ = ["SYSTEM", "EscapeChase", "attacks", "dash_limit", "hiding", "volleys"]

SYSTEM = System(
    name="escape",
    title="escape points",
    chase_type=EscapeChase,
    moves=moves,
    wording=WORDING,
    begin=rounds.begin,
    admit=points.admit,
    fall=rounds.fall,
    revive=rounds.revive,
    end_round=rounds.end_round,
    settle=rounds.settle,
    describe=standings.describe,
    describe_for=standings.describe_for,
    view=points.view,
    speed=speed.speed_of,
    hint=lambda chase: "hint_volleys" if chase.volleys else "hint_escape",
)
