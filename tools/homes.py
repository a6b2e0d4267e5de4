"""Home pages of invented projects, which open in the ways that real ones do.

`HOMES` maps a name to its files under docs/. Each is meant to be tried with only `hero: true`,
`site_name: Tidewater`, `DESCRIPTION` and `EXTENSIONS`.
"""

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
PAGES = {
    "guide.md": "Getting started",
    "retries.md": "Retries",
    "scheduling.md": "Scheduling",
    "settings.md": "Settings",
}
SHARED = {
    **{path: f"# {title}\n{SECTIONS}" for path, title in PAGES.items()},
    "logo.svg": LOGO,
    "badges/tests.svg": badge("tests", "passing", "#3f8f1f"),
    "badges/release.svg": badge("release", "3.1.0", "#0b6fb3"),
    "badges/licence.svg": badge("licence", "MIT", "#7a6a00"),
}

OPENINGS = {
    "logo-and-badges": """![Tidewater logo](logo.svg)

# Tidewater

[![tests](badges/tests.svg)](guide.md)
[![release](badges/release.svg)](guide.md)
[![licence](badges/licence.svg)](settings.md)

Background jobs for Python that commit with your transaction.

```sh
pip install tidewater
```
""",
    "bare-heading": "# Tidewater\n",
    "version-line": """# Tidewater

Release **3.1.0** ([what changed](guide.md))

Tidewater runs your background jobs from the database that you already have, with retries,
schedules and nothing else to operate.
""",
    "table": """# Tidewater

| Database   | Supported versions | Jobs a second |
| ---------- | ------------------ | ------------- |
| PostgreSQL | 13 and later       | 20,000        |
| MySQL      | 8 and later        | 12,000        |
| SQLite     | 3.35 and later     | 3,000         |
""",
    "code-block": """# Tidewater

Background jobs without a broker.

Install it with:

```console
$ pip install tidewater
```

```python
@queue.task(max_attempts=8)
def send_receipt(order_id: int) -> None:
    mail.send(orders.get(order_id).receipt())
```
""",
    "centred-readme": """<div align="center" markdown>

<img src="logo.svg" width="96" alt="Tidewater">

# Tidewater

**The job queue that lives in your database**

![tests](badges/tests.svg) ![release](badges/release.svg)

[Get started](guide.md) · [Retries](retries.md) · [Settings](settings.md)

</div>

---
""",
    "buttons": """# Jobs that always come back in

Enqueue in a transaction, retry with care, and sleep through the night.

[Get started](guide.md){ .md-button .md-button--primary } [Settings](settings.md){ .md-button }

```sh
pip install tidewater
```
""",
    "api-wrapper": """<div class="doc doc-object doc-module">
<h1 id="tidewater" class="doc doc-heading"><code>tidewater</code></h1>
<div class="doc doc-contents first">
<p>Queues, workers and schedules, all kept in one table.</p>
<p>Make a <code>Queue</code> from a database's address, and mark functions with its
<code>task</code> decorator. Everything else in this package has a default.</p>
</div>
</div>
""",
}
HOMES = {name: {**SHARED, "index.md": opening + SECTIONS} for name, opening in OPENINGS.items()}
