"""The aurora across a lit sky: hems, bent by the poster's weather, from which rays stand up.

Each hem is a height for every column. One that doubled back would leave a hard vertical edge.
"""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.shared.light import smooth
from mkdocs_dither.fields.shared.noise import Weather, simplex, weather
from mkdocs_dither.fields.shared.peak import FLOOR
from mkdocs_dither.fields.shared.stage import HEADROOM
from mkdocs_dither.maths import Numbers, enlarge, lattice, smoothstep


class Hem(NamedTuple):
    """A curtain's lower edge. Lengths are shares of the room under the words."""

    level: float  # above the picture's foot, where it is lowest
    rise: float  # from there to the sides
    bend: float  # for each unit of the weather's warp
    strength: float
    rays: float  # the length in which they fall to 1/e


# The seed picks one display: a bright curtain over a faint one, one nearly alone, or twins.
DISPLAYS = (
    (Hem(0.63, 0.95, 0.22, 0.86, 0.42), Hem(0.42, 0.4, 0.15, 0.42, 0.2)),
    (Hem(0.62, 0.7, 0.3, 0.92, 0.5), Hem(0.44, 0.75, 0.2, 0.26, 0.16)),
    (Hem(0.7, 1.1, 0.2, 0.52, 0.36), Hem(0.48, 0.55, 0.2, 0.74, 0.3)),
)
ON_PAPER = (Hem(0.5, 1.5, 0.1, 0.8, 0.42), Hem(0.36, 0.72, 0.08, 0.86, 0.36))
PLEAT = 2.6  # rooms from one fold of a curtain on paper to the next
WEATHER_SIZE = 34  # rooms to one unit of noise; the warp multiplies its detail many times over
KNOTS = 96  # round the strip, at which the weather is solved
FAINTEST = 0.046  # a tone that is taken off the sky; it would cost many bytes, and barely show
DRIFT = 0.02  # the radius of the weather's loop, in units of noise
FAN = 0.3  # how far a ray leans inward for each px of height, at most
STEP, STEP_ON_PAPER = 3, 2  # px between the points that are solved


class Hung(NamedTuple):
    """One hem, at each point of the sky."""

    hem: Hem
    above: Numbers  # rooms over it; negative below it
    bowl: Numbers  # 0 where it is lowest, and 1 at the sides
    glow: Numbers  # the weather along it, -1 to 1


def curtains(canvas: Canvas) -> Numbers:
    """Gives the sky's tone, which joins itself at the sides: its noise lies round a circle."""
    random, room = Random(f"curtains {canvas.seed}"), canvas.room
    lowest = canvas.width * (0.5 + random.uniform(-0.04, 0.04))
    # A narrow window sees a small part of its strip, so there the hems rise sooner and less.
    breadth = float(np.interp(canvas.width / room, (3, 9), (0.6, 1)))
    knots = np.linspace(0, canvas.width, KNOTS + 1, dtype=np.float32)
    heights = np.linspace(0, 3.5 * room, 8, dtype=np.float32)
    field, _, warp = _weather(knots[None, :], heights[:, None], canvas)
    hems = ON_PAPER if canvas.on_paper else random.choice(DISPLAYS)
    folds = breadth**2 * random.uniform(7, 13)
    faintest = 2 * FAINTEST if canvas.is_backlit else FAINTEST  # a screenshot's sky is the largest
    tilt = random.uniform(-0.6, 0.6)  # it may climb further on one side than on the other

    def tone_at(x: Numbers, y: Numbers) -> Numbers:
        up, turn = (canvas.height - y) / room, (x - lowest) * (tau / canvas.width)
        fanned = x + FAN * room * breadth * np.sin(turn) * up
        ray = _rays(canvas, breadth).take((fanned % canvas.width).astype(np.intp), mode="clip")
        hung = []
        for number, hem in enumerate(hems):
            bend, glow = (_along(each[3 * number], folds, x, canvas) for each in warp)
            # Its floor is wide and flat, so that the hem passes under the words.
            bowl = (0.5 - 0.5 * np.cos(turn + number * random.uniform(-0.4, 0.4))) ** 1.7
            rise = breadth**2 * hem.rise * random.uniform(0.95, 1.3) * (1 + tilt * np.sin(turn))
            level = hem.level + rise * bowl
            hung.append(
                Hung(hem, up - level - hem.bend * breadth**2 * bend * (0.38 + bowl), bowl, glow)
            )
        if canvas.on_paper:
            pleats = round(canvas.width / room / PLEAT) * fanned / canvas.width
            ribbons = [_ribbon(each, ray, pleats + random.random()) for each in hung]
            wash = np.broadcast_to(0.25 * smoothstep(0.95, 0.1, up), ray.shape)
            inked: Numbers = np.maximum.reduce([wash, *ribbons])
            return inked
        cloud = enlarge(field[None, ::-1], knots, canvas.height - heights[::-1], x, y)[0]
        cloud *= smoothstep(6, 16, np.diff(knots)[0])  # px; between close knots it draws seams
        light = sum(_curtain(each, ray) for each in hung) * (1 + 0.4 * cloud)
        # It thins out where the words mostly stand, so that their veil has little to flatten.
        aside = np.abs(x - canvas.width / 2) / (breadth * room)
        light *= 1 - 0.62 * smoothstep(0.68, 1.08, up) * smoothstep(3.5, 2, aside)
        seen = 1 - np.exp(-light * 0.92)
        tone: Numbers = 1.13 * seen * smoothstep(0, 0.12, seen) + 0.1 * np.exp(-1.6 * up)
        tone -= faintest * (1 - tone)
        tone -= 0.5 * (tone - 0.6).clip(0, None) ** 1.3  # or a bright hem burns out to a flat band
        return tone

    return smooth(tone_at, canvas, STEP_ON_PAPER if canvas.on_paper else STEP)


