"""What differs between themes: where to find things here, and layout in a stylesheet for each.

It is plain data, so that a warm build can import it.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

# The link in the made-up page's paragraph, by which the article is found in any theme.
PROBE_HREF = "#dither-probe"
_SPHINX = ("_static/basic.css", "_static/pygments.css")  # stylesheets that its themes share
_FOOTERS = (
    ":is(footer, [role=contentinfo], .footer, #footer):not(:is(article, [role=main], aside, nav) *)"
)
# Each is "before" or "after" the last match of a selector. The first that has a match wins.
Places = tuple[tuple[Literal["before", "after"], str], ...]


class Theme(NamedTuple):
    marker: str  # a selector that only this theme's pages match
    article: tuple[str, ...]  # the element that holds a page's paragraphs; the first found wins
    column: str  # the element that spans all text on the page's ground, sidebars included
    # Where the closing landscape stands: on the theme's first painted footer, or else on the foot
    # of the page. Without a match it follows the article's last paragraph.
    closing: Places = ()
    pause_row: Places = ()  # where the wallpaper's pause button stands, if not in the same place
    # The element that ends at the foot of the page. With one, the loader moves the landscape on a
    # site that paints or clears a footer.
    foot: str = ""
    footers: str = _FOOTERS
    sidebars: str = ""  # the boxes that stick beside the article, and scroll if they are long
    current: str = ""  # a sidebar's entry for the page or the heading in view; the last one wins
    header: tuple[str, ...] = ()  # the bar at the top of the page; the first found wins
    cleared: tuple[str, ...] = ()  # opaque wrappers that its stylesheet clears for the wallpaper
    column_tokens: tuple[str, ...] = ()  # custom properties that size the column
    stylesheets: tuple[str, ...] = ()  # glob patterns for the theme's own
    # Each role's sources, best first: a custom property, or the selector of some text.
    muted: tuple[str, ...] = ()
    primary: tuple[str, ...] = ()
    accent: tuple[str, ...] = ()
    has_palette: bool = False  # its schemes are the entries of Material's `palette`
    switches_on_html: bool = False  # its script sets the scheme on `html`, never on `body`
    is_known: bool = True


THEMES: Mapping[str, Theme] = {
    # Also MaterialX and Zensical.
    "material": Theme(
        marker=".md-main .md-main__inner",
        article=(".md-content__inner", ".md-content", ".md-main__inner"),
        column=".md-main__inner",
        header=(".md-header",),
        closing=(
            # Zensical's own look and MaterialX paint only the footer's last row.
            ("before", "head:has(> [name=generator][content*=materialx]) + body .md-footer-meta"),
            ("before", 'head:has(> link[href*="/modern/main."]) + body .md-footer-meta'),
            ("before", "footer.md-footer"),
            ("after", ".md-main"),
        ),
        pause_row=(("before", "footer.md-footer"), ("after", ".md-main")),
        foot=".md-container",
        footers=f"{_FOOTERS}, .md-main ~ :not(.dither-closing)",
        sidebars=".md-sidebar__scrollwrap",
        current=".md-nav__link--active",
        stylesheets=("assets/stylesheets/*main.*.min.css", "assets/stylesheets/*palette.*.min.css"),
        muted=("--md-default-fg-color--light",),
        primary=("--md-primary-fg-color",),
        accent=("--md-accent-fg-color",),
        has_palette=True,
    ),
    # Also the Bootswatch themes, whose Bootstrap 4 has no `bs-` prefix.
    "mkdocs": Theme(
        marker=".navbar.fixed-top ~ .container > .row",
        article=("[role=main]", ".container .row"),
        column="body > .container",
        header=(".navbar.fixed-top",),
        closing=(("after", "footer.col-md-12"),),
        pause_row=(("before", "footer.col-md-12"),),
        foot="body",
        sidebars=".bs-sidebar",
        current=".active",
        column_tokens=("--bs-gutter-x", "--bs-root-font-size"),
        stylesheets=(
            "css/base.css",
            "css/bootstrap.min.css",
            "css/brands.min.css",
            "css/fontawesome.min.css",
            "css/solid.min.css",
            "css/v4-font-face.min.css",
        ),
        muted=("--bs-secondary-color", "--gray"),
        primary=("--bs-primary", "--primary"),
    ),
    # MkDocs' own, and Sphinx's.
    "readthedocs": Theme(
        marker=".wy-nav-content-wrap .wy-nav-content",
        article=("[itemprop=articleBody]", ".document .section", ".wy-nav-content"),
        column=".wy-nav-content",
        closing=(("after", ".wy-nav-content > .rst-content"),),
        pause_row=(("after", ".wy-nav-content [role=main]"),),
        foot=".wy-nav-content",
        cleared=(".wy-nav-content-wrap", ".wy-nav-content"),
        stylesheets=("css/theme.css", "css/theme_extra.css", "_static/css/theme.css", *_SPHINX),
        muted=(".rst-content footer",),
    ),
    "terminal": Theme(
        marker="#terminal-mkdocs-main-content",
        article=("#mkdocs-terminal-content", "#terminal-mkdocs-main-content"),
        column=".terminal-mkdocs-main-grid",
        header=(".terminal-nav",),
        closing=(("after", "body > :has(.terminal-mkdocs-main-grid)"),),
        pause_row=(("after", ".terminal-mkdocs-main-grid"),),
        foot="body",
        column_tokens=("--page-width", "--global-font-size", "--global-space"),
        stylesheets=(
            "css/fontawesome/*",
            "css/normalize.css",
            "css/palettes/*",
            "css/search/*",
            "css/terminal.css",
            "css/theme.css",
            "css/theme.*.css",
        ),
        muted=("--secondary-color",),
        primary=("--primary-color",),
    ),
    "shadcn": Theme(
        marker="#inner-body [data-slot=sidebar-wrapper]",
        article=("article .typography", "[data-slot=docs]"),
        column="[data-slot=sidebar-wrapper]",
        header=("header",),
        closing=(("after", "#inner-body > footer"), ("after", "#inner-body main")),
        pause_row=(("after", "#inner-body main"),),
        foot="#inner-body",
        sidebars="[data-slot=sidebar], [data-slot=sidebar-content], .sticky:has(> #toc), #toc",
        current="[data-active=true]",
        cleared=("#inner-body",),
        column_tokens=("--spacing", "--breakpoint-2xl"),
        stylesheets=("css/base.css", "css/geist.css", "css/katex.min.css", "css/pygments/*"),
        muted=("--muted-foreground",),
        primary=("--primary",),
        accent=("--theme-accent",),
        switches_on_html=True,
    ),
    "dracula": Theme(
        marker="body.drac-text .section-content",
        article=(".section-content article", ".section-content"),
        column=".section-content",
        closing=(("after", ".section-content"),),
        stylesheets=(
            "assets/css/bootstrap.min.css",
            "assets/css/darcula-highlight.min.css",
            "assets/css/dracula-ui.min.css",
            "assets/css/mkdocs.min.css",
        ),
        primary=("--purple",),
        accent=("--pink",),
    ),
    "furo": Theme(
        marker=".page .main .article-container > article",
        article=(".article-container > article",),
        column=".main > .content",
        closing=(("after", ".main > .toc-drawer"), ("after", ".main > .content")),
        pause_row=(("after", ".content > .article-container"),),
        foot=".page > .main",
        sidebars=".toc-scroll",
        current=".scroll-current > a",
        stylesheets=("_static/styles/furo*.css", *_SPHINX),
        muted=("--color-foreground-muted",),
        primary=("--color-brand-primary",),
    ),
    # Also the themes that extend it, such as Sphinx Book.
    "pydata": Theme(
        marker=".bd-container .bd-main .bd-content",
        article=("article.bd-article", ".bd-content"),
        column=".bd-container__inner",
        header=(".bd-header",),
        closing=(("after", "body > .bd-footer"), ("after", ".bd-container")),
        pause_row=(("after", ".bd-main > .bd-content"),),
        foot="body",
        sidebars=".bd-sidebar-primary, .bd-sidebar-secondary",
        current="a.current, a.active",
        stylesheets=("_static/styles/theme.css", "_static/styles/*-theme.css", *_SPHINX),
        muted=("--pst-color-text-muted",),
        primary=("--pst-color-primary",),
        accent=("--pst-color-secondary",),
        switches_on_html=True,
    ),
    "shibuya": Theme(
        marker=".sy-page .sy-main",
        article=("article.yue", ".sy-main"),
        column=".sy-page",
        header=(".sy-head",),
        closing=(("before", "footer.sy-foot"), ("after", ".sy-page")),
        foot="body",
        sidebars=".sy-lside-inner, .sy-lside-inner > .sy-scrollbar, .sy-rside-inner",
        current="a.current, .active > a",
        stylesheets=("_static/shibuya.css", "_static/print.css", *_SPHINX),
        muted=("--sy-c-light",),
        primary=("--accent-9",),
        switches_on_html=True,
    ),
    "alabaster": Theme(
        marker='head:has(> link[href*="alabaster.css"]) + body .documentwrapper .body',
        article=(".documentwrapper .body",),
        column="div.document",
        closing=(("after", ".documentwrapper .body"),),
        cleared=(".documentwrapper", ".documentwrapper .body"),
        stylesheets=("_static/alabaster.css", *_SPHINX),
        muted=("div.footer",),
    ),
    "generic": Theme(
        marker="html",
        article=("article", "[role=main]", "main", "#content", ".content"),
        column="",
        foot="body",
        sidebars=":is(aside, nav, .sidebar, .toc):not(header *, aside *, nav *)",
        current="[aria-current], .active, .current",
        header=("[role=banner]", "header", ".navbar"),
        muted=("--muted-foreground", "--text-muted", "--color-text-muted", "--bs-secondary-color"),
        primary=(
            "--primary",
            "--primary-color",
            "--color-primary",
            "--brand",
            "--brand-color",
            "--color-brand",
            "--bs-primary",
        ),
        accent=("--accent", "--accent-color", "--color-accent"),
        is_known=False,
    ),
}
