"""Looking back: repeat, why, what was heard, and what has happened."""

from itertools import takewhile

from voicechase.core.creature import Creature
from voicechase.core.events import Event
from voicechase.core.game import Chase
from voicechase.language.command import Command
from voicechase.rules.common.questions import tell_changes
from voicechase.session.answers import is_sensitive
from voicechase.session.desk import Desk, Told, game_at, refusal, talk
from voicechase.session.preferences import adjusted
from voicechase.session.records import Attempt, Step
from voicechase.session.wording import teller_for

MOST_RETOLD = 12


@talk.add("nothing")
def repeat(desk: Desk, pace: int = 0, loudness: int = 0) -> None:
    if not desk.replies:
        raise refusal("nothing_said")
    desk.draft.is_aside = True
    desk.draft.voice_once = adjusted(desk.settings, 2 * pace, 2 * loudness)
    desk.retell(desk.replies[-1 - desk.looking_back])


@talk.add("nothing")
def earlier(desk: Desk) -> None:
    desk.draft.is_aside = True
    if desk.looking_back + 1 >= len(desk.replies):
        raise refusal("nothing_earlier")
    desk.looking_back += 1
    repeat(desk)


@talk.add("nothing")
def ask_heard(desk: Desk) -> None:
    last = desk.last_heard
    desk.draft.is_aside, desk.draft.confidential = True, last.confidential
    hidden = is_sensitive(desk, last.heard, last.attempt.commands if last.attempt else ())
    desk.say("heard", words=None if hidden else last.heard.replace("[unk]", "something"), hidden=hidden)


@talk.add("nothing")
def why(desk: Desk) -> None:
    last = desk.last
    told = Told(last.events, frozenset(last.secrets)) if last.attempt else Told()
    teller = teller_for(desk, {*told.secrets, *desk.step.secrets})
    reasons = teller.explain(told.events) or (teller.tell(told.events) if last.refused else "")
    if not reasons and not (last.attempt and last.changed):
        reasons = teller.explain(desk.step.events)
    desk.draft.is_aside = True
    desk.say("reasons", reasons=reasons, changed=bool(desk.store.cursor))
    desk.replies.append(Told(list(desk.draft.events)))


def _retell(desk: Desk, latest_first: list[Step]) -> None:
    if len(latest_first) > MOST_RETOLD:
        desk.say("left_out", count=len(latest_first) - MOST_RETOLD)
    for step in reversed(latest_first[:MOST_RETOLD]):
        news: list[Event] = [told for told in step.events if told.kind != "turn" and not told.kind.startswith("set_")]
        desk.retell(Told(news, frozenset(step.secrets)))


@talk.add("nothing")
def recap_round(desk: Desk) -> None:
    story = (step for _, step in desk.store.story(desk.store.cursor))
    chase = desk.game.chase
    endings = (step for step in story if step.starts_round or (chase and chase.over))
    ending = next(endings, None)
    if not chase or not ending or (chase.round == 1 and not chase.over):
        raise refusal("no_earlier_round")
    _retell(desk, [ending, *takewhile(lambda step: not step.starts_round, story)])


@talk.add("nothing")
def ask_changes(desk: Desk, who: Creature) -> None:
    def is_since(step: Step) -> bool:
        return who.key not in step.actors and not step.starts_chase

    steps, start = [], Step()
    for _, start in desk.store.story(desk.store.cursor):
        if not is_since(start):
            break
        steps.append(start)
    lead = len(desk.draft.events)
    _retell(desk, steps)
    teller = teller_for(desk, desk.draft.secrets)
    if len(desk.draft.events) == lead:
        desk.say("nothing_changed", who=who.title)
    elif teller.detail != "full" and len(teller.tell(desk.draft.events).split()) > teller.most_words:
        play = desk.new_play()
        play.go_to_chase_of(who)
        before = next((chase for chase in game_at(start).chases if who.key in chase.creatures), Chase())
        tell_changes(play, before, play.game.cast()[who.key])
        desk.draft.events[lead:] = play.events


@talk.add("nothing")
def resume(desk: Desk) -> None:
    if not desk.game.chase:
        raise refusal("no_chase")
    desk.perform(Attempt((Command("summary"),)))
    desk.draft.question = desk.step.question
