import json
import os
import subprocess

import pytest
from hypothesis import settings

from bench.loopback import VOICECHASE
from bench.rig import model_folder
from bench.voices import CACHE
from voicechase.session.session import Session

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
os.environ["XDG_CACHE_HOME"] = str(CACHE / "user")
os.environ["VOICECHASE_MODEL"] = str(model_folder())


class GameMaster:
    """Types at a session. Each method takes several lines, and gives what was said to the last."""

    def __init__(self, home, seed=1, **options):
        self.home = home
        self.session = Session(home, seed, **options)
        self.reply = None

    def _type(self, lines, status):
        for place, line in enumerate(lines, 1):
            self.reply = self.session.type(line)
            wanted = status if place == len(lines) else ("done", "asked")
            assert self.reply.status in wanted, (line, self.reply.status, self.reply.said)
        return self.reply.said

    def say(self, *lines):
        return self._type(lines, ("done",))

    def is_asked(self, *lines):
        return self._type(lines, ("asked",))

    def is_refused(self, line):
        before = self.reply.chase if self.reply else None
        said = self._type([line], ("refused",))
        assert not self.reply.changed
        assert self.reply.chase == before
        return said

    def asks(self, line):
        said = self.say(line)
        assert not self.reply.changed
        return said

    @property
    def chase(self):
        return self.reply.chase

    def of(self, name, field):
        return self.chase["creatures"][name][field]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICECHASE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture()
def gm(home):
    master = GameMaster(home)
    yield master
    master.session.close()


@pytest.fixture()
def escape(gm):
    gm.say("new chase Alice and Bob are chasing Carol, Ted and the skeleton")
    return gm


@pytest.fixture()
def challenge(gm):
    gm.say("new challenge in a small market Alice and Bob are chasing Carol and Ted", "the players are the pursuers")
    return gm


def run(*arguments, lines=(), **options):
    text = None if lines is None else "".join(f"{line}\n" for line in lines)
    command = [*VOICECHASE, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=120, **options)


def objects(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def assert_one_sentence(result, fragment):
    assert result.returncode == 2
    assert fragment in result.stderr
    assert len(result.stderr.splitlines()) == 1
