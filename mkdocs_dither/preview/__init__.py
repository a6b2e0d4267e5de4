"""The page behind `mkdocs-dither preview`.

The page's controls become plugin options. Those options are both drawn, by the code that builds
a site, and written out as YAML, so the two cannot disagree.
"""
