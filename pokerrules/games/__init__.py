"""The games: one data file each in `data/`, and the mechanisms that they share."""
