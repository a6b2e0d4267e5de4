"""Pasting what is copied, where the preview says, gives the chosen picture and loses nothing."""

from dataclasses import replace

import pytest

from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.preview.choice import CONTROLS, choose
from mkdocs_dither.preview.studio import Studio, load_named
from tests.preview.pasting import paste

BLOCK = """\
site_name: A
plugins:
  - search
  - dither:  # keep 1
      enabled: !ENV [DITHER, true]  # keep 2
      Dot-Size: &size 3  # keep 3
      backgrounds:
        - dunes  # keep 4
        # keep 5
        - field: type
          name: mark
          text: !ENV [MARK, "Acme: #1"]
          hue: 120  # keep 6

      colors: {primary: '#0f766e'}  # keep 7
      cards: true
      pages:
        api/: mark-2  # keep 8

  # keep 9
  - tags
extra:
  size: *size
"""
MARK = "{field: type, name: mark, hue: 120}"
TABLE = """\
[{0}]  # keep 1
dot-size = 3  # keep 2
backgrounds = [  # keep 5
  "dunes",  # keep 6
  {{ field = "type", name = "mark", text = "Acme: \\"#1\\"", hue = 120 }},  # keep 7
]

[{0}.pages]
"api/" = "mark-2"  # keep 3

# keep 4
[other]
hue = 1
"""
ENTRY_TABLES = """\
[[tool.mkdocs-dither.backgrounds]]
field = "dunes"
[tool.ruff]  # keep 1
line-length = 100
[[tool.mkdocs-dither.backgrounds]]  # keep 2
field = "art.py:dunes"
name = "mark"
hue = 120
"""
ONE_ENTRY = """\
plugins:
- dither:
    backgrounds:  # keep 1
      field: type  # keep 2
      name: mark
      text: !ENV [MARK, Acme]
"""
LIST_OVER_LINES = """\
markdown_extensions:
    -   toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}
plugins:
    -   dither:
            backgrounds: [  # keep 1
                dunes,  # keep 2
                { field: type, name: mark, hue: 120 },  # keep 3
            ]
"""
ZENSICAL = '[project]\nsite_name = "A"\n'
SPHINX = 'extensions = ["mkdocs_dither.sphinx"]\n'
NAMED = "site_name: A\n"
PROJECTS = {
    "block": {"mkdocs.yml": BLOCK},
    "bom and crlf": {"mkdocs.yml": "\ufeff" + BLOCK.replace("\n", "\r\n")},
    "bare": {"mkdocs.yml": NAMED + "plugins:\n- dither  # keep 1\n- tags\n"},
    "empty": {"mkdocs.yml": NAMED + "plugins:\n  dither:  # keep 1\n  tags: {}\n"},
    "null": {"mkdocs.yml": NAMED + "plugins:\n  - dither: ~"},
    "braces": {"mkdocs.yml": NAMED + f"plugins:\n  - dither: {{backgrounds: [dunes, {MARK}]}}\n"},
    "comment in brackets": {
        "mkdocs.yml": NAMED + f"plugins:\n- dither:\n    backgrounds: [dunes, # keep\n      {MARK}]"
    },
    "brackets": {"mkdocs.yml": NAMED + "plugins: [search, dither, tags]\n"},
    "braces in brackets": {"mkdocs.yml": NAMED + "plugins: [dither: {fps: 12}, tags]\n"},
    "one entry": {"mkdocs.yml": NAMED + ONE_ENTRY},
    "list over lines": {"mkdocs.yml": NAMED + LIST_OVER_LINES},
    "one string": {"mkdocs.yml": NAMED + "plugins:\n- dither:\n    backgrounds: signal, dunes\n"},
    "name taken": {
        "mkdocs.yml": NAMED + "plugins:\n- dither:\n    backgrounds:\n    - art.py:dunes\n"
    },
    "alias": {"mkdocs.yml": NAMED + "extra: &ours {fps: 12}\nplugins:\n  - dither: *ours\n"},
    "group": {
        "mkdocs.yml": NAMED + "plugins:\n  - group:\n      enabled: !ENV CI\n      plugins:\n"
        "        - tags\n        - dither:\n            fps: 12\n"
    },
    "inherited": {
        "mkdocs.yml": NAMED + "INHERIT: base.yml\nplugins:\n  tags: {}\n",
        "base.yml": "plugins:\n  dither:\n    fps: 12\n",
    },
    "half inherited": {
        "mkdocs.yml": NAMED + "INHERIT: base.yml\nplugins:\n  dither:\n    fps: 12\n",
        "base.yml": f"plugins:\n  dither:\n    backgrounds: [dunes, {MARK}]\n",
    },
    "unlisted": {"mkdocs.yml": "plugins:\n  - tags:\n      a: 1\n\n" + NAMED},
    "unlisted in brackets": {"mkdocs.yml": NAMED + "plugins: [tags]\n"},
    "no plugins": {"mkdocs.yml": NAMED},
    "zensical": {"zensical.toml": ZENSICAL + TABLE.format("project.plugins.dither")},
    "zensical unlisted": {"zensical.toml": ZENSICAL},
    "zensical with a list": {"zensical.toml": ZENSICAL + 'plugins = ["search"]\n'},
    "zensical by name": {"zensical.toml": ZENSICAL + 'plugins = ["dither"]  # keep 1\n'},
    "zensical in braces": {"zensical.toml": ZENSICAL + "plugins = [{dither = {fps = 9}}]"},
    "zensical dotted": {"zensical.toml": ZENSICAL + "plugins.dither.fps = 9  # keep 1\n"},
    "zensical, more tables": {"zensical.toml": ZENSICAL + "[project.theme]\n[other]\na = 1\n"},
    "toml with bom and crlf": {
        "pyproject.toml": "\ufeff" + TABLE.format("tool.mkdocs-dither").replace("\n", "\r\n")
    },
    "sphinx": {"conf.py": SPHINX},
    "sphinx with options": {"conf.py": SPHINX + 'dither = {\n    "fps": 9,  # keep 1\n}\n'},
    "pyproject": {"pyproject.toml": TABLE.format("tool.mkdocs-dither")},
    "pyproject beside": {"zensical.toml": ZENSICAL, "pyproject.toml": ENTRY_TABLES},
}
QUERIES = [
    {},
    {"layout": "wallpaper", "contrast": "strict", "grain": "0.5", "dot_size": "2", "hue": "40"},
    {"field": "eclipse", "layout": "frame", "contrast": "none", "seed": "7", "motion": "true"},
    {"field": "mark", "hue": "200", "intensity": "1.5"},
    {"field": "dunes-original", "contrast": "readable"},
]


