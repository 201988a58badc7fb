"""A person at the table, against opponents who bet. Start at `replay.replay`."""
