"""Whole cards of made-up decks: faces, jokers and backs."""

from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np

import fonts
import ranks
import suits
from paint import Colour, Picture, Point, any_colour, fill, near, resized, stamp, trace

HEIGHT = 280

# Where the upper half's pips stand, across and down from 0 to 1. The lower half is the same, upside down.
CORNERS = [(0.0, 0.0), (1.0, 0.0)]
THIRDS = [*CORNERS, (0.0, 1 / 3), (1.0, 1 / 3)]
HALF = {
    "2": [(0.5, 0.0)],
    "3": [(0.5, 0.0)],
    "9": THIRDS,
    "T": [*THIRDS, (0.5, 1 / 6)],
    "8": [*CORNERS, (0.5, 0.25)],
}
SIDES = [(0.0, 0.5), (1.0, 0.5)]
UNPAIRED = {
    "3": [(0.5, 0.5)],
    "5": [(0.5, 0.5)],
    "6": SIDES,
    "7": [*SIDES, (0.5, 0.25)],
    "8": SIDES,
    "9": [(0.5, 0.5)],
}


@dataclass(frozen=True)
class Index:
    """A rank above its suit, in a corner: their middles, and half the size of each."""

    rank: Point
    suit: Point
    rank_reach: Point
    suit_reach: Point


@dataclass(frozen=True)
class Card:
    picture: Picture
    rank: int = -1
    suit: int = -1
    indices: list[Index] = field(default_factory=list)


