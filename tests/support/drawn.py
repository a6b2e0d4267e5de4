"""Test pictures, drawn here so that none has an author to credit."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

LETTER_E = "M0 0h240v50H60v45h130v50H60v45h180v50H0z"


def svg(body, attributes='viewBox="-40 -40 320 320"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'


def letter(ground="white", ink="black", margin=0, mode="RGB"):
    """`LETTER_E`, 240 px a side."""
    image = Image.new(mode, (240 + 2 * margin,) * 2, ground)
    for left, top, width, height in (
        (0, 0, 60, 240),
        (0, 0, 240, 50),
        (0, 95, 190, 50),
        (0, 190, 240, 50),
    ):
        box = (left, top, left + width - 1, top + height - 1)
        ImageDraw.Draw(image).rectangle([edge + margin for edge in box], ink)
    return image


def harbour():
    """A dark boat and lighthouse against a bright sky, with the sun at the upper right."""
    rows = np.linspace(0, 1, 600)[:, None, None]
    sky = np.array([110, 150, 200]) + rows * np.array([190, 120, 10])
    waves = np.random.default_rng(1).normal(0, 14, (600, 30, 1)).repeat(30, axis=1)
    pixels = np.where(rows < 0.62, sky, np.array([90, 125, 150]) * (1.6 - rows) + waves)
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).filter(
        ImageFilter.BoxBlur((9, 1))
    )
    draw = ImageDraw.Draw(image)
    draw.ellipse((560, 170, 660, 270), "#fffbe8")
    draw.polygon([(0, 372), (0, 300), (130, 290), (260, 330), (330, 372)], "#3c4a48")
    draw.polygon([(190, 320), (202, 170), (232, 170), (244, 330)], "#e8e4da")
    for top in (200, 260):
        draw.rectangle((198, top, 237, top + 26), "#8a2420")
    draw.polygon([(194, 170), (217, 135), (240, 170)], "#22262c")
    draw.polygon([(360, 400), (570, 400), (535, 440), (390, 440)], "#14181e")
    draw.polygon([(465, 390), (465, 190), (372, 390)], "#2a2420")
    draw.polygon([(474, 390), (474, 220), (555, 390)], "#faf6ee")
    return image
