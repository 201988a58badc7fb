"""`hands/`: the standard ladder, with every other rung hidden in its place and the switches that show them."""

import json
from collections.abc import Collection
from itertools import combinations

from generator.pages.hands.class_page import kind_of
from generator.site.section import Site, page
from pokerrules.basics.card_text import parse_cards
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import CLASSES, FREAK_GROUPS, FREAKS, rungs
from pokerrules.hands.lows import LOWS
from pokerrules.options.declared import OPTIONS, Options
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.views.cards import row
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.ladder import step
from pokerrules.views.markup import tag

# The options that reorder the five-card ladder, each with its switch's label.
ORDERS = {
    id: option.choices[1].rule
    for id, option in OPTIONS.items()
    if option.reorders and option.unless.get("hand-size") != Options().hand_size
}
GROUPS = {"cats-and-dogs": "Cats and dogs", "canadian": "Canadian", "all": "Every freak"}


def ladder_page(site: Site) -> str:
    needs = needed_switches()
    everything = switched_on([*FREAKS, *(id for id in ORDERS if id in needs.values())])
    steps = (
        step(rung, everything, data_rung=rung.name, data_needs=needs.get(rung), hidden=rung in needs)
        for rung in rungs(everything)
    )
    body = site.render(
        "ladder.md",
        ladder=tag("ol.ladder", steps, id="ladder", data_orders=json.dumps(every_order())),
        freaks=sorted(FREAKS.values(), key=lambda rung: rung.name),
        groups={title: " ".join(FREAK_GROUPS[id]) for id, title in GROUPS.items()},
        orders=ORDERS,
        pinochle=[rung for rung in CLASSES.values() if kind_of(rung) == "Pinochle"],
        lows=[
            (low, DEFINITIONS[id].what, row(parse_cards(DEFINITIONS[id].example), "small")) for id, low in LOWS.items()
        ],
    )
    description = f"The poker hands in order, in pictures, with the place of each of the {len(FREAKS)} freak hands."
    tags = ["hand rankings", "order of hands", "ladder"]
    return page(body, title="What beats what", description=description, tags=tags, scripts=["ladder.js"], wide=True)


def needed_switches() -> dict[HandClass, str]:
    """For each rung that the standard ladder lacks, the freak or the option that adds it."""
    standard = rungs(switched_on(()))
    return {rung: id for id in (*FREAKS, *ORDERS) for rung in rungs(switched_on([id])) if rung not in standard}


def every_order() -> dict[str, list[str]]:
    """The names of all the rungs, best first, under each choice of the options that reorder them."""
    return {
        " ".join(chosen): [rung.name for rung in rungs(switched_on([*FREAKS, *chosen]))]
        for count in range(len(ORDERS) + 1)
        for chosen in combinations(ORDERS, count)
    }


def switched_on(ids: Collection[str]) -> Options:
    """The joker is there for the rungs that need one."""
    chosen = {id: True for id in ORDERS if id in ids}
    return combine(read_options({"jokers": 1, "freaks": [id for id in FREAKS if id in ids], **chosen}))
