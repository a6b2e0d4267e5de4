"""Bounds the work that a page can ask for. Each limit is far above real use."""

STYLESHEET_BYTES = 4_000_000  # all of a page's stylesheets together
STYLESHEETS = 200  # links and imports together
IMPORT_DEPTH = 16
BRACKET_DEPTH = 32  # nested rules and nested functions together
SELECTOR_LENGTH = 20_000  # characters, once `&` is expanded
RULES = 50_000  # that set a colour
VARIABLE_DEPTH = 100  # var() within var(), counting the functions around each
VALUE_LENGTH = 100_000  # characters, once var() is expanded


class LimitError(Exception):
    """Input is past a limit. The message completes a sentence about the input."""
