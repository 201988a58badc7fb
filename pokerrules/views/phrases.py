"""Phrases that come up throughout the telling of a deal."""

from collections.abc import Iterable

from pokerrules.basics.cards import JOKER, UNSEEN, Card
from pokerrules.basics.persons import verb
from pokerrules.basics.words import counted, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.play.table import Table
from pokerrules.showdown.explain_hands import called


def the(cards: Iterable[Card]) -> str:
    """Cards that can't be seen are only counted."""
    cards = list(cards)
    if UNSEEN in cards:
        return counted(len(cards), "card") if len(cards) > 1 else "a card"
    return f"the {listed(card.name if card is JOKER else card.symbol for card in cards)}"


def now_shows(name: str, table: Table) -> str:
    """To end a sentence with, where a player shows a pair or better in a game of poker hands."""
    hand = any(share.ranking.side for share in table.rules.shares) and table.showing(table.player(name))
    return f" and now {verb(name, 'show')} {called(hand)}" if hand and hand.hand_class is not HIGH_CARD else ""


def wild_only_for(rules: Rules) -> list[str]:
    """A sentence, where one share has wild cards and another that might have them doesn't."""
    counts_in = [share.name for share in rules.shares if share.ranking.uses_wild]
    is_partial = any("wild" in share.ranking.heeds and not share.ranking.uses_wild for share in rules.shares)
    return [f"That is for {listed(counts_in)} only."] if is_partial and counts_in else []
