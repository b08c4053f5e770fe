import functools
import hashlib
import http.server
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr
from conftest import assert_one_sentence, objects, run

from bench.loopback import VOICECHASE, Program, wait_for
from bench.rig import model_folder
from bench.voices import RATE, ROOT, padded, speak
from voicechase.problem import Problem
from voicechase.speech.model import default_model

START = "new chase alice and bob are chasing carol"
GRAMMAR = (ROOT / "docs/examples/lights.yaml").read_text()


def record(path, text, rate=RATE, channels=1):
    samples = soxr.resample(padded(speak(text)), RATE, rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate)
    return path


def children_of(process):
    return [
        int(pid) for path in Path(f"/proc/{process.pid}/task").glob("*/children") for pid in path.read_text().split()
    ]


def test_json_is_the_contract():
    lines = ["new chase alice is chasing carol", "carol has 12 hit points", "alice dashes"]
    assert objects(run("play", "--text", "--mute", "--json", lines=lines))[-1] == {
        "heard": "alice dashes",
        "status": "done",
        "changed": True,
        "said": "Alice dashes, speed 60.",
        "chase": {
            "system": "escape",
            "round": 1,
            "over": False,
            "creatures": {
                "alice": {"side": "pursuer", "status": "running", "hp": None, "speed": 60},
                "carol": {"side": "quarry", "status": "running", "hp": 12, "speed": 30},
            },
            "volleys": 0,
            "escape_points": {"alice": {"carol": 0}},
        },
    }


def test_a_seed_repeats_the_dice(tmp_path):
    def rolls(name, seed):
        env = os.environ | {"VOICECHASE_HOME": str(tmp_path / name)}
        return run("--text", "--mute", "--seed", seed, lines=["roll volley for desert"] * 5, env=env).stdout

    assert rolls("a", 7) == rolls("b", 7) != rolls("c", 8)


def test_muted_output_is_plain_lines():
    assert run("--text", "--mute", lines=[START, "help", "?"]).stdout.replace("\n", "").isprintable()


def test_recordings_in_any_format_are_heard_and_replies_spoken(tmp_path):
    files = [
        record(tmp_path / "start.wav", START, 44100, 2),
        record(tmp_path / "dash.flac", "alice dashes", 48000),
        record(tmp_path / "volley.ogg", "roll volley for forest", 22050),
        record(tmp_path / "talk.mp3", "my sister took up pottery", 32000),
    ]
    replies = objects(run("--audio", *files, "--json", "--speak-to", tmp_path / "out.wav"))
    assert [(reply["file"], reply["changed"]) for reply in replies] == list(
        zip(map(str, files), [True] * 3 + [False], strict=True)
    )
    assert replies[-1]["status"] == "ignored"
    spoken, rate = soundfile.read(tmp_path / "out.wav")
    assert np.count_nonzero(np.abs(spoken) > 0.05) > rate


@pytest.mark.parametrize(("content", "message"), [(None, "no file"), (b"", "empty"), (b"words" * 99, "not a WAV")])
def test_a_bad_recording_is_one_sentence(tmp_path, content, message):
    if content is not None:
        (tmp_path / "clip.wav").write_bytes(content)
    assert_one_sentence(run("--audio", tmp_path / "clip.wav", "--mute"), message)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "."], "not a Vosk model"),
        (["--input-device", "theremin"], "no microphone called theremin"),
        (["--text", "--output-device", "99"], "no speaker called 99"),
        (["--seed", "lucky"], "--seed"),
        (["dance"], "invalid choice"),
    ],
)
def test_wrong_use_is_one_sentence(arguments, message):
    assert_one_sentence(run(*arguments), message)


@pytest.mark.parametrize("part", ["graph/HCLr.fst", "graph/Gr.fst", "am/final.mdl"])
def test_a_truncated_model_is_one_sentence(tmp_path, part):
    shutil.copytree(model_folder(), tmp_path / "model")
    os.truncate(tmp_path / "model" / part, 100_000)
    assert_one_sentence(run("--model", tmp_path / "model", "--mute"), "damaged")


