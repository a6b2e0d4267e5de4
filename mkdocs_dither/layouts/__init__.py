"""Where a page shows its art: a folder for each layout, and one for what they share."""
