"""Four sine ridges, one behind another, lit from one side."""

from dataclasses import dataclass
from math import pi, tau
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.maths import Numbers, between, smoothstep

# Far to near: the crest's mean level and its rise, as fractions of the height, then dunes across.
LANDSCAPE = ((0.49, 0.075, 3.6), (0.60, 0.11, 2.7), (0.73, 0.15, 2.0), (0.88, 0.18, 1.45))
PORTRAIT = ((0.49, 0.055, 1.6), (0.6, 0.08, 1.2), (0.73, 0.105, 0.95), (0.87, 0.13, 0.75))


@dataclass(frozen=True)
class Ridge:
    """A row of dunes. It is drawn as if lit from the left; `wind` of -1 mirrors it."""

    nearness: float  # 0 for the farthest ridge, 1 for the nearest
    level: float  # px from the top
    rise: float  # px from trough to peak
    wavelength: float  # px
    wind: int
    shifts: tuple[float, ...]  # in turns: of the peaks, their spacing, their height, their spines

    @property
    def strength(self) -> float:
        """Tells how much of the brighter inks its distance leaves."""
        return 0.6 + 0.4 * self.nearness

    def turns(self, x: Numbers) -> Numbers:
        """Counts dunes along the ridge: a whole number at each peak."""
        even = x * (self.wind / self.wavelength) + self.shifts[0]
        uneven: Numbers = even + 0.16 * np.sin(tau * (0.41 * even + self.shifts[1]))
        return uneven

    def crest(self, x: Numbers) -> Numbers:
        """Gives the y of the skyline."""
        turns = self.turns(x)
        # A rectified sine has sharp peaks and round troughs. The lean steepens the shaded side.
        leaning = turns + 0.055 * (1 - np.cos(tau * turns))
        hollow = np.sqrt(np.sin(pi * leaning) ** 2 + 0.006)
        hollow *= 0.55 + 0.45 * hollow  # fills out the shoulders, which would sag like a tent
        swell = np.sin(tau * (0.37 * turns + self.shifts[2]))
        height = (1 - hollow) * (0.9 + 0.22 * swell) + 0.1 * swell - 0.3
        crest: Numbers = self.level - self.rise * height
        return crest


def ridges(canvas: Canvas) -> list[Ridge]:
    """Lays out the ridges, far to near."""
    random = Random(canvas.seed)
    wind = 1 if random.random() < 0.5 else -1
    return [
        Ridge(
            nearness=index / 3,
            level=canvas.height * (level + random.uniform(-0.012, 0.012)),
            rise=canvas.height * rise * random.uniform(0.9, 1.15),
            wavelength=canvas.width / across * random.uniform(0.88, 1.12),
            wind=wind,
            shifts=tuple(random.random() for _ in range(4)),
        )
        for index, (level, rise, across) in enumerate(PORTRAIT if canvas.portrait else LANDSCAPE)
    ]


def solve(canvas: Canvas) -> Numbers:
    x, y = canvas.x, canvas.y
    bands = np.zeros((3, y.size, x.size), np.float32)
    layers = ridges(canvas)
    crests = [ridge.crest(x) for ridge in layers]

    glow_height = 0.17 * canvas.height
    rows = between(y, crests[0].min() - glow_height, crests[0].max() + 1)
    glow = np.clip(1 - (crests[0] - y[rows]) / glow_height, 0, 1)
    bands[2, rows] = 0.34 * glow * glow * glow

    for index, (ridge, crest) in enumerate(zip(layers, crests, strict=True)):
        # Only the rows that no nearer ridge hides altogether are worth solving.
        hidden_from = min((nearer.max() for nearer in crests[index + 1 :]), default=canvas.height)
        rows = between(y, crest.min(), hidden_from + 1)
        _paint_slopes(bands[:, rows], ridge, x, y[rows] / ridge.rise - crest / ridge.rise)
        _paint_rim(bands, ridge, crest, canvas)
    return bands


def _paint_slopes(bands: Numbers, ridge: Ridge, x: Numbers, down: Numbers) -> None:
    """Draws a ridge over whatever lies behind it. `down` is the depth below its crest, in rises."""
    inside = down >= 0
    down = down[::2]  # the light changes too slowly to need solving on every row
    light = _sunlight(ridge, ridge.turns(x), down)
    # As the light grows, the haze gives way to the body and the body to the rim.
    rim = (light - 0.72).clip(0, 1) * ridge.strength
    body = (light - 0.2).clip(0, 1) * (1.25 * ridge.strength)
    haze = 1.9 * light + (0.24 - 0.22 * down).clip(0, 1)
    for band, strength in zip(bands, (rim, body, haze), strict=True):
        np.copyto(band, strength.repeat(2, axis=0)[: len(band)], where=inside)


def _sunlight(ridge: Ridge, turns: Numbers, down: Numbers) -> Numbers:
    """Gives the light on a ridge, from 0 in the shade to about 1 at a peak."""
    # A spine snakes down from each peak, and parts the lit slope from the shaded one.
    snake = np.sin(down * (3.6 + 1.6 * ridge.shifts[3]))
    light: Numbers = 0.035 * snake - 0.055 * down + turns
    light -= np.floor(light)  # 0 just inside the shade, rising to 1 at the next spine
    light *= 1.5 - 0.52 * down
    light -= 0.45
    light.clip(0, 2, out=light)
    if ridge.nearness > 0.5:  # farther off, the wind's ripples are too fine to see
        light *= 1 + (0.085 * ridge.nearness) * np.sin(down * 46 + 34 * turns + 4 * snake)
    light *= light
    return light


def _paint_rim(bands: Numbers, ridge: Ridge, crest: Numbers, canvas: Canvas) -> None:
    """Lights the few dots just under the crest, most brightly on the sunward slopes."""
    y, width = canvas.y.ravel(), (7 + 8 * ridge.nearness) * canvas.scale
    first, last = np.searchsorted(y, [crest[0], crest[0] + width])
    rows = first + np.arange((last - first).max())[:, None]
    edge = np.square(1 - (y.take(rows, mode="clip") - crest) / width)
    sunward = 0.45 + 0.55 * smoothstep(0.1, 0.7, ridge.turns(canvas.x) % 1)
    lit = rows < last
    places = (rows * crest.size + np.arange(crest.size))[lit]
    rim, body, _ = bands.reshape(3, -1)
    rim[places] += (1.5 * ridge.strength * sunward * edge)[lit]
    body[places] += 0.7 * edge[lit]


def place_stars(canvas: Canvas, along: Numbers, nearness: Numbers) -> tuple[Numbers, Numbers]:
    x = along * canvas.width
    skyline = np.min([ridge.crest(x) for ridge in ridges(canvas)], axis=0)
    return x, skyline * (1.7 * nearness - 0.7)
