"""The layer and its loader, which every layout builds on."""
