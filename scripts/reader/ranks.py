"""The ranks as card makers draw them: tall, of one pen, often with slab serifs. Few fonts look like that."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

import fonts
from paint import Picture, Point, resized, trace, trimmed

RANKS = "23456789TJQKA"

type Strokes = list[list[Point]]


@dataclass
class Pen:
    """Draws in a unit square, with y downwards."""

    rng: Random
    squareness: float
    serif: float

    def arc(self, x: float, y: float, across: float, down: float, start: float, end: float) -> list[Point]:
        """Degrees run anticlockwise from the right."""
        angles = np.radians(np.linspace(start, end, 28))
        xs, ys = (
            np.sign(each) * abs(each) ** (2 / self.squareness) for each in (np.cos(angles), np.sin(angles))
        )
        return list(zip(x + across * xs, y - down * ys, strict=True))

    def about(self, value: float, by: float = 0.05) -> float:
        return self.rng.uniform(value - by, value + by)

    def slabs(self, *ends: Point) -> Strokes:
        return [[(x - self.serif, y), (x + self.serif, y)] for x, y in ends] if self.serif else []

    def tick(self, x: float, y: float, down: float) -> Strokes:
        return [[(x, y), (x, y + down)]] if self.serif and self.rng.random() < 0.7 else []


def _two(pen: Pen) -> Strokes:
    bowl = pen.about(0.26)
    spine = [(pen.about(0.12, 0.12), pen.about(0.85, 0.1)), (0, 1), (1, 1)]
    return [
        pen.arc(0.5, bowl, 0.48, bowl, pen.about(175, 25), pen.about(-35, 15)) + spine,
        *pen.tick(1, 1, -0.14),
    ]


def _three(pen: Pen) -> Strokes:
    end = pen.about(-165, 22)
    if pen.rng.random() < 0.6:
        waist = pen.about(0.39)
        bowl = pen.arc(0.5, (1 + waist) / 2, 0.5, (1 - waist) / 2, 100, end)
        return [[(0.05, 0), (0.95, 0), (pen.about(0.35, 0.1), waist + 0.02), *bowl], *pen.tick(0.05, 0, 0.14)]
    waist = pen.about(0.46, 0.03)
    top = pen.arc(0.48, waist / 2, 0.45, waist / 2, pen.about(160, 20), -100)
    return [top, pen.arc(0.5, (1 + waist) / 2, 0.5, (1 - waist) / 2, 100, end)]


def _four(pen: Pen) -> Strokes:
    stem, bar = pen.about(0.75), pen.about(0.69, 0.06)
    return [[(stem, 1), (stem, 0), (0, bar), (1, bar)], *pen.slabs((stem, 1))]


def _five(pen: Pen) -> Strokes:
    waist = pen.about(0.36)
    bowl = pen.arc(0.5, (1 + waist) / 2, 0.5, (1 - waist) / 2, pen.about(145, 12), pen.about(-160, 22))
    return [[(pen.about(0.9, 0.1), 0), (pen.about(0.12, 0.07), 0), *bowl]]


def _six(pen: Pen) -> Strokes:
    bowl, reach = pen.about(0.32, 0.04), pen.about(0.62, 0.14)
    back = pen.about(0.45, 0.15)
    hook = pen.arc(reach, back, reach, back, 180, pen.about(85, 12) if reach > 0.58 else pen.about(45, 20))
    return [pen.arc(0.5, 1 - bowl, 0.5, bowl, 0, 360), [(0, 1 - bowl), *hook]]


def _seven(pen: Pen) -> Strokes:
    foot, bend = pen.about(0.35, 0.12), pen.rng.uniform(1, 1.7)
    leg = [(foot + (1 - foot) * (1 - y) ** bend, y) for y in (step / 8 for step in range(9))]
    return [[(0, 0), *leg], *pen.tick(0, 0, 0.15)]


def _eight(pen: Pen) -> Strokes:
    waist = pen.about(0.45, 0.04)
    top = pen.arc(0.5, waist / 2, pen.about(0.44), waist / 2, 0, 360)
    return [top, pen.arc(0.5, (1 + waist) / 2, 0.5, (1 - waist) / 2, 0, 360)]


def _nine(pen: Pen) -> Strokes:
    return [[(1 - x, 1 - y) for x, y in stroke] for stroke in _six(pen)]


def _ten(pen: Pen) -> Strokes:
    nought = pen.about(0.38, 0.06)
    flag = [(-0.28, pen.about(0.08, 0.08))] if pen.rng.random() < 0.35 else []
    return [[*flag, (-0.12, 0), (-0.12, 1)], pen.arc(1.08 - nought, 0.5, nought, 0.5, 0, 360)]


def _jack(pen: Pen) -> Strokes:
    stem, hook = pen.about(0.76, 0.08), pen.about(0.24, 0.07)
    curl = pen.arc(stem / 2, 1 - hook, stem / 2, hook, 0, pen.about(-180, 25))
    return [[(stem, 0), *curl], *pen.slabs((stem, 0))]


def _queen(pen: Pen) -> Strokes:
    foot = pen.about(0.94)
    tails: Strokes = [
        [(pen.about(0.5, 0.1), pen.about(0.68, 0.07)), (1.03, 1.02)],
        [
            (pen.about(0, 0.12), pen.about(0.68)),
            (0.3, 0.63),
            (0.55, 0.75),
            (0.8, 0.98),
            (1.05, pen.about(0.97)),
        ],
        [(0.45, foot), (0.62, 1.08), (1, 1.08)],
    ]
    return [pen.arc(0.47, foot / 2, 0.45, foot / 2, 0, 360), pen.rng.choice(tails)]


def _king(pen: Pen) -> Strokes:
    joint, along = pen.about(0.6, 0.08), pen.rng.uniform(0, 0.4)
    knee = (0.12 + 0.73 * along, joint * (1 - along))
    ends = [(0.12, 0.0), (0.12, 1.0), (0.85, 0.0), (0.88, 1.0)]
    return [ends[:2], [ends[2], (0.12, joint)], [knee, ends[3]], *pen.slabs(*ends)]


def _ace(pen: Pen) -> Strokes:
    bar = pen.about(0.68, 0.07)
    legs = [(0.08, 1.0), (0.5, 0.0), (0.92, 1.0)]
    return [legs, [(0.5 - 0.42 * bar, bar), (0.5 + 0.42 * bar, bar)], *pen.slabs(legs[0], legs[2])]


_SHAPES: list[Callable[[Pen], Strokes]] = [
    *(_two, _three, _four, _five, _six, _seven, _eight, _nine),
    *(_ten, _jack, _queen, _king, _ace),
]


def typeface(rng: Random) -> Callable[[int], Picture]:
    """One deck's ranks, as masks in their own proportions."""
    aspect = rng.uniform(0.45, 0.8)
    if rng.random() < 0.4:
        font, bolder, ten = fonts.any_font(rng), rng.choice([0, 0, 1, 2, 3]), rng.uniform(1.05, 1.5)

        def from_font(rank: int) -> Picture:
            mask = fonts.lettered(RANKS[rank].replace("T", "10"), font, bolder)
            widths = {
                "T": ten,
                "J": min(mask.shape[1] / mask.shape[0] / 0.7, 1),
                "Q": 1.1,
                "K": 1.1,
                "A": 1.1,
            }
            return resized(mask, 96 * aspect * widths.get(RANKS[rank], 1), 96)

        return from_font

    pen = Pen(rng, rng.uniform(1.9, 3.2), rng.uniform(0.12, 0.24) if rng.random() < 0.7 else 0)
    weight = round(96 * min(rng.uniform(0.06, 0.19), aspect * 0.3))
    # Drawn narrow and then widened, the upright strokes come out the thicker.
    contrast = rng.choice([1, 1, rng.uniform(0.9, 1.5)])

    def from_pen(rank: int) -> Picture:
        mask = np.zeros((160, 160), np.uint8)
        width = (96 * aspect - weight * 0.7) / contrast
        for stroke in _SHAPES[rank](pen):
            trace(
                mask,
                np.array(stroke) * (width, 96 - weight) + (40, 25),
                (255, 255, 255),
                round(weight / contrast),
            )
        mask = trimmed(mask)
        return resized(mask, mask.shape[1] * contrast, mask.shape[0])

    return from_pen
