"""The artwork as plain files, for a generator that cannot run plugins."""
