"""Wording for the sidekick's own replies, and the teller that words any reply."""

from collections.abc import Collection

from voicechase.core.wording import Teller, Wording
from voicechase.rules import RULEBOOK
from voicechase.session.desk import Desk

SMALL_TABLE = 5
WORDS_FOR_SMALL_TABLE = 35
WORDS_FOR_LARGE_TABLE = 60

WORDING: Wording = {
    **RULEBOOK.wording,
    "notice": "{text}",
    "welcome": "Ready. Say: new chase. Or: teach me to play.",
    "welcome_back": "Welcome back.",
    "called": "Yes?",
    "undo": "[Undid {count} changes.|Undone:]",
    "redo": "[Redid {count} changes.|Redone:]",
    "end_of_round": "the end of the round.",
    "back_in_round": "It is round {round}.",
    "nothing_to_undo": "There is nothing to undo.",
    "nothing_to_redo": "There is nothing to redo.",
    "start_of_round": "Back to the start of round {round}.",
    "already_at_start": "This is the start of round {round}.",
    "corrected": "Corrected.",
    "half_taken_back": "You had not finished, so I took it back.",
    "taken_back": "That was not meant for me, so I took it back.",
    "nothing_to_correct": "I have nothing like that to correct. Say undo, then the whole command.",
    "ask_replacing": "In place of [{names:or}|the first or the second]?",
    "nothing_to_overrule": "There is no refusal to overrule.",
    "can_overrule": "[{?wordy}To overrule, say: do it anyway.]",
    "no_question": "I have no question waiting.",
    "cancelled": "All right.",
    "two_meanings": "That could mean two things. Please say it again.",
    "ask_between": "{names:or}?",
    "not_understood": "I did not understand.[ For example, say: {example}.|{?lost} For what to say, say help.]",
    "did_you_mean": "Did you mean: {words}?",
    "doubtful": "That sounded like a no or a maybe, so nothing has changed.",
    "too_long": "That is too long. The limit is {most} characters.",
    "bad_number": "I take whole numbers up to {most}.",
    "nothing_said": "I have not said anything yet.",
    "nothing_earlier": "That is as far back as I remember.",
    "heard": "[I heard: {words}.|{?hidden}That may hold a secret, so I will not repeat it.|I have heard nothing yet.]",
    "reasons": "[{reasons}|{?changed}That was as you said it: no dice or rule came into it.|Nothing has happened yet.]",
    "left_out": "Leaving out {count} earlier {count:change/changes}.",
    "no_earlier_round": "No round has ended yet.",
    "nothing_changed": "Nothing has changed since {who}'s turn.",
    "speech": "[{rate} words a minute|Volume {volume}|This is my voice now].",
    "detail": "{detail} replies.",
    "narration": "Narration is [{?on}on|off].",
    "headphones": "[{?on}Headphones on: speak to interrupt me|Headphones off: I do not listen while I talk].",
    "me": "You are {who}.",
    "asleep": "Not listening, until you say: sidekick, wake up.",
    "awake": "I am listening.",
    "goodbye": "Goodbye. The game is saved.",
    "ask_save_name": "Under what name?",
    "saved": "Saved as {name}.",
    "save_exists": "There is already a game called {name}.",
    "loaded": "Loaded {name}.",
    "no_such_save": "There is no game called {name}.[ I have {names}.]",
    "saves": "[Saved games: {names}.|No games are saved by name.]",
    "skipped_columns": "I skipped the {names:column/columns} {names}.",
    "sound_alike": "{names} sound alike. A nickname for one would help.",
    "help": "For example: {examples}.",
    "help_topics": "Say help, and one of: {topics:or}.",
    "help_more": "For more, say: help topics.",
    "help_question": "Answer, or say never mind.",
    "lesson": "{text}[{?how_to_stop} To leave, say: end the lesson.]",
    "still_practice": "This is still practice. To leave, say: end the lesson.",
    "lesson_over": "The lesson is over. I ignore table talk; start with the word sidekick to be sure of an answer. "
    "Say help at any time.",
    "no_lesson": "No lesson is running.",
}


def teller_for(desk: Desk, secrets: Collection[str], flourish: int | None = None) -> Teller:
    small = sum(len(chase.creatures) for chase in desk.game.chases) <= SMALL_TABLE
    most_words = WORDS_FOR_SMALL_TABLE if small else WORDS_FOR_LARGE_TABLE
    return Teller(WORDING, desk.game.secrets() | set(secrets), desk.settings.detail, most_words, flourish)
