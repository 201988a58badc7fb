"""Times `settle` in whichever release is on the path. Reads requests of one game, and prints seconds for each."""

import json
import sys
import time

from pokerrules.showdown.request import read_request
from pokerrules.showdown.settle import settle

if __name__ == "__main__":
    showdowns = [read_request(request) for request in json.load(sys.stdin)]
    rules = showdowns[0].rules
    start = time.process_time()
    for _, position in showdowns:
        settle(rules, position).winners  # noqa: B018 (it is worked out when asked for)
    print((time.process_time() - start) / len(showdowns))
