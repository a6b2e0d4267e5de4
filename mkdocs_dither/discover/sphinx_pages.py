"""Makes the builder's project and pages of what Sphinx knows."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from mkdocs.utils.meta import get_data
from pathspec import GitIgnoreSpec

from mkdocs_dither.config.options.pages import Request, Rule
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import address_of_version, with_inferred
from mkdocs_dither.discover.sphinx_facts import SphinxFacts, SphinxPage
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline import navigation
from mkdocs_dither.pipeline.built_page import BuiltPage, NextPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling

_NOT_FOUND = "404"  # the name of the page that a host serves at any depth


def with_facts(project: Project, facts: SphinxFacts, folder: Folder) -> Project:
    """Completes the project. The built home page gives the rest, such as a theme's own logo."""
    known: dict[str, object] = {
        "site_name": facts.project,
        "site_url": facts.base_url and address_of_version(facts.base_url, folder),
    }
    if facts.logo:
        logo = Path(facts.logo)
        known["theme"] = {"logo": logo.name, "custom_dir": logo.parent}
    rules = tuple(_for_sources(rule, facts) for rule in project.settings.pages)
    project = replace(
        project,
        config={**known, **project.config},
        settings=replace(project.settings, pages=rules),
        is_inferred=True,
    )
    home = _home(facts)
    return with_inferred(project, folder, [home.path]) if home else project


def sphinx_pages(
    plan: Plan, facts: SphinxFacts, folder: Folder
) -> tuple[list[BuiltPage], list[str]]:
    """Returns the pages, and notes."""
    documents = {page.name: page for page in facts.pages if page.source}
    listed = [documents[name] for name in facts.toctree if name in documents]
    sections = {page.source: facts.toctree[page.name] for page in listed}
    requests = {page.source: _request(plan, page, facts) for page in documents.values()}
    planned = navigation.art_by_source(plan, sections, requests)

    home = _home(facts)
    following = dict(pairwise(page.name for page in listed))
    others = [page.name for page in listed if page is not home]
    if home and others:  # if it is not in the toctree, or ends it, it leads to the start of that
        following.setdefault(home.name, others[0])
    pages = []
    for page in facts.pages:
        root = _link_to_root(plan, page, folder) if page.name == _NOT_FOUND else ""
        if page.source:
            built = BuiltPage(page.path, planned[page.source], page.source, page.title, root=root)
        else:
            built = navigation.template_page(plan, page.path, root)
        after = documents.get(following.get(page.name, ""))
        pages.append(
            built._replace(
                is_home=page is home,
                section=page.section,
                description=str(page.metadata.get("description") or ""),
                next_page=NextPage(after.title, after.address) if after else None,
            )
        )
    names = [page.name for page in pages]
    return pages, navigation.notes_on_idle_rules(plan.settings.pages, names, "the source folder")


def _home(facts: SphinxFacts) -> SphinxPage | None:
    """Finds the page that the site opens on, which need not be the root of the toctree."""
    by_name = {page.name: page for page in facts.pages}
    return by_name.get("index") or by_name.get(facts.root_doc)


def _for_sources(rule: Rule, facts: SphinxFacts) -> Rule:
    """Lets a rule of `pages` also name documents by their names, or by their built files."""

    def is_named(page: SphinxPage) -> bool:
        if rule.typed.endswith(".html"):
            return rule.pattern.match_file(page.path)
        return page.name == rule.typed.removeprefix("./").removeprefix("/")

    sources = [page.source for page in facts.pages if page.source and is_named(page)]
    lines = ["/" + re.sub(r"[][*?\\]", r"\\\g<0>", source) for source in sources]
    return rule._replace(pattern=rule.pattern + GitIgnoreSpec.from_lines(lines))


def _request(plan: Plan, page: SphinxPage, facts: SphinxFacts) -> Request:
    asked = [value for key, value in page.metadata.items() if key.lower() == "dither"]
    if page.source.endswith(".rst") and any(":" in str(value) for value in asked):
        raise DitherError(
            f"{page.source}: `:dither:` takes only a background's name, or false. "
            "Give the page its other options under `pages` in conf.py."
        )
    # Front matter that MyST could not read is left in the text, where `request_of` finds it.
    file, text = Path(facts.source_dir, page.source), ""
    if not asked and file.suffix == ".md" and file.is_file():
        text, _ = get_data(file.read_text(encoding="utf-8-sig", errors="replace"))
    return navigation.request_of(plan, page.source, page.metadata, text)


def _link_to_root(plan: Plan, page: SphinxPage, folder: Folder) -> str:
    styling = Styling(fetch_from(folder.path), plan.project.site_url)
    return styling.root_as_linked(Document(folder.read(page.path)), page.path)
