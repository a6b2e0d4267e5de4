"""From a page's colour schemes to the inks that its dots are printed in."""
