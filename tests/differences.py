"""Where the engine and the reference differ. As a script, it searches far longer than the tests do:

python -m tests.differences SECONDS [SEED]
"""

import json
import random
import sys
import time
from collections import Counter
from itertools import pairwise

import pokerrules
from pokerrules import reference
from pokerrules.basics.cards import write_cards
from pokerrules.games.catalogue import all_games
from tests.random_recipes import recipe_request
from tests.random_showdowns import CORNERS, alike_hands, custom_request, game_request, most_wild_cards, random_options


def differences(request):
    """What the two say differently of a request, as {field: (engine, reference)}."""
    verdict, theirs = pokerrules.judge(request).to_json(), reference.judge(request)
    ours = {"owes": {}, "pots": [{"amount": request.get("pot", 100), "winners": verdict["winners"]}], **verdict}
    ours["classes"] = {
        share: {name: verdict["hands"].get(name, {}).get(share, {}).get("class") for name in classes}
        for share, classes in theirs["classes"].items()
    }
    return {field: (ours[field], theirs[field]) for field in theirs if ours[field] != theirs[field]}


def best_hand(cards, options, side):
    """One player's hand for one side, as a verdict gives it."""
    request = {"options": {**options, "split": "high-low"}, "players": [{"name": "Ann", "cards": cards}]}
    return pokerrules.judge(request).hands["Ann"][side]


def misordered(hands, options, side):
    """Hands that the two put in different orders or classes. Unlike a showdown, this tries every tie-break."""
    options = {**options, "split": "high-low"}
    ours = {cards: best_hand(cards, options, side) for cards in hands}
    if side == "high":
        theirs = {cards: reference.best_high(cards, options) for cards in hands}
        wrong = [cards for cards in hands if ours[cards].class_id != theirs[cards].class_id]
        wrong += [
            cards
            for cards in hands
            if ours[cards].strength != pokerrules.ranking(options).strength(pokerrules.parse_cards(cards))
        ]
    else:
        theirs = {cards: reference.best_low(cards, options) for cards in hands}
        said = {cards: (low.value.class_id, not low.misses_the_limit) for cards, low in theirs.items()}
        wrong = [cards for cards in hands if (ours[cards].class_id, ours[cards].qualifies) != said[cards]]
    for worse, better in pairwise(sorted(hands, key=theirs.get, reverse=side == "low")):
        gain = ours[better].strength - ours[worse].strength
        if gain < 0 or (gain == 0) != (theirs[better] == theirs[worse]):
            wrong.append(f"{worse} / {better}")
    return wrong


def is_quick(request, most=2):
    """Whether the reference can judge it in a moment: short packs leave room for more wild cards."""
    room = {"twenty": 3, "stripped-24": 2, "pinochle": 1}.get(request.get("options", {}).get("pack"), 0)
    return most_wild_cards(request) <= most + room * (most > 1)


def quick_hands(rng, options, count, most=2):
    hands = [write_cards(hand) for hand in alike_hands(rng, options, count)]
    return [cards for cards in hands if is_quick({"options": options, "players": [{"cards": cards}]}, most)]


def search(seconds, seed):
    rng, tally = random.Random(seed), Counter()
    games = all_games()
    while time.process_time() < seconds:
        fixed = rng.choice([*CORNERS.values()])
        for request in (game_request(rng, rng.choice(games)), custom_request(rng, **fixed), recipe_request(rng)):
            if is_quick(request):
                tally["showdowns"] += 1
                if found := differences(request):
                    tally["differences"] += 1
                    print(json.dumps(request), found, flush=True)
        options = random_options(rng, **fixed) | {"use": "any", "declare": False}
        hands = quick_hands(rng, options, 25)
        tally["hands, high and low"] += len(hands)
        if found := misordered(hands, options, "high") + misordered(hands, options, "low"):
            tally["differences"] += 1
            print(json.dumps(options), found, flush=True)
    print(dict(tally))
    return bool(tally["differences"])


if __name__ == "__main__":
    sys.exit(search(float(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else 0))
