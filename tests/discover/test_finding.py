"""Which options a command takes, and which page each source's front matter reaches."""

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.config.project import load_project
from mkdocs_dither.discover.planning import PlannedSite
from mkdocs_dither.discover.sample import find_project
from tests.discover.running import page, write

SPHINX = {"_static/documentation_options.js": ""}


def yaml(name, options="{}", more=""):
    return f"site_name: {name}\nplugins: [dither: {options}]\n{more}"


def built_by(generator):
    return page("A", head=f'<meta name="generator" content="{generator}">')


@pytest.mark.parametrize(
    ("generator", "name"),
    [
        ("zensical-0.1.6", "zensical.toml"),
        ("mkdocs-1.6.1, mkdocs-material-9.8.3", "mkdocs.yml"),
        ("mkdocs-1.6.7, mkdocs-material-9.8.3", "properdocs.yml"),
    ],
)
def test_each_generators_own_file_wins_from_any_folder(tmp_path, monkeypatch, generator, name):
    files = {each: yaml(each) for each in ("mkdocs.yml", "properdocs.yml")}
    files["zensical.toml"] = '[project]\nsite_name = "zensical.toml"\n[project.plugins.dither]'
    write(tmp_path / "p", files | {"out/index.html": built_by(generator)})
    write(tmp_path / "q", {"mkdocs.yml": yaml("Another")})
    for folder in ("p", "q", ".", "p/out"):
        monkeypatch.chdir(tmp_path / folder)
        project = load_project(None, tmp_path / "p/out")
        assert (project.name, project.options_file) == (name, tmp_path / "p" / name)


def test_the_site_and_the_options_may_come_from_two_files_and_both_are_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"zensical.toml": '[project]\nsite_name = "New"', "site/index.html": page("A")}
    write(tmp_path, files | {"mkdocs.yml": yaml("Old", "{hue: 9, layout: none}")})
    project = load_project(None)
    assert (project.name, project.settings.hue) == ("New", 9)
    said = CliRunner().invoke(main, ["apply", "site"]).stderr
    assert said.startswith(
        f"Options from {tmp_path}/mkdocs.yml; the site is that of {tmp_path}/zen"
    )


@pytest.mark.parametrize("files", [SPHINX, {"index.html": built_by("VitePress v1.6.4")}, {}])
def test_another_sites_configuration_is_not_taken(tmp_path, monkeypatch, files):
    write(tmp_path, {"mkdocs.yml": yaml("Other")})
    write(tmp_path / "api/out", {"index.html": page("A")} | files)
    monkeypatch.chdir(tmp_path if files else tmp_path / "api")
    assert load_project(None, tmp_path / "api/out").config_file is None


def test_the_search_ends_at_the_repositorys_root(tmp_path, monkeypatch):
    files = {"repo/.git/HEAD": "", "repo/out/index.html": page("A")}
    write(tmp_path, files | {"pyproject.toml": "[tool.mkdocs-dither]"})
    monkeypatch.chdir(tmp_path / "repo")
    assert load_project(None, tmp_path / "repo/out").options_file is None


def test_a_sphinx_project_gives_every_command_its_options_name_and_logo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    head = '<base href="./"><meta name="description" content="Tea on time.">'
    logos = '<img class="sidebar-logo only-dark" src="b.svg"><img class="sidebar-logo" src="a.svg">'
    built = {"index.html": page("A", "", head, logos), "objects.inv": "# Project: Kelp\n"}
    write(tmp_path / "docs/build/html", SPHINX | built | {"a.svg": "", "b.svg": ""})
    write(tmp_path, {"docs/source/conf.py": "turn = 40\ndither = dict(hue=turn)\n"})
    project = find_project(None)
    assert (project.name, project.settings.hue) == ("Kelp", 40)
    assert project.config["site_description"] == "Tea on time."
    assert project.config["theme"]["logo"] == "a.svg"

    write(tmp_path, {"docs/source/conf.py": "raise SystemError('It was run')"})
    assert find_project(None).options_file is None


def matched(folder, built, config="", docs=None):
    """The built pages, by their paths. `config` is added to a mkdocs.yml if there are `docs`."""
    write(folder, {"mkdocs.yml": f"site_name: A\n{config}" if docs else "plugins: []"})
    write(folder / "docs", docs or {})
    write(folder / "site", built)
    site = PlannedSite(folder / "site", load_project(str(folder / "mkdocs.yml")))
    return {each.path: each for each in site.pages}


@pytest.mark.parametrize(
    ("config", "source", "meta"),
    [
        ("plugins: [blog]", "blog/posts/b.md", "date: 2024-01-01\ndraft: true"),
        ("plugins: [blog: {post_url_format: '{slug}'}]", "blog/posts/b.md", "draft: true"),
        (
            "plugins: [blog: {post_url_format: '{slug}', draft_if_future_date: true}]",
            "blog/posts/b.md",
            "date: 2999-01-01",
        ),
        ("draft_docs: blog/pricing.md", "blog/pricing.md", ""),
        ("", "left-out-by-a-plugin.md", ""),
    ],
)
def test_an_unpublished_source_reaches_no_page_with_its_title(tmp_path, config, source, meta):
    text = f"---\n{meta}\ndither: {{hero: {{tagline: Secret}}}}\n---\n# Pricing\n"
    folders = ("blog/category/pricing", "blog/pricing", "blog/2024/01/01/pricing")
    built = {f"{folder}/index.html": page("Pricing") for folder in folders}
    assert "Secret" not in repr(matched(tmp_path, built, config, {source: text}))


