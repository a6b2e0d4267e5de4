"""Reads fonts, images, SVG and logos."""
