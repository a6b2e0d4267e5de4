"""`mkdocs-dither preview`, which shows the user's own pages with the options that they try.

    the generator's build -> the page in view -> the Builder, with the chosen options -> a frame

The choices are made in a `Draft` of the user's options and front matter. The page is drawn from
that draft, and the text to paste is how it differs from the files, so the two cannot disagree.
"""
