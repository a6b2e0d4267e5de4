"""A landing page's opening."""