@pytest.mark.parametrize(
    ("plugin", "source", "path"),
    [
        ("blog", "blog/posts/b.md", "blog/2024/01/02/ça-va-bien"),
        ("blog: {blog_dir: ., post_url_format: '{categories}/{file}'}", "posts/b.md", "big-news/b"),
        ("i18n: {languages: [{locale: fr}]}", "b.fr.md", "fr/b"),
        (
            "i18n: {docs_structure: folder, languages: [{locale: fr, default: true}]}",
            "fr/b.md",
            "b",
        ),
    ],
)
def test_a_page_that_a_plugin_moves_finds_its_source(tmp_path, plugin, source, path):
    text = "---\ndate: {created: 2024-01-02}\ncategories: [Big news]\n---\n# Ça va, bien?\n"
    built = {f"{path}/index.html": page("Other words")}
    (found,) = matched(tmp_path, built, f"plugins: [{plugin}]", {source: text}).values()
    assert (found.source, found.date) == (source, "2024-01-02" * plugin.startswith("blog"))


def test_each_language_has_a_home_and_a_page_has_its_folder_as_its_section(tmp_path):
    french = page("Accueil").replace("<html>", '<html lang="fr-FR">')
    built = {
        "index.html": page("Home"),
        "guide/index.html": page("The guide"),
        "fr/index.html": french,
    }
    built |= {"guide/a.html": page("A"), "fr/b.html": french, "fr/how-to/c.html": french}
    pages = matched(tmp_path, built).values()
    assert {each.path for each in pages if each.is_home} == {"index.html", "fr/index.html"}
    sections = {each.path: each.section for each in pages if each.section}
    assert sections == {"guide/a.html": "The guide", "fr/how-to/c.html": "How to"}


SUFFIXES = "i18n: {languages: [{locale: en, default: true}, {locale: fr}]}"
FOLDERS = SUFFIXES.replace("{languages", "{docs_structure: folder, languages")
BUILT = [
    *("index.html", "fr/index.html", "guide/index.html", "fr/guide/index.html"),
    *("blog/2024/01/02/news/index.html", "blog/chart.png", "logo.png", "shot.png", "fr/shot.png"),
]


@pytest.mark.parametrize(
    ("plugin", "source", "path", "links"),
    [
        ("blog", "index.md", "", {"blog/posts/a.md#end": "blog/2024/01/02/news/#end"}),
        (
            "blog",
            "blog/posts/a.md",
            "blog/2024/01/02/news/",
            {"chart.png": "../../../../chart.png", "../../guide.md": "../../../../../guide/"},
        ),
        (
            SUFFIXES,
            "index.fr.md",
            "fr/",
            {"guide.md": "guide/", "logo.png": "../logo.png", "shot.png": "shot.png"},
        ),
        (SUFFIXES, "index.md", "fr/", {"guide.md": "guide/", "logo.png": "../logo.png"}),
        (FOLDERS, "en/index.md", "", {"guide.md": "guide/", "logo.png": "logo.png"}),
        (FOLDERS, "fr/index.md", "fr/", {"guide.md": "guide/", "logo.png": "../logo.png"}),
    ],
)
def test_a_heros_links_lead_where_their_sources_were_built(tmp_path, plugin, source, path, links):
    actions = [{"text": "Go", "link": link} for link in links]
    meta = "---\ndate: 2024-01-02\n%s---\n# News\n"
    docs = {"en/guide.md" if plugin == FOLDERS else "guide.md": "", "blog/posts/a.md": meta % ""}
    docs[source] = meta % f"dither: {{hero: {{actions: {actions}}}}}\n"
    pages = matched(tmp_path, dict.fromkeys(BUILT, page("A")), f"plugins: [{plugin}]", docs)
    hero = pages[f"{path}index.html"].art.request.hero
    assert [action.link for action in hero.actions] == list(links.values())


@pytest.mark.parametrize(
    ("head", "body", "following"),
    [
        ('<link rel="next" href="c.html">', '<nav><a href="b.html">Bee</a></nav>', "c"),
        (
            "",
            '<nav><a href="./">Top</a><a href="//example.org">X</a><a href="b.html"></a></nav>',
            "b",
        ),
        ("", "", "a"),
    ],
)
def test_a_home_page_leads_on_as_its_own_navigation_does(tmp_path, head, body, following):
    built = {f"{name}.html": page(name.upper()) for name in "abc"}
    pages = matched(tmp_path, built | {"index.html": page("Home", "", head, body)})
    assert pages["index.html"].next_page == (following.upper(), f"{following}.html")


def test_the_next_page_has_its_title_from_the_navigation_or_else_its_heading(tmp_path):
    docs = {"index.md": "", "a.md": "# The *first*", "b.md": "# The *second*"}
    built = {"index.html": page("Home"), "a/index.html": page("A"), "b/index.html": page("Second")}
    pages = matched(tmp_path, built, "nav: [index.md, Start here: a.md, b.md]", docs)
    assert pages["index.html"].next_page == ("Start here", "a/")
    assert pages["a/index.html"].next_page == ("Second", "b/")
