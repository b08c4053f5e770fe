"""A word graph under construction, and its bytes in OpenFst's "vector" format, which Vosk reads as Gr.fst."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ARC = np.dtype([("source", "<i4"), ("heard", "<i4"), ("label", "<i4"), ("cost", "<f4"), ("target", "<i4")])
_MAGIC = 2125659606
_VERSION = 2
_EXPANDED_MUTABLE_AND_SORTED = 0x3 | 0x10000000


class Net:
    """States 0 and 1 are the way in and the way out. Word number 0 is no word.

    Both states are final, so that noise can be heard as no words at all.
    """

    def __init__(self, states: int = 2) -> None:
        self.states = states
        self._arcs: list[tuple[int, int, int, float, int]] = []
        self._copies: list[NDArray[np.void]] = []

    def state(self) -> int:
        self.states += 1
        return self.states - 1

    def arc(self, source: int, target: int, cost: float = 0, heard: int = 0, label: int = 0) -> None:
        self._arcs.append((source, heard, label, cost, target))

    def arcs(self) -> NDArray[np.void]:
        return np.concatenate([np.array(self._arcs, ARC), *self._copies])

    def copy_in(self, other: "Net", exits: Sequence[int]) -> list[int]:
        """Adds one copy of `other` leading to each of `exits`, and gives the way in to each."""
        arcs = other.arcs()
        firsts = self.states + other.states * np.arange(len(exits))
        copies = np.tile(arcs, (len(exits), 1))
        for end in ("source", "target"):
            copies[end] = np.where(arcs[end] == 1, np.array(exits)[:, None], arcs[end] + firsts[:, None])
        self._copies.append(copies.ravel())
        self.states += other.states * len(exits)
        return [int(first) for first in firsts]

    def to_bytes(self) -> bytes:
        arcs = self.arcs()
        arcs = arcs[np.lexsort((arcs["heard"], arcs["source"]))]
        counts = np.bincount(arcs["source"], minlength=self.states)
        # In 4-byte cells, a state is its final cost, a 64-bit count of arcs, and four cells for each arc.
        heads = 3 * np.arange(self.states) + 4 * (np.cumsum(counts) - counts)
        cells = np.zeros(3 * self.states + 4 * len(arcs), "<i4")
        cells[heads] = np.where(np.arange(self.states) <= 1, 0, np.inf).astype("<f4").view("<i4")
        cells[heads + 1] = counts
        places = 3 * (arcs["source"] + 1) + 4 * np.arange(len(arcs))
        for offset, field in enumerate(("heard", "label", "cost", "target")):
            cells[places + offset] = np.ascontiguousarray(arcs[field]).view("<i4")
        names = b"".join(struct.pack("<i", len(name)) + name for name in (b"vector", b"standard"))
        sizes = struct.pack("<iiQqqq", _VERSION, 0, _EXPANDED_MUTABLE_AND_SORTED, 0, self.states, 0)
        return struct.pack("<i", _MAGIC) + names + sizes + cells.tobytes()
