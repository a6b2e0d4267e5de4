"""Reads built pages and their URLs, and edits the pages without changing any other byte."""
