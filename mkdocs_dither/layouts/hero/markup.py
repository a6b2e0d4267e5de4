"""The markup for a hero's tagline, buttons and command."""

from collections.abc import Callable
from html import escape

from mkdocs_dither.config.options.hero import Hero, Tab
from mkdocs_dither.config.options.prose import html_of
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.wording import Wording, wording_of

IconMarkup = Callable[[str, str], str]  # takes an `icon`, and the name of its option for errors

_COPY_ICON = (
    '<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M6 5.5h7.5v9H6zM3 11V2h7.5"/>'
    '<path d="m3 8.5 3.5 3.5L13 4.5"/></svg>'
)


def tagline_markup(tagline: str | None) -> str:
    return f'<p class="dither-part">{html_of(tagline)}</p>\n' if tagline else ""


def buttons_markup(
    hero: Hero, is_first_primary: bool = True, icon_markup: IconMarkup = lambda icon, option: ""
) -> str:
    buttons = []
    for number, action in enumerate(hero.actions or ()):
        is_primary = is_first_primary and number == 0
        classes = "dither-button dither-primary" if is_primary else "dither-button"
        icon = action.icon and icon_markup(action.icon, f"hero.actions[{number}].icon")
        label = icon + escape(action.text)
        buttons.append(f'<a class="{classes}" href="{escape(action.link)}">{label}</a>')
    return f'<p class="dither-part dither-buttons">{" ".join(buttons)}</p>\n' if buttons else ""


def command_markup(command: str | tuple[Tab, ...] | None, document: Document) -> str:
    """Returns a command with its button, or tabs of them."""
    if not command:
        return ""
    wording = wording_of(document)
    if isinstance(command, str):
        return _one_command(command, wording)
    # Radio buttons work by mouse, keyboard and touch, and need no script.
    labels = []
    for number, tab in enumerate(command):
        checked = " checked" if number == 0 else ""
        radio = f'<input type="radio" name="dither-tab"{checked}>'
        labels.append(f"<label>{radio}{escape(tab.label)}</label>")
    commands = "".join(_one_command(tab.command, wording, tab.label) for tab in command)
    return (
        f'<div class="dither-tabs" dir="ltr"><div role="radiogroup">{" ".join(labels)}</div>\n'
        f"<div>{commands}</div></div>\n"
    )


def _one_command(command: str, wording: Wording, label: str = "") -> str:
    """The stylesheet draws the prompt, so that it is not copied."""
    group = f' role="group" aria-label="{escape(label)}"' if label else ""
    copy, copied = escape(wording.copy), escape(wording.copied)
    return (
        f'<div class="dither-command" dir="ltr"{group}>'
        f"<code>{escape(command.removeprefix('$ '))}</code>"
        f'<span role="status"></span>'
        f'<button type="button" title="{copy}" aria-label="{copy}" data-copied="{copied}">'
        f"{_COPY_ICON}</button></div>\n"
    )
