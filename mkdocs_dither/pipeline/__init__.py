"""From a project to its assets, and to the edits of each built page."""
