"""The geometry of each artwork, as band strengths."""
