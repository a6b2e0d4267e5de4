"""Home pages of an invented project, which open in the ways that real ones do.

Each is built with only `hero: true`, on the generator and the theme that it was written for.
"""

from typing import NamedTuple

from tests.discover.generators import run_zensical
from tests.support.sites import build, material, run, write_site

DESCRIPTION = "A job queue in the database you already run."
EXTENSIONS = [
    "admonition",
    "attr_list",
    "md_in_html",
    "tables",
    "pymdownx.highlight",
    "pymdownx.superfences",
    {"toc": {"permalink": True}},
]

LOGO = """<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 96 96">
<circle cx="48" cy="48" r="48" fill="#1f5fbf"/><circle cx="63" cy="24" r="7" fill="#fde68a"/>
<path d="M14 46q8.5-12 17 0t17 0 17 0 17 0M20 64q7-10 14 0t14 0 14 0 14 0" fill="none"
 stroke="#bae6fd" stroke-width="7" stroke-linecap="round"/></svg>"""
WORDMARK = f"""<svg xmlns="http://www.w3.org/2000/svg" width="440" height="120">
<g transform="translate(6 12)">{LOGO}</g><text x="124" y="82" font-size="62" font-weight="bold"
 font-family="Roboto,DejaVu Sans,sans-serif" fill="#2f7be0" textLength="304"
 lengthAdjust="spacingAndGlyphs">Tidewater</text></svg>"""


def badge(label, value, colour):
    left, right = 12 + 7 * len(label), 12 + 7 * len(value)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20">
<rect width="{left + right}" height="20" rx="3" fill="{colour}"/>
<path d="M3 0H{left}v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#555"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="{left / 2}" y="14">{label}</text><text x="{left + right / 2}" y="14">{value}</text>
</g></svg>"""


SECTIONS = """
## One table, no broker

A job is a row. It commits with the rest of your transaction or not at all, so no welcome message
goes to an account that was rolled back, and no order is left without its receipt.

```python
with database.transaction():
    order = orders.create(basket)
    queue.enqueue(send_receipt, order.id)
```

## Failure is routine

Workers hold a lease on each job. If a worker dies, its lease runs out and another picks the job
up. [Retries](retries.md) back off, and [schedules](scheduling.md) keep local time through the
change of the clocks.

## Where to go next

- [Getting started](guide.md) takes you from an empty table to a first job.
- [Settings](settings.md) lists every option with its default.
"""
GERMAN_SECTIONS = """
## Eine Tabelle, kein Broker

Ein Auftrag ist eine Zeile. Er wird mit dem Rest der Transaktion gespeichert oder gar nicht, und so
bleibt keine Bestellung ohne Beleg.

## Fehler sind Alltag

Stirbt ein Worker, so läuft seine Frist ab, und ein anderer übernimmt den Auftrag.
[Wiederholungen](retries.md) warten jedes Mal etwas länger.
"""
PAGES = {
    "guide.md": "Getting started",
    "retries.md": "Retries",
    "scheduling.md": "Scheduling",
    "settings.md": "Settings",
}
GERMAN_PAGES = dict(
    zip(PAGES, ("Erste Schritte", "Wiederholungen", "Zeitpläne", "Optionen"), strict=True)
)
BADGES = {
    "tests": ("passing", "#3f8f1f"),
    "release": ("3.1.0", "#0b6fb3"),
    "licence": ("MIT", "#7a6a00"),
    "coverage": ("98%", "#3f8f1f"),
    "python": ("3.11 | 3.12 | 3.13", "#0b6fb3"),
    "downloads": ("120k/month", "#3f8f1f"),
    "conda-forge": ("3.1.0", "#0b6fb3"),
    "chat": ("on Matrix", "#6a4fb3"),
    "types": ("checked", "#0b6fb3"),
    "docs": ("stable", "#3f8f1f"),
}
IMAGES = {
    "logo.svg": LOGO,
    "tidewater.svg": WORDMARK,
    **{f"badges/{label}.svg": badge(label, *rest) for label, rest in BADGES.items()},
}


def badges(count):
    return "\n".join(f"[![{label}](badges/{label}.svg)](guide.md)" for label in [*BADGES][:count])


class Home(NamedTuple):
    theme: str  # `material`, `zensical`, or a theme of Sphinx
    opening: str
    site_name: str = "Tidewater"
    description: str = DESCRIPTION
    language: str = "en"
    css: str = ""


LONG_LEAD = """Tidewater runs your background jobs from the database that you already have. A job
commits with the transaction that called for it, is retried with care when it fails, and can be
scheduled in any time zone. There is no broker to operate, and nothing to lose when a worker dies.
"""
INSTALL = "```sh\npip install tidewater\n```\n"
HOMES = {
    "label": Home(
        "material", "# Overview\n", "Tidewater - Jobs that commit with your data", description=""
    ),
    "logo-and-badges": Home(
        "material",
        f"""![Tidewater logo](logo.svg)

# Tidewater

{badges(3)}

Background jobs for Python that commit with your transaction.

{INSTALL}""",
    ),
    "hidden-heading": Home(
        "material",
        f"""# Tidewater

