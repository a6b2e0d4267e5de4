"""Keeps MkDocs quiet while a command borrows its loader."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler


@contextmanager
def captured_log() -> Iterator[list[logging.LogRecord]]:
    """Collects what MkDocs and its plugins log meanwhile, instead of printing it."""
    logger, buffer = logging.getLogger("mkdocs"), BufferingHandler(capacity=10_000)
    saved = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [buffer], False
    try:
        yield buffer.buffer
    finally:
        logger.handlers, logger.propagate = saved
