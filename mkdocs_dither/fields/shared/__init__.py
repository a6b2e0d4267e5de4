"""The noise, land and light that fields are built from."""
