"""Vosk, with our word graph in place of the model's own language model."""

import ctypes
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import vosk

from voicechase.files.writing import cached
from voicechase.language.automaton import compile_blocks
from voicechase.language.conversation import single_words
from voicechase.language.grammar import Block
from voicechase.language.scene import Scene
from voicechase.problem import Problem
from voicechase.speech.model import model_stamp
from voicechase.speech.samples import RATE
from voicechase.speech.vocabulary import Vocabulary
from voicechase.speech.word_graph import SILENT, GraphBuilder

ALTERNATIVES = 12
RENEW_AFTER_SECONDS = 300
SEARCH = "\n--beam=12\n--lattice-beam=4\n--max-active=1500\n"
_SHARED_PARTS = ("am", "ivector", "conf/mfcc.conf", "graph/HCLr.fst", "graph/disambig_tid.int", "graph/phones")


class HeardWord(NamedTuple):
    text: str
    start: float
    end: float


class Hypothesis(NamedTuple):
    words: list[HeardWord]
    score: float
    """A log likelihood, which can be compared between graphs for the same sound."""


class Decoder:
    """Decodes one utterance after another with one model."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._recognizer: Any = None
        self._seconds = self._began = 0.0

    def begin(self) -> "Decoder":
        # Vosk expands the graph as it goes and keeps the result: reuse halves the work, and renewal bounds the memory.
        if self._recognizer is None or self._seconds > RENEW_AFTER_SECONDS:
            self._recognizer, self._seconds, self._began = vosk.KaldiRecognizer(self._model, RATE), 0.0, 0.0
            self._recognizer.SetMaxAlternatives(ALTERNATIVES)
            self._recognizer.SetWords(True)
            _return_freed_memory()
        if self._seconds > self._began:
            self.finish()
        return self

    def feed(self, audio: bytes) -> None:
        self._recognizer.AcceptWaveform(audio)
        self._seconds += len(audio) / 2 / RATE

    def adapt_to(self, audio: bytes) -> None:
        """Lets Vosk learn the voice and the room from audio whose words are thrown away."""
        # Vosk decodes half a second at a time, so the end of the speech has to be pushed through.
        self.feed(audio + bytes(2 * RATE))
        self._recognizer.Result()
        self._began = self._seconds

    def so_far(self) -> list[str]:
        return [word for word in json.loads(self._recognizer.PartialResult())["partial"].split() if word != SILENT]

    def finish(self) -> list[Hypothesis]:
        alternatives = json.loads(self._recognizer.FinalResult()).get("alternatives", [])
        began, self._began = self._began, self._seconds
        hypotheses = []
        for alternative in alternatives:
            heard = [word for word in alternative.get("result", []) if word["word"] != SILENT]
            words = [HeardWord(word["word"], word["start"] - began, word["end"] - began) for word in heard]
            hypotheses.append(Hypothesis(words, alternative["confidence"]))
        return hypotheses or [Hypothesis([], 0)]


def _return_freed_memory() -> None:
    """glibc keeps what an old graph or decoder has freed, some 60 MB, unless it is told not to."""
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


class Recognizer:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._folder = folder.absolute()
        model = vosk.Model(str(folder))
        self._open_decoder = self._decoder = Decoder(model)
        self._tuned_to: object = None
        self.vocabulary = Vocabulary(model.vosk_model_find_word, model_stamp(folder))

    def decoding(self, open_vocabulary: bool = False) -> Decoder:
        return (self._open_decoder if open_vocabulary else self._decoder).begin()

    def tune(self, scene: Scene, stray_cost: float = 0) -> None:
        """Rebuilds the graph if the scene has changed it. `stray_cost` makes other talk unlikelier."""
        parser = scene.parser
        tuning = (parser, scene.context.get("system"), stray_cost)
        if tuning == self._tuned_to or not (self._folder / "graph" / "HCLr.fst").exists():
            return

        def is_heard(block: Block) -> bool:
            # Blocks for a passing moment, such as answers, stay in the graph; the parser turns them away.
            return not block.notes.typed and block.fits({**block.requires, "system": scene.context.get("system", ())})

        blocks = list(filter(is_heard, parser.grammar.blocks))
        name = "automaton-" + "-".join(scene.context.get("system", ()))
        automaton = cached(name, parser.grammar.stamp, lambda: compile_blocks(parser.grammar, blocks))
        familiar = single_words("given_names") | single_words("everyday") | parser.grammar.index.vocabulary.keys()
        self.vocabulary.new_names = frozenset(word for word in parser.supplied_words if word not in familiar)
        builder = GraphBuilder(self.vocabulary, parser, stray_cost)
        graph = builder.build(automaton).to_bytes()
        self._decoder = self._open_decoder  # Frees the last graph before the next is loaded.
        labels = "".join(f"{label} {number}\n" for label, number in builder.labels.items())
        try:
            self._decoder = Decoder(self._load_with(graph, labels))
        except OSError as error:
            raise Problem(f"I cannot write a temporary file for listening: {error.strerror}.") from error
        self._tuned_to = tuning
        self.vocabulary.drop_lexicon()
        _return_freed_memory()

    def _load_with(self, graph: bytes, labels: str) -> Any:
        """Vosk takes a graph only from a model folder, so it gets one made of links to the real model."""
        with tempfile.TemporaryDirectory(prefix="voicechase-") as temporary:
            overlay = Path(temporary)
            for folder in ("conf", "graph"):
                (overlay / folder).mkdir()
            for part in _SHARED_PARTS:
                if (real := self._folder / part).exists():
                    try:
                        (overlay / part).symlink_to(real, real.is_dir())
                    except OSError:  # Windows allows links only to some users.
                        shutil.copytree(real, overlay / part) if real.is_dir() else shutil.copy(real, overlay / part)
            (overlay / "conf/model.conf").write_text((self._folder / "conf/model.conf").read_text() + SEARCH)
            (overlay / "graph/Gr.fst").write_bytes(graph)
            (overlay / "graph/words.txt").write_text(labels, "utf-8")
            return vosk.Model(str(overlay))
