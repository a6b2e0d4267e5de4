"""Works out where the blog and static-i18n plugins put a page, as they do not run here."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple
from unicodedata import normalize

from mkdocs.structure.pages import Page

from mkdocs_dither.config.project import Project


class Placement(NamedTuple):
    address: str  # the source path that MkDocs would build to the same place
    date: str = ""  # a post's


def placement_of(page: Page, project: Project) -> Placement | None:
    """Returns nothing for a draft."""
    source = page.file.src_uri
    for blog, top, posts in _blogs(project):
        if source.startswith(f"{posts}/"):
            return _of_post(page, blog, top)
    return Placement(_translated_address(source, project))


def language_folders(project: Project) -> list[str]:
    """Lists the folders that the site's translations are built into."""
    return [each["locale"] for _, each in _languages(project) if not each.get("default")]


def possible_addresses(source: str, built_path: str, project: Project) -> Iterator[str]:
    """Yields where a file may have gone, as the page at `built_path` sees it. The best is first."""
    address, folders = _translated_address(source, project), language_folders(project)
    language = built_path.partition("/")[0]
    if language in folders:
        yield f"{language}/{address}"
    yield source
    yield address
    top, _, rest = address.partition("/")
    if top in folders:  # a file that has no translation is built only for the default language
        yield rest
    for _, top, posts in _blogs(project):  # a post's images leave the folder of posts
        if source.startswith(f"{posts}/"):
            yield posixpath.normpath(top + source.removeprefix(posts))


def _blogs(project: Project) -> Iterator[tuple[Mapping[str, Any], str, str]]:
    """Yields each blog's options, its folder, and the folder of its posts."""
    for blog in project.options_of("blog"):
        top = blog.get("blog_dir", "blog")
        posts = blog.get("post_dir", "{blog}/posts").replace("{blog}", top)
        yield blog, top, posixpath.normpath(posts)


def _languages(project: Project) -> Iterator[tuple[Mapping[str, Any], Mapping[str, Any]]]:
    """Yields the plugin's options with those of each language."""
    for i18n in project.options_of("i18n"):
        for language in i18n.get("languages", ()):
            if isinstance(language, Mapping):
                yield i18n, language


def _translated_address(source: str, project: Project) -> str:
    for i18n, language in _languages(project):
        locale = language["locale"]
        if i18n.get("docs_structure") == "folder":
            plain = source.removeprefix(f"{locale}/")
        else:
            plain = re.sub(rf"\.{re.escape(locale)}(?=\.\w+$)", "", source)
        if plain != source:
            return plain if language.get("default") else f"{locale}/{plain}"
    return source


def _of_post(page: Page, blog: Mapping[str, Any], top: str) -> Placement | None:
    def slug(words: object, kind: str) -> str:
        plain = re.sub(r"</?[^>]*>|[^\w\- ]", "", normalize("NFC", str(words)).strip().lower())
        return plain.replace(" ", blog.get(f"{kind}_slugify_separator", "-"))

    meta, given = page.meta, page.meta.get("date")
    day = str(given.get("created") if isinstance(given, Mapping) else given)[:10]
    is_early = blog.get("draft_if_future_date") and day > date.today().isoformat()
    if meta.get("draft", is_early) and not blog.get("draft"):
        return None
    dated = blog.get("post_url_date_format", "yyyy/MM/dd")
    categories = (meta.get("categories") or [])[: blog.get("post_url_max_categories", 1)]
    path = blog.get("post_url_format", "{date}/{slug}").format(
        categories="/".join(slug(name, "categories") for name in categories),
        date=dated.replace("yyyy", day[:4]).replace("MM", day[5:7]).replace("dd", day[8:]),
        file=page.file.name,
        slug=meta.get("slug") or slug(page.title, "post"),
    )
    return Placement(posixpath.normpath(f"{top}/{path.strip('/')}.md"), day)
