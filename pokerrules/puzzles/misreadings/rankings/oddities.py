"""Mistakes in the rankings that each came with one game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import ACE, KING, LOW_ACE, TEN, Card
from pokerrules.hands.freaks import ZEBRA
from pokerrules.hands.hand import Hand, key_number
from pokerrules.hands.holding import Holding
from pokerrules.hands.standard import THREE_OF_A_KIND, TWO_PAIRS
from pokerrules.parts.rankings.oddities import LongestSuit, RedMinusBlack, ZebrasOnly, points
from pokerrules.parts.rankings.ranking import from_the_top
from pokerrules.puzzles.baits import SUITED, Bait, OfClass, Twin, classes, of, spelt
from pokerrules.puzzles.misreadings.bends import reading, true_hand, weighing_hands
from pokerrules.puzzles.misreadings.defaults import as_poker, judging_by
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, of_ranking
from pokerrules.puzzles.misreadings.ties import suit_breaks_tie


@of_ranking.register
def _longest_suit(ranking: LongestSuit, subject: Subject) -> Iterator[Misreading]:
    share, address = subject.share, "games/flush-poker/#how-to-play"
    rule = "The best hand is the one with the longest suit. Pairs and the like add nothing to it."
    baits = Bait((SUITED,) * 3, OfClass(THREE_OF_A_KIND)), Bait((SUITED,) * 4, OfClass(TWO_PAIRS))
    yield replace(as_poker(subject, rule, *baits), address=address)
    yield Misreading(
        "height-before-length",
        "putting a high card before a long suit",
        "The most cards of one suit wins. High cards count only between suits of the same length.",
        address,
        weighing_hands(share, lambda hand: key_number(hand.key[1:7])),
        "order",
        (Bait((SUITED,) * 3, (of(ACE).suited, SUITED)),),
    )
    yield Misreading(
        "equal-lengths-tie",
        "stopping at the top card of each suit",
        "Suits of the same length are compared card by card, from the top.",
        address,
        weighing_hands(share, lambda hand: key_number(hand.key[:2])),
        "order",
        tuple(Bait(cards, cards) for top in (KING, ACE) for cards in [(of(top).suited, SUITED, SUITED)]),
        twist=False,
        tie_break=True,
    )
    yield suit_breaks_tie(share)


@of_ranking.register
def _red_minus_black(ranking: RedMinusBlack, subject: Subject) -> Iterator[Misreading]:
    def mistake(id: str, words: str, rule: str, worth: Callable[[Card], int], *baits: Bait) -> Misreading:
        def total(cards: Sequence[Card]) -> int:
            return ranking.sign * sum(worth(card) * (1 if card.is_red else -1) for card in cards)

        address = "games/red-and-black/#how-to-play"
        return Misreading(id, words, rule, address, judging_by(subject.share, total), "order", baits or (Bait(),))

    rule = "An ace is worth one, a face card ten, and any other card its number."
    yield mistake(
        "ace-worth-eleven",
        "counting an ace as eleven",
        rule,
        lambda card: 11 if card.rank == ACE else abs(points(card)),
        Bait(rival=spelt("Ah")),
        Bait(spelt("As")),
    )
    yield mistake(
        "courts-count-up",
        "counting face cards as 11, 12 and 13",
        rule,
        lambda card: card.rank if TEN < card.rank < ACE else abs(points(card)),
        Bait(spelt("Ks"), spelt("Kh")),
    )
    yield mistake(
        "black-cards-ignored",
        "adding the red cards and ignoring the black",
        "Red cards add to the total, and black cards take away from it.",
        lambda card: max(points(card), 0),
    )
    yield suit_breaks_tie(subject.share)


@of_ranking.register
def _zebras_only(ranking: ZebrasOnly, subject: Subject) -> Iterator[Misreading]:
    share, address = subject.share, "games/zebra-poker/#how-to-play"

    def even_if_paired(cards: Holding, truly: int | None) -> Hand | None:
        held = from_the_top(cards.own)
        if len(held) != ranking.size or any(one.is_red == other.is_red for one, other in pairwise(held)):
            return None
        hand = true_hand(ranking, cards)
        return hand and replace(hand, strength=key_number(tuple(card.rank for card in held)), qualifies=True)

    yield Misreading(
        "paired-zebra",
        "counting a zebra with a pair in it",
        "A zebra is five different ranks. Any pair spoils it.",
        address,
        reading(share, even_if_paired),
        "order",
        tuple(Bait(rival=spelt(cards)) for cards in ("Kh Js Jd 7c 4h", "Qs 9h 6c 6d 3s", "Ad Ts 8h 5c 5d")),
        no_winner=True,
    )
    yield Misreading(
        "bottom-ace-counts-high",
        "counting the ace at the bottom of a zebra as its top card",
        "Where the colors put the ace at the bottom, it is the lowest card of all.",
        address,
        weighing_hands(share, lambda hand: key_number((ACE, *hand.key[:-1])) if LOW_ACE in hand.key else hand.strength),
        "order",
        tuple(Bait(OfClass(ZEBRA), spelt(cards)) for cards in ("9h 7s 5d 3c Ah", "8s 6d 4c 2h As")),
    )
    rule = "Only a zebra can win, and if nobody has one the pot stays."
    if len(subject.rules.shares) > 1:
        rule = "Only a zebra can win " + ("the high half." if len(subject.rules.recipe.shares) == 1 else "this share.")
    baits = classes(ZEBRA, TWO_PAIRS), classes(ZEBRA, THREE_OF_A_KIND)
    yield replace(as_poker(subject, rule, *baits), address=address)
    yield replace(suit_breaks_tie(share), baits=(Bait(OfClass(ZEBRA), Twin.EXACT),))
