"""Names, pitches, headlines and labels, as sites in many languages write them."""

import pytest

from mkdocs_dither.layouts.hero.names import Heading, kind_of, pitch_in, split_name

HEADINGS = {
    Heading.TITLE: [
        *("Kiln", "kiln 🔥", "Kiln 2.0", "Kiln Cloud", "Build anything with Kiln"),
        *("Kiln: builds that repeat", "Welcome to Kiln, the build tool that repeats itself"),
        *("Welcome to the future of builds", "Kiln writes beautiful documentation"),
        *("Builds that repeat", "Ship faster.", "Documentation, simplified"),
        *("Documentation that simply works", "Kiln turns your code into documentation"),
        *("Des builds qui se répètent", "让每次构建都可重复", "何度でも同じ結果になるビルド"),
    ],
    Heading.GREETING: [
        *("Home", "Welcome", "Welcome! 👋", "Documentation", "Welcome to the docs"),
        *("Welcome to Kiln’s documentation!", "Kiln 2.0 documentation", "Kiln user guide"),
        *("Willkommen zur Dokumentation von Kiln!", "Bienvenue dans la documentation de Kiln !"),
        *("Documentación de Kiln", "Добро пожаловать", "欢迎使用Kiln", "Kiln へようこそ"),
        *("Kiln 中文文档", "Kiln에 오신 것을 환영합니다", "Kiln-Dokumentation"),
    ],
    Heading.LABEL: [
        *("Overview", "📖 Introduction", "Übersicht", "Accueil", "Введение", "Yleiskatsaus"),
        *("概述", "はじめに", "소개", "ภาพรวม", "परिचय"),
    ],
    Heading.PHRASE: [
        *("Getting started", "Ship faster", "Página de inicio", "Vue d’ensemble", "Genel Bakış"),
        *("User guide", "Beautiful documentation", "Welcome to our site"),
        *("About this project", "Über dieses Projekt", "A quick overview", "What is this?"),
        *("À propos du projet", "このプロジェクトについて", "Об этом проекте"),
        *("Erste Schritte", "快速开始", "クイックスタート", "نظرة عامة", "Table of contents"),
    ],
}


@pytest.mark.parametrize("kind", Heading)
def test_a_heading_is_sorted(kind):
    assert [each for each in HEADINGS[kind] if kind_of(each, "Kiln") is not kind] == []


def test_what_the_site_states_decides_a_doubtful_heading():
    assert kind_of("Kiln", "Kiln Docs") is kind_of("Kiln", "python-kiln") is Heading.TITLE
    assert kind_of("Welcome to Kiln", "Kiln Docs") is Heading.GREETING
    assert kind_of("Kiln", "Acme", "Kiln builds things.") is Heading.TITLE
    assert kind_of("Overview", "Acme", "Overview of the tool.") is Heading.LABEL
    assert kind_of("Notes for users", "Kiln") is Heading.TITLE
    assert kind_of("Notes for users", "Kiln", nav_titles=["Notes for users"]) is Heading.PHRASE


@pytest.mark.parametrize(
    ("site_name", "name", "pitch"),
    [
        ("Kiln - builds that repeat", "Kiln", "builds that repeat"),
        ("Kiln CD: Builds that repeat", "Kiln CD", "Builds that repeat"),
        ("Kiln—builds that repeat", "Kiln", "builds that repeat"),
        ("Builds that repeat | Kiln", "Kiln", "Builds that repeat"),
        ("Kiln：可重复的构建", "Kiln", "可重复的构建"),
        ("Kiln | Docs", "Kiln", ""),
        ("Documentation · Kiln", "Kiln", ""),
        ("Acme - Kiln", "Acme - Kiln", ""),
        ("kiln-cli", "kiln-cli", ""),
        ("Kiln::Core", "Kiln::Core", ""),
        ("— Kiln", "— Kiln", ""),
    ],
)
def test_a_site_name_may_hold_a_pitch(site_name, name, pitch):
    assert split_name(site_name) == (name, pitch)


@pytest.mark.parametrize(
    ("description", "pitch"),
    [
        ("Builds that\n repeat.", "Builds that repeat."),
        ("Kiln - builds that repeat", "builds that repeat"),
        ("Documentation for Kiln.", ""),
        ("Kiln", ""),
        ("Project documentation with Markdown.", "Project documentation with Markdown."),
    ],
)
def test_a_description_is_a_pitch_if_it_says_something(description, pitch):
    assert pitch_in(description, "Kiln") == pitch
