"""The low compositions of each field: its strip, and its pair of corners."""
