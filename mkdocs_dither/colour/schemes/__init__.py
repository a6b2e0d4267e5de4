"""Finds the colours that a page has, in each state that a reader can put it in."""
