"""Mistakes about who has a claim on a share: qualifying, second place, declaring, and beating the dummy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.words import a
from pokerrules.games.rules import Rules
from pokerrules.parts.exposed import TABLE
from pokerrules.parts.position import BOTH
from pokerrules.parts.rankings.ranking import QUALIFIES, Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import FOLDED, GOOD, Bait, Twin
from pokerrules.puzzles.misreadings.bends import Scores, comparing, cooking, in_turn, sharing, strength_in
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, twist
from pokerrules.showdown.settle import Outcome

_THE_DUMMY = "rules/pots/#the-extra-hand"


def of_a_share(subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    is_alone = len(rules.shares) == 1
    if share.ranking.has_qualifier and not (is_alone and rules.recipe.unwon == "best"):
        yield Misreading(
            "qualifier-forgotten",
            f"paying {'a low' if share.ranking.side == 'low' else 'a hand'} that doesn't qualify",
            f"It takes {a(share.ranking.what_counts)}. {_without_one(rules, share)}",
            "rules/lows/#qualifier" if share.ranking.side == "low" else twist("qualifying"),
            comparing(share, lambda scores, claims: _all_qualifying(scores)),
            "pot",
            no_winner=is_alone,
        )
    if share.place > 1:
        yield from _second_place(share)


def _all_qualifying(scores: Scores) -> Scores:
    return {name: strength_in(score) + QUALIFIES for name, score in scores.items()}


def _without_one(rules: Rules, share: Share) -> str:
    others = [each for each in rules.shares if each.id != share.id]
    if rules.options.declare:
        alone = f"a player who goes {'' if share.name in ('high', 'low') else 'for '}{share.name} alone"
        return (
            f"The one exception is {alone}."
            if rules.options.lone_declarer == "wins"
            else f"That holds even for {alone}."
        )
    if not others:
        return "If nobody has one, the pot stays."
    if len(others) == 1 and others[0].name == "high" and not others[0].ranking.has_qualifier and not rules.recipe.dummy:
        return "If nobody has one, high takes all."
    if rules.recipe.unwon == "best" and share is rules.shares[0]:
        return "A lesser hand wins only if nobody qualifies for anything."
    return "If nobody has one, the whole pot goes to the other winners."


def _second_place(share: Share) -> Iterator[Misreading]:
    def two_places_for_a_tie(scores: Scores, claims: Sequence[Claim]) -> Scores:
        best = {name: score for name, score in scores.items() if score == max(scores.values())}
        return best if len(best) > 1 else scores

    yield Misreading(
        "best-hand-wins",
        "paying the best hand, and not the second best",
        "The best hand gets nothing here, if there is a worse one. The second best wins.",
        twist("second-place"),
        sharing(share, place=1),
        "pot",
        basic=True,
    )
    yield Misreading(
        "tie-fills-two-places",
        "counting two equal hands as first and second",
        "Equal hands hold one place between them, so second place goes to the next hand down.",
        twist("second-place"),
        comparing(share, two_places_for_a_tie),
        "pot",
        (Bait(GOOD, Twin.EXACT),),
        tie_break=True,
        fewest_seats=3,
    )


def of_the_pot(rules: Rules) -> Iterator[Misreading]:
    recipe, first = rules.recipe, rules.shares[0]
    if rules.options.declare:
        yield from _declaring(rules)
    if recipe.dummy:
        yield from _the_dummy(rules)
    if not all(share.ranking.has_qualifier for share in rules.shares):
        return
    if recipe.unwon == "best":
        yield Misreading(
            "unwon-pot-stays",
            "leaving the pot in the middle when nobody qualifies",
            f"If nobody qualifies for anything, the {first.winner} takes the whole pot anyway.",
            twist("qualifying"),
            cooking(unwon="stays"),
            "pot",
            tie_break=len(rules.shares) > 1,  # a forgotten qualifier misleads there too, which takes level 3
        )
    elif recipe.must_show and len(rules.shares) == 1 and rules.deal.total("bet"):
        yield Misreading(
            "last-in-need-not-show",
            "giving the pot to the last player in, unseen",
            f"Here even the last player in must show {a(first.ranking.what_counts)}, or the pot stays.",
            twist("qualifying"),
            cooking(must_show=False),
            "pot",
            (Bait(rival=FOLDED),),
            no_winner=True,
        )


def _the_dummy(rules: Rules) -> Iterator[Misreading]:
    def just_short(scores: Scores, claims: Sequence[Claim]) -> Scores:
        return {name: score - (name == TABLE) for name, score in scores.items()}

    def all_or_nothing(scores: Scores, claims: Sequence[Claim]) -> Scores:
        to_beat = scores.get(TABLE, 0)
        return {name: max(scores.values()) if score > to_beat else score for name, score in scores.items()}

    yield Misreading(
        "dummy-overlooked",
        "overlooking the extra hand",
        "Beating the other players is not enough: a winner must beat the extra hand too.",
        _THE_DUMMY,
        cooking(dummy=False),
        "pot",
        no_winner=True,
    )
    yield Misreading(
        "all-who-beat-the-dummy-win",
        "paying everyone who beats the extra hand",
        "Beating the extra hand is not enough: a winner must beat the other players too.",
        _THE_DUMMY,
        in_turn(*(comparing(share, all_or_nothing) for share in rules.shares)),
        "pot",
        (Bait(GOOD, GOOD),),
    )
    yield Misreading(
        "tie-with-the-dummy-wins",
        "letting a tie with the extra hand win",
        "The extra hand must be beaten outright. A tie with it wins nothing.",
        _THE_DUMMY,
        in_turn(*(comparing(share, just_short) for share in rules.shares)),
        "pot",
        (Bait(rival=Twin.OF_THE_TABLE),),
        tie_break=True,
        no_winner=True,
    )


def _declaring(rules: Rules) -> Iterator[Misreading]:
    def cards_speak(true: Rules) -> Rules:
        return replace(true, options=replace(true.options, declare=False))

    win = "win or tie" if rules.options.piggy_ties == "share" else "win outright"
    yield Misreading(
        "piggy-keeps-a-half",
        "letting a player who declared both ways keep the half that they won",
        f"Whoever declares both ways must {win} on both sides, or gets nothing.",
        "rules/split-pots/#piggy",
        in_turn(cards_speak, *(_among_its_declarers(rules, share) for share in rules.shares)),
        "pot",
        (Bait(GOOD),),
        made_in=_pays_a_piggy,
    )
    yield Misreading(
        "declarations-ignored",
        "letting the cards speak",
        "A player competes only for the side that they declared, however good their cards are for the other.",
        "rules/split-pots/#declaring",
        cards_speak,
        "pot",
        (Bait(GOOD),),
        basic=True,
    )


def _pays_a_piggy(misread: Outcome) -> bool:
    return any(seat.declare == BOTH and seat.name in misread.payouts for seat in misread.left)


def _among_its_declarers(rules: Rules, share: Share) -> Bend:
    def scores(truly: Scores, claims: Sequence[Claim]) -> Scores:
        going = [seat.name for seat, _ in claims if seat.declare in (share.id, BOTH)]
        theirs = {name: score for name, score in truly.items() if name in (*going, TABLE)}
        return _all_qualifying(theirs) if len(going) == 1 and rules.options.lone_declarer == "wins" else theirs

    return comparing(share, scores)
