"""Mistakes in reading a low."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand, a_rank, key_number
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.ladder import rungs
from pokerrules.hands.lows import LOWS, LowLadder, low_ladder
from pokerrules.hands.patterns import Key
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.options.declared import Options
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, judging, playing, ranking, scoring

_READING = "rules/lows/#reading-a-low"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if rules.poker_share("low"):
        yield from (replace(each, side="low") for each in _of_a_low(rules))


def _of_a_low(rules: Rules) -> Iterator[Misreading]:
    options = rules.options
    if options.low_limit and options.split == "high-low":
        yield Misreading(
            "qualifier-forgotten",
            "giving half the pot to a low that doesn't qualify",
            f"A low must be unpaired, with no card above {a_rank(options.low_limit)}. {_without_one(options)}",
            "rules/lows/#qualifier",
            playing(low_limit=None),
            "pot",
        )
    yield from _another_low(rules)
    if options.hand_size > 1:
        yield Misreading(
            "low-read-from-the-bottom",
            "comparing lows from the bottom card up",
            "Lows are compared from the top down: the lower highest card wins, however small the other's cards are.",
            _READING,
            _rekeyed(lambda key: key[::-1]),
            "order",
            (("low", "low"),),
            twist=options.split == "low",
        )
        yield Misreading(
            "low-by-top-card-only",
            "comparing only the top card of each low",
            "When the top cards are level, the lower second card wins, and so on down.",
            _READING,
            _rekeyed(lambda key: key[:1]),
            "order",
            (("low", "near-twin"),),
            twist=False,
            tie_break=True,
        )
    if options.split == "low":
        yield Misreading(
            "high-hand-wins",
            "looking for the best poker hand",
            f"The lowest hand wins here{', and a pair counts against you' * (options.hand_size > 1)}.",
            _READING,
            ranking(lambda hand, cards: high_ladder(options).best(cards), "low"),
            "order",
            (("low", "low"), ("low", "one-pair")),
            basic=True,
        )
    elif rules.usable_cards > options.hand_size:
        yield Misreading(
            "same-cards-both-ways",
            "making the same cards play for high and for low",
            "A player may choose one set of cards for high and another for low, and can win both halves.",
            "rules/split-pots/#cards-speak",
            _low_from_the_high_hand,
            "pot",
            (("low", ""),),
            twist=False,
        )


def _without_one(options: Options) -> str:
    if not options.declare:
        return "If nobody has one, high takes all."
    if options.lone_declarer == "wins":
        return "Only a player who goes low alone is let off."
    return "That holds even for a player who goes low alone."


def _another_low(rules: Rules) -> Iterator[Misreading]:
    """The three lows differ in two things, and a player can have either the wrong way round."""
    options, true = rules.options, low_ladder(rules.options, rules.share("low").options.low_limit)
    low = LOWS[options.low]
    address = f"rules/lows/#{low.id}"

    def by(ladder: LowLadder) -> Bend:
        return ranking(lambda hand, cards: ladder.best(cards), "low")

    if options.hand_size > 2:
        order = rungs(replace(options, freaks=()), not low.straights_and_flushes)
        bend = by(LowLadder(replace(true.ladder, rungs=order), true.limit))
        lowest_run = "worst straight" if low.ace_is_low else "2 + + + +"
        runs_and_flushes = (lowest_run, lowest_run, "3 + + + +", "7x 5x 4x 3x 2x", "8x 6x 4x 3x 2x")
        if low.straights_and_flushes:
            # A pair never qualifies, but a straight or a flush may.
            loses = "to any qualifying low that is neither" if true.limit else "even to a pair"
            yield Misreading(
                "wheel-is-best",
                "ignoring a straight or a flush in a low",
                f"In this low, straights and flushes count against you: either loses {loses}.",
                address,
                bend,
                "hand",
                tuple((winner, shape) for winner in ("low", "low", "one-pair") for shape in runs_and_flushes),
            )
        else:
            yield Misreading(
                "straight-spoils-low",
                "counting a straight or a flush against a low",
                "In this low, straights and flushes are ignored. Only pairs and high cards hurt.",
                address,
                bend,
                "hand",
                tuple((shape, "low") for shape in runs_and_flushes),
            )
    other = next(each for each in LOWS.values() if each.ace_is_low != low.ace_is_low)
    scale = low_ladder(replace(options, low=other.id)).ladder.scale
    truly, wrongly = ("low", "high") if low.ace_is_low else ("high", "low")
    yield Misreading(
        f"ace-{wrongly}-in-low",
        f"counting the ace as {wrongly} in a low",
        f"In this low, the ace is always the {truly}est card.",
        address,
        by(LowLadder(replace(true.ladder, scale=scale), true.limit)),
        "hand",
        (("A 2 4 6 7", "low"), ("A 3 4 5 8", "low"))
        if low.ace_is_low
        else (("low", "A 2 3 4 6"), ("low", "A 2 4 5 7")),
    )


def _rekeyed(key: Callable[[Key], Key]) -> Bend:
    def score(hand: Hand) -> int:
        if hand.hand_class is not HIGH_CARD:
            return hand.strength
        # A low's strength falls by eight for each step of its key.
        return hand.strength + 8 * (key_number(hand.key) - key_number(key(hand.key)))

    return scoring(score, "low")


def _low_from_the_high_hand(rules: Rules) -> Rules:
    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        highs = rules.shares[0].hands(claims)
        return share.hands(
            [
                Claim(seat, [holding(highs[seat.name].cards, held[0].wild, unpaid=seat.unpaid)])
                for seat, held in claims
                if seat.name in highs
            ]
        )

    return judging(hands, "low")(rules)