def write(folder, files):
    for name, text in ({"art.py": ""} | files).items():
        (folder / name).write_bytes(text.encode())
    return Studio(load_named(None), {})


def pasted(studio, query):
    copied = studio.written.paste(choose(studio, query).changes)
    return paste(studio.project.base, copied.text, copied.where)


def others_of(config):
    plugins = config.get("plugins", [])
    return [each for each in plugins if "dither" not in str(each)]


@pytest.mark.parametrize("files", PROJECTS.values(), ids=PROJECTS)
def test_pasting_gives_the_picture_and_keeps_the_rest(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    for query in QUERIES:
        (tmp_path / "pyproject.toml").unlink(missing_ok=True)
        studio = write(tmp_path, files)
        if query.get("field", "dunes") not in studio.offers:
            continue
        chosen, before = choose(studio, query), studio.project
        pasted(studio, query)
        after = load_named(None)

        first, shown = (
            next(iter(Plan(each).pictures.values())) for each in (after, chosen.project)
        )
        layout = shown.settings.layout
        assert (first.name, first.recipe(layout, "strip")) == (
            shown.name,
            shown.recipe(layout, "strip"),
        )
        assert choose(Studio(after, {}), {}).controls == chosen.controls

        changeable = {name: getattr(before.settings, name) for name in (*CONTROLS, "backgrounds")}
        assert replace(after.settings, **changeable) == before.settings
        if "backgrounds" in before.settings.chosen:
            assert set(after.settings.names) >= set(before.settings.names)
        assert others_of(after.config) == others_of(before.config) or "plugins" not in before.config
        text = "".join((tmp_path / name).read_text("utf-8") for name in files)
        for kept in ("# keep", "!ENV", "!!python"):
            assert text.count(kept) == "".join(files.values()).count(kept)


def test_only_what_changed_is_rewritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    studio = write(tmp_path, PROJECTS["block"])
    assert "plugins" not in studio.written.paste(choose(studio, {}).changes).text
    assert pasted(studio, {}) == BLOCK
    dunes = "        - dunes  # keep 4\n"
    expected = BLOCK.replace("size 3", "size 2").replace(dunes, "")
    expected = expected.replace("120  # keep 6\n", f"200  # keep 6\n{dunes}")
    expected = expected.replace("keep 8\n", "keep 8\n      layout: closing\n")
    query = {"field": "mark", "hue": "200", "dot_size": "2", "layout": "closing"}
    assert pasted(studio, query) == expected


def test_a_site_with_the_default_plugins_keeps_its_search(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pasted(write(tmp_path, PROJECTS["no plugins"]), {"hue": "4"})
    assert load_named(None).config["plugins"] == ["search", {"dither": {"hue": 4}}]


def test_in_toml_only_what_changed_is_rewritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "[tool.a]\n\n# about b\nseed = 1\n\n"
    text += "[tool.mkdocs-dither]\nsite_name = 'A'\nhue   = 9 # c\n\n# d\n[e]\n"
    studio = write(tmp_path, {"pyproject.toml": text})
    assert pasted(studio, {}) == text
    expected = text.replace("9 # c\n", "4 # c\nseed = 7\n")
    assert pasted(studio, {"hue": "4", "seed": "7"}) == expected


@pytest.mark.parametrize("text", ["yes", "007", "a: b # c", "!ENV X", "Ωμέγα\\n\\n  'два'\\u2028x"])
def test_lettering_stays_text_when_its_entry_is_rewritten(tmp_path, monkeypatch, text):
    monkeypatch.chdir(tmp_path)
    options = f'plugins:\n- dither:\n    backgrounds:\n      field: type\n      text: "{text}"\n'
    studio = write(tmp_path, {"mkdocs.yml": NAMED + options})
    pasted(studio, {"field": "dunes"})
    assert load_named(None).settings.backgrounds[1:] == studio.project.settings.backgrounds
