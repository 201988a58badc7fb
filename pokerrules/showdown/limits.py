"""How large a request may be. The limit on money is `option_text.MOST_MONEY`, and a recipe's are in `games/`."""

MOST_PLAYERS = 26
MOST_ON_THE_TABLE = 9  # where no deal says how many there are
MOST_CENTRE_CARDS = 12
LONGEST_NAME = 40
LARGEST_REQUEST = 64 * 1024  # bytes of JSON
DEEPEST_NESTING = 20
