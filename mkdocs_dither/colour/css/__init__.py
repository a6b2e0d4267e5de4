"""Holds just enough of a browser to compute an element's colours, and knows nothing of MkDocs."""
