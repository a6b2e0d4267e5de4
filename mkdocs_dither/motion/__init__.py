"""Moving pictures, cross-fades, and the button that pauses both."""
