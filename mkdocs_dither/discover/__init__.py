"""Finds a site's pages, sources and theme from outside its build, for the commands."""
