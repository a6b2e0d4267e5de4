"""The lit picture behind a hero or a panel."""
