"""Serves the page behind `mkdocs-dither preview`.

The page's address says what the user has changed. From that one `Choice`, the code that builds a
site draws a sample page, and `paste/` edits the user's own options, so the two cannot disagree.
"""
