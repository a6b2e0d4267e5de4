"""A landing page's parts: the hero that opens it, its feature cards, and panels."""
