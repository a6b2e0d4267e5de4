"""From a colour scheme to the three inks that its dots are printed in."""
