"""What any part can be misread as. A part with no misreadings of its own has these."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.hands.holding import holding
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.rankings.high import High
from pokerrules.parts.rankings.ranking import QUALIFIES, Claim, ShareRanking
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import CARD, SAME_RANK, Bait, any_of
from pokerrules.puzzles.misreadings.bends import Scores, comparing, strength_in, true_score, without
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Reach, Subject, of_effect, of_ranking, taught_at
from pokerrules.puzzles.misreadings.ties import suit_breaks_tie


@of_ranking.register
def _any_ranking(ranking: ShareRanking, subject: Subject) -> Iterator[Misreading]:
    yield as_poker(subject, " ".join([f"The {ranking.winner} counts, and no poker hand.", *ranking.rules]))
    yield suit_breaks_tie(subject.share)


@of_effect.register
def _any_effect(effect: Effect, rules: Rules) -> Iterator[Misreading]:
    what = f"the {effect.one}" if effect.cards else "what the cards have done"
    cards = (any_of(effect.triggers).up,) if effect.cards else (CARD.on_table(*effect.spots), SAME_RANK)
    bait = Bait(rival=cards)
    yield overlooked(effect, rules, f"{effect.do}-overlooked", f"overlooking {what}", "the-call", bait)


def overlooked(effect: Effect, rules: Rules, id: str, mistake: str, section: str, *baits: Bait) -> Misreading:
    reach: Reach = "wild" if effect.makes_wild else "hand" if effect.may_kill else "pot"
    return Misreading(id, mistake, effect.rule, taught_at(rules, section), without(effect), reach, baits)


def judging_by(share: Share, strength: Callable[[Sequence[Card]], int]) -> Bend:
    """`strength` is of all that a player holds for the share."""

    def scores(truly: Scores, claims: Sequence[Claim]) -> Scores:
        return {seat.name: strength(held[0].own) + QUALIFIES for seat, held in claims if held[0].own}

    return comparing(share, scores)


def as_poker(subject: Subject, rule: str, *baits: Bait, sign: int = 1) -> Misreading:
    high = High(replace(subject.share.options, hand_size=5))
    return Misreading(
        "poker-hands-count",
        "judging the cards as poker hands",
        rule,
        taught_at(subject.rules, "the-call"),
        judging_by(subject.share, lambda cards: sign * strength_in(true_score(high, holding(cards)) or 0)),
        "order",
        baits or Misreading.baits,
    )
