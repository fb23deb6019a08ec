"""Draws the decks that the tests deal from, with seeds that training never uses."""

from itertools import count
from pathlib import Path
from random import Random

import cv2
import numpy as np

from cards import Deck
from paint import resized

FOLDER = Path(__file__).resolve().parents[2] / "tests/fixtures/decks"
WIDTH, HEIGHT = 112, 160

# Whether its indices are jumbo, it has four of them, and it has four colours.
KINDS = {"regular": (False, False, False), "jumbo": (True, False, False), "four-colour": (False, True, True)}


def main() -> None:
    """A row for each suit, from two to ace, and then a back or a joker."""
    FOLDER.mkdir(exist_ok=True)
    for name, kind in KINDS.items():
        decks = (Deck(Random(seed)) for seed in count(1_000_000))
        deck = next(
            each for each in decks if (each.jumbo, each.four_indices, len(set(each.inks)) == 4) == kind
        )
        rows = [
            [*(deck.face(rank, suit) for rank in range(13)), deck.joker() if suit % 2 else deck.back()]
            for suit in range(4)
        ]
        sheet = np.vstack([np.hstack([resized(card.picture, WIDTH, HEIGHT) for card in row]) for row in rows])
        cv2.imwrite(str(FOLDER / f"{name}.jpg"), sheet[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])


if __name__ == "__main__":
    main()
