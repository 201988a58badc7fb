"""What beats what: the classes of hand, their ladder, the lows, and the search for a player's best hand."""
