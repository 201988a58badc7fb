"""The mistakes that each effect brings, in the module named as its own is in `parts/effects/`."""
