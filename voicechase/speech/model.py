"""Finds the speech model, downloads it on the first run, and makes sure that it loads."""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicechase.files.places import bundled
from voicechase.files.reading import read_toml
from voicechase.files.writing import cached
from voicechase.problem import Problem

_TRIAL = "import sys, vosk; vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000).AcceptWaveform(bytes(32000))"


def model_stamp(folder: Path) -> bytes:
    parts = [path for part in ("am", "conf", "graph", "ivector") for path in sorted((folder / part).rglob("*"))]
    return repr([(str(path.absolute()), path.stat().st_size, path.stat().st_mtime_ns) for path in parts]).encode()


def check_model(folder: Path) -> Path:
    """A broken model kills the process that loads it, so each new one is tried in a process of its own."""
    if not (folder / "am" / "final.mdl").is_file():
        raise Problem(f"{folder} is not a Vosk model, so name the unpacked folder that holds am, conf and graph.")

    def try_it() -> bool:
        if subprocess.run([sys.executable, "-c", _TRIAL, folder], capture_output=True, check=False).returncode:
            raise Problem(f"The speech model in {folder} is damaged, so delete it and get it again.")
        return True

    try:
        cached("model-check", model_stamp(folder), try_it)
    except OSError as error:
        raise Problem(f"I cannot read the speech model in {folder}: {error.strerror}.") from error
    return folder


def default_model(home: Path, report: Callable[[str], None], entry: dict[str, Any] | None = None) -> Path:
    entry = entry or read_toml(bundled("models") / "catalogue.toml")
    folder: Path = home / "models" / entry["name"]
    if not folder.exists():
        _download(entry, folder, report)
    return check_model(folder)


class _Progress:
    """What pooch wants of a progress bar, as whole lines that suit screen readers."""

    total = 0

    def __init__(self, size: int, report: Callable[[str], None]) -> None:
        self._size, self._report = size, report
        self._done = self._quarters = 0

    def update(self, count: int) -> None:
        self._done += count
        while self._quarters < min(3, 4 * self._done // self._size):
            self._quarters += 1
            self._report(f"{25 * self._quarters} percent.")

    def reset(self) -> None:
        pass

    close = reset


def _download(entry: dict[str, Any], folder: Path, report: Callable[[str], None]) -> None:
    import pooch

    pooch.get_logger().setLevel("ERROR")
    report(f"Downloading the speech model, {round(entry['bytes'] / 1e6)} megabytes. This happens once.")
    cause = "there is no network"
    for address in entry["addresses"]:
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix="download-") as scratch:
                downloader = pooch.HTTPDownloader(progressbar=_Progress(entry["bytes"], report), timeout=15)
                archive = pooch.retrieve(address, f"sha256:{entry['sha256']}", "model.zip", scratch, None, downloader)
                with zipfile.ZipFile(archive) as contents:
                    contents.extractall(scratch)
                (Path(scratch) / folder.name).rename(folder)
            report("The speech model is ready.")
            return
        except ValueError:
            cause = "the download was damaged"
        except OSError as error:
            if folder.exists():  # Another copy of the program got there first.
                return
            cause = error.strerror.lower() if error.strerror else cause
    raise Problem(
        f"I could not get the speech model ({cause}); start me again when that is mended, "
        f"or unpack {entry['addresses'][0]} and name its folder with --model."
    )
