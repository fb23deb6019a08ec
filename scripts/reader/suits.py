"""The four suits' signs, in many makers' shapes."""

from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

import fonts
from paint import Picture, Point, fill, resized, trimmed

SUITS = "shdc"
INK = (255, 255, 255)


def _curve(*points: Point) -> NDArray[Any]:
    """A cubic Bézier."""
    t = np.linspace(0, 1, 14)[:, None]
    one, two, three, four = np.array(points)
    return np.asarray(
        (1 - t) ** 3 * one + 3 * (1 - t) ** 2 * t * two + 3 * (1 - t) * t**2 * three + t**3 * four
    )


def _mirrored(mask: Picture, half: NDArray[Any]) -> None:
    """Fills a shape from its right half: x from 0 to 0.5, and y from 0 to 1."""
    fill(mask, np.concatenate([half, half[::-1] * (-1, 1)]) * 96 + (64, 16), INK)


def _heart(rng: Random) -> NDArray[Any]:
    cleft, shoulder = rng.uniform(0.15, 0.3), rng.uniform(0.24, 0.34)
    lobe = _curve((0, cleft), (rng.uniform(0.03, 0.12), -0.1), (0.5, -0.1), (0.5, shoulder))
    waist = (rng.uniform(0.08, 0.25), rng.uniform(0.66, 0.76))
    return np.concatenate([lobe, _curve((0.5, shoulder), (0.5, shoulder + 0.24), waist, (0, 1))])


def _stem(rng: Random) -> NDArray[Any]:
    neck, foot = rng.uniform(0.015, 0.05), rng.uniform(0.08, 0.24)
    return np.concatenate([_curve((neck, 0.55), (neck, 0.8), (neck + 0.03, 0.93), (foot, 1)), [(0, 1)]])


def _drawn(rng: Random, suit: str) -> Picture:
    mask = np.zeros((128, 128), np.uint8)
    if suit == "h":
        _mirrored(mask, _heart(rng))
    elif suit == "d":
        hollow = rng.uniform(0, 0.07)
        side = _curve(
            (0, 0), (0.17 - hollow, 0.17 + hollow / 2), (0.33 - hollow / 2, 0.33 + hollow), (0.5, 0.5)
        )
        _mirrored(mask, np.concatenate([side, side[::-1] * (1, -1) + (0, 1)]))
    elif suit == "s":
        foot = rng.uniform(0.78, 0.9)
        _mirrored(mask, _heart(rng) * (1, -foot) + (0, foot))
    else:
        leaf, level = rng.uniform(0.2, 0.26), rng.uniform(0.56, 0.65)
        for x, y in ((0, leaf), (0.5 - leaf, level), (leaf - 0.5, level)):
            cv2.circle(mask, (round(64 + 96 * x), round(16 + 96 * y)), round(96 * leaf), INK, -1, cv2.LINE_AA)
        _mirrored(
            mask, np.array([(rng.uniform(0.03, 0.12), leaf), (0.05, 0.46), (0.3, level), (0, level + 0.04)])
        )
    if suit in "sc":
        _mirrored(mask, _stem(rng))
    return trimmed(mask)


def signs(rng: Random) -> list[Picture]:
    """One deck's, as masks in the order of `SUITS`."""
    font = fonts.suit_font(rng) if rng.random() < 0.2 else None
    aspect = rng.uniform(0.72, 1)
    shapes = [
        fonts.lettered("♠♥♦♣"[at], font) if font else _drawn(rng, suit) for at, suit in enumerate(SUITS)
    ]
    widths = [0.97, 1, rng.uniform(0.82, 1), rng.uniform(1, 1.12)]
    return [resized(shape, 96 * aspect * width, 96) for shape, width in zip(shapes, widths, strict=True)]
