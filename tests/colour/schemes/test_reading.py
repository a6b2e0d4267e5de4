"""Which schemes a page has, when each shows, and what the `colors` option does to them."""

import pytest

from mkdocs_dither.colour.inks.brand import brand_of
from mkdocs_dither.errors import DitherError
from tests.colour.css.pages import page, read

WHITE, BLACK, TEAL, GOLD = (255, 255, 255), (0, 0, 0), (0, 128, 128), (255, 215, 0)
DAY = "{ --paper: white; --ink: black; --brand: teal }"
NIGHT = "{ --paper: black; --ink: white; --brand: gold; --moon: gold }"
BASE = f"body {{ background: var(--paper); color: var(--ink) }} :root {DAY}"
TWO_MODES = page(f"{BASE} html.dark {NIGHT}")
DARK_SYSTEM = "(prefers-color-scheme: dark)"


def signals(html):
    return [(s.name, s.mode, s.selector, s.media) for s in read(html).schemes]


def material(css, *entries, scheme="default"):
    """The skeleton of a Material page. Each entry is a scheme and a primary."""
    inputs = "".join(
        f"<input data-md-color-scheme='{name}' data-md-color-primary={primary}>"
        for name, primary in entries
    )
    return (
        f"<style>{css}</style><body data-md-color-scheme={scheme}>{inputs}<main class=md-main>"
        "<div class='md-main__inner md-grid'><div class=md-sidebar></div><div class=md-content>"
        "<article class='md-content__inner md-typeset'>"
    )


def test_a_class_on_html_switches_an_unknown_theme():
    assert signals(TWO_MODES) == [
        ("default", "light", "body", ""),
        ("dark", "dark", "html.dark body", ""),
    ]


def test_the_page_as_built_is_the_catch_all():
    assert signals(page(f"{BASE} body[data-theme=dim] {NIGHT}", body="data-theme=dim")) == [
        ("default", "light", 'body:not(body[data-theme="dim"])', ""),
        ("dim", "dark", "body", ""),
    ]


def test_a_look_reached_by_switch_or_by_system_has_a_scheme_for_each():
    css = f"""{BASE} html[data-theme=dark] {NIGHT}
        @media {DARK_SYSTEM} {{ html:not([data-theme=light]) {NIGHT} }}"""
    neither = 'body:not(html[data-theme="dark"] body, html[data-theme="light"] body)'
    assert signals(page(css)) == [
        ("default", "light", "body", ""),
        ("dark", "dark", neither, DARK_SYSTEM),
        ("dark", "dark", 'html[data-theme="dark"] body', ""),
    ]


def test_utility_classes_and_idle_switches_add_no_scheme():
    assert len(read(page(f"{BASE} .bg-dark {NIGHT} .dark pre {NIGHT}")).schemes) == 1


def test_darkness_comes_from_the_ground_and_names_are_escaped():
    css = f"{BASE} [data-md-color-scheme^=light] {NIGHT}"
    html = material(css, ("default", "red"), ('light"]</style>', "red"))
    assert signals(html)[1][1:3] == ("dark", 'body[data-md-color-scheme="light\\"]\\3c /style>"]')


def test_the_primary_is_named_only_where_it_tells_schemes_apart():
    css = f"""{BASE} [data-md-color-scheme=slate] {NIGHT}
        [data-md-color-primary=teal] {{ --md-primary-fg-color: teal }}"""
    entries = [("slate", "red"), ("default", "red"), ("default", "teal"), ("default", "red")]
    assert [selector for _, _, selector, _ in signals(material(css, *entries))] == [
        "body",
        'body[data-md-color-scheme="default"][data-md-color-primary="teal"]',
        'body[data-md-color-scheme="slate"]',
    ]


def test_a_built_page_gets_a_paragraph_planted_beside_its_own():
    css = "body { background: white } .prose > p { color: teal } .prose a { color: gold }"
    (scheme,) = read(f"<style>{css}</style><main><div class=prose><h1>T</h1><p>x").schemes
    assert (scheme.text, scheme.link, scheme.body_text) == (TEAL, GOLD, BLACK)


def test_an_origin_follows_var_to_where_the_colour_is_written():
    assert read(TWO_MODES).schemes[1].origins["ground"] == "<style>: html.dark { --paper }"


@pytest.mark.parametrize(
    ("css", "ground"),
    [("", WHITE), ("body { background: linear-gradient(#000, #222 80%) }", (17, 17, 17))],
)
def test_an_uncertain_ground_is_noted_until_it_is_set(css, ground):
    reading = read(page(css))
    (note,) = reading.notes
    assert reading.schemes[0].ground == ground
    assert "`colors.ground`" in note
    assert read(page(css), overrides={"any": {"ground": "black"}}).notes == ()


