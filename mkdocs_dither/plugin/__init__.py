"""The way in for MkDocs."""
