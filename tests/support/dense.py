"""A dense documentation site with a long navigation, as maintainers really have them."""

from tests.support.sites import material, write_site

SECTIONS = {
    "Getting started": ["Installation", "First queue", "Concepts", "Upgrading"],
    "Guide": ["Retries", "Scheduling", "Priorities", "Rate limits", "Transactions", "Testing"],
    "Operations": ["Deploying", "Monitoring", "Scaling", "Backups", "Security"],
    "Reference": ["Settings", "Command line", "Python API", "SQL schema", "Errors", "Changelog"],
}
PAGE = """# {title}

When a job raises, the worker records the error and puts the job back with a later due time. The
wait doubles with each attempt, so a brief outage costs seconds, and a long one does not flood the
service that is trying to recover. See [the limits](#limits) before you raise `max_attempts`.

## Back-off

Each wait is drawn at random from the upper half of its range. A thousand jobs that failed together
therefore come back spread out, and not as a second wave.

| Setting | Default | Meaning |
| --- | --- | --- |
| `max_attempts` | `5` | How often a job runs before it is stranded |
| `base_delay` | `10s` | The longest wait before the second attempt |
| `max_delay` | `1h` | The wait never grows past this |

```python
@queue.task(max_attempts=8, base_delay="30s")
def deliver(webhook_id: int) -> None:
    response = client.post(load(webhook_id).url, timeout=5)
    if response.status == 410:
        raise Abandon("the endpoint is gone")
```

## Errors that will not pass

Some failures are final: the address does not exist, or the card was declined. Raise `Abandon` to
skip the remaining attempts. The job is kept with its arguments and its last traceback.

!!! note
    A job that uses up its attempts is *stranded*. Alert on the number of stranded jobs, and not on
    single failures, which are routine.

## Repeating safely

Give each outside effect a key made from the job's identifier. A payment provider that sees the same
key twice charges once, and a table with a unique column does the same for your own writes.

- Keep a job's arguments small, and load the rest when it runs.
- Commit the job in the same transaction as the change that calls for it.
- Treat a timeout as an unknown result, and not as a failure.

## Limits

A queue holds as many jobs as its table does. One worker claims up to 500 jobs a second, and more
workers add to that until the database is busy. Past about 20,000 a second, split the queue by
tenant, and give each part a database of its own.
"""
EXTENSIONS = ["admonition", "tables", "pymdownx.highlight", "pymdownx.superfences", "toc"]


def path_of(title):
    return title.lower().replace(" ", "-")


def write_dense_site(folder, options=None, files=None, primary="indigo", **config):
    titles = [title for pages in SECTIONS.values() for title in pages]
    pages = {f"{path_of(title)}.md": PAGE.format(title=title) for title in titles}
    pages |= {name: PAGE.format(title="Overview") for name in ("index.md", "guide/second.md")}
    nav = [{name: [f"{path_of(title)}.md" for title in own]} for name, own in SECTIONS.items()]
    theme = material("navigation.sections", "navigation.footer", primary=primary)
    defaults = {"site_name": "Tidewater", "nav": ["index.md", *nav], "theme": theme}
    defaults["markdown_extensions"] = EXTENSIONS
    return write_site(folder, options, pages | (files or {}), **defaults | config)


# Material's own font, where the system has it. Pictures for people to look at use it.
ROBOTO = "body { --md-text-font: Roboto }"
