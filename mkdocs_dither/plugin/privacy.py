"""Shows a landing page's images to Material's privacy plugin, which never sees our markup."""

from dataclasses import replace
from html import escape
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.built_page import BuiltPage


def with_local_images(
    built: BuiltPage, config: MkDocsConfig, page: Page | None = None
) -> BuiltPage:
    """Gives the page the copies that the plugin downloads. A template's page has no `page`."""
    request = built.art.request
    plugins = _privacy_plugins(config)
    if not plugins:
        return built

    def local_address(address: str) -> str:
        markup = f'<img src="{escape(address)}">'
        for plugin in plugins:
            if page:
                rewritten = plugin.on_post_page(markup, page=page, config=config)
            else:
                rewritten = plugin.on_post_template(markup, template_name=built.path, config=config)
            markup = rewritten or markup
        image = Document(markup.encode()).find("img")
        return image.attributes["src"] if image else address

    def as_it_is(link: str) -> str:
        return link

    request = replace(
        request,
        hero=request.hero and request.hero.with_links(as_it_is, local_address),
        features=tuple(each.with_links(as_it_is, local_address) for each in request.features or ()),
    )
    return built._replace(art=replace(built.art, request=request))


def _privacy_plugins(config: MkDocsConfig) -> list[Any]:
    """A plugin's name may have its theme's before it, and the number of its instance after it."""
    return [
        plugin
        for name, plugin in config.plugins.items()
        if name.rpartition("/")[2].split()[0] == "privacy"
    ]
