"""Dunes that run down to the sea: the coast of a desert."""

from dataclasses import replace
from random import Random

import numpy as np

from mkdocs_dither.fields.canvas import Canvas
from mkdocs_dither.fields.lands.sand import corner, desert_of
from mkdocs_dither.fields.shared.land import Land, Sky
from mkdocs_dither.fields.shared.peak import Peak
from mkdocs_dither.fields.shared.peaks import answering, paint_peaks
from mkdocs_dither.fields.shared.valley import half_view, highest
from mkdocs_dither.fields.shared.water import Shore, paint_water, waterline
from mkdocs_dither.maths import Numbers

SEA_LEVEL = 0.43  # of the room


def across(sky: Sky, canvas: Canvas) -> Numbers:
    random, room = Random(f"shore {canvas.seed}"), canvas.room
    half, line = half_view(canvas), waterline(sky, SEA_LEVEL, canvas)
    form = replace(desert_of(canvas.seed).terrain.form, hollow=1.8)
    middle = sky.source.x if sky.source else canvas.width / 2
    side = 1 if middle < canvas.width / 2 else -1
    shores = []
    for near, far, down, tall, pale, strong in (
        (0.2, 1.5, 0.02, 0.2, 0.34, 0.56),
        (0.25, 1.7, 0.3, 0.36, 0.44, 0.76),
        (0.1, 1.2, 0.65, 0.5, 0.52, 0.92),
        (-0.1, 0.5, 1.12, 0.48, 0.6, 1.05),
    ):
        foot, peaks = line + down * (canvas.height - line), []
        for way, tip in ((side, near), (-side, far)):
            toe = middle + way * half * (tip + random.uniform(-0.08, 0.08))
            size, row = 0.8, []
            while abs(toe - canvas.width / 2) < canvas.width / 2:
                height = room * tall * size * random.uniform(0.85, 1.1)
                reach = max(height * random.uniform(3, 3.8) * min(half / room / 1.4, 1), 8)
                x = toe + way * reach
                height = min(
                    height, float(highest(sky, np.array([x]), canvas)[0]) - (canvas.height - foot)
                )
                if height > 1:
                    row.append(
                        Peak(
                            x,
                            foot - height,
                            foot,
                            reach,
                            reach,
                            -way,
                            pale,
                            strong,
                            form,
                            random.getrandbits(30),
                            mist=0.55,
                        )
                    )
                toe, size = toe + way * reach * random.uniform(0.6, 0.9), min(size * 1.2, 1.3)
            peaks += reversed(row)
        peaks = answering(peaks, sky._replace(resting=None, clear=sky.showing), canvas)
        shores.append(Shore(foot, lambda tone, at, peaks=peaks: paint_peaks(tone, peaks, sky, at)))
    return paint_water(sky, line, shores, 1, canvas)


SHORE = Land(across, corner)
