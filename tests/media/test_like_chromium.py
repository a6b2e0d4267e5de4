"""An SVG has the pixels that Chromium gives it in an `<img>`, in light mode."""

from base64 import b64encode

import numpy as np
import pytest
from PIL import Image

from mkdocs_dither.media.images import open_image
from tests.support.drawn import svg

SIDE, COLUMNS = 96, 12
GROUND = (128, 160, 128, 255)
FLAG = "M20 20h50l-15 15l15 15h-40v30h-10z"


def flag(style="", attributes="", css="", view="0 0 100 100"):
    """A lopsided shape that shows any turn, beside a square that no case touches."""
    shape = f'<path id="a" class="a" d="{FLAG}" style="{style}" {attributes}/>'
    body = f'<style>{css}</style><g>{shape}</g><rect x="80" y="80" width="15" height="15"/>'
    return svg(body, f'viewBox="{view}"')


CASES = {
    "display-p3 after a fallback": flag("fill:#00f;fill:color(display-p3 1 0.83 0)"),
    "a fallback before nonsense": flag("fill:#00f;fill:colour(1 0 0)", 'fill="red"'),
    "nonsense over an attribute": flag("fill:nonsense", 'fill="red"'),
    "oklch attribute": flag("", 'fill="none" stroke="oklch(0.6 0.2 30)" stroke-width="8"'),
    "slash alpha": flag("fill:rgb(200 30 30 / 50%)"),
    "light-dark": flag("fill:light-dark(red, blue)"),
    "a dark color-scheme": flag("color-scheme:dark;fill:light-dark(red, blue)"),
    "mixed with currentColor": flag("fill:color-mix(in srgb, currentColor, blue)", 'color="red"'),
    "inherited currentColor": flag("color:lab(50 60 30)", css="g{fill:currentColor}"),
    "relative colour": flag("fill:hsl(from red calc(h + 200) s l)"),
    "system colour": flag("fill:Canvas"),
    "capitals": flag("FILL: RED; Opacity: 50%"),
    "media": flag(
        css="@media (prefers-color-scheme:light){.a{fill:red}}"
        "@media (prefers-color-scheme:dark){.a{fill:#fff}}@media print{.a{display:none}}"
    ),
    "supports, layers and nesting": flag(
        css="@layer x{#a{fill:blue}}@supports (color:oklch(0 0 0)){g{.a{fill:red}}}"
    ),
    "important": flag("fill:blue", css=":is(path):not(.b){fill:red!important}"),
    "unset": flag("fill:unset", 'fill="red"', "g{fill:blue}"),
    "initial": flag("fill:initial", css="g{fill:blue}"),
    "hidden": flag(css="g>:first-child{display:none}"),
    "shown again": flag("display:inline", 'display="none"'),
    "variables": flag("", 'fill="var(--a)"', ":root{--a:blue}g{--a:var(--b, oklab(.6 .2 .1))}"),
    "a variable with no value": flag("fill:var(--a)", css="g{fill:blue}"),
    "calc": flag("stroke:red;stroke-width:calc(var(--w) * 2);--w:4px"),
    "a shadow": flag("filter:drop-shadow(9px 9px 0 color(srgb 1 0 0))"),
    "geometry": flag("d:path('M0 0h60v30z')", css="rect{x:10px;width:60px}"),
    "rotate": flag("transform:rotate(180deg);transform-origin:center"),
    "over an attribute": flag("transform:translate(10px,20%) scale(.7)", 'transform="rotate(30)"'),
    "none": flag("transform:none", 'transform="rotate(30)"'),
    "origin attribute": flag("", 'transform="rotate(90)" transform-origin="50 40"'),
    "origin in words": flag("transform:scale(.5) skewX(.1rad);transform-origin:bottom left"),
    "shifted view": flag("rotate:.25turn;transform-origin:40% 30%", view="-20 -10 120 120"),
    "separate moves": flag("scale:50% 1;rotate:20deg;translate:20px", 'transform="translate(9)"'),
    "mirror": flag("transform:rotateY(180deg) translate3d(9px,0,0);transform-origin:50%"),
    "matrix": flag("transform:matrix(1,.2,0,1,5,-9) skew(9deg,4deg)"),
    "own box": flag("rotate:90deg;transform-box:fill-box;transform-origin:center"),
    "a group's box": flag(css="g{transform:translateX(50%) scale(.5);transform-box:fill-box}"),
    "the whole drawing": flag(css="svg{transform:scaleX(-1)}", view="-20 -10 120 120"),
    "a ground": flag(css="svg{background:oklch(0.6 0.2 30)}"),
    "stops": svg(
        "<style>linearGradient stop+stop{stop-color:hwb(200 0% 0%)}</style>"
        '<linearGradient id="g"><stop offset=".5" stop-color="color(srgb 1 0 0)"/>'
        '<stop offset=".5"/></linearGradient><circle r="140" style="fill:url(\'#g\')"/>'
    ),
    "variables through use": svg(
        f'<symbol id="s"><path d="{FLAG}" style="fill:var(--c, red)"/></symbol>'
        '<use href="#s" style="--c:blue"/><use href="#s" x="60" y="60"/>',
        'viewBox="0 0 150 150"',
    ),
    "a design tool's blur": svg(
        '<foreignObject width="99" height="99"><div xmlns="http://www.w3.org/1999/xhtml" '
        f'style="backdrop-filter:blur(2px)"/></foreignObject><path d="{FLAG}"/>'
    ),
}


@pytest.mark.slow
def test_each_svg_is_drawn_as_chromium_draws_it(open_tab):
    tab = open_tab(None, (SIDE * COLUMNS, SIDE * (len(CASES) // COLUMNS + 1)))
    sources = (b64encode(each.encode()).decode() for each in CASES.values())
    tab.page.set_content(
        f"<style>body{{margin:0;background:rgb{GROUND[:3]}}}img{{float:left;width:{SIDE}px}}</style>"
        + "".join(f'<img src="data:image/svg+xml;base64,{each}">' for each in sources)
    )
    shot, different = tab.pixels(), {}
    for number, (name, text) in enumerate(CASES.items()):
        top, left = (SIDE * each for each in divmod(number, COLUMNS))
        ours = open_image(name, "emblem", content=text.encode()).resize((SIDE, SIDE), Image.BOX)
        ours = Image.alpha_composite(Image.new("RGBA", ours.size, GROUND), ours).convert("RGB")
        errors = np.abs(np.asarray(ours, int) - shot[top : top + SIDE, left : left + SIDE])
        if (share := (errors.max(axis=2) > 40).mean()) > 0.004:
            different[name] = share
    assert different == {}
