"""One check: Action Score dice against a Difficulty Score, thrown by us or reported."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from voicechase.core.creature import Creature
from voicechase.core.dice import pool_name
from voicechase.core.events import Fact, Figure, Grain
from voicechase.rules.challenge.modifiers import bearing_on
from voicechase.rules.challenge.state import Challenge, ChallengePlay, Modifier

DEFAULT_SCORE = 6
DEFAULT_DIFFICULTY = 6


class Report(msgspec.Struct):
    """What the GM said about a check. With no result in it, we throw the dice."""

    difficulty: int | None = None
    total: int | None = None
    faces: list[int] = []
    effect: int | None = None
    shortfall: int | None = None
    outcome: str = ""
    waived: bool = False
    our_dice: bool = False


class Result(NamedTuple):
    success: bool
    margin: int | None
    """The Effect of a success or the shortfall of a failure, if it is known."""


def pool_for(score: int) -> list[int]:
    sixes, last = divmod(max(score, 2) - 2, 4)
    return [6] * sixes + [6 + 2 * last]


def score_of(creature: Creature, modifiers: Sequence[Modifier]) -> int:
    base = DEFAULT_SCORE if creature.action_score is None else creature.action_score
    return base + sum(modifier.benefits for modifier in modifiers)


def standing_difficulty(chase: Challenge, creature: Creature) -> int | None:
    local = [modifier.difficulty[creature.side] for modifier in chase.modifiers if creature.side in modifier.difficulty]
    return local[-1] if local else chase.difficulty.get(creature.side)


def could_show(pool: Sequence[int], faces: Sequence[int]) -> bool:
    """Each die ends on a face below its top, and every other face is the top of some die."""
    tops = sorted(face for face in faces if face in pool)
    last_faces = [face for face in faces if face not in pool]
    last_faces = sorted(last_faces + tops[: max(0, len(pool) - len(last_faces))])
    return len(last_faces) == len(pool) and all(
        0 < f < sides for f, sides in zip(last_faces, sorted(pool), strict=True)
    )


def _use_up(chase: Challenge, modifiers: Sequence[Modifier]) -> None:
    chase.modifiers = [m for m in chase.modifiers if not (m.once and any(m is used for used in modifiers))]


def opposing_total(play: ChallengePlay, who: Creature) -> int:
    if play.rolls_own_dice(who):
        raise play.ask("ask_check", "difficulty", "number", who=who)
    modifiers = bearing_on(play.chase, who, ["position"])
    _use_up(play.chase, modifiers)
    return sum(play.dice.throw(pool_for(score_of(who, modifiers)), exploding=True))


def check(
    play: ChallengePlay,
    who: Creature,
    action: str,
    purposes: Sequence[str],
    report: Report,
    usual: int | None = None,
    extra: int = 0,
    target: Creature | None = None,
    secret_of: Creature | None = None,
) -> Result:
    """`usual` is the action's own difficulty, and `secret_of` the creature whose figure that is."""
    chase = play.chase
    modifiers = bearing_on(chase, who, purposes, target, report.waived)
    score = score_of(who, modifiers)
    if score < 2:
        play.object_to("cannot_try", who=who, score=Figure(score))
    pool = pool_for(score)
    dice = Figure(pool_name(pool))
    stated = (report.difficulty, usual, standing_difficulty(chase, who))
    base = next((difficulty for difficulty in stated if difficulty is not None), None)
    if report.difficulty is not None:
        play.check_range(report.difficulty, range(1, 101), "A difficulty")
    drawbacks = sum(modifier.drawbacks for modifier in modifiers)
    difficulty = (DEFAULT_DIFFICULTY if base is None else base) + drawbacks + extra
    owners = (secret_of.key,) if secret_of else ()
    faces, total = report.faces, report.total
    thrown = total is None and not (faces or report.outcome) and report.effect is None and report.shortfall is None
    if thrown and play.rolls_own_dice(who) and not report.our_dice:
        raise play.ask("ask_check", "total", "number", who=who, dice=dice, difficulty=Fact(difficulty, 1, owners))
    _use_up(chase, modifiers)
    if thrown:
        faces = play.dice.throw(pool, exploding=True)
    elif faces and who.action_score is not None and not could_show(pool, faces):
        play.object_to("impossible_dice", who=who, dice=dice, faces=list(faces))
    if faces:
        total = sum(faces)
    if total is None:
        success = report.effect is not None or report.outcome == "success"
        margin = report.effect if success else report.shortfall
        play.tell(
            "check_reported",
            who=who,
            action=action,
            success=success,
            margin=margin,
            critical=report.outcome == "critical",
        )
        return Result(success, margin)
    if total < (1 if who.action_score is None else len(pool)):
        play.object_to("impossible_dice", who=who, dice=dice, faces=[total])
    all_ones = set(faces) == {1} if faces else total == len(pool) and who.action_score is not None
    critical = all_ones or report.outcome == "critical"
    success = total >= difficulty and not critical
    margin = total - difficulty if success else max(0, difficulty - total)
    play.tell(
        "check",
        who=who,
        action=action,
        total=Fact(total, 1, owners),
        difficulty=Fact(difficulty, 1, owners),
        base=Fact(difficulty - drawbacks - extra, 1, owners),
        success=success,
        margin=margin,
        critical=critical,
        score=Figure(score),
        dice=dice,
        faces=Figure(list(faces)),
        drawbacks=drawbacks,
        extra=extra,
        sources=list(dict.fromkeys(m.name for m in modifiers if m.name and (m.benefits or m.drawbacks))),
    )
    _tell_assumptions(play, who, thrown and who.action_score is None and not who.secret, base is None)
    return Result(success, margin)


def _tell_assumptions(play: ChallengePlay, who: Creature, score: bool, difficulty: bool) -> None:
    """Each is said once for a creature. After that it is left to full detail, and to "why"."""
    assumed = ["Action Score"] * score + ["base difficulty"] * difficulty
    news = [mark for figure in assumed if (mark := f"{who.key}: {figure}") not in play.chase.assumptions_told]
    play.chase.assumptions_told += news
    if assumed:
        with play.at(*([] if news else [Grain.FULL])):
            play.tell("assumed", figures=assumed)


def margin_of(play: ChallengePlay, result: Result) -> int:
    if result.margin is None:
        raise play.ask("ask_margin", "effect" if result.success else "shortfall", "number", success=result.success)
    return result.margin
