"""Chooses a card's words, from what a page is and from what it says of itself."""

import re
from datetime import date
from html import unescape
from pathlib import PurePosixPath

from mkdocs_dither.cards.card import Words, one_line
from mkdocs_dither.cards.tags import Head
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.project import Project
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.built_page import BuiltPage

SEPARATOR = r"\s[-|:·•»–—]+\s"  # what themes put between a page's title and the site's name
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
PERMALINK = re.compile(r"\s*[¶#§\u200b\uf0c1]$")  # what themes put at the end of a heading


def site_words(project: Project) -> Words:
    """Gives the site's name over its description, as the configuration has them."""
    description = unescape(str(project.config.get("site_description") or ""))
    return Words(one_line(unescape(project.name)), description=one_line(description))


def page_words(page: BuiltPage, document: Document, head: Head, site: Words) -> Words:
    """Gives a home page the site's words, and any other its place, title and description."""
    hero, name = page.art.request.hero or Hero(), site.site_name
    # MkDocs' own themes write "None" for no `site_description`.
    said = map(one_line, (head["og:description"], page.description, head["description"]))
    own = next((each for each in said if each not in ("", "None", site.description)), "")
    description = own or one_line(hero.tagline or "") or site.description
    if page.is_home:
        return Words(name, description=description or _motto(hero, document, name))

    title = _without_name(one_line(head["og:title"]), name)
    if not title and hero.title and not _has_own_title(page, document):
        title = one_line(hero.title)
    title = title or _title(page, document, name)
    section = _without_markup(page.section)
    return Words(
        name,
        "" if title == name else title,
        "" if description == title else description,
        "" if section in (title, name) else section,
        _written_date(page.date or head["article:published_time"], document),
    )


def _title(page: BuiltPage, document: Document, name: str) -> str:
    """Finds the heading that `<title>` names, as a template may give all pages the same one."""
    whole = one_line(element.text) if (element := document.find("title")) else ""
    known = [_without_markup(page.title), *_headings(document)]
    known = [each for each in known if each not in ("", name)]
    starts = {whole[: each.start()] for each in re.finditer(SEPARATOR, whole)}
    leading = (each for each in known if each in starts)
    named = _without_name(whole, name)
    return next(leading, "") or (named if named != whole else "") or next(iter(known), whole)


def _motto(hero: Hero, document: Document, name: str) -> str:
    """Finds a heading that describes the site. "Overview" and "Welcome to Kelp" do not."""
    headings = (_without_name(each, name) for each in (hero.title or "", *_headings(document)[:2]))
    telling = (each for each in headings if len(each.split()) > 2)
    return next((each for each in telling if name.casefold() not in each.casefold()), "")


def _has_own_title(page: BuiltPage, document: Document) -> bool:
    """Tells a title that the author gave from one that MkDocs made of the file's name."""
    file = PurePosixPath(PurePosixPath(page.source).stem)  # a translation's ends in its language
    names = {re.sub("[-_]", " ", name).lower() for name in (file.name, file.stem)}
    if names & {"index", "readme"}:
        names |= {"home", "index"}
    # A heading may well repeat the file's name. Markdown gives it an id, and a theme that makes
    # one up gives it none, or Zensical's.
    return page.title.lower() not in ("", *names) or any(
        heading.attributes.get("id", "__skip") != "__skip"
        and one_line(heading.text).startswith(page.title)
        for heading in document.find_all("h1")
    )


def _written_date(moment: str, document: Document) -> str:
    """Names the month on an English page. Elsewhere the ISO form is the one that all can read."""
    try:
        day = date.fromisoformat(moment[:10])
    except ValueError:
        return ""
    is_english = document.root_attributes.get("lang", "en").lower().startswith("en")
    return f"{day.day} {day:%B %Y}" if is_english else day.isoformat()


def _headings(document: Document) -> list[str]:
    # "C#" keeps its sign, which a permalink has in a link of its own.
    return [
        PERMALINK.sub("", one_line(each.text)) if document.find("a", each) else one_line(each.text)
        for each in document.find_all("h1")
    ]


def _without_name(title: str, name: str) -> str:
    site = re.escape(name)  # Sphinx puts a version and a word after it
    found = re.fullmatch(rf"(.*){SEPARATOR}{site}(?: .*)?|{site}(?:{SEPARATOR}|: )(.*)", title)
    return (found[1] or found[2] or "") if found else title


def _without_markup(title: str) -> str:
    return one_line(unescape(TAG.sub("", title)))
