"""Renders the preview's own HTML, in which users' text is always escaped."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mkdocs_dither.colour.schemes.scheme import to_hex

PAGE = Path(__file__).parent / "page"

_environment = Environment(
    loader=FileSystemLoader(PAGE), undefined=StrictUndefined, autoescape=True
)
_environment.filters["hex"] = to_hex


def render(template: str, **context: object) -> str:
    return _environment.get_template(template).render(context)
