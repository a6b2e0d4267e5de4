# ruff: noqa: E501 (one stylesheet a line)
"""Chromium is the oracle: for each stylesheet, we compute the colours that it computes."""

import pytest

from tests.colour.css.pages import disagreements, page, read

pytestmark = pytest.mark.slow

COLOURS = """
    RebeccaPurple
    #1a3
    #1a38
    #12ab3480
    #12ab3
    transparent
    currentColor
    LinkText
    GrayText
    rgb(10 20 30 / 40%)
    RGBA(10, 20, 30, .4)
    rgb(10%, 50%, 90%)
    rgb(10%, 50, 90)
    rgb(10% 50 none)
    rgb(300 -20 1e2)
    rgb(10, 20 30)
    rgb(10 20 30 40)
    rgb(10, 20, 30, )
    rgb(calc(1 / 0) calc(0 / 0) 0)
    hsl(200 60 40)
    hsl(200, 60, 40)
    hsla(-0.3turn, 60%, 40%, 150%)
    hsl(2rad 160% 40%)
    hsl(200, 160%, 40%)
    hsl(20% 60% 40%)
    hsl(calc(100deg + 50grad) calc(20% * 3) clamp(10%, 80%, 45%))
    hsl(calc(100 + 50deg) 50% 50%)
    hwb(120 70% 60%)
    lab(60% -40% 50)
    lch(50 200 300)
    lch(120 -20 300)
    hsl(10 -50% 50%)
    rgb(1e999 0 0)
    oklab(60% 0.1 -25%)
    oklch(0.7 0.4 145)
    oklch(70% 50% none / .5)
    oklch(0.6, 0.1, 20)
    color(srgb-linear .2 40% .6)
    color(display-p3 0 1 .3)
    color(a98-rgb .3 .5 .7)
    color(prophoto-rgb .3 .5 .7)
    color(xyz .2 .3 .4)
    color(xyz-d50 .2 .3 .4 / .7)
    color(hsl .2 .3 .4)
    light-dark(teal, orange)
    light-dark(teal)
    contrast-color(navy)
    color-mix(in srgb, red, blue)
    color-mix(in srgb-linear, 30% red, blue)
    color-mix(in oklab, red 20%, blue 30%)
    color-mix(in lab, red 80%, blue 60%)
    color-mix(in oklch, white, blue)
    color-mix(in oklch, black 30%, gold)
    color-mix(in lch, gray, teal)
    color-mix(in oklch longer hue, red, blue)
    color-mix(in hsl decreasing hue, orange, teal 70%)
    color-mix(in hwb, #f008, lime)
    color-mix(in oklch, teal 40%, transparent)
    color-mix(in srgb, currentcolor 50%, white)
    color-mix(in srgb, red calc(10% * 3), color-mix(in xyz, lime, blue))
    color-mix(in oklch, oklch(.5 none 30), oklch(.7 .1 none))
    color-mix(in srgb, red 120%, blue)
    color-mix(in srgb longer hue, red, blue)
    color-mix(in srgb, red 0%, blue 0%)
    color-mix(in srgb, hsl(0 100% 150%), black)
    color-mix(in srgb, rgb(400 0 0), black)
    rgb(from teal b g r / 50%)
    rgb(from #08f8 calc(r + 40) g calc(b / 2))
    hsl(from tomato calc(h + 180) s calc(l - 20))
    hsl(from gray h 50% l)
    hwb(from tomato h calc(w + 20) b)
    lch(from teal calc(l * 1.2) c calc(h - 30) / calc(alpha / 2))
    oklch(from teal max(l, .8) calc((c + .1) / 2) h)
    oklch(from teal calc(l + 10%) c h)
    oklch(from light-dark(navy, pink) round(l, .25) calc(c * sin(30deg)) calc(h * pow(2, -1)))
    oklab(from currentcolor calc(1 - l) b a)
    color(from teal display-p3 g r b)
    rgb(from teal x g b)
"""