class Deck:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.width = round(HEIGHT * rng.uniform(0.64, 0.73))
        self.paper = near(rng, rng.choice([(245, 245, 245), (245, 245, 245), (243, 236, 218)]), 6)
        self.black = near(rng, (rng.randint(12, 50),) * 3, 8)
        self.red = (rng.randint(170, 240), rng.randint(10, 55), rng.randint(15, 65))
        self.inks = [self.black, self.red, self.red, self.black]
        if rng.random() < 0.12:
            blue, green, orange = (
                near(rng, each, 25) for each in ((25, 80, 190), (20, 130, 55), (235, 130, 20))
            )
            self.inks[2:] = rng.choice([[blue, green], [blue, green], [orange, green], [orange, blue]])
        self.typeface = ranks.typeface(rng)
        self.signs = suits.signs(rng)
        self.small_signs = self.signs if rng.random() < 0.7 else suits.signs(rng)
        self.jumbo = rng.random() < 0.2
        self.four_indices = rng.random() < 0.25
        self.rank_height = HEIGHT * (rng.uniform(0.15, 0.23) if self.jumbo else rng.uniform(0.08, 0.135))
        self.suit_height = self.rank_height * rng.uniform(0.48, 0.88)
        self.gap = self.rank_height * rng.uniform(0.06, 0.3)
        self.margins = (rng.uniform(3, 12), rng.uniform(6, 19))
        self.index_width = self.rank_height * self.typeface(6).shape[1] / 96 * 1.15
        self.pip = HEIGHT * (rng.uniform(0.08, 0.12) if self.jumbo else rng.uniform(0.14, 0.21))
        self.inset = min(self.margins[0] + self.index_width + rng.uniform(-1, 7), self.width * 0.33)
        self.top = HEIGHT * (rng.uniform(0.15, 0.24) if self.jumbo else rng.uniform(0.07, 0.14))

    def blank(self) -> Picture:
        return np.full((HEIGHT, self.width, 3), self.paper, np.uint8)

    def face(self, rank: int, suit: int) -> Card:
        picture, name, ink = self.blank(), ranks.RANKS[rank], self.inks[suit]
        pip = _of_height(self.signs[suit], self.pip)
        if self.jumbo and self.rng.random() < 0.6:
            tint = near(self.rng, (238, 232, 200), 15)
            fill(picture, self._frame(), tint)
            trace(picture, self._frame(), self.black, 1)
        if name in "JQK":
            self._court(picture, pip, ink)
        elif name != "A":
            for place in HALF.get(name, CORNERS):
                stamp(picture, pip, self._place(place, pip), ink)
        indices = [
            self._index(picture, rank, suit, right) for right in (False, True)[: 1 + self.four_indices]
        ]
        _turn_half(picture)
        for place in UNPAIRED.get(name, []):
            stamp(picture, pip, self._place(place, pip), ink)
        if name == "A":
            self._ace(picture, suit)
        return Card(picture, rank, suit, indices + [self._opposite(each) for each in indices])

    def joker(self) -> Card:
        picture, rng = self.blank(), self.rng
        ink, font = rng.choice([self.black, self.red]), fonts.any_font(rng)
        self._court(picture, np.zeros((1, 1), np.uint8), ink)
        size = rng.uniform(11, 22)
        for line, letter in enumerate("JOKER"):
            at = (self.margins[0] + size / 2, self.margins[1] + size * (0.5 + 1.15 * line))
            stamp(picture, _of_height(fonts.lettered(letter, font, 2), size), at, ink)
        _turn_half(picture)
        return Card(picture)

    def back(self) -> Card:
        picture, rng = self.blank(), self.rng
        ink = near(rng, rng.choice([(190, 30, 50), (30, 60, 150), (30, 30, 30), (20, 110, 60)]), 30)
        step = rng.randint(5, 40)
        tile = np.full((step, step, 3), ink, np.uint8)
        for _ in range(rng.randint(1, 5)):
            trace(
                tile,
                [(rng.uniform(0, step), rng.uniform(0, step)) for _ in range(3)],
                self.paper,
                1 + step // 20,
            )
        if rng.random() < 0.3:
            stamp(tile, _of_height(rng.choice(self.signs), step * 0.7), (step / 2, step / 2), self.paper)
        border = rng.choice([0, 9, 13])
        inside = picture[border : HEIGHT - border, border : self.width - border]
        inside[:] = np.tile(tile, (HEIGHT // step + 1, HEIGHT // step + 1, 1))[
            : inside.shape[0], : inside.shape[1]
        ]
        return Card(picture)

    def _index(self, picture: Picture, rank: int, suit: int, right: bool) -> Index:
        glyph = _of_height(self.typeface(rank), self.rank_height)
        sign = _of_height(self.small_signs[suit], self.suit_height)
        x = self.margins[0] + max(self.index_width, sign.shape[1]) / 2
        # A ten is wider than the rest, and is often set off its suit.
        rank_x = max(x, glyph.shape[1] / 2 + 2)
        x, rank_x = (self.width - 1 - each if right else each for each in (x, rank_x))
        rank_at = (rank_x, self.margins[1] + self.rank_height / 2)
        suit_at = (x, self.margins[1] + self.rank_height + self.gap + self.suit_height / 2)
        stamp(picture, glyph, rank_at, self.inks[suit])
        stamp(picture, sign, suit_at, self.inks[suit])
        reaches = [(each.shape[1] / 2, each.shape[0] / 2) for each in (glyph, sign)]
        return Index((x, rank_at[1]), suit_at, reaches[0], reaches[1])

    def _opposite(self, index: Index) -> Index:
        rank, suit = ((self.width - 1 - x, HEIGHT - 1 - y) for x, y in (index.rank, index.suit))
        return Index(rank, suit, index.rank_reach, index.suit_reach)

    def _place(self, place: Point, pip: Picture) -> Point:
        left, top = self.inset + pip.shape[1] / 2, self.top + self.pip / 2
        return left + place[0] * (self.width - 2 * left), top + place[1] * (HEIGHT - 2 * top)

    def _frame(self) -> list[Point]:
        left, right, top, bottom = self.inset, self.width - self.inset, self.top, HEIGHT - self.top
        return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]

    def _court(self, picture: Picture, pip: Picture, ink: Colour) -> None:
        """No king, but patches and hatching in a king's colours."""
        rng = self.rng
        colours = [
            self.red,
            self.black,
            self.paper,
            near(rng, (235, 190, 40), 25),
            near(rng, (40, 70, 160), 30),
        ]
        art = picture[round(self.top) : HEIGHT // 2 + 1, round(self.inset) : self.width - round(self.inset)]
        down, across = art.shape[:2]
        for _ in range(70):
            y = down * rng.random() ** 0.6
            x = across * (0.5 + rng.uniform(-0.5, 0.5) * min(0.45 + y / down, 1))
            reach = rng.uniform(4, 22)
            points = [(x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)) for _ in range(4)]
            if rng.random() < 0.5:
                fill(art, points, rng.choice(colours))
            for shift in range(0, rng.choice([1, 1, 12]), 3):
                trace(
                    art,
                    np.add(points[:3], shift),
                    rng.choice(colours[:2] + colours[4:]),
                    rng.choice([1, 1, 2]),
                )
        if rng.random() < 0.85:
            trace(picture, self._frame(), rng.choice([self.black, colours[4]]), 1)
        side = rng.random() < 0.25
        x, y = self._place((side, 0), pip)
        at = (x + rng.uniform(1, 5) * (-1 if side else 1), y + rng.uniform(2, 8))
        stamp(picture, resized(pip, pip.shape[1] * 1.2, pip.shape[0] * 1.2), at, self.paper)
        stamp(picture, pip, at, ink)

    def _ace(self, picture: Picture, suit: int) -> None:
        rng, middle = self.rng, (self.width / 2, HEIGHT / 2)
        ornate = suit == 0 and rng.random() < 0.7
        size = rng.uniform(70, 120) if ornate else self.pip * rng.uniform(1, 1.6)
        stamp(picture, _of_height(self.signs[suit], size), middle, self.inks[suit])
        for _ in range(60 if ornate else 0):
            at = (round(rng.gauss(middle[0], size / 5)), round(rng.gauss(middle[1], size / 5)))
            cv2.circle(picture, at, rng.randint(2, 9), rng.choice([self.paper, self.black]), 1, cv2.LINE_AA)
        if ornate or rng.random() < 0.1:
            maker = fonts.lettered(rng.choice(["CASINO", "POKER 808", "No. 92"]), fonts.any_font(rng))
            stamp(
                picture, resized(maker, 70, 10), (middle[0], middle[1] + size * 0.65), any_colour(rng, 0, 90)
            )


def _of_height(mask: Picture, height: float) -> Picture:
    return resized(mask, mask.shape[1] * height / mask.shape[0], height)


def _turn_half(picture: Picture) -> None:
    picture[HEIGHT // 2 :] = picture[: HEIGHT // 2][::-1, ::-1]
