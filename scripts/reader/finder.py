"""The network that finds corner indices. vision/finder.ts reads its answers."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from album import Album
from learning import layer, learn, run
from scenes import HIDDEN, LONGEST, SIZE, WHOLE

STEPS, BATCH = 7000, 24

CELL = 8
"""For each square of this many pixels: is an index here, its offset, and its step from rank to suit."""

UNIT = 16
"""That step is given in this many pixels."""

POSE = np.dtype([("scene", np.int32), ("middle", np.float32, 2), ("down", np.float32, 2)])


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(layer(3, 16, 2), layer(16, 24, 2), layer(24, 24), layer(24, 48, 2))
        self.late = nn.Sequential(layer(48, 48), layer(48, 48, dilation=2))
        self.head = nn.Sequential(layer(48, 48), nn.Conv2d(48, 5, 1))
        with torch.no_grad():
            self.head.get_parameter("1.bias")[0] = -4

    def forward(self, pictures: Tensor) -> Tensor:
        features = self.early(pictures / 128 - 1)
        answers: Tensor = self.head(features + self.late(features))
        return answers


def train_finder(album: Album, work: Path) -> Finder:
    torch.manual_seed(1)
    rng, finder = np.random.default_rng(1), Finder()

    def losses() -> dict[str, Tensor]:
        scenes, turns = rng.integers(len(album.pictures), size=BATCH), int(rng.integers(4))
        wanted = torch.from_numpy(np.stack([_wanted(album.labels_of(scene), turns) for scene in scenes]))
        answers = run(finder, torch.from_numpy(np.rot90(album.pictures[scenes], turns, (1, 2)).copy()))
        here, elsewhere, nearby = wanted[:, 0], wanted[:, 5], wanted[:, 6:]
        logits, chance = answers[:, 0], answers[:, 0].sigmoid()
        missed = here * (1 - chance) ** 2 * functional.softplus(-logits)
        imagined = elsewhere * chance**2 * functional.softplus(logits)
        off = ((answers[:, 1:] - wanted[:, 1:5]).abs() * nearby).sum((0, 2, 3)) / nearby.sum().clamp(min=1)
        found = (missed + imagined).sum() / here.sum().clamp(min=1)
        return {"found": found, "offset": off[:2].sum() / 2, "direction": off[2:].sum()}

    learn(finder, work / "finder.pt", STEPS, losses)
    return finder


def _wanted(labels: NDArray[Any], turns: int) -> NDArray[np.float32]:
    """The five answers, then how much a false alarm counts at each cell, and how much the last four do."""
    cells = SIZE // CELL
    wanted = np.zeros((7, cells, cells), np.float32)
    wanted[5] = 1
    ys, xs = np.mgrid[:cells, :cells]
    for label in labels[labels["shows"] != HIDDEN]:
        (x, y), down = label["middle"], label["down"]
        for _ in range(turns):
            x, y, down = y, SIZE - 1 - x, np.array([down[1], -down[0]])
        length = np.hypot(*down)
        if length > 1.5 * LONGEST:
            continue
        across, below = (x + 0.5) / CELL - 0.5 - xs, (y + 0.5) / CELL - 0.5 - ys
        nearness = np.exp(-(across**2 + below**2) / (2 * max(length / 22, 0.6) ** 2))
        peak, own = nearness == nearness.max(), nearness > np.maximum(wanted[6], 0.15)
        wanted[5] *= (1 - nearness) ** 4 * ~peak
        wanted[0, peak] = label["shows"] == WHOLE and length < 1.15 * LONGEST
        wanted[1, own], wanted[2, own], wanted[6, own] = across[own], below[own], nearness[own]
        wanted[3:5, own] = down[:, None] / UNIT
    return wanted


@torch.no_grad()
def sightings(finder: Finder, album: Album, count: int) -> NDArray[Any]:
    """Whatever it takes for an index in the first scenes, rightly or not."""
    found = []
    for first in range(0, count, 50):
        answers = run(finder, torch.tensor(album.pictures[first : first + 50]))
        heat = answers[:, 0].sigmoid()
        for scene, y, x in ((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > 0.1)).nonzero().tolist():
            _, across, below, *down = answers[scene, :, y, x].tolist()
            middle = ((x + across + 0.5) * CELL - 0.5, (y + below + 0.5) * CELL - 0.5)
            found.append((first + scene, middle, np.multiply(down, UNIT)))
    return np.array(found, POSE)
