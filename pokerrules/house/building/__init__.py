"""The builder of games: what it offers, what a dealer has made of that, and why it can't yet be played."""
