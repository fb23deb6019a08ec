"""All the drawn scenes, kept on disk between the steps of training."""

from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paint import Picture
from scenes import SCENES_A_BATCH, SIZE, draw_batch

BATCHES = 280


@dataclass(frozen=True)
class Album:
    pictures: Picture
    labels: NDArray[Any]
    starts: NDArray[Any]

    def labels_of(self, scene: int) -> NDArray[Any]:
        return self.labels[self.starts[scene] : self.starts[scene + 1]]


def open_album(work: Path) -> Album:
    if not (work / "labels.npy").exists():
        _draw(work)
    pictures, labels = np.load(work / "scenes.npy", mmap_mode="r"), np.load(work / "labels.npy")
    return Album(np.asarray(pictures), labels, np.searchsorted(labels["scene"], np.arange(len(pictures) + 1)))


def _draw(work: Path) -> None:
    labels = []
    with (work / "scenes.npy").open("wb") as file, get_context("spawn").Pool() as pool:
        shape = (BATCHES * SCENES_A_BATCH, SIZE, SIZE, 3)
        np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": shape})
        for batch, (pictures, own) in enumerate(pool.imap(draw_batch, range(BATCHES))):
            pictures.tofile(file)
            own["scene"] += batch * SCENES_A_BATCH
            labels.append(own)
            if batch % 20 == 0:
                print(f"scenes: {batch} of {BATCHES} batches", flush=True)
    np.save(work / "labels.npy", np.concatenate(labels))
