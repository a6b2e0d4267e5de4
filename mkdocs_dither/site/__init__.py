"""The files and markup that a built site gets. Knows nothing of MkDocs."""
