"""MkDocs' pages and navigation, as the plan and the site's search see them."""

import re
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.html import urls
from mkdocs_dither.layouts.layer.tags import art_in
from mkdocs_dither.layouts.sky.view import views_in
from mkdocs_dither.pipeline.built_page import BuiltPage, NextPage
from mkdocs_dither.pipeline.navigation import (
    art_by_source,
    built_page,
    home_paths,
    pages_of_home,
    plain_title,
    request_of,
    sections_of,
)
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.plugin.links import LinkChecker

_TITLE_END = re.compile(r"</h1\s*>", re.IGNORECASE)


def built_pages(
    plan: Plan, nav: Navigation, files: Files, config: MkDocsConfig, links: LinkChecker
) -> dict[str, BuiltPage]:
    """Returns the pages that have a Markdown source, by their paths under `site_dir`."""
    read = (file.page for file in files.documentation_pages(inclusion=InclusionLevel.all))
    known = {page.file.src_uri: page for page in (*read, *nav.pages) if page}
    requests = {source: _request(page, plan) for source, page in known.items()}
    planned = art_by_source(plan, sections_of(nav), requests)
    languages = {getattr(file, "locale_alternate_of", "") for file in files}  # static-i18n's
    homes, pages = home_paths(config, languages), {}
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) is None:
            continue
        built = built_page(page, planned[file.src_uri], homes)
        built = built._replace(next_page=_next_page(page, nav, homes))
        if page.content is None:
            built = built._replace(is_kept=True, kept_views=views_in(_as_built(page)))
        pages[file.dest_uri] = links.resolved(built, file)
    return pages


def _next_page(page: Page, nav: Navigation, homes: set[str]) -> NextPage | None:
    """A home page that is not in the navigation, or ends it, leads to the start of that."""
    following = page.next_page
    if not following and page.file.dest_uri in homes:
        listed = {each.file.dest_uri: each for each in nav.pages}
        following = listed.get(next(pages_of_home(page.file.dest_uri, listed, homes), ""))
    if not following:
        return None
    return NextPage(plain_title(following.title), urls.path_in(following.url).removeprefix("./"))


def _request(page: Page, plan: Plan) -> Request:
    if page.content is None:
        return _standing_request(page, plan)
    return request_of(plan, page.file.src_uri, page.meta, page.markdown or "")


def _standing_request(page: Page, plan: Plan) -> Request:
    """Returns what a page that this build skips asked for. It is a draft, or --dirty keeps it.

    Only the built page tells what it needs, since plugins may have added to its front matter.
    """
    art = art_in(_as_built(page))
    return plan.keep(art) if art else Request()


def _as_built(page: Page) -> bytes:
    built = Path(page.file.abs_dest_path)
    return built.read_bytes() if built.is_file() else b""


def searchable(content: str, request: Request) -> str:
    """Returns the page's content with its landing page's words under its heading, for search."""
    hero = request.hero or Hero()
    texts = [hero.title, hero.tagline, *hero.commands]
    texts += (text for each in request.features or () for text in (each.title, each.text))
    if not any(texts):
        return content
    title = _TITLE_END.search(content)
    at = title.end() if title else 0
    words = "".join(f"<p>{escape(text)}</p>\n" for text in texts if text)
    return content[:at] + words + content[at:]
