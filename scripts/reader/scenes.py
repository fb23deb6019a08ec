"""Small photographs of drawn cards, with where each index lies and how much of it shows."""

import math
from functools import cache
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

import clutter
from cards import HEIGHT, Card, Deck, Index
from lens import photograph
from paint import Picture, Point, blend, resized

SIZE = 192
SCENES_A_BATCH = 250

# The pixels from rank to suit that one pass of the finder answers for. A picture is halved for larger ones.
SHORTEST, LONGEST = 8.5, 28

LABEL = np.dtype(
    [
        ("scene", np.int32),
        # Midway between rank and suit, and the step from the one to the other.
        ("middle", np.float32, 2),
        ("down", np.float32, 2),
        ("rank", np.int64),
        ("suit", np.int64),
        ("shows", np.int8),
    ]
)
HIDDEN, PARTLY, WHOLE = range(3)

type Matrix = NDArray[Any]


def draw_batch(seed: int) -> tuple[Picture, NDArray[Any]]:
    rng = Random(seed)
    cv2.setRNGSeed(seed)
    cv2.setNumThreads(1)
    hands = [_hand(rng) for _ in range(24)]
    scenes = [_scene(rng, hands) for _ in range(SCENES_A_BATCH)]
    labels = [(number, *label) for number, (_, own) in enumerate(scenes) for label in own]
    return np.stack([picture for picture, _ in scenes]), np.array(labels, LABEL)


def _hand(rng: Random) -> list[Card]:
    """A few cards of one deck."""
    deck = Deck(rng)
    # Spades and clubs are the hard pair, so they come up more.
    faces = [deck.face(rng.randrange(13), rng.choice([0, 0, 0, 1, 1, 2, 2, 3, 3, 3])) for _ in range(5)]
    return [*faces, rng.choice([deck.back, deck.joker])()]


def _scene(rng: Random, hands: list[list[Card]]) -> tuple[Picture, list[tuple[Any, ...]]]:
    picture = clutter.surface(rng, SIZE)
    # Which card is on top at each pixel, from 1.
    owners = np.zeros((SIZE, SIZE), np.uint8)
    length = SHORTEST * (LONGEST / SHORTEST) ** rng.betavariate(1.3, 1.5)
    # The finder also meets cards that are too near for it, and must not see indices in their parts.
    length *= 2.8 if rng.random() < 0.04 else 1
    laid: list[tuple[Card, Matrix]] = []
    for _ in range(0 if rng.random() < 0.06 else rng.randint(1, 4 if length < 16 else 3)):
        for card, matrix in _pile(rng, rng.choice(hands), length * rng.uniform(0.92, 1.08)):
            laid.append((card, matrix))
            picture = _lay(rng, picture, owners, card, matrix, len(laid))
    for _ in range(rng.choice([0, 0, 0, 1, 2])):
        clutter.chip(rng, picture, owners)
    if rng.random() < 0.1:
        clutter.fingers(rng, picture, owners)
    labels = [
        label
        for number, (card, matrix) in enumerate(laid, 1)
        for index in card.indices
        if (label := _label(card, index, matrix, owners == number))
    ]
    return photograph(rng, picture, length), labels


def _pile(rng: Random, hand: list[Card], length: float) -> list[tuple[Card, Matrix]]:
    """One card or a few that overlap, seen from a slant, with a corner in view."""
    index = hand[0].indices[0]
    anchor = index.rank if rng.random() < 0.85 else (100, HEIGHT / 2)
    tilt, slant = rng.uniform(0, math.tau), 1 - 0.36 * rng.random() ** 2.5
    squash = _turned(tilt) @ np.diag([slant**0.5, slant**-0.5, 1]) @ _turned(-tilt)
    zoom = length / math.dist(index.rank, index.suit)
    view = _moved(rng.uniform(15, SIZE - 15), rng.uniform(15, SIZE - 15)) @ squash @ np.diag([zoom, zoom, 1])
    view = view @ _turned(rng.uniform(0, math.tau))
    view[2, :2] = rng.gauss(0, 0.0001), rng.gauss(0, 0.0001)
    matrix = view @ _moved(-anchor[0], -anchor[1])
    pile, is_fan = [], rng.random() < 0.6
    for card in rng.sample(hand, rng.choice([1, 1, 2, 2, 2, 3, 4])):
        pile.append((card, matrix))
        if is_fan:
            spread = index.rank[0] * rng.uniform(1.5, 3.4)
            matrix = matrix @ _moved(spread, rng.gauss(0, 12)) @ _turned(rng.gauss(0.1, 0.13))
        else:
            matrix = matrix @ _moved(rng.uniform(-30, 90), rng.uniform(-50, 70)) @ _turned(rng.gauss(0, 0.5))
    return pile


def _moved(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)


def _turned(angle: float) -> Matrix:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


@cache
def _outline(width: int, height: int) -> Picture:
    mask, radius = np.zeros((height, width), np.uint8), max(height // 26, 1)
    mask[radius:-radius, radius:-radius] = 255
    return cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1)))


def _lay(rng: Random, picture: Picture, owners: Picture, card: Card, matrix: Matrix, number: int) -> Picture:
    face = card.picture
    if abs(np.linalg.det(matrix[:2, :2])) < 0.4:
        face = resized(face, face.shape[1] / 2, HEIGHT / 2)
        matrix = matrix @ _moved(0.5, 0.5) @ np.diag([card.picture.shape[1] / face.shape[1], 2, 1])
    over = cv2.warpPerspective(face, matrix, (SIZE, SIZE), borderMode=cv2.BORDER_REPLICATE)
    mask = cv2.warpPerspective(_outline(face.shape[1], face.shape[0]), matrix, (SIZE, SIZE))
    owners[mask > 127] = number
    # White on white, this thin shadow is all that shows of an edge.
    soft = rng.choice([2, 3, 5])
    shadow = cv2.convertScaleAbs(cv2.blur(mask, (soft, soft)), alpha=rng.uniform(0.05, 0.7))
    picture = cv2.multiply(picture, cv2.cvtColor(255 - shadow, cv2.COLOR_GRAY2RGB), scale=1 / 255)
    return blend(picture, cv2.convertScaleAbs(over, alpha=rng.uniform(0.94, 1.02)), mask)


GRID = np.array([(x, y) for x in np.linspace(-0.9, 0.9, 5) for y in np.linspace(-0.9, 0.9, 5)])


def _label(card: Card, index: Index, matrix: Matrix, on_top: Picture) -> tuple[Any, ...] | None:
    def seen(points: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(cv2.perspectiveTransform(points[None], matrix)[0])

    def share(middle: Point, reach: Point) -> float:
        x, y = seen(GRID * reach + middle).round().astype(int).T
        inside = (x >= 0) & (x < SIZE) & (y >= 0) & (y < SIZE)
        return float(on_top[y[inside], x[inside]].sum() / len(GRID))

    rank, suit = seen(np.array([index.rank, index.suit], np.float64))
    middle = (rank + suit) / 2
    if middle.min() < 0 or middle.max() > SIZE - 1:
        return None
    of_rank, of_suit = share(index.rank, index.rank_reach), share(index.suit, index.suit_reach)
    shows = (
        WHOLE if of_rank > 0.87 and of_suit > 0.7 else PARTLY if of_rank > 0.67 and of_suit > 0.35 else HIDDEN
    )
    return middle, suit - rank, card.rank, card.suit, shows
