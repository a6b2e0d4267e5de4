"""The whole window, with calm inks behind text."""
