"""The pages under games/: one for each game, and the finder."""
