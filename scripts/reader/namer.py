"""The network that names a straightened index, or says that it is none. vision/namer.ts cuts its crops."""

import cmath
import math
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from album import Album
from learning import layer, learn, run
from paint import Picture
from scenes import HIDDEN, WHOLE

STEPS, BATCH = 8500, 128

# The crop reaches well to the right, where a large pip tells a spade from a club better than the small one.
CROP = 48
MIDDLE = complex(13, 23.5)
LENGTH = 14.5

NONE = -100
"""What `cross_entropy` passes over."""

type Pose = tuple[int, complex, complex]
"""A scene, an index's middle, and its step from rank to suit."""


class Namer(nn.Module):
    """Answers with 13 ranks, 4 suits, whether it is an index at all, and 4 numbers to straighten it."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(layer(3, 16), layer(16, 32, 2), layer(32, 32)),
            *(layer(32, 64, 2), layer(64, 64), layer(64, 64)),
            *(layer(64, 96, 2), layer(96, 96)),
            *(nn.Flatten(), nn.Linear(96 * 6 * 6, 160, bias=False), nn.BatchNorm1d(160), nn.ReLU()),
            nn.Linear(160, 22),
        )

    def forward(self, crops: Tensor) -> Tensor:
        centred = crops - crops.mean((1, 2, 3), keepdim=True)
        answers: Tensor = self.layers(centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 6))
        return answers


def train_namer(album: Album, sightings: NDArray[Any], work: Path) -> Namer:
    torch.manual_seed(2)
    rng, namer = Random(2), Namer()
    truths: dict[int, list[tuple[complex, complex, int, int, bool]]] = {}
    shown = album.labels[album.labels["shows"] != HIDDEN]
    for (scene, middle, down), label in zip(_poses(shown), shown, strict=True):
        truths.setdefault(scene, []).append(
            (middle, down, label["rank"], label["suit"], label["shows"] == WHOLE)
        )

    def answer(pose: Pose) -> list[float]:
        """The rank, the suit, the chance that it counts as an index, and the correction."""
        scene, middle, down = pose
        for true_middle, true_down, rank, suit, whole in truths.get(scene, []):
            shift, turn = (true_middle - middle) / down, cmath.log(true_down / down)
            if abs(shift) < 0.5 and abs(turn) < 0.6:
                return [rank, suit, 1 if whole else 0.7, shift.real, shift.imag, turn.real, turn.imag]
        return [NONE, NONE, 0, 0, 0, 0, 0]

    indices, covered = _poses(shown), _poses(album.labels[album.labels["shows"] == HIDDEN])
    false_alarms = [pose for pose in _poses(sightings) if answer(pose)[0] == NONE and abs(pose[2]) > 4]

    def any_pose() -> Pose:
        kind = rng.random()
        scene, middle, down = rng.choice(indices if kind < 0.8 else covered if kind < 0.84 else false_alarms)
        # Upside down, a six over its suit must not pass for a nine.
        if kind < 0.03:
            middle, down = middle - down * rng.choice([0, 1]), -down
        by = rng.choice([0.04, 0.07, 0.13])
        shift, turn = (complex(rng.gauss(0, by), rng.gauss(0, by)) for _ in range(2))
        return scene, middle + down * shift, down * cmath.exp(turn * 1.2)

    def losses() -> dict[str, Tensor]:
        poses = [any_pose() for _ in range(BATCH)]
        wanted = torch.tensor([answer(pose) for pose in poses], dtype=torch.float32)
        crops = np.stack([_retouched(rng, _crop(album.pictures[pose[0]], *pose[1:])) for pose in poses])
        answers, real = run(namer, torch.from_numpy(crops)), wanted[:, 0] != NONE
        return {
            "rank": functional.cross_entropy(answers[:, :13], wanted[:, 0].long()),
            "suit": functional.cross_entropy(answers[:, 13:17], wanted[:, 1].long()),
            "index": functional.binary_cross_entropy_with_logits(answers[:, 17], wanted[:, 2]),
            "pose": 4 * functional.l1_loss(answers[real, 18:], wanted[real, 3:]),
        }

    learn(namer, work / "namer.pt", STEPS, losses)
    return namer


def _poses(labels: NDArray[Any]) -> list[Pose]:
    columns = (labels[name].tolist() for name in ("scene", "middle", "down"))
    return [(scene, complex(*middle), complex(*down)) for scene, middle, down in zip(*columns, strict=True)]


def _crop(picture: Picture, middle: complex, down: complex) -> Picture:
    across = down / LENGTH / 1j
    corner = middle - across * MIDDLE
    matrix = np.array([[across.real, -across.imag, corner.real], [across.imag, across.real, corner.imag]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(picture, matrix, (CROP, CROP), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _retouched(rng: Random, crop: Picture) -> Picture:
    """Each index is shown a dozen times, and never twice the same."""
    if rng.random() < 0.2:
        crop = cv2.GaussianBlur(crop, (0, 0), rng.uniform(0.4, 1.1))
    gain = math.exp(rng.gauss(0, 0.12))
    return cv2.transform(crop, np.diag([gain * rng.gauss(1, 0.03) for _ in range(3)]))
