"""What else a camera sees: cloth, wood and paper, lettering, chips and hands. None of it is a card."""

import math
from random import Random

import cv2
import numpy as np

import fonts
from paint import Picture, any_colour, blend, clouds, fill, near, resized, stamp, trace

SURFACES = [
    (20, 110, 65),
    (25, 70, 140),
    (130, 25, 40),
    (25, 25, 28),
    (225, 200, 160),
    (140, 90, 50),
    (235, 235, 235),
]
LETTERS = "AKQJ0123456789AKQJ2345679BONUSPYTEFLRVWabcdeghkmnopqrstuy$.,-"
SKINS = [(235, 190, 165), (205, 150, 115), (150, 100, 70), (90, 60, 45), (240, 240, 240)]


def surface(rng: Random, size: int) -> Picture:
    colour = near(rng, rng.choice(SURFACES), 20) if rng.random() < 0.85 else any_colour(rng)
    grain = np.zeros((size, size), np.float32)
    for _ in range(rng.randint(1, 3)):
        bumps = round(math.exp(rng.uniform(1, 4.6)))
        grain += (
            clouds(size, bumps, rng.choice([bumps, bumps, 3])) * rng.choice([2, 5, 10, 28]) * rng.random()
        )
    picture = np.clip(grain[..., None] + np.array(colour, np.float32), 0, 255).astype(np.uint8)
    for _ in range(rng.choice([0, 0, 2, 6, 25])):
        _shape(rng, picture)
    for _ in range(rng.choice([0, 0, 1, 2])):
        picture = _lettering(rng, picture, light=sum(colour) < 400)
    return picture


def _shape(rng: Random, picture: Picture) -> None:
    size = picture.shape[0]
    x, y, reach = rng.uniform(0, size), rng.uniform(0, size), math.exp(rng.uniform(1.5, 5))
    colour = rng.choice([any_colour(rng), near(rng, (235, 235, 235), 15), near(rng, (25, 25, 25), 15)])
    points = [
        (x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)) for _ in range(rng.randint(3, 5))
    ]
    kind = rng.random()
    if kind < 0.4:
        fill(picture, points, colour)
    elif kind < 0.7:
        trace(picture, points, colour, rng.randint(1, 4))
    else:
        cv2.circle(
            picture, (round(x), round(y)), round(reach / 2), colour, rng.choice([-1, 1, 2, 3]), cv2.LINE_AA
        )


def _lettering(rng: Random, picture: Picture, light: bool) -> Picture:
    """Lines of print at any angle, with the odd suit among them, as on a felt's pay table."""
    size, font = picture.shape[0], fonts.any_font(rng)
    height, narrow, leading = math.exp(rng.uniform(2, 3.8)), rng.uniform(0.6, 1.1), rng.uniform(1.15, 1.8)
    print_ = np.zeros((size, size), np.uint8)
    y = rng.uniform(0, size / 2)
    for _ in range(rng.choice([1, 2, 4, 7])):
        x = rng.uniform(0, size / 3)
        while x < size and y < size and rng.random() < 0.95:
            is_suit = rng.random() < 0.05
            glyph = (
                fonts.lettered(rng.choice("♠♥♦♣"), fonts.suit_font(rng)) if is_suit else _letter(rng, font)
            )
            glyph = resized(glyph, glyph.shape[1] * height / 70 * narrow, glyph.shape[0] * height / 70)
            room = print_[round(y) : round(y) + glyph.shape[0], round(x) : round(x) + glyph.shape[1]]
            room |= glyph[: room.shape[0], : room.shape[1]]
            x += glyph.shape[1] + height * rng.choice([0.1, 0.1, 0.1, 0.1, 0.6])
        y += height * leading
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), rng.uniform(0, 360), 1)
    ink = near(
        rng, rng.choice([(240, 240, 240), (230, 200, 90)] if light else [(25, 25, 25), (190, 30, 40)]), 20
    )
    return blend(picture, np.full_like(picture, ink), cv2.warpAffine(print_, turn, (size, size)))


def _letter(rng: Random, font: fonts.Font) -> Picture:
    return fonts.lettered(rng.choice(LETTERS), font)


def chip(rng: Random, picture: Picture, cover: Picture) -> None:
    """Lays it on the picture, and marks in `cover` what it hides."""
    size, radius = picture.shape[0], rng.randint(14, 55)
    at, colour = (rng.randint(0, size), rng.randint(0, size)), any_colour(rng)
    spots, start, count = near(rng, (235, 235, 235), 20), rng.uniform(0, 90), rng.choice([4, 6, 8])
    cv2.circle(cover, at, radius, (0, 0, 0), -1)
    cv2.circle(picture, at, radius, colour, -1, cv2.LINE_AA)
    for spot in range(count):
        angle = start + 360 * spot / count
        cv2.ellipse(picture, at, (radius, radius), angle, 0, rng.uniform(10, 22), spots, -1, cv2.LINE_AA)
    cv2.circle(picture, at, round(radius * 0.76), colour, -1, cv2.LINE_AA)
    if rng.random() < 0.7:
        cv2.circle(picture, at, round(radius * 0.6), spots, -1, cv2.LINE_AA)
        value = fonts.lettered(
            rng.choice(["5", "10", "25", "100", "500", "1K", "5K", "2"]), fonts.any_font(rng)
        )
        value = resized(value, min(value.shape[1] * radius / 130, radius), radius * 0.55)
        stamp(
            picture, np.rot90(value, rng.randrange(4)), at, rng.choice([colour, (20, 20, 20), (200, 30, 30)])
        )


def fingers(rng: Random, picture: Picture, cover: Picture) -> None:
    size, skin = picture.shape[0], near(rng, rng.choice(SKINS), 12)
    x, y, angle, width = (
        rng.uniform(0, size),
        rng.uniform(0, size),
        rng.uniform(0, math.tau),
        rng.randint(14, 40),
    )
    for finger in range(rng.randint(1, 4)):
        tip = (x + finger * width * 1.1 * math.sin(angle), y - finger * width * 1.1 * math.cos(angle))
        line = [tip, (tip[0] + size * math.cos(angle), tip[1] + size * math.sin(angle))]
        trace(cover, line, (0, 0, 0), width)
        trace(picture, line, (skin[0] * 3 // 4, skin[1] * 2 // 3, skin[2] * 2 // 3), width)
        trace(picture, line, skin, width - 5)
