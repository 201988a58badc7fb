"""The mistakes that each ranking brings, in the module named as its own is in `parts/rankings/`."""
