import os
from collections import Counter
from contextlib import ExitStack

import pytest
from jinja2 import FileSystemBytecodeCache
from mkdocs.theme import Theme
from playwright.sync_api import sync_playwright

from tests.support.browser import Tab, launch
from tests.support.collection import COLLECTED, ON_REQUEST
from tests.support.server import serving
from tests.support.sites import build, write_site

collect_ignore = ["cases", *ON_REQUEST]


def pytest_itemcollected(item):
    """Before `-k` and `-m` choose among them."""
    item.config.stash.setdefault(COLLECTED, set()).add(item.path)


def pytest_collection_modifyitems(items):
    """Files with many slow tests start first, so that no worker ends alone on a long one."""
    slow = Counter(item.path for item in items if item.get_closest_marker("slow"))
    items.sort(key=lambda item: (-slow[item.path], item.path))


@pytest.fixture(scope="session", autouse=True)
def compile_templates_once(tmp_path_factory):
    """Compiling a theme's templates would otherwise be a third of each build in this process."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    get_env = Theme.get_env
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Theme, "get_env", lambda t: get_env(t).overlay(bytecode_cache=compiled))
        yield


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as running:
        yield running


@pytest.fixture
def open_tab(browser):
    """`open_tab(url, size, mode, **context)`: a settled tab with storage of its own."""
    tabs = []

    def open_one(url=None, *arguments, **context):
        tabs.append(Tab(browser, *arguments, **context))
        return tabs[-1].go(url) if url else tabs[-1]

    yield open_one
    for tab in tabs:
        tab.context.close()


@pytest.fixture(scope="module")
def serve():
    """`serve(folder, prefix, headers)`: the folder's URL, for as long as the module runs."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(serving(*arguments, **options))


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for a run's workers. Most sites that are only looked at have the same pictures."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared-cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="module")
def publish(serve, tmp_path_factory, shared_cache):
    """`publish(options, files, **config)`: the URL of a freshly built site."""

    def build_and_serve(*arguments, **config):
        folder = tmp_path_factory.mktemp("site")
        (folder / ".cache").symlink_to(shared_cache)
        url = serve(folder / "site")
        # Material navigates instantly only between the URLs of its sitemap.
        build(write_site(folder, *arguments, site_url=url, **config))
        return url

    return build_and_serve