def test_a_modes_override_beats_the_shared_one_and_var_resolves_per_scheme():
    overrides = {"any": {"link": "var(--brand)", "primary": "teal"}, "dark": {"primary": "#fff8"}}
    light, dark = read(TWO_MODES, overrides=overrides).schemes
    assert (light.link, light.primary, dark.link, dark.primary) == (TEAL, TEAL, GOLD, (136,) * 3)
    assert dark.origins["primary"] == "option colors.dark.primary"


def test_an_overridden_ground_decides_the_mode():
    overrides = {"any": {"ground": "navy"}, "dark": {"text": "gold"}, "light": {"text": "teal"}}
    (scheme,) = read(page(BASE), overrides=overrides).schemes
    assert (scheme.mode, scheme.text) == ("dark", GOLD)


def test_a_token_of_one_scheme_leaves_the_others_alone():
    reading = read(TWO_MODES, overrides={"any": {"primary": "var(--moon)"}})
    (note,) = reading.notes
    assert [scheme.primary for scheme in reading.schemes] == [TEAL, GOLD]
    assert "`colors.primary`" in note


@pytest.mark.parametrize(
    ("value", "fix"),
    [("bleu", "Use a CSS colour"), ("red; x", "Use a CSS colour"), ("var(--absent)", "Define")],
)
def test_a_bad_override_is_refused_even_for_a_mode_that_never_shows(value, fix):
    with pytest.raises(DitherError) as caught:
        read(page(BASE), overrides={"dark": {"primary": value}})
    assert all(part in str(caught.value) for part in ("`colors.dark.primary`", value, fix))


@pytest.mark.parametrize(
    ("css", "is_stock"),
    [
        (".md-grid { max-width: 90rem }", False),
        ("@media (min-width: 2400px) { .md-main__inner { margin-inline: 0 } }", False),
        ("body.wide { .md-grid:has(table) { MAX-WIDTH: none } }", False),
        (":root { font-size: 150% }", False),
        ("main > div { padding: 0 1em }", False),
        ("[class*=grid] { width: 100% }", False),
        (".md-sidebar { position: fixed; left: 0 }", False),
        (".md-content { margin-right: -10rem }", False),
        ("@media print { .md-grid { max-width: none } }", True),
        (".md-grid { color: red; margin-top: 0 } .md-content { max-width: 40em }", True),
        (".md-typeset { font-size: 1rem } .md-typeset div, .card { width: 50% }", True),
        ("body::before { position: fixed; inset: 0 }", True),
    ],
)
def test_rules_that_may_move_the_column(css, is_stock):
    assert read(material(css)).column_is_stock is is_stock


@pytest.mark.parametrize(("path", "is_stock"), [("site.css", False), ("fonts/sans.css", True)])
def test_an_unread_stylesheet_may_move_the_column(path, is_stock):
    html = f"<link rel=stylesheet href=https://example.invalid/{path}>{material('')}"
    assert read(html).column_is_stock is is_stock


@pytest.mark.parametrize(
    ("body", "css", "colours"),
    [
        ("bgcolor=#000000 text=#ffffff link=gold", "", (BLACK, WHITE, GOLD)),
        ("BGCOLOR=' 008080 ' text=White link=#FFD700", "", (TEAL, WHITE, GOLD)),
        (
            "bgcolor=black text='red;}' link=red",
            "@layer a { * { color: teal } }",
            (BLACK, TEAL, TEAL),
        ),
    ],
)
def test_an_old_pages_attributes_are_read_and_any_rule_beats_them(body, css, colours):
    (scheme,) = read(page(css, body=body)).schemes
    assert (scheme.ground, scheme.text, scheme.link) == colours


def test_an_underline_is_the_accent_and_a_class_that_hides_the_text_is_no_scheme():
    css = f"""{BASE} html.dark {NIGHT} .dark-theme {{ --ink: #eee }}
        a {{ color: var(--ink); text-decoration-color: tomato }}"""
    schemes = read(page(css.replace("--brand", "--unknown"))).schemes
    assert [(each.name, brand_of(each)) for each in schemes] == [
        ("default", (255, 99, 71)),
        ("dark", (255, 99, 71)),
    ]


def test_a_sky_that_is_too_light_is_noted():
    assert read(page(BASE), overrides={"any": {"sky": "#001a3a"}}).notes == ()
    (note,) = read(page(BASE), overrides={"any": {"sky": "skyblue"}}).notes
    assert "`colors.sky`: #87ceeb is too light" in note
