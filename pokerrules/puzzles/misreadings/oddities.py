"""Mistakes in the games that have a ranking of their own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import ACE, LOW_ACE, TEN, Card
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand, key_number
from pokerrules.hands.holding import holding
from pokerrules.hands.showing import showing
from pokerrules.parts.rankings.oddities import points
from pokerrules.parts.rankings.ranking import Claim, from_the_top
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import Bait, Misreading, game_page, judging, ranking, scoring
from pokerrules.puzzles.misreadings.ties import SUIT_BREAKS_TIE

Score = Callable[[Sequence[Card]], int]  # of a player's cards, for high


def misreadings(rules: Rules) -> Iterator[Misreading]:
    yield from _BY_RANKING[rules.shares[0].ranking.id](rules)
    if not rules.is_race:
        yield SUIT_BREAKS_TIE


def _mistake(rules: Rules, id: str, mistake: str, rule: str, score: Score, *baits: Bait) -> Misreading:
    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        made = share.hands(claims)
        if not share.ranking.plain_pack_only:  # an ordinary low, or the high spade
            return made
        sign = -1 if share.id == "low" else 1
        return {
            seat.name: replace(made[seat.name], strength=score(seat.cards) * sign, qualifies=True)
            for seat, _ in claims
            if seat.name in made
        }

    bend = judging(hands)
    return Misreading(id, mistake, rule, game_page(rules), bend, "order", baits or Misreading.baits)


def _as_poker(rules: Rules, rule: str, *baits: Bait) -> Misreading:
    def strength(cards: Sequence[Card]) -> int:
        hand = showing(holding(cards), rules.options)
        return hand.strength if hand else 0

    return _mistake(rules, "poker-hands-count", "judging the cards as poker hands", rule, strength, *baits)


def _longest_suit(rules: Rules) -> Iterator[Misreading]:
    rule = "The best hand is the one with the longest suit. Pairs and the like add nothing to it."
    yield _as_poker(rules, rule, (".x .x .x", "three-of-a-kind"), (".x .x .x .x", "two-pairs"))
    yield Misreading(
        "height-before-length",
        "putting a high card before a long suit",
        "The most cards of one suit wins. High cards count only between suits of the same length.",
        game_page(rules),
        scoring(lambda hand: key_number(hand.key[1:])),
        "order",
        ((".x .x .x", "Ax .x"),),
    )
    yield Misreading(
        "equal-lengths-tie",
        "stopping at the top card of each suit",
        "Suits of the same length are compared card by card, from the top.",
        game_page(rules),
        scoring(lambda hand: key_number(hand.key[:2])),
        "order",
        (("Kx .x .x", "Kx .x .x"), ("Ax .x .x", "Ax .x .x")),
        twist=False,
        tie_break=True,
    )


def _red_minus_black(rules: Rules) -> Iterator[Misreading]:
    def total(worth: Callable[[Card], int]) -> Score:
        return lambda cards: sum(worth(card) * (1 if card.is_red else -1) for card in cards)

    rule = "An ace is worth one, a face card ten, and any other card its number."
    ace_eleven = total(lambda card: 11 if card.rank == ACE else abs(points(card)))
    yield _mistake(rules, "ace-worth-eleven", "counting an ace as eleven", rule, ace_eleven, ("", "Ah"), ("As", ""))
    courts_up = total(lambda card: card.rank if TEN < card.rank < ACE else abs(points(card)))
    yield _mistake(rules, "courts-count-up", "counting face cards as 11, 12 and 13", rule, courts_up, ("Ks", "Kh"))
    yield _mistake(
        rules,
        "black-cards-ignored",
        "adding the red cards and ignoring the black",
        "Red cards add to the total, and black cards take away from it.",
        lambda cards: sum(points(card) for card in cards if card.is_red),
    )


def _zebras_only(rules: Rules) -> Iterator[Misreading]:
    def striped(order: Callable[[Sequence[Card]], Sequence[Card]]) -> Callable[[Hand], int]:
        def score(hand: Hand) -> int:
            cards = order(hand.cards)
            stripes = all(one.is_red != other.is_red for one, other in pairwise(cards))
            return key_number(tuple(card.rank for card in cards)) if stripes else hand.strength

        return score

    def also(id: str, mistake: str, rule: str, score: Callable[[Hand], int], *baits: Bait) -> Misreading:
        bend = ranking(lambda hand, cards: replace(hand, strength=score(hand), qualifies=score(hand) > 0), "high")
        return Misreading(id, mistake, rule, game_page(rules), bend, "order", baits)

    yield replace(
        also(
            "paired-zebra",
            "counting a zebra with a pair in it",
            "A zebra is five different ranks. Any pair spoils it.",
            striped(from_the_top),
            ("", "Kh Js Jd 7c 4h"),
            ("", "Qs 9h 6c 6d 3s"),
            ("", "Ad Ts 8h 5c 5d"),
        ),
        no_winner=True,
    )
    yield also(
        "bottom-ace-counts-high",
        "counting the ace at the bottom of a zebra as its top card",
        "Where the colours put the ace at the bottom, it is the lowest card of all.",
        lambda hand: key_number((ACE, *hand.key[:-1])) if LOW_ACE in hand.key else hand.strength,
        ("zebra", "9h 7s 5d 3c Ah"),
        ("zebra", "8s 6d 4c 2h As"),
    )
    rule = "Only a zebra can win, and if nobody has one the pot stays."
    if len(rules.shares) > 1:
        rule = "Only a zebra can win the high half."
    yield _as_poker(rules, rule, ("zebra", "two-pairs"), ("zebra", "three-of-a-kind"))


def _highest_turned(rules: Rules) -> Iterator[Misreading]:
    def top(cards: Sequence[Card]) -> int:
        return max(card.rank for card in cards)

    level = (("K", "K"), ("A", "A"), ("Q", "Q"))
    rule = "A card must be strictly higher to take the lead, so the first player to turn the top rank wins."
    yield _mistake(rules, "equal-card-ties", "sharing the pot between equal top cards", rule, top, *level)
    yield _as_poker(rules, "Only the single highest card counts. Pairs are worth nothing.", ("A", "two-pairs"))
    ace_low = _mistake(
        rules,
        "ace-counts-one",
        "counting the ace as the lowest card",
        "The ace is the top card, above the king.",
        lambda cards: max(card.rank % ACE for card in cards),
        ("A", "K"),
    )
    # Sharing the pot would take a second mistake.
    yield replace(ace_low, made_in=lambda misread: len(misread.payouts) == 1)


def _first_to_four(rules: Rules) -> Iterator[Misreading]:
    def highest_set(cards: Sequence[Card]) -> int:
        ranks = [card.rank for card in cards]
        return max((rank for rank in ranks if ranks.count(rank) > 2), default=0)

    def most_cards(cards: Sequence[Card]) -> int:
        ranks = [card.rank for card in cards]
        return len(cards) * 8 + max(map(ranks.count, ranks))

    rule = "The first four of a kind wins, whatever its rank and whatever else is held."
    yield _mistake(rules, "higher-rank-wins", "preferring a set of higher cards", rule, highest_set)
    yield _mistake(rules, "most-cards-win", "giving the pot to whoever gathered most cards", rule, most_cards)


_BY_RANKING: dict[str, Callable[[Rules], Iterator[Misreading]]] = {
    "longest-suit": _longest_suit,
    "red-minus-black": _red_minus_black,
    "zebras-only": _zebras_only,
    "highest-turned": _highest_turned,
    "first-to-four": _first_to_four,
}
