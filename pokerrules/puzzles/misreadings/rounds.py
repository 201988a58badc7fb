"""Mistakes that play one round of a deal by the rules of another."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pokerrules.basics.words import capital, counted, listed
from pokerrules.games.rules import Rules
from pokerrules.hands import standard as std
from pokerrules.hands.wild import fixed_wild_cards, wild_words
from pokerrules.puzzles.baits import CARD, SAME_RANK, Bait, any_of, classes
from pokerrules.puzzles.misreadings.bends import afterwards, playing
from pokerrules.puzzles.misreadings.misreading import Misreading, taught_at


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if not (rounds := rules.recipe.rounds):
        return
    earlier, later = rounds[:-1], rules.game.recipe.rounds[len(rounds) :]
    yield from _other_wild_cards(rules, earlier, "wild-from-the-round-before", "keeping {} wild from an earlier round")
    yield from _other_wild_cards(rules, later, "wild-before-its-round", "playing {} wild too soon")
    share = rules.poker_share("high")
    had_none = any(each.get("straights-and-flushes") is False for each in earlier)
    if share and had_none and std.STRAIGHT in share.ranking.classes:
        yield Misreading(
            "no-straights-in-any-round",
            "leaving out straights and flushes, as in an earlier round",
            f"{_with_so_many(rules)}, straights and flushes count.",
            taught_at(rules, "guts"),
            playing(share, straights_and_flushes=False),
            "hand",
            tuple(classes(rung, std.THREE_OF_A_KIND) for rung in (std.STRAIGHT, std.FLUSH)),
        )


def _other_wild_cards(rules: Rules, rounds: Sequence[Mapping[str, Any]], id: str, words: str) -> Iterator[Misreading]:
    if entries := tuple(entry for each in rounds for entry in each.get("wild", ()) if entry not in rules.always_wild):
        truly = listed(map(wild_words, rules.always_wild)) or "nothing"
        yield Misreading(
            id,
            words.format(listed(map(wild_words, entries), "or")),
            f"Each round has its own wild cards. {_with_so_many(rules)}, that means {truly}.",
            taught_at(rules, "guts"),
            afterwards(lambda now, position: now._replace(wild=now.wild + entries)),
            "wild",
            (Bait(rival=(any_of(fixed_wild_cards(entries)), CARD, SAME_RANK)),),
        )


def _with_so_many(rules: Rules) -> str:
    return capital(f"with {counted(len(rules.deal.faces), 'card')}")
