"""Keeps the parser in step with the game, reads typed lines, and answers those that match nothing."""

import re

from voicechase.core.creature import REMOVED
from voicechase.core.events import event
from voicechase.language.command import Utterance
from voicechase.language.conversation import is_doubtful
from voicechase.language.own_words import OwnWordsParser
from voicechase.language.parser import Manner
from voicechase.language.scene import Scene
from voicechase.rules import RULEBOOK
from voicechase.session.answers import is_sensitive
from voicechase.session.desk import Desk, refusal
from voicechase.session.glossary import glossary
from voicechase.session.records import Attempt, Question
from voicechase.session.vocabulary import game_grammar, supplied_lists
from voicechase.session.ways_to_name import ways_to_name

LONGEST_LINE = 500
LARGEST_NUMBER = 9999
HARMLESS = {
    *(
        name
        for table in (RULEBOOK.common, *(s.moves for s in RULEBOOK.systems.values()))
        for name in table
        if table[name].is_question
    ),
    *("ask_changes", "ask_heard", "recap_round", "list_games", "why", "help", "repeat", "earlier", "ask_listening"),
}


class Understanding:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._parser: tuple[object, OwnWordsParser] | None = None

    def scene(self) -> Scene:
        desk, question = self._desk, self._desk.pending
        context = RULEBOOK.listening_for(desk.game) | {"expects": [question.expects] if question else []}
        raw = bool(question and question.expects in ("sound", "save"))
        return Scene(self._current_parser(), context, desk.reply_count, raw, desk.settings.headphones)

    def _current_parser(self) -> OwnWordsParser:
        desk, game = self._desk, self._desk.game
        # A removed creature keeps only its full name, so that "the goblin" means the one that is left.
        cast = game.cast().values()
        ways = {c.title: c.key for c in cast} | ways_to_name([c for c in cast if c.status != REMOVED])
        known = [creature.name for creature in game.known.values()]
        others = RULEBOOK.lists(game, desk.shelf) | {"save": {name: name for name, _ in desk.store.saves().values()}}
        source = (ways, known, others)
        if not self._parser or self._parser[0] != source:
            supplied = supplied_lists(game_grammar(), *source)
            self._parser = (source, OwnWordsParser(game_grammar(), supplied, glossary(*source), HARMLESS))
        return self._parser[1]

    def read(self, line: str) -> Utterance:
        if len(line) > LONGEST_LINE:
            return Utterance(line[: LONGEST_LINE + 1], addressed=True, typed=True)
        scene = self.scene()
        readings = scene.parser.read(line, Manner.GENEROUS, scene.context)
        return Utterance(line, readings, addressed=True, called=scene.parser.words(line)[1], typed=True)

    def puzzle_over(self, utterance: Utterance) -> None:
        """Raises the refusal for something addressed to us that is no command."""
        desk, text, scene = self._desk, utterance.heard, self.scene()
        if len(text) > LONGEST_LINE:
            raise refusal("too_long", most=LONGEST_LINE)
        if re.search(r"\d{5}|\d[.,/]\d", text):
            raise refusal("bad_number", most=LARGEST_NUMBER)
        guess = self._current_parser().guess(text, scene.context)
        if guess and not is_sensitive(desk, text, ()):
            asked = event("did_you_mean", words=guess.text)
            desk.draft.question = Question(asked, "choice", rivals=[Attempt(guess.reading.commands)])
            raise refusal("not_understood")
        if is_doubtful(text):
            raise refusal("doubtful")
        # A question still waits for its answer, but an old suggestion would sound like one for this sentence.
        waiting = desk.pending if desk.pending and desk.pending.asked.kind != "did_you_mean" else None
        desk.draft.question = waiting
        example = None if waiting else self._current_parser().nearest_example(text, scene.context)
        raise refusal("not_understood", example=example, lost=not waiting)
