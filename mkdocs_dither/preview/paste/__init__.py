"""Makes the text that a user copies: their options as they wrote them, with the changes made."""
