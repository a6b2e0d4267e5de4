"""Chooses a card's words, from what a page is and from what it says of itself."""

import re
from collections.abc import Iterable
from datetime import date
from html import unescape
from pathlib import PurePosixPath

from mkdocs_dither.cards.card import Words, one_line
from mkdocs_dither.cards.tags import Head, shortened
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.project import Project
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.names import (
    Heading,
    is_same,
    kind_of,
    mentions,
    pitch_in,
    split_name,
)
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.first_sentence import first_sentence
from mkdocs_dither.pipeline.navigation import without_markup

LONGEST_LEAD = 200  # characters
SEPARATOR = r"\s[-|:·•»–—]+\s"  # what themes put between a page's title and the site's name
PERMALINK = re.compile(r"\s*[¶#§\u200b\uf0c1]$")  # what themes put at the end of a heading


def site_words(project: Project) -> Words:
    """Gives the site's name over its description, as the configuration has them."""
    description = unescape(str(project.config.get("site_description") or ""))
    return Words(one_line(unescape(project.name)), description=one_line(description))


def page_words(
    page: BuiltPage, document: Document, head: Head, site: Words, theme: str = "generic"
) -> Words:
    """Gives a home page the site's words, and any other its place, title and description."""
    if page.is_protected:  # it may say only what the built page says in clear
        page = page._replace(title="", section="", description="", date="")
    name, pitch = split_name(site.site_name)
    title = "" if page.is_home else _page_title(page, document, head, site.site_name)
    if is_same(title, name) or is_same(title, site.site_name):
        title = ""

    own = _own_description(page, head, site)
    of_the_site = pitch_in(site.description, name) or pitch
    lead = "" if page.is_protected else shortened(first_sentence(document, theme), LONGEST_LEAD)
    if page.is_home:
        choices = pitch_in(own, name), of_the_site, lead, _headline(page, document, name)
        return Words(name, description=_first_new(choices, name))

    description = _first_new((own, lead, of_the_site), name, title)
    section = _first_new([one_line(without_markup(page.section))], name, title, description)
    day = _written_date(page.date or head["article:published_time"], document)
    return Words(name, title, description, section, day)


def _first_new(choices: Iterable[str], *said: str) -> str:
    """Gives the first that says something which the card does not say already."""
    new = (each for each in choices if each and not any(is_same(each, old) for old in said))
    return next(new, "")


def _own_description(page: BuiltPage, head: Head, site: Words) -> str:
    # MkDocs' own themes write "None" for no `site_description`.
    said = map(one_line, (head["og:description"], page.description, head["description"]))
    own = next((each for each in said if each not in ("", "None", site.description)), "")
    return own or one_line(_hero_of(page).tagline or "")


def _page_title(page: BuiltPage, document: Document, head: Head, name: str) -> str:
    if stated := _without_name(one_line(head["og:title"]), name):
        return stated
    if (of_the_hero := _hero_of(page).title) and not _has_own_title(page, document):
        return one_line(of_the_hero)
    return _title(page, document, name)


def _hero_of(page: BuiltPage) -> Hero:
    return page.art.request.hero or Hero()


def _title(page: BuiltPage, document: Document, name: str) -> str:
    """Finds the heading that `<title>` names, as a template may give all pages the same one."""
    whole = one_line(element.text) if (element := document.find("title")) else ""
    known = [one_line(without_markup(page.title)), *_headings(document)]
    known = [each for each in known if each not in ("", name)]
    starts = {whole[: each.start()] for each in re.finditer(SEPARATOR, whole)}
    leading = (each for each in known if each in starts)
    named = _without_name(whole, name)
    return next(leading, "") or (named if named != whole else "") or next(iter(known), whole)


def _headline(page: BuiltPage, document: Document, name: str) -> str:
    """Finds a heading that describes the site. "Overview" and "Welcome to Kelp" do not."""
    for heading in (_hero_of(page).title or "", *_headings(document)[:2]):
        rest = _without_name(heading, name)
        if kind_of(rest, name) is Heading.TITLE and not mentions(rest, name):
            return rest
    return ""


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
