"""Games played from the shuffle to the showdown. Start at `dealer.play`."""
