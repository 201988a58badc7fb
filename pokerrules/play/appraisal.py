"""How a simple player sizes up their cards: which are worth keeping, and how good the hand is."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from pokerrules.cards import ACE, JACK, LOW_ACE, SUITS, Card
from pokerrules.games.own_rankings import from_the_top, points
from pokerrules.games.position import Position, Seat
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.hand import Hand
from pokerrules.hands.lows import LOWS
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.play.table import Player, Table

_CAN_IMPROVE = ("high-card", "one-pair", "two-pairs", "three-of-a-kind")
_HANDS_IN_MEMORY = 40


def hand_of(table: Table, player: Player, side: str, cards: Sequence[Card] | None = None) -> Hand:
    """The best that the player could do now, with their own cards or with these."""
    seat = player.seat if cards is None else _seat(cards)
    position = Position((seat,), tuple(table.face_up), table.common)
    hand = table.rules.best_hand(table.rules, position, table.now, seat, side)
    assert hand, "only a high spade can be missing"
    return hand


def standing(table: Table, player: Player, side: str) -> float:
    """The share of dealt hands that this one beats."""
    usual = _usual_strengths(table.rules, side, len(player.hand), len(table.shared))
    return bisect_left(usual, hand_of(table, player, side).strength) / len(usual)


def aim(table: Table, cards: Sequence[Card]) -> str:
    """The side that these cards are better suited to."""
    rules = table.rules
    if rules.options.split != "high-low":
        return rules.options.sides[0]
    if rules.game.ranking == "red-minus-black":
        return "high" if sum(map(points, cards)) >= 0 else "low"
    wanted = min(len(cards), rules.options.hand_size)
    return "low" if len(_low_cards(rules, cards)) * 2 > wanted and not _grouped(cards) else "high"


def sorted_out(table: Table, player: Player, cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """The cards worth keeping and the rest, each best first."""
    rules, side = table.rules, aim(table, cards)
    wild = table.wild_for(player, side)
    plain = [card for card in cards if card not in wild]
    if own := _OWN_KEEPERS.get(rules.game.ranking):
        kept = own(plain, side)
    elif made := _made_hand(table, player, side, cards):
        kept = made
    else:
        kept = [card for card in cards if card in wild]
        kept += _low_cards(rules, plain) if side == "low" else _high_cards(rules, plain, len(kept))
    rest = sorted(cards, key=lambda card: _low_value(rules, card)) if side == "low" else from_the_top(cards)
    for card in kept:
        rest.remove(card)
    return kept, rest


def is_hopeless(table: Table, player: Player, cards: Sequence[Card]) -> bool:
    """Whether these cards hold no wild card, and no start for any side of the pot."""
    rules, sides = table.rules, table.rules.options.sides
    if own := _OWN_KEEPERS.get(rules.game.ranking):
        return len(own(cards, aim(table, cards))) * 2 < len(cards)
    everything = [*cards, *table.shared]
    if not table.wild_for(player).isdisjoint(everything):
        return False
    if "low" in sides and len(_low_cards(rules, everything)) * 2 > min(len(everything), rules.options.hand_size):
        return False
    if "high" not in sides:
        return True
    if len(everything) < 4 or rules.options.hand_size < 4:
        return not _grouped(everything) and all(card.rank < JACK for card in cards)
    return not _grouped(everything) and not _nearly_made(everything, rules.options.hand_size - 1)


def _made_hand(table: Table, player: Player, side: str, cards: Sequence[Card]) -> list[Card]:
    """A hand that needs all of its cards, and that nobody would break."""
    options = table.rules.options
    if side == "low" or len(cards) + len(table.shared) < options.hand_size or options.use != "any":
        return []
    hand = hand_of(table, player, side, cards)
    if hand.class_id in _CAN_IMPROVE:
        return []
    played = list(hand.cards)
    for card in table.shared:
        if card in played:
            played.remove(card)
    return played


def _grouped(cards: Sequence[Card]) -> list[Card]:
    ranks = [card.rank for card in cards]
    grouped = (card for card in cards if ranks.count(card.rank) > 1)
    return sorted(grouped, key=lambda card: (ranks.count(card.rank), card), reverse=True)


def _longest_suit(cards: Sequence[Card], side: str = "high") -> list[Card]:
    suits = (from_the_top(card for card in cards if card.suit == suit) for suit in SUITS)
    return max(suits, key=lambda suited: (len(suited), suited))


def _nearly_made(cards: Sequence[Card], needed: int) -> list[Card]:
    """As many cards as this of one suit, or in a run."""
    if len(suited := _longest_suit(cards)) >= needed:
        return suited
    by_rank = {card.rank: card for card in from_the_top(cards)}
    for top in by_rank:
        if all(top - below in by_rank for below in range(needed)):
            return [by_rank[top - below] for below in range(needed)]
    return []


def _high_cards(rules: Rules, cards: Sequence[Card], wilds: int) -> list[Card]:
    size, pack = rules.options.hand_size, PACKS[rules.options.pack]
    drawing = size > 3 and pack.straights_and_flushes and wilds < 2 and _nearly_made(cards, size - 1 - wilds)
    good = pack.ranks[len(pack.ranks) // 3]
    return _grouped(cards) or drawing or [card for card in from_the_top(cards)[:2] if card.rank >= good]


def _low_value(rules: Rules, card: Card) -> int:
    return LOW_ACE if card.rank == ACE and LOWS[rules.options.low].ace_is_low else card.rank


def _low_cards(rules: Rules, cards: Sequence[Card]) -> list[Card]:
    """One card of each low rank."""
    ranks = PACKS[rules.options.pack].ranks
    by_value = {_low_value(rules, card): card for card in cards}
    return [by_value[value] for value in sorted(by_value) if value <= ranks[(len(ranks) - 1) // 2]]


def _one_colour(cards: Sequence[Card], side: str) -> list[Card]:
    sign = 1 if side == "high" else -1
    return sorted((card for card in cards if points(card) * sign > 0), key=lambda card: -points(card) * sign)


def _stripes(cards: Sequence[Card], side: str) -> list[Card]:
    kept: list[Card] = []
    for card in from_the_top(cards):
        if not kept or (card.is_red != kept[-1].is_red and card.rank != kept[-1].rank):
            kept.append(card)
    return kept


# By the `ranking` of a game's data file.
_OWN_KEEPERS: dict[str, Callable[[Sequence[Card], str], list[Card]]] = {
    "longest-suit": _longest_suit,
    "red-minus-black": _one_colour,
    "zebras-only": _stripes,
}


def _seat(cards: Sequence[Card]) -> Seat:
    return Seat("", tuple(cards), (True,) * len(cards))


@lru_cache(maxsize=64)
def _usual_strengths(rules: Rules, side: str, own: int, shared: int) -> list[int]:
    """A player's experience of the game. Its seed is fixed, so that remembering it changes no deal."""
    rng, strengths = Random(0), []
    for _ in range(_HANDS_IN_MEMORY):
        cards = rng.sample(full_pack(rules.options), own + shared)
        position = Position((_seat(cards[:own]),), tuple(cards[own:]))
        now = WildNow() if rules.mechanism.trigger else rules.wild_now(rules, position)
        if hand := rules.best_hand(rules, position, now, position.seats[0], side):
            strengths.append(hand.strength)
    return sorted(strengths)
