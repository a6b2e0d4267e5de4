"""The hero, which opens a page on the sky and the land, and the panel, which any block can be."""