<p align="center"><img src="tidewater.svg" alt="Tidewater" width="520"></p>
<p align="center"><em>Jobs that commit with your data, and always come back in</em></p>

{badges(4)}
{{: align="center" }}

---

**Source code**: <https://example.org/tidewater>

---

{LONG_LEAD}""",
        css=".md-content h1#tidewater { display: none }",
    ),
    "headline-and-buttons": Home(
        "material",
        f"""# Jobs that always come back in

Enqueue in a transaction, retry with care, and sleep through the night.

[Get started](guide.md){{ .md-button .md-button--primary }} or read [what changed](settings.md)

{INSTALL}""",
    ),
    "many-badges": Home("zensical", f"# Tidewater\n\n{badges(10)}\n\n{LONG_LEAD}", description=""),
    "centred-readme": Home(
        "zensical",
        f"""<div align="center" markdown>

<img src="logo.svg" width="180" alt="Tidewater">

# Tidewater

**The job queue that lives in your database**

{badges(2)}

[Get started](guide.md) · [Retries](retries.md) · [Settings](settings.md)

</div>

---
""",
    ),
    "german-greeting": Home(
        "zensical",
        """# Willkommen

Tidewater erledigt Hintergrundaufträge in der Datenbank, die schon läuft.
""",
        description="",
        language="de",
    ),
    "notice-first": Home(
        "zensical",
        """# Introduction

!!! warning
    These pages describe version 3, which is not yet released.

Tidewater runs background jobs without a broker. Install it with:

```console
$ pip install tidewater
$ tidewater migrate
```
""",
    ),
    "quickstart": Home(
        "furo",
        """# Welcome to Tidewater's documentation!

Tidewater runs background jobs for Python from the database that you already have.
""",
    ),
    "version-line": Home(
        "furo",
        f"""# Tidewater: jobs without a broker

Release **3.1.0** ([what changed](guide.md))

{LONG_LEAD}""",
    ),
    "wordmark-first": Home(
        "furo",
        f"""```{{image}} tidewater.svg
:alt: Tidewater
:width: 440px
:align: center
```

# Overview

Background jobs for Python that commit with your transaction.

{INSTALL}""",
    ),
    "german-manual": Home(
        "furo",
        """# Dokumentation von Tidewater

Tidewater erledigt Hintergrundaufträge in der Datenbank, die schon läuft.
""",
        language="de",
    ),
    "hidden-for-logo": Home(
        "alabaster",
        f"""# Welcome to Tidewater

```{{image}} tidewater.svg
:align: center
:height: 120px
```

{LONG_LEAD}""",
        css="#welcome-to-tidewater > h1 { position: absolute; clip: rect(0, 0, 0, 0) }",
    ),
    "badges-and-motto": Home(
        "alabaster",
        f"""# Tidewater

{badges(4)}

**Tidewater** is a small and dependable job queue for Python, built for one database.
""",
    ),
    "mascot": Home(
        "alabaster",
        """# Tidewater documentation

```{image} logo.svg
:alt: Tidewater logo
:width: 160px
:align: right
```

Background jobs for Python that commit with your transaction.
""",
    ),
    "command-first": Home(
        "alabaster",
        f"# Tidewater\n\nBackground jobs without a broker.\n\nInstall it with:\n\n{INSTALL}",
    ),
}


def build_home(folder, home, options, primary="indigo"):
    """Builds a home's site, and returns the built folder. With no `options`, it has no art."""
    is_german = home.language == "de"
    titles, sections = (GERMAN_PAGES, GERMAN_SECTIONS) if is_german else (PAGES, SECTIONS)
    files = {path: f"# {title}\n{sections}" for path, title in titles.items()}
    files |= {**IMAGES, "index.md": home.opening + sections, "css/site.css": home.css}
    if home.theme not in ("material", "zensical"):
        return _build_with_sphinx(folder, home, options, files)

    write_site(
        folder,
        files=files,
        site_name=home.site_name,
        site_description=home.description,
        nav=["index.md", *titles],
        markdown_extensions=EXTENSIONS,
        extra_css=["css/site.css"],
        theme=material(primary=primary) | {"language": home.language},
        plugins=["search", {"dither": options}] if options else ["search"],
    )
    if home.theme == "material":
        return build(folder)
    run_zensical("build", cwd=folder)
    if options:
        run("mkdocs_dither", "apply", "site", cwd=folder, check=True)
    return folder / "site"


def _build_with_sphinx(folder, home, options, files):
    files["index.md"] += "\n```{toctree}\n:hidden:\n\n" + "\n".join(PAGES) + "\n```\n"
    settings = {
        "project": home.site_name,
        "language": home.language,
        "extensions": ["myst_parser", "mkdocs_dither.sphinx"] if options else ["myst_parser"],
        "html_theme": home.theme,
        "html_static_path": ["css"],
        "html_css_files": ["site.css"],
        "dither": options,
    }
    files["conf.py"] = "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    run("sphinx", "-q", ".", "site", cwd=folder, check=True)
    return folder / "site"
