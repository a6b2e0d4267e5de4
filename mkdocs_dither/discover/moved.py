"""Works out where the blog and static-i18n plugins put a page, as they do not run here."""

import posixpath
import re
from collections.abc import Mapping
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
    for blog in project.options_of("blog"):
        top = blog.get("blog_dir", "blog")
        posts = posixpath.normpath(blog.get("post_dir", "{blog}/posts").replace("{blog}", top))
        if source.startswith(f"{posts}/"):
            return _of_post(page, blog, top)
    for i18n in project.options_of("i18n"):
        for language in (each for each in i18n.get("languages", ()) if isinstance(each, Mapping)):
            locale = language["locale"]
            if i18n.get("docs_structure") == "folder":
                plain = source.removeprefix(f"{locale}/")
            else:
                plain = re.sub(rf"\.{re.escape(locale)}(?=\.\w+$)", "", source)
            if plain != source:
                return Placement(plain if language.get("default") else f"{locale}/{plain}")
    return Placement(source)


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
