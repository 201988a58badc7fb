"""Work out one hand's chances in this new process: `python -m bench.time_chances WHO DEALS`, with a request as input.

It prints the process's time before the first deal and at the end, and the first player's chance.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

Request = dict[str, Any]


def ours(request: Request) -> Callable[[int], float]:
    import pokerrules

    return lambda deals: next(iter(pokerrules.chances(request, deals).chances.values()))


def with_treys(request: Request) -> Callable[[int], float]:
    from treys import Card, Deck, Evaluator

    evaluate = Evaluator().evaluate
    hands = [[Card.new(card) for card in player["cards"].split()] for player in request["players"]]
    pack = [card for card in Deck.GetFullDeck() if all(card not in hand for hand in hands)]
    unknown = sum(not hand for hand in hands)

    def loop(deals: int) -> float:
        rng, won = random.Random(0), 0.0
        for _ in range(deals):
            cards = rng.sample(pack, 5 + 2 * unknown)
            board = cards[:5]
            ranks = [evaluate(hand or [cards.pop(), cards.pop()], board) for hand in hands]
            if ranks[0] == min(ranks):
                won += 1 / ranks.count(ranks[0])
        return won / deals

    return loop


def with_pokerkit(request: Request) -> Callable[[int], float]:
    from pokerkit import Deck, StandardHighHand, calculate_equities, parse_range

    ranges = [parse_range(player["cards"].replace(" ", "")) for player in request["players"]]
    game = ((), 2, 5, Deck.STANDARD, (StandardHighHand,))
    return lambda deals: calculate_equities(ranges, *game, sample_count=deals)[0]


if __name__ == "__main__":
    chance = {"ours": ours, "treys": with_treys, "pokerkit": with_pokerkit}[sys.argv[1]](json.load(sys.stdin))
    ready = time.process_time()
    found = chance(int(sys.argv[2]))
    print(json.dumps([ready, time.process_time(), found]))
