"""Finds places in a built page and edits them, leaving every other byte alone."""
