"""Mistakes about who opens a round of betting."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pokerrules.basics.cards import ACE, LOW_ACE
from pokerrules.hands.hand import Hand
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.parts.shares import Share
from pokerrules.play.betting import openers, opening_share
from pokerrules.play.table import Player
from pokerrules.puzzles.betting_round import Start, has_blinds
from pokerrules.puzzles.misreadings.slip import slip

_RULE = "rules/betting/#who-opens"
_ACE_IS_HIGH = "deuce-to-seven"


def _best(start: Start, strength: Callable[[Player], int | None]) -> Iterator[str]:
    """Whoever is clearly the best by this measure."""
    held = {each.name: found for each in start.table.still_in if (found := strength(each)) is not None}
    best = [name for name, found in held.items() if found == max(held.values())]
    return iter(best if len(best) == 1 else ())


def _share(start: Start) -> Share | None:
    return opening_share(start.table)


def _showing(start: Start, player: Player) -> Hand | None:
    return start.table.showing(player, _share(start))


def _has_wild_cards(start: Start) -> bool:
    return any(any(hand.wild) for each in start.table.still_in if (hand := _showing(start, each)))


def _ranks(start: Start, player: Player) -> list[int]:
    return [card.rank for card in start.table.now.living(tuple(player.shown))]


# By seat


@slip(
    "dealer-opens",
    "starting with the dealer",
    "Dealing gives no right to speak first. Where the seats decide, start on the dealer's left.",
    _RULE,
    basic=True,
)
def dealer_opens(start: Start) -> Iterator[str]:
    yield start.table.players[-1].name


@slip(
    "betting-goes-right",
    "starting on the dealer's right",
    "The turn goes clockwise, so it starts on the dealer's left.",
    "rules/betting/#a-round",
    basic=True,
)
def wrong_way_round(start: Start) -> Iterator[str]:
    if start.reason == "first-seat":
        yield start.table.players[-2].name


@slip(
    "last-bettor-opens",
    "starting with whoever bet last",
    "Each round starts afresh. Who bet in the round before makes no difference.",
    _RULE,
)
def last_bettor_opens(start: Start) -> Iterator[str]:
    yield from filter(None, [start.bet_last])


@slip(
    "blinds-are-skipped",
    "starting after the blinds, as a casino does",
    "Here the round starts on the dealer's left like any other. A blind counts toward its owner's bet.",
    _RULE,
)
def blinds_are_skipped(start: Start) -> Iterator[str]:
    if has_blinds(start.table.rules, start.table.step):
        yield from (each.name for each in start.table.still_in[2:3])


@slip(
    "next-in-line-forgotten",
    "starting on the dealer's left, as in the other rounds",
    "In the round after players take one card or two, the second player still in opens.",
    _RULE,
)
def next_in_line_forgotten(start: Start) -> Iterator[str]:
    if start.reason == "next-in-line":
        yield start.table.still_in[0].name


@slip(
    "up-cards-open",
    "letting the best cards showing open",
    "In this game the up cards don't decide who opens. The first player still in does, from the dealer's left.",
    _RULE,
    basic=True,
)
def up_cards_open(start: Start) -> Iterator[str]:
    if start.reason == "first-seat":
        yield from _best(start, start.table.strength_showing)


# By the cards showing


@slip(
    "first-seat-opens-in-stud",
    "starting on the dealer's left, whatever is showing",
    "Once players have cards face up, those decide who opens. Look again in every round.",
    _RULE,
    basic=True,
)
def first_seat_opens(start: Start) -> Iterator[str]:
    if start.reason in ("best-showing", "lowest-showing"):
        yield start.table.still_in[0].name


@slip(
    "lowest-opens",
    "letting the lowest cards open",
    "The best high cards showing open, from the first round on. The lowest open only in a game with no prize for high.",
    _RULE,
    basic=True,
)
def lowest_opens(start: Start) -> Iterator[str]:
    if start.reason == "best-showing":
        yield from _best(start, lambda each: -hand.strength if (hand := _showing(start, each)) else None)


@slip(
    "highest-card-opens",
    "going by the highest card, and not the best hand",
    "Read the up cards as a poker hand. Any pair beats an ace.",
    _RULE,
)
def highest_card_opens(start: Start) -> Iterator[str]:
    if start.reason == "best-showing" and not _has_wild_cards(start):
        yield from _best(start, lambda each: max(_ranks(start, each), default=None))


@slip(
    "part-of-a-hand-opens",
    "giving credit for part of a straight or a flush",
    "Until a whole hand is showing, only matching ranks and high cards count.",
    _RULE,
)
def part_of_a_hand_opens(start: Start) -> Iterator[str]:
    table = start.table
    for each in table.still_in if start.reason == "best-showing" else ():
        ranks, hand = sorted(_ranks(start, each)), _showing(start, each)
        is_part = 2 < len(ranks) == len(each.shown) < table.rules.options.hand_size
        is_unpaired = is_part and hand and hand.hand_class is HIGH_CARD
        if is_unpaired and (ranks[-1] - ranks[0] < len(ranks) or len({card.suit for card in each.shown}) == 1):
            yield each.name


@slip(
    "suit-picks-the-opener",
    "choosing between equal cards by suit",
    "Suits don't count. Of equal cards, those nearest the dealer's left open.",
    _RULE,
)
def suit_picks_the_opener(start: Start) -> Iterator[str]:
    def strength(player: Player) -> int | None:
        return start.table.strength_showing(player, _share(start))

    if start.reason == "best-showing" and not _has_wild_cards(start):
        yield from _best(start, lambda each: max(each.shown) if strength(each) == strength(start.opener) else None)


@slip(
    "wild-cards-do-not-open",
    "taking a wild card that shows at its face value",
    "A wild card that is face up counts for all it is worth, in deciding who opens too.",
    _RULE,
)
def wild_cards_do_not_open(start: Start) -> Iterator[str]:
    def plain(player: Player) -> int | None:
        hand = start.table.poker_hand(player, player.shown, frozenset(), _share(start))
        return hand.strength if hand else None

    if start.reason in ("best-showing", "lowest-showing") and _has_wild_cards(start):
        yield from _best(start, plain)


@slip(
    "highest-opens-in-low",
    "letting the best high cards open",
    "Where only low wins, the lowest cards showing open.",
    _RULE,
    basic=True,
)
def highest_opens_in_low(start: Start) -> Iterator[str]:
    if start.reason == "lowest-showing":
        yield from _best(start, start.table.strength_showing)


@slip(
    "lowest-card-opens",
    "going by the lowest single card",
    "Read the up cards as a low hand: a pair is worse than no pair, and then the lower top card is better.",
    _RULE,
)
def lowest_card_opens(start: Start) -> Iterator[str]:
    share = _share(start)
    if share and start.reason == "lowest-showing" and not _has_wild_cards(start):
        ace = ACE if share.options.low == _ACE_IS_HIGH else LOW_ACE
        lowest = {each: [ace if rank == ACE else rank for rank in _ranks(start, each)] for each in start.table.still_in}
        yield from _best(start, lambda each: -min(lowest[each]) if lowest[each] else None)


@slip(
    "ace-shows-high",
    "counting an ace that shows as high",
    "In this low the ace is the lowest card, in deciding who opens too.",
    _RULE,
)
def ace_shows_high(start: Start) -> Iterator[str]:
    share = _share(start)
    if share and start.reason == "lowest-showing" and ACE in _ranks(start, start.opener):
        misread = replace(share, ranking=replace(share.ranking, options=replace(share.options, low=_ACE_IS_HIGH)))
        yield from _best(start, lambda each: start.table.strength_showing(each, misread))


# By openers


def _held(start: Start, player: Player) -> Hand | None:
    """If it is a pair or better."""
    return openers(start.table, player, least=0)


@slip(
    "any-pair-opens",
    "letting a small pair open",
    "It takes the pair that the game names, or any better hand. Until somebody opens, the others can't bet.",
    _RULE,
)
def any_pair_opens(start: Start) -> Iterator[str]:
    for each in start.table.still_in if start.reason == "openers" else ():
        if _held(start, each):
            yield each.name
            return


@slip(
    "best-hand-opens",
    "giving the first bet to the best hand",
    "Nobody knows the best hand yet. The chance goes round from the dealer's left, to the first who has openers.",
    _RULE,
)
def best_hand_opens(start: Start) -> Iterator[str]:
    if start.reason == "openers":
        yield from _best(start, lambda each: hand.strength if (hand := _held(start, each)) else None)
