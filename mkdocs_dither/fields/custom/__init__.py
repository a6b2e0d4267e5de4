"""A user's own field: finding its code, and running it."""
