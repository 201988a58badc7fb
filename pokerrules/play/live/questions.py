"""Each choice that the dealer gives a player, as a question with its legal answers. An answer is a short text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pokerrules.basics.cards import RANK_LETTERS, UNSEEN, Card, rank_of, rank_plural
from pokerrules.basics.words import capital, counted, money, number
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import wild_words
from pokerrules.parts.effects.demands import ChangeWild
from pokerrules.parts.position import BOTH
from pokerrules.play.choices import Choices
from pokerrules.play.live.sight import can_see
from pokerrules.play.stakes import Amounts, Terms
from pokerrules.play.table import Player, Table

YES, NO, FOLD, TOP = "yes", "no", "fold", "top"
_SIZES = 3  # of a bet, that are offered


class Choose(NamedTuple):
    """One of some moves."""

    words: str
    moves: Mapping[str, str]  # each answer, with its words
    amounts: Amounts | None = None  # any of these may be given, though only a few are among the moves
    cards: Mapping[str, Card] = {}  # that of an answer, or under "" the card that the question is about
    terms: Terms | None = None  # in a round of betting
    is_for_the_pot: bool = False  # one answer gives up the hand
    cost: int = 0  # of the other, if the pot is then lost
    premise: str = ""  # on which the player's hand is what it seems to be

    def allows(self, answer: str) -> bool:
        if self.amounts and re.fullmatch("[1-9][0-9]{0,13}", answer) and answer not in self.moves:
            return self.amounts.nearest(int(answer)) == int(answer)
        return answer in self.moves

    @property
    def only_answer(self) -> str | None:
        return next(iter(self.moves)) if len(self.moves) == 1 else None


class Pick(NamedTuple):
    """Some of these cards. The answer is their places, from 0, in the order picked."""

    words: str
    cards: Sequence[Card]
    counts: Mapping[int, str]  # how many may be picked, with the words for doing so
    own: int  # how many of the cards, from the first, are the player's
    in_order: bool = False

    def allows(self, answer: str) -> bool:
        places = answer.split()
        return len(places) == len({*places} & {*map(str, range(len(self.cards)))}) and len(places) in self.counts

    @property
    def only_answer(self) -> str | None:
        is_all = set(self.counts) == {len(self.cards)} and not (self.in_order and len(self.cards) > 1)
        return " ".join(map(str, range(len(self.cards)))) if is_all else None


Question = Choose | Pick
Think = Callable[[Choices, Table, Player], str]  # how an opponent comes by an answer, at the table that they imagine
Cards = Callable[[Table, Player], Sequence[Card]]


def _hand(table: Table, player: Player) -> list[Card]:
    return player.cards


def _hole(table: Table, player: Player) -> list[Card]:
    return player.hidden


def _hand_and_widow(table: Table, player: Player) -> list[Card]:
    return player.cards + table.on_offer


@dataclass(frozen=True)
class Asking(Choices):
    """Puts every choice to `answer`, whoever's it is."""

    def answer(self, table: Table, player: Player, question: Question, think: Think) -> str:
        raise NotImplementedError

    # Money

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        def all_in(cents: int) -> str:
            return ", all in" * (cents == player.chips and table.has_all_ins)

        owed, verb = terms.to_call, "Raise" if terms.bets else "Bet"
        moves = {FOLD: "Fold", str(owed): f"Call {money(owed)}{all_in(owed)}" if owed else "Check"}
        moves |= {str(cents): f"{verb} {money(cents - owed)}{all_in(cents)}" for cents in _sizes(terms.more)}
        words = f"Call {money(owed)} to stay in" if owed else "Check to stay in for nothing"
        words += "." if not terms.more else "; a raise is on top." if owed else f", or {verb.lower()}."
        words = words if terms.more or terms.bets else f"You don't have enough to open the betting. {words}"
        question = Choose(words, moves, terms.more, terms=terms, is_for_the_pot=True, cost=owed)

        def think(mind: Choices, table: Table, player: Player) -> str:
            cents = mind.wagers(table, player, terms)
            return FOLD if cents is None else str(cents)

        said = self.answer(table, player, question, think)
        return None if said == FOLD else int(said)

    def bids(self, table: Table, player: Player) -> int:
        amounts = Amounts(0, table.stakes.max_bet, table.stakes.chip)
        moves = {str(cents): f"Bid {money(cents) if cents else 'nothing'}" for cents in _sizes(amounts, 6)}
        question = Choose("Every bid goes into the pot, and the highest picks first.", moves, amounts)
        return int(self.answer(table, player, question, lambda mind, *at: str(amounts.nearest(mind.bids(*at)))))

    def bets_against_the_pot(self, table: Table, edge: float) -> int:
        amounts = Amounts(min(table.pot, table.stakes.min_bet), table.pot, table.stakes.chip)
        moves = {str(cents): f"Bet {money(cents)}{', the pot' * (cents == table.pot)}" for cents in _sizes(amounts, 4)}

        def think(mind: Choices, table: Table, player: Player) -> str:
            return str(amounts.nearest(mind.bets_against_the_pot(table, edge)))

        question = Choose("Will the next card fall between yours?", moves, amounts)
        return int(self.answer(table, table.in_turn[0], question, think))

    def holds(self, table: Table, player: Player) -> bool:
        cost = table.rules.options.cents(table.rules.penalty or 0, table.pot)
        words = f"Drop for nothing, or hold and pay {money(cost)} if you lose." if cost else "Are you in?"
        # In a game of legs it is not the pot that a hand wins.
        question = Choose(words, {NO: "Drop", YES: "Hold"}, is_for_the_pot=True, cost=0 if table.rules.series else cost)
        return self._agrees(table, player, question, lambda mind, *at: mind.holds(*at))

    def pays_to_stay(self, table: Table, player: Player, price: int) -> bool:
        moves = {NO: "Fold", YES: f"Pay {money(price)}"}
        question = Choose("With that card, you must pay to stay in.", moves, is_for_the_pot=True, cost=price)
        return self._agrees(table, player, question, lambda mind, *at: mind.pays_to_stay(*at, price))

    def buys_wild(self, table: Table, player: Player) -> bool:
        price = money(table.rules.options.cents(table.rules.options.wild_price, table.pot))
        moves = {NO: "Don't pay", YES: f"Pay {price}"}
        question = Choose("Face up, that card is wild only if you pay.", moves, premise="If you pay:")
        return self._agrees(table, player, question, lambda mind, *at: mind.buys_wild(*at))

    def new_wild_rank(self, table: Table, player: Player, offer: ChangeWild) -> tuple[str, str] | None:
        def think(part: int) -> Think:
            return lambda mind, *at: (mind.new_wild_rank(*at, offer) or (NO, free[0]))[part]

        free = [rank for rank in _ranks(table) if rank not in (*offer.wild, *offer.barred)]
        moves = {NO: "Leave them"} | {rank: f"Replace {wild_words(rank)}" for rank in offer.wild if free}
        words = f"You may change a wild rank, for {money(offer.price) if offer.price else 'nothing'}."
        if (old := self.answer(table, player, Choose(words, moves), think(0))) == NO:
            return None
        question = Choose(f"What is wild in place of {wild_words(old)}?", _named(free))
        return old, self.answer(table, player, question, think(1))

    # Taking a card

    def takes_up(self, table: Table, player: Player) -> bool:
        question = Choose("How do you want this card?", {NO: "Face down", YES: "Face up"})
        return self._agrees(table, player, question, lambda mind, *at: mind.takes_up(*at))

    def takes_bonus_up(self, table: Table, player: Player) -> bool:
        question = Choose("You have earned an extra card.", {NO: "Take it face down", YES: "Take it face up"})
        return self._agrees(table, player, question, lambda mind, *at: mind.takes_bonus_up(*at))

    def hits(self, table: Table, player: Player) -> bool:
        question = Choose("Another card, face up?", {NO: "No card", YES: "Take a card"})
        return self._agrees(table, player, question, lambda mind, *at: mind.hits(*at))

    def keeps(self, table: Table, player: Player, card: Card) -> bool:
        question = Choose("Do you want this card?", {NO: "Take the next", YES: "Keep it"}, cards={"": card})
        return self._agrees(table, player, question, lambda mind, *at: mind.keeps(*at, card))

    def takes_the_waste(self, table: Table, player: Player, card: Card) -> bool:
        question = Choose("Take a card.", {NO: "From the stock", YES: "From the waste"}, cards={YES: card})
        return self._agrees(table, player, question, lambda mind, *at: mind.takes_the_waste(*at, card))

    def picks(self, table: Table, player: Player) -> Card:
        question = Pick("Tap the card that you want.", table.on_offer[:], {1: "Take it"}, 0)
        return self._picked(table, player, question, lambda table, _: table.on_offer, lambda m, *at: [m.picks(*at)])[0]

    def buys(self, table: Table, player: Player, prices: Sequence[int], top_price: int) -> int | None:
        def think(mind: Choices, table: Table, player: Player) -> str:
            place = mind.buys(table, player, prices, top_price)
            return TOP if place is None else str(place)

        cards = {str(place): card for place, card in enumerate(table.for_sale)} | {TOP: UNSEEN}
        moves = {at: money(cents) if cents else "Free" for at, cents in zip(cards, (*prices, top_price), strict=True)}
        said = self.answer(table, player, Choose("Buy a card, or take the deck's.", moves, cards=cards), think)
        return None if said == TOP else int(said)

    def swaps(self, table: Table, player: Player, gave_up: Card | None) -> bool:
        others = table.in_turn[table.in_turn.index(player) + 1 :]
        moves = {NO: "Keep it", YES: f"Swap with {others[0].name if others else 'the deck'}"}
        question = Choose("The lowest card loses a life.", moves)
        return self._agrees(table, player, question, lambda mind, *at: mind.swaps(*at, gave_up))

    def swaps_for_the_widow(self, table: Table, player: Player) -> bool:
        question = Choose("You may trade your whole hand for the widow, unseen.", {NO: "Keep mine", YES: "Trade"})
        return self._agrees(table, player, question, lambda mind, *at: mind.swaps_for_the_widow(*at))

    # Giving up cards

    def discards(self, table: Table, player: Player, most: int) -> list[Card]:
        counts = {0: "Keep them all"} | {count: f"Draw {number(count)}" for count in range(1, most + 1)}
        counts |= {0: "Keep all, and take one", 1: "Swap it for two"} if table.this_step.kind.gains else {}
        words = f"Tap {f'up to {number(most)} cards' if most > 1 else 'a card'} to throw away, or none."
        return self._own(table, player, words, counts, lambda mind, *at: mind.discards(*at, most))

    def replaces(self, table: Table, player: Player, so_far: int) -> list[Card]:
        words, counts = "Tap a card to replace, or none.", {0: "Keep them all", 1: "Replace it"}
        return self._own(table, player, words, counts, lambda mind, *at: mind.replaces(*at, so_far))

    def twists(self, table: Table, player: Player, price: int) -> Card | None:
        def think(mind: Choices, table: Table, player: Player) -> list[Card]:
            return [card] if (card := mind.twists(table, player, price)) else []

        counts = {0: "Keep them all", 1: f"Replace it for {money(price) if price else 'nothing'}"}
        return next(iter(self._own(table, player, "Tap a card to replace, or none.", counts, think)), None)

    def worst(self, table: Table, player: Player, count: int, cards: Sequence[Card] = ()) -> list[Card]:
        verb = "pass left" if table.this_step.kind.together else "throw away"
        words = f"Tap {counted(count, 'card')} to {verb}."
        return self._own(table, player, words, {count: capital(verb)}, lambda mind, *at: mind.worst(*at, count))

    def throws_away(self, table: Table, player: Player, count: int) -> list[Card]:
        words, counts = f"Tap {counted(count, 'card')} to throw away.", {count: "Throw away"}
        return self._own(table, player, words, counts, lambda mind, *at: mind.throws_away(*at, count), _hole)

    def flips(self, table: Table, player: Player, count: int) -> list[Card]:
        words, counts = f"Tap {counted(count, 'card')} to turn face up.", {count: "Turn up"}
        return self._own(table, player, words, counts, lambda mind, *at: mind.flips(*at, count), _hole)

    def stacks(self, table: Table, player: Player) -> list[Card]:
        words, size = "Tap your cards in the order that you will turn them up.", len(player.hand)
        question = Pick(words, player.cards, {size: "Stack them"}, size, in_order=True)
        return self._picked(table, player, question, _hand, lambda mind, *at: mind.stacks(*at))

    def leaves_in_the_widow(self, table: Table, player: Player) -> list[Card]:
        """The player is asked for the others, which they keep."""

        def think(mind: Choices, table: Table, player: Player) -> list[Card]:
            return _without(_hand_and_widow(table, player), mind.leaves_in_the_widow(table, player))

        cards, size = _hand_and_widow(table, player), len(player.hand)
        words = f"Tap {counted(size, 'card')} to hold, from yours above and the widow's below."
        question = Pick(words, cards, {size: "Hold these"}, size)
        return _without(cards, self._picked(table, player, question, _hand_and_widow, think))

    # Saying

    def knocks(self, table: Table, player: Player, turns: int) -> bool:
        question = Choose("If you knock, the others get one more turn.", {NO: "Play on", YES: "Knock"})
        return self._agrees(table, player, question, lambda mind, *at: mind.knocks(*at, turns))

    def declares(self, table: Table, player: Player) -> str:
        moves = {share.id: capital(share.title) for share in table.rules.shares} | {BOTH: "Both ways"}
        question = Choose("Say which half you play for. Going both ways, you must win both.", moves)
        return self.answer(table, player, question, lambda mind, *at: mind.declares(*at))

    def names_a_rank(self, table: Table, player: Player) -> int:
        question = Choose("Name your wild rank.", _named(_ranks(table)))
        return rank_of(self.answer(table, player, question, lambda mind, *at: RANK_LETTERS[mind.names_a_rank(*at)]))

    # The shapes of a question

    def _agrees(
        self, table: Table, player: Player, question: Choose, decide: Callable[[Choices, Table, Player], bool]
    ) -> bool:
        return self.answer(table, player, question, lambda *at: YES if decide(*at) else NO) == YES

    def _own(
        self,
        table: Table,
        player: Player,
        words: str,
        counts: Mapping[int, str],
        choose: Callable[[Choices, Table, Player], Sequence[Card]],
        among: Cards = _hand,
    ) -> list[Card]:
        cards = among(table, player)
        return self._picked(table, player, Pick(words, cards, counts, len(cards)), among, choose)

    def _picked(
        self,
        table: Table,
        player: Player,
        question: Pick,
        among: Cards,
        choose: Callable[[Choices, Table, Player], Sequence[Card]],
    ) -> list[Card]:
        def think(mind: Choices, table: Table, player: Player) -> str:
            left: list[Card | None] = [*among(table, player)]
            places = []
            for card in choose(mind, table, player):
                places.append(left.index(card))
                left[places[-1]] = None  # a deck may hold it twice
            return " ".join(map(str, places))

        hidden = [held.card for held in player.hand if not can_see(table, player.name, player, held)]
        seen = question._replace(cards=[UNSEEN if card in hidden else card for card in question.cards])
        return [question.cards[int(place)] for place in self.answer(table, player, seen, think).split()]


def _sizes(amounts: Amounts | None, count: int = _SIZES) -> list[int]:
    """Evenly from the least to the most."""
    if not amounts:
        return []
    step = (amounts.most - amounts.least) / (count - 1)
    return sorted({amounts.most, *(amounts.nearest(amounts.least + step * at) for at in range(count - 1))})


def _ranks(table: Table) -> list[str]:
    return [RANK_LETTERS[rank] for rank in PACKS[table.rules.options.pack].ranks]


def _named(ranks: Sequence[str]) -> dict[str, str]:
    return {rank: capital(rank_plural(rank_of(rank))) for rank in ranks}


def _without(cards: Sequence[Card], others: Sequence[Card]) -> list[Card]:
    left = list(cards)
    for card in others:
        left.remove(card)
    return left
