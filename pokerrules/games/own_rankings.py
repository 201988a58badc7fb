"""Games that rank a player's cards in a way of their own. Such a hand has the game's id for its class."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pokerrules.cards import ACE, SUIT_NAMES, SUITS, TEN, Card, rank_plural
from pokerrules.games.game import Game
from pokerrules.hands.freaks import ZEBRA
from pokerrules.hands.hand import CARD_BY_CARD, Hand, HandClass, TieBreak, key_number
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.patterns import Key
from pokerrules.options import Options
from pokerrules.words import counted, number

OwnRanking = Callable[[Game, Options, Sequence[Card]], Hand]


def own_hand(game: Game, name: str, cards: Iterable[Card], key: Key = (), ties: tuple[TieBreak, ...] = ()) -> Hand:
    played = tuple(cards)
    hand_class = HandClass(game.id, game.name, name, ties, plural=name.endswith("s"))
    return Hand(name, played, played, (False,) * len(played), key_number(key), hand_class, key)


def from_the_top(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, reverse=True)


def longest_suit(game: Game, options: Options, cards: Sequence[Card]) -> Hand:
    def key(suited: list[Card]) -> Key:
        return (len(suited), *(card.rank for card in suited))

    best = max((from_the_top(card for card in cards if card.suit == suit) for suit in SUITS), key=key)
    name = counted(len(best), SUIT_NAMES[best[0].suit][:-1])
    return own_hand(game, name, best, key(best), (TieBreak("length", number), *CARD_BY_CARD))


def points(card: Card) -> int:
    return (1 if card.rank == ACE else min(card.rank, TEN)) * (1 if card.is_red else -1)


def red_minus_black(game: Game, options: Options, cards: Sequence[Card]) -> Hand:
    total = sum(map(points, cards))
    name = f"total of {'plus ' if total > 0 else 'minus ' if total else ''}{abs(total)}"
    return replace(own_hand(game, name, sorted(cards, key=points, reverse=True)), strength=total)


def black_minus_red(game: Game, options: Options, cards: Sequence[Card]) -> Hand:
    hand = red_minus_black(game, options, cards)
    return replace(hand, strength=-hand.strength)


def zebras_only(game: Game, options: Options, cards: Sequence[Card]) -> Hand:
    ladder = replace(high_ladder(Options(pack=options.pack)), rungs=(ZEBRA,))
    if zebra := ladder.best_of([ZEBRA], holding(cards)):
        return own_hand(game, zebra.name, zebra.cards, zebra.key, ZEBRA.tie_breaks)
    return replace(own_hand(game, "no zebra", from_the_top(cards)), qualifies=False)


def largest_group(game: Game, options: Options, cards: Sequence[Card]) -> Hand:
    ranks = [card.rank for card in from_the_top(cards)]
    rank = max(ranks, key=ranks.count)
    group = [card for card in cards if card.rank == rank]
    name = f"{number(len(group))} {rank_plural(rank)}" if len(group) > 1 else f"lone {group[0].symbol}"
    return own_hand(game, name, group, (len(group),))


# By the `ranking` of a game's data file, and the side.
OWN_RANKINGS: dict[tuple[str, str], OwnRanking] = {
    ("longest-suit", "high"): longest_suit,
    ("red-minus-black", "high"): red_minus_black,
    ("red-minus-black", "low"): black_minus_red,
    ("zebras-only", "high"): zebras_only,
    ("first-to-four", "high"): largest_group,
}
