"""How large a request may be. The limit on money is `option_text.MOST_MONEY`."""

MOST_PLAYERS = 26
MOST_HELD = 11
MOST_ON_THE_TABLE = 9
MOST_CENTRE_CARDS = 12
LONGEST_NAME = 40
LARGEST_REQUEST = 64 * 1024  # bytes of JSON
DEEPEST_NESTING = 20
