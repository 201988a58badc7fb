"""House rules: every option in a player's words, and one table's choices among them."""
