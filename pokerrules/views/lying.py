"""How the cards lie at one moment of a deal: what is wild, the piles in the middle, and each hand."""

from dataclasses import replace
from typing import NamedTuple

from pokerrules.basics.cards import JOKER, RANK_LETTERS, UNSEEN, Card, rank_plural
from pokerrules.basics.persons import YOU
from pokerrules.basics.words import capital, listed, money
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.play.table import Player, Table
from pokerrules.views.cards import Shown, prose, row
from pokerrules.views.commentary import Moment
from pokerrules.views.grid import table_cards
from pokerrules.views.markup import Html, tag
from pokerrules.views.position import middle_name, on_the_table


class Pile(NamedTuple):
    """Cards in the middle, which have a row of the felt if the deal ever uses them."""

    name: str
    cards: Html
    is_in_use: bool


def status(table: Table, pot: int) -> Html:
    wild = tag("span.walk-wild", "Wild: ", tag("b", prose(wild_now(table) or "nothing")))
    pot_line = tag("span.walk-pot", "Pot ", tag("b", money(pot)))
    return tag("div.walk-status", wild if table.rules.has_wild_cards else None, pot_line)


def wild_now(table: Table) -> str:
    rules, now = table.rules, table.now
    dead = [RANK_LETTERS[rank] for rank in now.dead]
    entries = [entry for entry in dict.fromkeys(rules.always_wild + now.wild) if entry not in dead]
    words = [_own_rank(table, entry) if entry in PERSONAL else wild_words(entry) for entry in entries]
    for share in rules.shares:
        words += [
            f"{wild_words(each)} for {share.name}" for each in share.options.wild if each not in rules.always_wild
        ]
    words += ["jokers"] * bool(rules.options.jokers)
    return listed(dict.fromkeys(words))


def _own_rank(table: Table, entry: str) -> str:
    seat = next((each.seat for each in table.players if each.name == YOU and UNSEEN not in each.cards), None)
    rank = seat and table.rules.personal_ranks(seat, table.now, [entry])[entry]
    return f"{rank_plural(rank)} for you" if rank else "each player's own rank"


def _table_cards(moment: Moment) -> Pile:
    table = moment.table
    cards = on_the_table(table.rules, table.face_up, table.now, moment.new_cards) + [Shown(UNSEEN)] * len(
        table.face_down
    )
    return Pile(capital(middle_name(table.rules)), table_cards(table.rules.layout, cards, "small"), bool(cards))


def _common_card(moment: Moment) -> Pile:
    return _pile("Common", [_face_up(moment, card) for card in filter(None, [moment.table.common])])


def _for_sale(moment: Moment) -> Pile:
    price = moment.table.rules.options.change_price
    cards = enumerate(moment.table.for_sale, 1)
    return _pile("For sale", [replace(_face_up(moment, card), note=money(price * place)) for place, card in cards])


def _on_offer(moment: Moment) -> Pile:
    table = moment.table
    cards = [_face_up(moment, card) for card in table.on_offer] + [Shown(UNSEEN)] * len(table.widow)
    steps = (step.name for step in (*table.rules.deal.steps[table.step :], *reversed(table.rules.deal.steps)))
    step = next(filter(_OFFERS.__contains__, steps), "")
    return _pile(_OFFERS.get(step, ""), [Shown(UNSEEN), *cards[-1:]] if step == "knock" else cards)


def _pile(name: str, cards: list[Shown]) -> Pile:
    return Pile(name, row(cards, "small"), bool(cards))


def _face_up(moment: Moment, card: Card) -> Shown:
    table = moment.table
    return Shown(
        card,
        wild=card in table.wild_for_all(),
        lit=card in moment.new_cards and card is not UNSEEN,
        dead=card.rank in table.now.dead,
    )


PILES = (_table_cards, _common_card, _for_sale, _on_offer)
_OFFERS = {
    "knock": "Stock and waste",
    "widow": "Widow",
    "keep-or-pass": "Passed",
    "push": "Pushed",
    "auction": "Auction",
}


def cards_of(moment: Moment, player: Player) -> list[Shown]:
    table = moment.table
    deal, wild = table.rules.deal, _wild_for(table, player, bool(moment.outcome))
    shown = []
    for held in player.hand:
        unpaid, hole = held.card in player.unpaid, "u" in deal.exposures and not held.shown
        face = replace(_face_up(moment, held.card), down=hole, wild=held.card in wild and not unpaid)
        is_unseen = deal.is_played_blind and not held.shown
        shown.append(Shown(UNSEEN) if is_unseen else replace(face, note="unpaid" * (unpaid and not face.dead)))
    return shown


def _wild_for(table: Table, player: Player, is_over: bool) -> frozenset[Card]:
    if UNSEEN in player.cards or (table.rules.deal.is_played_blind and not is_over):
        return table.wild_for_all() | {JOKER}
    return frozenset().union(*(table.wild_for(player, share) for share in table.rules.shares))
