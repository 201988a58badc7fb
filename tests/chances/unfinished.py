"""Requests for deals that aren't over, cut from those that the dealer plays."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations

from pokerrules import reference
from pokerrules.basics.cards import UNSEEN
from pokerrules.chances.progress import unlisted
from pokerrules.play.events import Bet, DealCard, Reveal, Settle
from pokerrules.showdown.request import read_request, write_request
from tests.random_showdowns import chance


def part_way(rng, played):
    """The table at some moment of a watched deal's last hand, now and then with unseen cards."""
    scenes = list(zip(played.events, played.scenes, strict=True))
    settled = [at for at, (event, _) in enumerate(scenes) if isinstance(event, Settle)]
    scenes = scenes[settled[-2] + 1 if len(settled) > 1 else 0 : settled[-1]]
    tables = [table for event, table in scenes if isinstance(event, Bet | DealCard | Reveal)] or [scenes[-1][1]]
    table = rng.choice(tables[-3:] if chance(rng, 50) else tables)
    position = table.position()
    if chance(rng, 40) and not table.rules.is_race:
        seats = [
            replace(seat, cards=tuple(UNSEEN if chance(rng, 15) else card for card in seat.cards), unpaid=())
            for seat in position.seats
        ]
        position = replace(position, seats=tuple(seats))
    return write_request(table.rules, replace(position, pot=100, chip=1))


def asking(game, *hands, **fields):
    """A hand is its cards, or all of a player's fields."""
    players = [
        {"name": name, **(hand if isinstance(hand, dict) else {"cards": hand})}
        for name, hand in zip(("Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal", "Ida"), hands, strict=False)
    ]
    return {"game": game, "players": players, **fields}


def by_the_reference(request):
    """Each card that is ?? or _ is filled in every way and every order, and the reference engine pays the pot."""
    text = json.dumps({"pot": 1200, **request})
    pack = unlisted(*read_request(json.loads(text.replace(" _", ""))))
    first, *parts = re.split(r"\?\?|(?<= )_", text)
    paid, deals = Counter(), list(permutations(pack, len(parts)))
    for cards in deals:
        whole = json.loads(first + "".join(card.text + part for card, part in zip(cards, parts, strict=True)))
        paid.update(reference.judge(whole)["payouts"])
    return {each["name"]: paid[each["name"]] / 1200 / len(deals) for each in request["players"] if "folded" not in each}
