"""Dithered artwork behind every MkDocs page, in the site's own colours."""
