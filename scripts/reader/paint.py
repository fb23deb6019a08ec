"""Pictures, masks, and putting ink on paper."""

from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

type Picture = NDArray[Any]
"""Rows of RGB bytes. A mask has one byte a pixel: 255 where there is ink."""

type Point = tuple[float, float]
type Colour = tuple[int, int, int]

SUBPIXEL_BITS = 4


def fixed(points: list[Point] | NDArray[Any]) -> NDArray[np.int32]:
    """As OpenCV draws them, between the pixels too."""
    return np.asarray((np.asarray(points) * 2**SUBPIXEL_BITS).round(), np.int32)


def fill(picture: Picture, points: list[Point] | NDArray[Any], colour: Colour) -> None:
    cv2.fillPoly(picture, [fixed(points)], colour, cv2.LINE_AA, SUBPIXEL_BITS)


def trace(picture: Picture, points: list[Point] | NDArray[Any], colour: Colour, width: int) -> None:
    cv2.polylines(picture, [fixed(points)], False, colour, width, cv2.LINE_AA, SUBPIXEL_BITS)


def trimmed(mask: Picture) -> Picture:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


def resized(picture: Picture, width: float, height: float) -> Picture:
    return cv2.resize(picture, (max(round(width), 1), max(round(height), 1)), interpolation=cv2.INTER_AREA)


def stamp(picture: Picture, mask: Picture, centre: Point, colour: Colour) -> None:
    """Inks as much of the mask as falls on the picture."""
    height, width = mask.shape
    left, top = round(centre[0] - (width - 1) / 2), round(centre[1] - (height - 1) / 2)
    under = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    ink = mask[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1], None] / np.float32(255)
    under[:] = under + ink * (np.array(colour, np.float32) - under)


def blend(under: Picture, over: Picture, mask: Picture) -> Picture:
    weight = mask.astype(np.float32) / 255
    return cv2.blendLinear(over, under, weight, 1 - weight)


def any_colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


def near(rng: Random, colour: Colour, by: int) -> Colour:
    red, green, blue = (min(max(part + rng.randint(-by, by), 0), 255) for part in colour)
    return red, green, blue


def clouds(size: int, across: int, down: int) -> Picture:
    """Smooth noise round zero, with about this many bumps each way."""
    bumps = np.empty((down, across), np.float32)
    cv2.randn(bumps, np.zeros(1), np.ones(1))
    return cv2.resize(bumps, (size, size), interpolation=cv2.INTER_CUBIC)
