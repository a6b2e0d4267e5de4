"""What a picture stands on. Each land is one file, which meets the contract in `shared/land.py`."""
