"""The options, the project that holds them, and front matter."""
