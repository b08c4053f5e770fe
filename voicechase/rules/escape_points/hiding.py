"""The contest of Stealth against Perception."""

from collections.abc import Sequence

from voicechase.core.creature import Creature
from voicechase.core.dice import edge_name
from voicechase.core.events import Figure, Grain
from voicechase.core.play import figure_of
from voicechase.language.command import Command
from voicechase.rules.common.plain_dice import check_roll
from voicechase.rules.escape_points.attacks import attack_roll
from voicechase.rules.escape_points.dash_limit import checks_owed, report_constitution
from voicechase.rules.escape_points.points import lose, move_points
from voicechase.rules.escape_points.speed import speed_of
from voicechase.rules.escape_points.state import Effect, EscapeChase, EscapePlay, Pair, moves

SKILLS = {"quarry": "Stealth", "pursuer": "Perception"}
PASSIVE_BASE = 10
PASSIVE_EDGE = 5


def contests(chase: EscapeChase, who: Sequence[Creature] = ()) -> list[Pair]:
    """The pairs that have yet to contest this round."""
    if chase.volleys or chase.nobody_hides:
        return []
    keys = {creature.key for creature in who or chase.running("quarry") if not chase.runner(creature).hiding_done}
    return [pair for pair in chase.pairs() if pair[1].key in keys and chase.gap(pair)]


def _members(pairs: Sequence[Pair]) -> list[Creature]:
    return list({pair[side].key: pair[side] for side in (1, 0) for pair in pairs}.values())


def _is_passive(play: EscapePlay, creature: Creature) -> bool:
    return creature.side == "pursuer" and "passive Perception" in play.game.options


def _edge(chase: EscapeChase, creature: Creature) -> int:
    runner = chase.runner(creature)
    return runner.has("advantage") - (runner.has("disadvantage") or runner.exhaustion > 0)


def _modifier(creature: Creature) -> int:
    return creature.stealth if creature.side == "quarry" else creature.perception


def ask_for_rolls(play: EscapePlay, pairs: Sequence[Pair]) -> bool:
    """Asks for the first roll that the table owes for these pairs, and says whether there was one."""
    owing = [
        creature
        for creature in _members(pairs)
        if play.chase.runner(creature).roll is None and play.rolls_own_dice(creature)
        if not _is_passive(play, creature)
    ]
    if owing:
        is_first_question = all(play.chase.runner(creature).roll is None for creature in _members(pairs))
        listing = owing if is_first_question and len(owing) > 1 else None
        first, edge = owing[0], edge_name(_edge(play.chase, owing[0]))
        question = play.ask(
            "ask_roll", "amount", "number", who=first, skill=SKILLS[first.side], edge=edge, everyone=listing
        )
        play.then_ask(Command("report_roll", {"who": [first.key], "skill": [SKILLS[first.side]]}), question)
    return bool(owing)


def contest(play: EscapePlay, pairs: Sequence[Pair]) -> None:
    chase = play.chase
    totals = {}
    for creature in _members(pairs):
        runner, edge = chase.runner(creature), _edge(chase, creature)
        faces: list[int] = []
        passive = runner.roll is None and _is_passive(play, creature)
        if passive:
            runner.roll = PASSIVE_BASE + _modifier(creature) + PASSIVE_EDGE * edge
        elif runner.roll is None:
            face, faces = play.dice.d20(edge)
            runner.roll = face + _modifier(creature)
        totals[creature.key] = runner.roll or 0
        runner.hiding_done = True
        with play.at(Grain.FULL):
            figures = {"total": Figure(runner.roll), "faces": Figure(faces), "modifier": Figure(_modifier(creature))}
            how = {"skill": SKILLS[creature.side], "passive": passive, "edge": edge_name(edge)}
            reused = sum(creature is pair[0] or creature is pair[1] for pair in pairs) > 1
            play.tell("rolled", who=creature, reused=reused, **how, **figures)
    beaten = [(pursuer, quarry) for pursuer, quarry in pairs if totals[quarry.key] > totals[pursuer.key]]
    lose(play, beaten)
    slipping = {quarry.key for _, quarry in beaten}
    if seen := [c for c in _members(pairs) if c.side == "quarry" and c.key not in slipping]:
        with play.at(Grain.FULL, Grain.EXACT, Grain.GROUPED):
            play.tell("still_seen", who=seen, tied=any(totals[p.key] == totals[q.key] for p, q in pairs))


