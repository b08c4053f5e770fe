"""The saved game: a tree of steps in SQLite, with a cursor that undo moves."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from voicechase.problem import Problem
from voicechase.session.records import Step

FORMAT = 1
FILE_NAME = "game.sqlite3"
_SCHEMA = [
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX children ON steps (parent)",
    "CREATE TABLE cursor (step INTEGER NOT NULL)",
    "INSERT INTO cursor VALUES (0)",
    "CREATE TABLE saves (key TEXT PRIMARY KEY, name TEXT NOT NULL, step INTEGER NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
]
_DECODER = msgspec.json.Decoder(Step)


class Damaged(Exception):
    """The file is not a whole save."""


class Store:
    """Step 0 is the empty game. With no `path`, nothing outlives the store."""

    def __init__(self, path: Path | None = None, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        address = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}" if path else ":memory:"
        if path and read_only and not Path(f"{path}-wal").exists():
            # SQLite would otherwise want to make its shared-memory file beside the save.
            address += "&immutable=1"
        self._db = sqlite3.connect(address, uri=True, timeout=2, isolation_level=None)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        with _faults():
            if self._one("PRAGMA user_version") > FORMAT:
                raise Problem("This game was saved by a newer voicechase, so upgrade to open it.")
            if not (self.read_only and self.path):
                with suppress(sqlite3.OperationalError):  # Another copy may be doing the same.
                    self._db.execute("PRAGMA journal_mode = WAL")
                self._db.execute("PRAGMA synchronous = FULL")
        with self.transaction():
            if not self._one("PRAGMA user_version"):
                if self._one("SELECT count(*) FROM sqlite_master"):
                    raise Damaged
                for statement in _SCHEMA:
                    self._db.execute(statement)
        self._db.execute(f"PRAGMA query_only = {int(self.read_only)}")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so a second copy of the program always builds on the latest step."""
        with _faults():
            self._db.execute("BEGIN" if self.read_only else "BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    @property
    def cursor(self) -> int:
        return self._one("SELECT step FROM cursor")

    def move_to(self, number: int) -> None:
        self._db.execute("UPDATE cursor SET step = ?", [number])

    def step(self, number: int) -> Step:
        with _faults():
            row = self._db.execute("SELECT record FROM steps WHERE id = ?", [number]).fetchone()
            if number and not row:
                raise Damaged
            return _DECODER.decode(row[0]) if row else Step()

    def parent(self, number: int) -> int:
        return self._one("SELECT parent FROM steps WHERE id = ? AND parent < id", number)

    def latest_child(self, number: int) -> int:
        return self._one("SELECT max(id) FROM steps WHERE parent = ?", number)

    def append(self, step: Step) -> None:
        values = [self.cursor, msgspec.json.encode(step)]
        self.move_to(self._db.execute("INSERT INTO steps (parent, record) VALUES (?, ?)", values).lastrowid or 0)

    def story(self, number: int) -> Iterator[tuple[int, Step]]:
        """The steps that led to this one, latest first, following a loaded game back into its own past."""
        while number:
            step = self.step(number)
            if not step.loaded:
                yield number, step
            number = step.loaded or self.parent(number)

    def saves(self) -> dict[str, tuple[str, int]]:
        """Name and step by key, latest first."""
        with _faults():
            rows = self._db.execute("SELECT key, name, step FROM saves ORDER BY rowid DESC")
            return {key: (name, step) for key, name, step in rows}

    def save_as(self, key: str, name: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)", [key, name, self.cursor])

    def _one(self, query: str, *values: int) -> int:
        with _faults():
            return int((self._db.execute(query, values).fetchone() or [0])[0] or 0)


class CannotSave(Problem):
    """The folder or the disk is at fault, not the file."""


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the folder for saves is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder for saves cannot be written to",
    sqlite3.SQLITE_BUSY: "another copy of voicechase is holding the game",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise CannotSave(f"I cannot save, because {cause}. Nothing has changed.") from error
        raise Damaged from error
    except msgspec.DecodeError as error:
        raise Damaged from error


def set_aside(path: Path) -> str:
    """Renames a damaged save, and says so."""
    names = (path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return f"The saved game is damaged. I have kept it aside as {aside.name}."


def open_store(folder: Path, check: Callable[[Step], object]) -> tuple[Store, list[str]]:
    """The store, and what the user must be told about it. `check` raises DecodeError for a step that is not whole."""
    path = folder / FILE_NAME
    notices = []
    for read_only in (False, False, True):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                with _faults():
                    store = Store(path, read_only)
                    check(store.step(store.cursor))
            except Damaged:
                notices.append(set_aside(path))
            else:
                break
        except (OSError, CannotSave):
            continue
    else:
        store = Store(read_only=True)
    if store.read_only:
        notices.append(f"I cannot save in {folder}: it is read-only or full. Nothing can change until that is mended.")
    return store, notices
