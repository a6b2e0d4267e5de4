"""Just enough of a browser to compute an element's colours. Knows nothing of MkDocs."""
