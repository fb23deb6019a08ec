"""Lettering from the environment's freely licensed fonts."""

import sys
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from paint import Picture, trimmed

type Font = ImageFont.FreeTypeFont

SERIF = ["DejaVuSerif*", "STIXGeneral*", "cmr10", "cmb10", "cmtt10", "DejaVuMathTeXGyre"]
SANS = [
    "DejaVuSans*",
    "IBMPlexSans-*",
    "Inconsolata-*",
    "OpenSans-*",
    "Roboto*",
    "SourceCodePro-*",
    "Ubuntu*",
]
WITH_SUITS = ["DejaVuSans", "DejaVuSerif", "STIXGeneral", "DejaVuMathTeXGyre", "DejaVuSansMono"]
UNLIKE_A_CARD = ["It", "Oblique", "I.ttf", "Thin", "-Th", "ExtraLight", "Display"]


@cache
def _fonts(*patterns: str) -> list[Font]:
    files = {file.name: file for file in _every_file() if any(file.match(f"{each}.ttf") for each in patterns)}
    upright = [name for name in sorted(files) if not any(word in name for word in UNLIKE_A_CARD)]
    return [ImageFont.truetype(files[name], 96) for name in upright]


@cache
def _every_file() -> list[Path]:
    prefix = Path(sys.prefix)
    return sorted([*prefix.glob("fonts/**/*.ttf"), *prefix.glob("lib/*/site-packages/matplotlib/**/*.ttf")])


def any_font(rng: Random) -> Font:
    return rng.choice(_fonts(*rng.choice([SERIF, SANS])))


def suit_font(rng: Random) -> Font:
    return rng.choice(_fonts(*WITH_SUITS))


@cache
def lettered(text: str, font: Font, bolder: int = 0) -> Picture:
    paper = Image.new("L", (110 * len(text) + 40, 180))
    ImageDraw.Draw(paper).text((20, 20), text, 255, font, stroke_width=bolder)
    return trimmed(np.asarray(paper))
