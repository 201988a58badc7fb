"""What the simple players play for, in cents."""

ANTE = 5
BET = 2 * ANTE
PURSE = 1000  # nobody chooses to pay more for one card
