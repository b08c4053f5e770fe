"""Help that fits the moment, and the first lesson."""

from collections.abc import Sequence

from voicechase.language.grammar import Block
from voicechase.rules import RULEBOOK
from voicechase.session.desk import Desk, refusal, talk
from voicechase.session.store import Store
from voicechase.session.vocabulary import game_grammar

MOST_EXAMPLES = 5
LESSON = (
    ("new_chase", "This is a practice chase, and your own game is safe. Say: new chase, Alice is chasing a goblin."),
    ("dash", "I know a goblin's figures, and Alice has speed 30 until you say otherwise. Say: the goblin dashes."),
    ("compare_speeds", "I say back what I heard, so you can catch a slip. Now say: compare speeds."),
    ("ask_reach", "The faster goblin gained an escape point. Ask: can Alice hit the goblin with a longbow?"),
    ("hit", "Questions change nothing. Say: Alice hits the goblin for three."),
    ("undo", "Any change can be taken back. Say: undo."),
    (
        "summary",
        "In a real chase, say next round to have me roll for hiding. To hear where things stand, say: summary.",
    ),
    ("hit", "A quarry is caught at 0 hit points. Say: Alice hits the goblin for seven."),
)


def examples(desk: Desk) -> list[Block]:
    context = RULEBOOK.listening_for(desk.game)
    return [block for block in game_grammar().blocks if block.notes.example and block.fits(context)]


@talk.add("nothing")
def help(desk: Desk, topic: str = "") -> None:
    if topic == "topics":
        desk.say("help_topics", topics=list(dict.fromkeys(block.notes.topic for block in examples(desk))))
    elif topic:
        blocks = [b for b in examples(desk) if b.notes.topic == topic] or [
            block for block in game_grammar().blocks if block.notes.topic == topic
        ]
        desk.say("help", examples=". ".join(block.notes.example for block in blocks[:MOST_EXAMPLES]))
    elif desk.lesson is not None:
        desk.say("lesson", text=LESSON[desk.lesson][1], how_to_stop=True)
    elif desk.pending:
        desk.draft.is_aside, desk.draft.question = True, desk.pending
        desk.say("help_question")
    else:
        desk.say(RULEBOOK.hint(desk.game))
        desk.say("help_more")


@talk.add("nothing")
def start_lesson(desk: Desk) -> None:
    desk.real_store = desk.real_store or desk.store
    desk.store, desk.lesson = Store(), 0
    desk.say("lesson", text=LESSON[0][1])


@talk.add("nothing")
def end_lesson(desk: Desk) -> None:
    if desk.real_store is None:
        raise refusal("no_lesson")
    desk.store, desk.real_store, desk.lesson = desk.real_store, None, None
    desk.say("lesson_over")


def follow_lesson(desk: Desk, intents: Sequence[str]) -> None:
    """Moves the lesson on once its sentence has been said."""
    if desk.lesson is None or "start_lesson" in intents:
        return
    if desk.game.chase and desk.game.chase.over:
        end_lesson(desk)
    elif LESSON[desk.lesson][0] in intents:
        desk.lesson = min(desk.lesson + 1, len(LESSON) - 1)
        desk.say("lesson", text=LESSON[desk.lesson][1])
    elif desk.draft.changed:
        desk.say("still_practice")
