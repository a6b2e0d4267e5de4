"""Ready-made files for a site that adds them to its pages by itself."""
