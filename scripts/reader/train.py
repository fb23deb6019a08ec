"""Makes the card reader's two networks from drawn cards alone. A step that has finished is not repeated."""

import argparse
from pathlib import Path

import cv2

from album import open_album
from finder import sightings, train_finder
from learning import export
from namer import CROP, train_namer
from scenes import SIZE

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--work", type=Path, default=ROOT / ".cache/reader", help="a folder with 8 GB to spare"
    )
    work: Path = parser.parse_args().work
    models = ROOT / "vision/models"
    for folder in (work, models):
        folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)

    album = open_album(work)
    finder = train_finder(album, work)
    export(finder, models / "finder.onnx", SIZE, {2: "height", 3: "width"})
    namer = train_namer(album, sightings(finder, album, 30_000), work)
    export(namer, models / "namer.onnx", CROP, {0: "crops"})


if __name__ == "__main__":
    main()
