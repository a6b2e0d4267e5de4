"""A hero's links resolve to what MkDocs would make of them."""

from urllib.parse import unquote

import pytest
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import _RelativePathTreeprocessor

from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.links import SiteMap

SOURCES = ["index.md", "a.md", "guide/README.md", "guide/b é.md", "img/logo.svg"]
AS_THEY_ARE = ["https://example.org/a.md", "mailto:a@example.org", "#top", "/a/", "../guide/"]


@pytest.mark.parametrize("absolute", ["ignore", "relative_to_docs"])
@pytest.mark.parametrize("directory_urls", [True, False])
def test_addresses_are_those_of_mkdocs(directory_urls, absolute, tmp_path):
    config = MkDocsConfig()
    config.load_dict({"site_name": "a", "docs_dir": str(tmp_path), "plugins": []})
    config.load_dict({"validation": {"absolute_links": absolute}})
    config.use_directory_urls = directory_urls
    assert config.validate() == ([], [])
    files = Files([File(path, "docs", "site", directory_urls) for path in SOURCES])
    places = {file.src_uri: unquote(file.url).removeprefix("./") for file in files}
    site_map = SiteMap(places.get, (), absolute == "relative_to_docs")
    for file in files.documentation_pages():
        up = "../" * file.src_uri.count("/")
        links = [f"{up}{path}{tail}" for path in SOURCES for tail in ("", "?a=1#b")]
        links += [f"/{path}" for path in SOURCES]
        page = BuiltPage(file.dest_uri, PageArt(""), file.src_uri)
        for link in [*links, f"{up}guide/b%20%C3%A9.md", *AS_THEY_ARE]:
            expected = _RelativePathTreeprocessor(file, files, config).path_to_url(link)
            assert site_map.follow(link, page).address == expected
