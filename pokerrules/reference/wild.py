"""What is wild for a player, in a share."""

from pokerrules.basics.cards import JOKER, Card
from pokerrules.reference.effects import WILD_AT_A_PRICE, WILD_BY_THE_TABLE, WILD_BY_UP_CARDS, lowest_rank, results
from pokerrules.reference.hands import Held
from pokerrules.reference.notation import cards_in, is_among, letters, listed
from pokerrules.reference.races import RACES
from pokerrules.reference.rankings import RANKINGS, Share
from pokerrules.reference.table import Player, Table


def wild_by_the_options(player: Player, share: Share, table: Table) -> list[str]:
    personal = {
        "lowest-rank": lowest_rank(player.cards, table),
        "lowest-hole-rank": lowest_rank(player.hole, table),
        "first-up-rank": letters(player.shown[:1]),
        "named-rank": listed(player.says.get("named")),
    }
    return [each for entry in share.options["wild"] for each in personal.get(entry, [entry])]


def queens_trigger(table: Table) -> bool:
    return any(each["do"] in ("follow", "wild") and each.get("cards") == ["Q"] for each in table.recipe["effects"])


def wild_by_the_deal(table: Table) -> list[str]:
    by_up_cards = results(WILD_BY_UP_CARDS, table) if table.wild_now is None else table.wild_now
    was_changed = table.wild_now is not None and any(each["do"] == "change-wild" for each in table.recipe["effects"])
    priced = [] if was_changed else results(WILD_AT_A_PRICE, table)
    queens = ["Q"] if table.options.get("queens-wild") and queens_trigger(table) else []
    return results(WILD_BY_THE_TABLE, table) + by_up_cards + priced + queens


def wild_for(player: Player, share: Share, table: Table) -> list[str]:
    """As entries of the option `wild`. Jokers are wild besides."""
    if share.ranking in RACES or not RANKINGS[share.ranking].wild(share.options):
        return []
    return wild_by_the_options(player, share, table) + wild_by_the_deal(table)


def as_held(cards: list[Card], wild: list[str], unpaid: str | None = None) -> list[Held]:
    """These cards, each marked wild or not."""
    held, not_paid_for = [], cards_in(unpaid)
    for card in cards:
        if card in not_paid_for:
            not_paid_for.remove(card)  # Pinochle's other copy may have been paid for
            held.append(Held(card, False))
        else:
            held.append(Held(card, card == JOKER or is_among(card, wild)))
    return held
