"""Learns grammars/en/rephraser.msgpack from grammars/en/phrasings. Needs the "train" extra."""

import hashlib
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy

from voicechase.language.cautions import cautions, hedges, plain_words
from voicechase.language.cues import role_cues, sentence_cues
from voicechase.language.forms import HOLE, Form
from voicechase.language.rephraser import UNIT, UNUSED, WEIGHTS_FILE, Scorer, Weights
from voicechase.session.session import Session

PHRASINGS = Path(__file__).parents[1] / "grammars" / "en" / "phrasings"
SYSTEM_OF_FILE = {"any": "", "escape_points": "escape", "challenge": "challenge"}
CAST = "new challenge in a town, Alice and Bob are chasing Carol, Ted and the skeleton"
CLOSENESS_OF_FIT = 3.0
LEAST_COUNT = 3
LEAST_WEIGHT = 5
MADE_UP_PAIRS = 2500
JOINS = ["", "", "and", "and", "then", "and then", "while", "but"]


class Example(NamedTuple):
    label: int
    """The number of a form. Other talk and several commands come after the last."""
    tokens: list
    filling: dict


def stamp():
    return hashlib.sha256("".join(path.read_text() for path in sorted(PHRASINGS.glob("*.txt"))).encode()).hexdigest()


def lines_of(name):
    return [line for line in (PHRASINGS / f"{name}.txt").read_text().splitlines() if line and line[0] != "#"]


def read_phrasings():
    """From each system and plain form to the ways that it is said."""
    phrasings = {}
    for name, system in SYSTEM_OF_FILE.items():
        for line in lines_of(name):
            if line.startswith(">"):
                ways = phrasings.setdefault((system, line[1:].strip()), [])
            else:
                ways.append(line)
    return phrasings


def read_examples(tokenize):
    forms, examples = [], []
    for (system, plain), ways in read_phrasings().items():
        samples = {hole: tokenize(hole)[0] for hole in HOLE.findall(plain)}
        form = Form(plain, system, {hole: sample.kind for hole, sample in samples.items()})
        usual = set()
        for way in ways:
            tokens = tokenize(way)
            keys = [token.key if token.sort else "" for token in tokens]
            filling = {hole: keys.index(sample.key) for hole, sample in samples.items() if sample.key in keys}
            if not tokens or filling not in form.fillings(tokens):
                print(f"Left out, since its names and numbers are not those of {plain!r}: {way}")
                continue
            examples.append(Example(len(forms), tokens, filling))
            usual |= cautions(tokens) | hedges(tokens) | plain_words(tokens)
        forms.append(msgspec.structs.replace(form, usual=sorted(usual)))
    return forms, examples


def made_up_pairs(examples, tokenize):
    chance = random.Random(0)
    short = [example.tokens for example in examples if len(example.tokens) < 7]
    for _ in range(MADE_UP_PAIRS):
        yield [*chance.choice(short), *tokenize(chance.choice(JOINS)), *chance.choice(short)]


def learn(cue_sets, labels, rows_for, with_bias):
    """One support vector machine a label, against the other rows that `rows_for` lets count."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.svm import LinearSVC

    counts = Counter(cue for cues in cue_sets for cue in cues)
    vectorizer = DictVectorizer()
    values = ({cue: len(cues) ** -0.5 for cue in sorted(cues) if counts[cue] >= LEAST_COUNT} for cues in cue_sets)
    matrix = vectorizer.fit_transform(values)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    by_cue, biases = defaultdict(list), []
    for label in range(labels.max() + 1):
        rows = rows_for(label)
        machine = LinearSVC(C=CLOSENESS_OF_FIT, fit_intercept=with_bias, random_state=0)
        machine.fit(matrix[rows], labels[rows] == label)
        whole = (machine.coef_[0] * UNIT).round().astype(int)
        for column in (abs(whole) >= LEAST_WEIGHT).nonzero()[0]:
            by_cue[vectorizer.feature_names_[column]].append((label, int(whole[column])))
        biases.append(round(float(machine.intercept_[0]), 3) if with_bias else 0.0)
    packed = {cue: msgspec.msgpack.encode(list(zip(*pairs, strict=True))) for cue, pairs in sorted(by_cue.items())}
    return Scorer(biases, {cue: msgspec.Raw(weights) for cue, weights in packed.items()})


def learn_forms(forms, examples, tokenize):
    talk = [Example(len(forms), tokenize(line), {}) for line in lines_of("other_talk")]
    pairs = [*map(tokenize, lines_of("two_commands")), *made_up_pairs(examples, tokenize)]
    examples = [*examples, *talk, *(Example(len(forms) + 1, tokens, {}) for tokens in pairs)]
    labels = numpy.array([example.label for example in examples])
    systems = numpy.array([*(form.system for form in forms), "", ""])

    def rows_for(label):
        """The same words may mean one thing in each rule system."""
        return numpy.isin(systems[labels], ("", systems[label])) | (not systems[label])

    return learn([sentence_cues(example.tokens) for example in examples], labels, rows_for, with_bias=True)


def learn_holes(forms, examples):
    things = [
        (role_cues(tokens, place, label), next((hole for hole in filling if filling[hole] == place), UNUSED))
        for label, tokens, filling in examples
        for place, token in enumerate(tokens)
        if token.kind in forms[label].holes.values()
    ]
    holes, labels = numpy.unique([hole for _, hole in things], return_inverse=True)
    return holes.tolist(), learn([cues for cues, _ in things], labels, lambda label: slice(None), with_bias=False)


def main():
    with tempfile.TemporaryDirectory() as home:
        session = Session(Path(home))
        session.type(CAST)
        tokenize = session.scene().parser.tokens
        session.close()
    forms, examples = read_examples(tokenize)
    holes, for_holes = learn_holes(forms, examples)
    weights = Weights(stamp(), forms, holes, learn_forms(forms, examples, tokenize), for_holes)
    WEIGHTS_FILE.write_bytes(msgspec.msgpack.encode(weights))


if __name__ == "__main__":
    main()
