"""From a project's configuration to files and tags."""
