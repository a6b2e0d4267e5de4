"""Turns a colour scheme into the three inks that its dots are printed in."""
