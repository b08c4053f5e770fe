import re
from pathlib import Path

import pytest
from conftest import GameMaster

from bench.voices import ROOT
from command_reference import reference
from voicechase.session.settings import Settings, read_settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = ROOT / "docs/examples"
EXCHANGES = [block for page in PAGES for block in re.findall(r"```play\n(.*?)```", page.read_text(), re.DOTALL)]


@pytest.mark.parametrize("exchange", EXCHANGES, ids=lambda exchange: exchange[2:40])
def test_exchanges_are_real(gm, exchange):
    for turn in exchange.removeprefix("> ").split("\n> "):
        line, _, reply = turn.partition("\n")
        assert gm.session.type(line).said == " ".join(reply.split())


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text() == reference()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / Path(target)).exists()] == []


@pytest.mark.parametrize("name", ["party.csv", "party.toml"])
def test_party_examples(gm, name):
    assert gm.session.load_party(EXAMPLES / name).said == "Loaded Alice and Thorin."
    assert gm.say("new chase, the party is chasing three goblins", "al dashes") == "Alice dashes, speed 70."


def test_event_example(home):
    gm = GameMaster(home, event_files=[EXAMPLES / "docks.toml"])
    assert "quay" in gm.say("new challenge in a village, alice is chasing carol", "pursuers", "use the docks table")
    gm.say("trigger the fog", "the fog lifts")
    assert "Guards 1 and 2 join" in gm.say("alice rolled 9")


def test_settings_example():
    assert read_settings(EXAMPLES / "settings.toml") == Settings()
