"""What light and a cheap camera do to a scene."""

import math
from random import Random

import cv2
import numpy as np

from paint import Picture, clouds, fill, resized


def photograph(rng: Random, scene: Picture, index_length: float) -> Picture:
    """Blur keeps in step with `index_length`, the pixels from rank to suit, so that most can be read."""
    size = scene.shape[0]
    light = _light(rng, size)[..., None] * np.array([rng.gauss(1, 0.055) for _ in range(3)], np.float32)
    picture: Picture = scene * light
    if rng.random() < 0.25:
        glare = np.clip(clouds(size, 3, 3) * 0.3 + rng.uniform(-0.1, 0.25), 0, 0.65)[..., None]
        picture += glare * (255 - picture)
    picture = _blurred(rng, np.clip(picture, 0, 255).astype(np.uint8), index_length)
    if rng.random() < 0.3:
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        colourful = rng.uniform(0.5, 1.3)
        picture = cv2.addWeighted(picture, colourful, grey, 1 - colourful, 0)
    curve = 255 * np.linspace(0, 1, 256) ** math.exp(rng.gauss(0, 0.22))
    picture = cv2.LUT(picture, curve.astype(np.uint8))
    if rng.random() < 0.6:
        noise = np.empty(picture.shape, np.int16)
        cv2.randn(noise, np.zeros(3), np.full(3, rng.uniform(1, 7)))
        picture = cv2.add(picture, noise, dtype=cv2.CV_8U)
    if rng.random() < 0.35:
        sharpen = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + sharpen, cv2.GaussianBlur(picture, (0, 0), 1.3), -sharpen, 0)
    if rng.random() < 0.85:
        _, file = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)])
        picture = np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR_RGB))
    return picture


def _light(rng: Random, size: int) -> Picture:
    light = (1 + clouds(size, 2, 2) * 0.07) * rng.choice([rng.uniform(0.35, 1), rng.uniform(0.8, 1.2)])
    if rng.random() < 0.25:
        shadow = np.zeros((size, size), np.uint8)
        fill(
            shadow,
            [(rng.uniform(-size, 2 * size), rng.uniform(-size, 2 * size)) for _ in range(4)],
            (255, 255, 255),
        )
        soft = rng.choice([3, 9, 25])
        light *= 1 - cv2.blur(shadow, (soft, soft)) * np.float32(rng.uniform(0.2, 0.55) / 255)
    return np.asarray(light, np.float32)


def _blurred(rng: Random, picture: Picture, index_length: float) -> Picture:
    size, kind = picture.shape[0], rng.random()
    if kind < 0.15:
        streak = np.zeros((11, 11), np.uint8)
        angle, reach = rng.uniform(0, math.pi), rng.uniform(0.04, 0.13) * index_length
        x, y = round(reach * math.cos(angle)), round(reach * math.sin(angle))
        cv2.line(streak, (5 - x, 5 - y), (5 + x, 5 + y), (255, 255, 255), 1, cv2.LINE_AA)
        return cv2.filter2D(picture, -1, streak / streak.sum())
    if kind < 0.3:
        fewer = size * min(rng.uniform(8, 14) / index_length, 1)
        return cv2.resize(resized(picture, fewer, fewer), (size, size), interpolation=cv2.INTER_CUBIC)
    return cv2.GaussianBlur(picture, (0, 0), 0.2 + index_length * 0.095 * rng.random() ** 2)
