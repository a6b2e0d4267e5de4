"""The closing landscape, and quiet art in the lower corners of the window."""