def test_typing_goes_on_with_no_sound_devices(tmp_path):
    (tmp_path / "asound.conf").write_text("pcm.!default { type pulse }\n")
    dead_end = {"ALSA_CONFIG_PATH": str(tmp_path / "asound.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    result = run(lines=[START], env=os.environ | dead_end)
    assert all(words in result.stdout for words in ("no microphone", "no speaker", "Alice and Bob are chasing Carol."))


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_failed_voice_worker_is_replaced(tmp_path, fault):
    speech = tmp_path / "out.wav"
    program = Program([*VOICECHASE, "--text", "--json", "--speak-to", speech], None)
    size = wait_for(lambda: speech.exists() and speech.stat().st_size > 1000 and speech.stat().st_size)
    (worker,) = children_of(program.process)
    os.kill(worker, fault)
    program.type(START)
    wait_for(lambda: speech.stat().st_size > size + 20_000)
    (replacement,) = children_of(program.process)
    program.process.send_signal(signal.SIGINT)
    program.process.wait(10)
    assert not any(Path(f"/proc/{pid}").exists() for pid in (worker, replacement))


def test_hear_takes_any_grammar(tmp_path):
    (tmp_path / "home.yaml").write_text(GRAMMAR)
    sentences = ["turn off the garden lights", "set a timer for twenty five minutes", "my sister took up pottery"]
    clips = [record(tmp_path / f"{place}.wav", text) for place, text in enumerate(sentences)]
    results = objects(run("hear", "--grammar", tmp_path / "home.yaml", *clips))
    assert [result["file"] for result in results] == list(map(str, clips))
    assert [(result["intent"], result["slots"]) for result in results] == [
        ("Light", {"state": False, "room": "garden"}),
        ("Timer", {"minutes": 25}),
        (None, {}),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "intents: [",
        "- a list",
        "intents: {}",
        GRAMMAR.replace("{room}", "{place}"),
        GRAMMAR.replace("light[s]", "(light"),
    ],
    ids=["empty", "not yaml", "a list", "no intents", "unknown list", "open bracket"],
)
def test_a_bad_grammar_is_one_sentence(tmp_path, text):
    (tmp_path / "bad.yaml").write_text(text)
    assert_one_sentence(
        run("hear", "--grammar", tmp_path / "bad.yaml", record(tmp_path / "a.wav", "hello")), "bad.yaml"
    )


def test_log_is_markdown_by_round():
    run("--text", "--mute", lines=[START, "alice dashes", "bob dashes", "undo", "next round", "carol gives up"])
    log = run("log").stdout
    assert log.startswith(
        "# The chase\n\n## Round 1\n\n- Alice and Bob are chasing Carol.\n- Alice dashes, speed 60.\n"
    )
    assert "## Round 2\n\n- Carol surrenders" in log
    assert "Bob dashes" not in log


@pytest.fixture(scope="module")
def publisher(tmp_path_factory):
    folder = tmp_path_factory.mktemp("publisher")
    shutil.copytree(model_folder(), folder / "small")
    archive = Path(shutil.make_archive(str(folder / "small"), "zip", folder, "small")).read_bytes()
    (folder / "cut.zip").write_bytes(archive[: len(archive) // 2])
    server = http.server.HTTPServer(
        ("127.0.0.1", 0), functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    entry = {"name": "small", "bytes": len(archive), "sha256": hashlib.sha256(archive).hexdigest()}
    yield lambda *files: entry | {"addresses": [f"http://127.0.0.1:{server.server_port}/{file}" for file in files]}
    server.shutdown()


def test_the_model_downloads_once_with_progress(home, publisher):
    notices = []
    folder = default_model(home, notices.append, publisher("missing.zip", "small.zip"))
    assert "50 percent." in notices
    assert default_model(home, notices.append, publisher("missing.zip")) == folder
    assert list((home / "models").iterdir()) == [folder]


@pytest.mark.parametrize(("file", "message"), [("cut.zip", "damaged"), ("missing.zip", "--model")])
def test_a_failed_download_leaves_nothing(home, publisher, file, message):
    with pytest.raises(Problem, match=message):
        default_model(home, print, publisher(file))
    assert list((home / "models").iterdir()) == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(tmp_path, source):
    def call(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    copy = tmp_path / "source"
    for name in call("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    if source == "wheel":
        call(sys.executable, "-m", "build", "--wheel", cwd=copy)
        (target,) = (copy / "dist").iterdir()
    else:
        for command in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=test", "commit", "-m", "test"],
        ):
            call("git", *command, cwd=copy)
        target = f"git+file://{copy}"
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    call(tmp_path / "venv/bin/pip", "install", "-c", ROOT / "requirements.lock", target)
    shutil.rmtree(copy)
    clips = [record(tmp_path / f"{n}.wav", text) for n, text in enumerate([START, "three goblins join the pursuers"])]
    said = call(tmp_path / "venv/bin/voicechase", "--audio", *clips, "--speak-to", "out.wav", cwd=tmp_path)
    assert "Goblins 1 to 3 join the pursuers." in said
    assert soundfile.info(tmp_path / "out.wav").duration > 3
