"""The text that a user copies: their own options as they wrote them, with the changes made."""