SHEETS = """
    p { color: red } p { color: teal }
    #m p { color: teal } .doc.doc.doc p { color: red }
    p { color: teal ! IMPORTANT } #m p { color: red }
    p { COLOR: teal; color: nonsense; color: 12px; color: }
    p { color: red; color: var(--absent) } main { color: teal }
    p { *color: red; color: teal; ;; top left; background: gold }
    p { col\\6f r: teal } /* p { color: red } */
    p { content: "}"; color: teal; background: url(a}b;c.png) gold }
    p { color: teal }; p { color: red }
    } p { color: red } a { color: teal }
    p { color: teal
    <!-- p { color: teal } -->
    body { color: teal } a { color: inherit }
    body { color: teal } p { color: initial } a { color: unset }
    a { color: red } a { color: revert }
    body { color: teal } a { all: unset }
    a:link { color: teal } a:visited, a:hover { color: red }
    a[href^="#"]:not(.x, [target]) { color: teal }
    :where(#m) p { color: red } main p { color: teal }
    :is(#none, main) p { color: teal } .doc p { color: red }
    :is(:nonsense, p) { color: teal }
    p, :nonsense { color: red }
    p, ::-moz-selection { color: red }
    p, a >> b { color: red }
    p, { color: red }
    p, ::backdrop, ::-webkit-scrollbar, :host { color: teal }
    p::before, p:first-line { color: red }
    h1 + p { color: teal } main > :nth-child(2) > :only-child { color: gold }
    body:has(> main h1) { color: teal } body:has(table) { color: red }
    main:has(main p) { color: red } h1:has(+ p > a) + p { background: gold }
    .absent, .d\\6f c p { color: teal } :not(.absent, .gone) > a { color: gold }
    p:dir(ltr) { color: teal } a:not(:focus-visible):defined { color: gold }
    HTML BODY P { color: teal } .DOC p { color: red }
    html { background: navy } body { background: #fff8 } main { background-color: #f003 }
    body { background-color: red; background: none }
    body { background: url(a.png), url("b.png") center / cover no-repeat fixed gold }
    body { background: gold; background: red blue }
    html { background: #f008 } body { background: inherit }
    body { color: teal; background: currentcolor }
    :root { --a: red; --b: var(--a) } body { --a: teal } p { color: var(--b) } a { color: var(--a) }
    :root { --A: red; --a: teal } p { color: var(--a) }
    p { color: var(--x, var(--y, teal)) }
    p { --a: var(--b, red); --b: var(--a, red); color: var(--a, teal) }
    :root { --a: red } p { --a: var(--a); color: var(--a, teal) }
    :root { --a: red } p { --a: var(--absent); color: var(--a, teal) }
    :root { --a: red } p { --a: initial; color: var(--a, teal) }
    :root { --a: teal } p { --a: red; --a: inherit; color: var(--a) }
    p { --on: ; --a: var(--on) teal; color: var(--a, red) }
    p { --on:; color: var(--absent,) var(--on) teal }
    p { --h: 200; color: hsl(var(--h)deg 50% 50%) } main { color: teal }
    p { --h: 200; color: hsl(calc((var(--h) + 20) * 1deg) 50% 50%) }
    p { --rgb: 10, 120, 130; color: rgba(var(--rgb), var(--o, .5)) }
    p { --a: teal !important; --a: red; color: var(--a) }
    p { --a: { color: red }; color: teal }
    p { color: var(a, red) } main { color: teal }
    p { color: teal; color: var(a) }
    @property --a { syntax: "<color>"; inherits: false; initial-value: teal } body { --a: red } p { color: var(--a) }
    @property --a { syntax: "*"; inherits: true } body { --a: teal } p { color: var(--a) }
    :root { color-scheme: dark }
    :root { color-scheme: light dark } p { color: light-dark(teal, gold) }
    body { color: light-dark(teal, red) } p { color-scheme: dark }
    :root { --a: light-dark(red, gold) } p { color-scheme: only dark; color: var(--a) }
    @media print { p { color: red } } @media not print { a { color: teal } }
    @media only screen and (min-width: 60em) and (max-width: 2000px) { p { color: teal } }
    @media (max-width: 600px), (orientation: portrait) { p { color: red } }
    @media (400px < width <= 1366px) { p { color: teal } } @media (width > 1366px) { p { color: red } }
    @media (min-width: calc(40em + 1px)) { p { color: teal } }
    @media not all and (prefers-color-scheme: light) { p { color: gold } }
    @media ((hover) or (nonsense)) and (not (forced-colors)) { p { color: teal } }
    @media not (nonsense: 1) { p { color: red } } @media screen and { a { color: red } }
    @media (prefers-contrast: more), (min-aspect-ratio: 3/1), (min-resolution: 2dppx) { p { color: red } }
    @media screen { @media (prefers-color-scheme: dark) { body { background: #111; color: #eee } } }
    @supports (color: oklch(0 0 0)) and (display: grid) { p { color: teal } }
    @supports not (color: color-mix(in lab, red, red)) { p { color: red } }
    @supports (color: nonsense) or (-moz-appearance: none) or (foo: bar) { p { color: red } }
    @supports selector(:has(a)) and (--a: b) { p { color: teal } }
    @container (min-width: 1px) { p { color: red } } @starting-style { p { color: red } }
    @keyframes p { from { color: red } } @font-face { color: red } @nonsense { p { color: red } }
    p { color: teal } @layer a { #m p { color: red } }
    @layer b, a; @layer a { p { color: teal } } @layer b { #m p { color: red } }
    @layer a { p { color: teal !important } } @layer b { p { color: red !important } } p { color: red !important }
    @layer a { p { color: teal } @layer b { #m p { color: red } } }
    @layer a.x { p { color: red } } @layer b { p { color: teal } } @layer a.y { p { color: red } }
    @layer { #m p { color: red } } @layer { p { color: teal } }
    @layer a { p { color: teal } } p { color: red; color: revert-layer }
    main { p { color: teal; > a { color: gold } } }
    p { #m & { color: teal } color: red }
    #none, main { & p { color: teal } } .doc p { color: red }
    p { color: red; @media screen { color: blue } color: teal; a:not(:hover) { color: gold } }
    h1 { + p { color: teal } :not(&) > a { color: gold } }
    .doc { &-x, &.x { color: red } }
    @scope (main) { p { color: teal } :scope { background: gold } } p { color: red }
    @scope (body) to (main) { p { color: red } }
    @scope (body) to (table) { p { color: teal } }
"""