def low_curtain(canvas: Canvas) -> Numbers:
    """Gives the sky of a strip: a thin curtain, which sways in and out behind the land.

    Only its hem takes the body's ink. In a warm brand's, rays would pass for flames.
    """
    random, phase = Random(f"rays {canvas.seed}"), tau * canvas.phase
    folds = max(round(canvas.width / canvas.room / 5), 1)
    turn = (canvas.x / canvas.width - 0.5) * tau
    fold = folds * turn + 0.7 * np.sin(turn + random.uniform(0, tau)) + random.uniform(0.9, 2.2)
    fold += 0.6 * sin(phase)
    hem = 0.62 + 0.12 * np.sin(fold) + 0.03 * np.sin((2 * folds + 1) * turn - phase)
    above = (1 - canvas.y / canvas.height) / (1 - HEADROOM) - hem
    ray = _rays(canvas, 1.3, 0.1).take(canvas.x.astype(np.intp), mode="clip")
    # It is fullest where it is high and clear of the land, as it is near the middle.
    fullness = 0.55 + 0.45 * np.sin(fold + 0.45)
    length = np.minimum((0.4 + 0.6 * fullness) * (0.26 + 0.2 * ray), 1 - hem)
    rays = FLOOR * ((0.8 + ray) * (1 - above / length)).clip(0, 1)
    edge = 0.46 * fullness**2 * (0.5 + ray) * (1 - above / 0.13).clip(0, 1)
    tone: Numbers = (rays + edge) * smoothstep(-0.085, 0.03, above) * smoothstep(0.1, 0.5, fullness)
    return tone


def _curtain(hung: Hung, ray: Numbers) -> Numbers:
    """Gives one hem's light at night: a bright edge, the rays above it, and a wide glow."""
    hem, above, bowl, glow = hung
    height, length = above.clip(0, None), hem.rays * (0.72 + 0.7 * bowl) * (0.78 + 0.4 * ray)
    light: Numbers = 0.95 * np.exp(height * -9) * (0.8 + 0.3 * ray)
    light += (0.55 + 0.4 * ray) * np.exp(-height / length)
    light *= smoothstep(-0.085, 0.02, above)
    light += 0.17 * np.exp(np.abs(above) * -2.6)
    light *= hem.strength * (1 + 0.45 * glow)
    return light


def _ribbon(hung: Hung, ray: Numbers, pleats: Numbers) -> Numbers:
    """Gives one hem on paper, where a glow would pass for a smear or a negative.

    It is cloth with an edge, which springs from behind the range and widens as it climbs.
    """
    pleat, spread = tau * (pleats + 0.08 * hung.glow), smoothstep(0.02, 0.62, hung.bowl**0.5)
    above = hung.above + 0.085 * np.sin(pleat + 0.5 * np.sin(pleat))
    fall = (1 - above / (0.01 + hung.hem.rays * spread * (1.2 + 0.6 * ray))).clip(0, 1)
    shade = hung.hem.strength * spread**0.5 * (0.78 + 0.12 * np.cos(pleat) + 0.14 * ray)
    cloth: Numbers = smoothstep(-0.006, 0.006, above) * shade * (0.92 * fall + 0.08 * fall**6)
    return cloth


def _weather(x: Numbers, up: Numbers, canvas: Canvas) -> Weather:
    size, turn, phase = WEATHER_SIZE * canvas.room, x * (tau / canvas.width), tau * canvas.phase
    radius = (canvas.width / tau + up / 2) / size
    drift = (DRIFT * sin(phase), DRIFT * (1 - cos(phase)))
    return weather(3.7 + radius * np.cos(turn), 8.1 + radius * np.sin(turn), canvas.seed, drift)


def _along(values: Numbers, folds: float, x: Numbers, canvas: Canvas) -> Numbers:
    """Gives a row of the weather at each x, -1 to 1, with about `folds` round the strip."""
    waves = np.fft.rfft(values[:-1] - values[:-1].mean())
    numbers = np.arange(waves.size)
    waves *= np.exp(-((numbers / folds) ** 2))
    waves[:2] = 0  # one wave would tilt the whole sky
    fine = np.fft.irfft(waves, 8 * KNOTS)
    fine /= max(2 * fine.std(), 1e-9)
    places = np.linspace(0, canvas.width, fine.size, endpoint=False)
    along: Numbers = np.interp(x, places, np.tanh(fine), period=canvas.width).astype(np.float32)
    return along


def _rays(canvas: Canvas, breadth: float = 1, sway: float = 0.25) -> Numbers:
    """Tells how strong the ray is at each px along the strip, about 0 to 1.

    In a loop they change by `sway`, in units of noise.
    """
    turn, phase = lattice(0, canvas.width, 1) * (tau / canvas.width), tau * canvas.phase
    widths = np.array([[0.06], [0.19], [0.8]], np.float32) * (breadth * canvas.room)
    radius = canvas.width / tau / widths
    x, y = radius * np.cos(turn) + sway * sin(phase), radius * np.sin(turn) + sway * cos(phase)
    fine, middling, broad = simplex(x, y, canvas.seed)
    strength: Numbers = 0.5 + 0.22 * fine + 0.26 * middling + 0.26 * broad
    return strength
