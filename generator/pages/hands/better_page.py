"""`hands/better/`, and the data from which any search box says which of two hands is better."""

import json
from collections import Counter
from typing import Any

from generator.pages.hands.ladder_page import ORDERS, every_order, needed_switches, switched_on
from generator.site.section import Site, page
from generator.tools.cache import cached
from pokerrules.basics.cards import RANKS, rank_plural
from pokerrules.games.catalogue import all_games, names_of
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands import freaks, standard
from pokerrules.hands.examples import home_options
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.ladder import CLASSES, FREAKS, TOPS, rungs
from pokerrules.options.declared import DEFAULTS
from pokerrules.showdown.explain_hands import called
from pokerrules.views.contenders import LEAD_NAMES, Contender, contender, lead_names, next_question
from pokerrules.views.definitions import definition
from pokerrules.views.ladder import example

PATH = "hands/better.md"
_LOOSELY = {freaks.BIG_CAT: ["cat"], freaks.BIG_DOG: ["dog"], standard.ROYAL_FLUSH: ["royal"]}


def better_files(site: Site) -> dict[str, str]:
    text = page(
        site.render("better.html"),
        title="Which is better?",
        description="Pick two poker hands, and see which beats which under your house rules.",
        tags=["compare hands", "which hand wins"],
        scripts=["compare/page.js"],
        hide=["toc"],
    )
    return {PATH: text, "hands/better.json": cached(comparisons, label="Comparisons")}


def comparisons() -> str:
    needs = needed_switches() | {standard.ROYAL_FLUSH: None}  # which everyone looks for, be it a rung or not
    everything = rungs(switched_on([*FREAKS, *ORDERS]))
    questions: dict[str, Any] = {rung.id: next_question(rung, home_options(rung.id)) for rung in LEAD_NAMES}
    for id, question in questions.items():
        for answer in question["answers"]:
            answer["names"] = lead_names(CLASSES[id], answer["key"][0])
    book = {
        "classes": [_class(rung) | {"needs": needs.get(rung)} for rung in everything],
        "questions": questions,
        "orders": every_order(),
        "orderRules": ORDERS,
        "plainGames": {game.id: names_of(game) for game in all_games() if _ranks_plainly(rules_for(game))},
    }
    return json.dumps(book, ensure_ascii=False, separators=(",", ":"))


def _class(rung: HandClass) -> Contender:
    options = switched_on([needed_switches()[rung]]) if rung in TOPS else home_options(rung.id)
    cards = example(rung, options)
    uncalled = high_ladder(DEFAULTS).best(holding(each.card for each in cards))
    return contender(rung, cards) | {
        "label": rung.name,
        "names": [rung.name, *filter(_is_unmistakable, rung.aliases), *_LOOSELY.get(rung, ())],
        "what": definition(rung, options).what,
        "tieBreak": definition(rung, options).tie_break,
        "uncalled": {"id": uncalled.class_id, "said": called(uncalled)} if rung.id in FREAKS else None,
    }


def _is_unmistakable(alias: str) -> bool:
    """A pelter is two things, and "fours" may be a pair of them."""
    uses = Counter(name for rung in CLASSES.values() for name in rung.aliases)
    return uses[alias] == 1 and alias not in map(rank_plural, RANKS)


def _ranks_plainly(rules: Rules) -> bool:
    share, *others = rules.shares
    is_high = not others and share is rules.poker_share("high") and share.place == 1
    return is_high and high_ladder(share.options).rungs == high_ladder(DEFAULTS).rungs