PAGES = [
    page("#m, body { color: red }", body='style="color: teal; --a: gold"'),
    page("body { color: teal !important }", body='style="color: red"'),
    page(head='<meta name="color-scheme" content="light dark">'),
    page(head='<style media="(prefers-color-scheme: dark)">p { color: teal }</style>'),
    page(head='<style type="text/less">p { color: red }</style>'),
    page(head="<noscript><style>p { color: red }</style></noscript>"),
    page(head="<script>'<style>p { color: red }</style>'</script>"),
    '<style>body > p { color: teal } p p { color: red }</style><p><p><a href="#dither-probe">a</a>',
]


def lines(table):
    return [line.strip() for line in table.strip().splitlines()]


@pytest.fixture(scope="module")
def tabs(browser):
    size = {"width": 1366, "height": 768}
    contexts = [browser.new_context(viewport=size, color_scheme=m) for m in ("light", "dark")]
    yield [context.new_page() for context in contexts]
    for context in contexts:
        context.close()


def check(tabs, html):
    reading = read(html)
    depends_on_system = "color-scheme" in html
    for tab in tabs if depends_on_system else tabs[:1]:
        tab.evaluate("(html) => { document.open(); document.write(html); document.close() }", html)
        assert disagreements(reading, tab) == {}


@pytest.mark.parametrize("colour", lines(COLOURS))
def test_colour_values(tabs, colour):
    check(tabs, page(f"body {{ color: #a52 }} p {{ color: #25a; color: {colour} }}"))


@pytest.mark.parametrize("css", lines(SHEETS))
def test_stylesheets(tabs, css):
    check(tabs, page(css))


@pytest.mark.parametrize("html", PAGES, ids=range(len(PAGES)))
def test_markup(tabs, html):
    for tab in tabs:
        tab.reload()  # rewriting a document keeps its color-scheme meta
    check(tabs, html)
