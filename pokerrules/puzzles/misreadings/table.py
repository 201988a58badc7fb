"""Mistakes about which cards a player may use."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.games.rules import Rules
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, game_page, playing, reshared

_TWO_AND_THREE = "rules/basics/#two-and-three"
_EXACTLY_TWO = "A hand is exactly two of a player's own cards and three from the table."


def misreadings(rules: Rules) -> Iterator[Misreading]:
    options, own, on_the_table = rules.options, len(rules.deal.faces), rules.deal.total("table")
    if rules.layout.centre:
        yield from _cross(rules)
    if rules.deal.total("extra-hand"):
        yield Misreading(
            "extra-hand-shared",
            "using a card from the extra hand",
            "Nobody plays the extra hand's cards. A hand comes from a player's own.",
            game_page(rules),
            reshared(lambda share: replace(share, lines=None)),
            "hand",
            (("", ". =t"),),
        )
    if options.use == "two-and-three":
        yield Misreading(
            "one-hole-card",
            "using fewer than two cards from a player's hand",
            _EXACTLY_TWO,
            _TWO_AND_THREE,
            _playing_own(2, 1, 0),
            "hand",
            (("", ".xt .xt .xt .xt .x_"), ("", ".t +t +t +t +_")),
        )
        if own > 2:
            yield Misreading(
                "three-hole-cards",
                "using three or more cards from a player's hand",
                _EXACTLY_TWO,
                _TWO_AND_THREE,
                _playing_own(*range(2, min(own, 5) + 1)),
                "hand",
                (("", ".xt .xt .x_ .x_ .x_"), ("", "._ +_ +t +_ +t"), ("", "._ =_ =_")),
            )
    elif on_the_table > 3 and options.hand_size == 5 and rules.layout.lines is None:
        yield Misreading(
            "two-hole-cards-must-play",
            "making exactly two of a player's own cards play",
            "Here a player's own cards and the table's may be mixed in any way that makes the best hand.",
            "rules/basics/#table-cards",
            _playing_own(2),
            "hand",
            ((".xt .xt .xt .xt .x_", ""), (".t +t +t +t +_", "")),
        )


def _playing_own(*counts: int) -> Bend:
    return reshared(lambda share: replace(share, own=counts) if share.source == "any" else share)


def _cross(rules: Rules) -> Iterator[Misreading]:
    yield Misreading(
        "row-and-column-mixed",
        "mixing the row with the column",
        "A hand may use the row or the column, but never cards from both.",
        game_page(rules),
        reshared(lambda share: replace(share, lines=(tuple({spot for line in share.lines or () for spot in line}),))),
        "hand",
    )
    if rules.poker_share("low") and rules.options.centre_in_low == "barred":
        yield Misreading(
            "centre-card-in-low",
            "using the centre card in a low",
            "The centre card is no part of any low, not even at its face value.",
            "rules/rulings/#centre-in-low",
            playing(centre_in_low="face-value"),
            "pot",
            (("", "2!"), ("", "3!"), ("", "A!")),
        )
