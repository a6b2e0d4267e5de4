"""The one error that users meet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class DitherError(Exception):
    """Bad input. The message names the option, the value and the fix."""


@contextmanager
def blamed_on(subject: str) -> Iterator[None]:
    """Starts the message of any DitherError with where in the user's site it arose."""
    try:
        yield
    except DitherError as error:
        raise DitherError(f"{subject}: {error}") from None


def suggest(typed: str, choices: Iterable[str]) -> str:
    """Gives the fix for an unknown name: the nearest choice, or else all of them."""
    known = list(choices)
    nearest = get_close_matches(typed.lower(), known, n=1)
    return f"Did you mean `{nearest[0]}`?" if nearest else f"Use one of: {', '.join(known)}."
