"""The MkDocs edge: the only package that imports MkDocs."""
