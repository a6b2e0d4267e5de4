"""From a site's CSS to its colour schemes, and from those to inks."""