@moves.add()
def hide(play: EscapePlay, who: Sequence[Creature] = ()) -> None:
    """Runs the contest now. Speeds come first in a round, so they are compared if they have not been."""
    chase = play.chase
    if pursuers := [creature for creature in who if creature.side == "pursuer"]:
        raise play.refusal("not_quarry", who=pursuers)
    if chase.volleys:
        raise play.refusal("still_volleys", volleys=chase.volleys)
    if done := [creature for creature in who if chase.runner(creature).hiding_done]:
        raise play.refusal("already_hid", who=done)
    if chase.moves_made is None:
        move_points(play)
        play.tell("speeds_first")
    chase.nobody_hides = False
    pairs = contests(chase, who)
    if not pairs:
        raise play.refusal("too_close_to_hide", who=list(who))
    if ask_for_rolls(play, pairs):
        chase.hiding_now = [creature.key for creature in _members(pairs) if creature.side == "quarry"]
    else:
        contest(play, pairs)


def resume_hiding(play: EscapePlay) -> None:
    chase = play.chase
    pairs = [pair for pair in contests(chase) if pair[1].key in chase.hiding_now]
    if not ask_for_rolls(play, pairs):
        chase.hiding_now = []
        contest(play, pairs)


@moves.add()
def skip_hiding(play: EscapePlay, who: Sequence[Creature] = ()) -> None:
    play.chase.nobody_hides |= not who
    for creature in who:
        play.chase.runner(creature).hiding_done |= creature.side == "quarry"
    play.tell("hiding_skipped", who=list(who))


@moves.add()
def report_roll(
    play: EscapePlay,
    who: list[Creature],
    amount: int | None = None,
    skill: str = "",
    natural: bool = False,
    our_dice: bool = False,
) -> None:
    """With no skill named, it is for whatever that creature has to roll next."""
    chase = play.chase
    if our_dice:
        amount, natural = play.dice.d20(_edge(chase, who[0]))[0], True
    if amount is None:
        raise play.ask("ask_amount", "amount", "number")
    if not skill and len(who) == 1:
        if chase.last_attack and chase.last_attack[0] == who[0].key and not chase.closing:
            return attack_roll(play, amount, who[0], natural)
        if chase.closing and not contests(chase) and checks_owed(play, who[0]):
            return report_constitution(play, who[0], amount, natural)
    check_roll(play, amount, natural)
    if chase.volleys:
        raise play.refusal("still_volleys", volleys=chase.volleys)
    for creature in who:
        if skill not in ("", SKILLS[creature.side]):
            raise play.refusal("wrong_skill", who=creature, skill=SKILLS[creature.side])
        if creature.side == "quarry" and chase.runner(creature).hiding_done:
            raise play.refusal("already_hid", who=creature)
        total = chase.runner(creature).roll = amount + _modifier(creature) * natural
        told = figure_of(creature, total)
        play.tell("roll_noted", who=creature, skill=SKILLS[creature.side], total=told, natural=natural and amount)
    return None


@moves.add()
def report_contest(
    play: EscapePlay, who: Creature, amount: int, whom: list[Creature], total: int, skill: str = ""
) -> None:
    report_roll(play, [who], amount, skill)
    report_roll(play, whom, total, SKILLS["pursuer" if who.side == "quarry" else "quarry"])


@moves.add()
def set_edge(play: EscapePlay, who: list[Creature], edge: int, skill: str = "", rounds: int | None = None) -> None:
    """An `edge` of 0 takes both advantage and disadvantage away."""
    last_round = play.last_of_rounds(rounds)
    for creature in who:
        if skill not in ("", SKILLS[creature.side]):
            raise play.refusal("wrong_skill", who=creature, skill=SKILLS[creature.side])
        runner = play.chase.runner(creature)
        replaced = [edge_name(edge)] if edge else ["advantage", "disadvantage"]
        runner.effects = [effect for effect in runner.effects if effect.kind not in replaced]
        if edge:
            runner.effects.append(Effect(edge_name(edge), last_round=last_round))
    play.tell_each(
        "edge",
        who,
        lambda c: {
            "edge": edge_name(edge),
            "skill": SKILLS[c.side],
            "rounds": rounds,
            "cancels": edge != _edge(play.chase, c) and bool(edge),
        },
    )


@moves.question("running chase", fallen_too=False)
def ask_hiding(play: EscapePlay, who: Sequence[Creature] = ()) -> None:
    """Points gained this round count, so the answer looks ahead to the comparison of speeds."""
    chase = play.chase

    def gap_when_hiding(pair: Pair) -> int:
        lead = speed_of(chase, pair[1]) - speed_of(chase, pair[0]) if chase.moves_made is None else 0
        return chase.gap(pair) + (lead > 0) - (lead < 0)

    able = {pair[1].key for pair in chase.pairs() if gap_when_hiding(pair) > 0 and not chase.volleys}
    hiders = [c for c in who or chase.running("quarry") if c.key in able and not chase.runner(c).hiding_done]
    play.tell("can_hide", who=[] if chase.nobody_hides else hiders, asked=bool(who), volleys=chase.volleys)
