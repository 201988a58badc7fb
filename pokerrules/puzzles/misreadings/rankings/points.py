"""Mistakes in adding up points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from pokerrules.basics.cards import ACE, COURTS, RANK_NAMES, TEN
from pokerrules.basics.words import listed
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.parts.rankings.points import Points, said
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.puzzles.baits import Bait, any_of, of
from pokerrules.puzzles.misreadings.bends import Scores, comparing, in_turn, ranking, sharing
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, of_ranking

_ADDRESS = "hands/points/"


@of_ranking.register
def _points(points: Points, subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    yield from _wrong_values(points, subject)
    if points.goal == "nearest":
        yield from _going_over(points, subject)
    else:
        other, words = ("least", "fewest") if points.goal == "most" else ("most", "most")
        rule, bend = (
            f"The {'higher' if points.goal == 'most' else 'lower'} total is the better one.",
            ranking(share, goal=other),
        )
        yield Misreading("wrong-end-wins", f"looking for the {words} points", rule, _ADDRESS, bend, "order", basic=True)
    if rules.shares_the_table and points.goal == "nearest" and share.source == "own" and not rules.recipe.dummy:
        yield Misreading(
            "table-cards-add-points",
            "adding the table's cards to a total",
            "A total is of a player's own cards. The table's count for nothing in it.",
            _ADDRESS,
            sharing(
                share,
                source="any",
                lines=rules.layout.lines,
                reclaim=lambda seat, cards: replace(cards, own=cards.own + cards.table, table=()),
            ),
            "hand",
            basic=True,
        )


def _wrong_values(points: Points, subject: Subject) -> Iterator[Misreading]:
    """Values are in half points."""
    choices, face_card = points.choices, any_of(fixed_wild_cards(("courts",)))

    def mistake(id: str, words: str, values: Mapping[int, int], afterthought: str = "") -> Misreading:
        changed = dict(points.values) | {rank: (value,) for rank, value in values.items()}
        bend = ranking(subject.share, values=tuple(sorted(changed.items())))
        card = face_card if set(values) == set(COURTS) else of(max(values))
        card = card.down if subject.share.source == "hole" else card
        baits = Bait((card,)), Bait(rival=(card,))
        return Misreading(id, words, points.rules[0] + afterthought, _ADDRESS, bend, "hand", baits)

    ends: dict[str, Callable[[tuple[int, ...]], int]] = {"least": min, "most": max}
    if either := [rank for rank, values in choices.items() if len(values) > 1]:
        for end, pick in ends.items():
            if end != points.goal:
                values = {rank: pick(choices[rank]) for rank in either}
                words = listed(f"every {RANK_NAMES[rank]} as {said(value)}" for rank, value in values.items())
                words = words if len(either) < 3 else f"every card at the {end} that it can be"
                afterthought = (
                    " A card with two values takes whichever suits you, and can change from one half to the other."
                )
                yield mistake(f"choice-always-{end}", f"counting {words}", values, afterthought)
    if choices[ACE] == (2,):
        yield mistake("ace-worth-eleven", "counting an ace as eleven", {ACE: 22})
    elif len(choices[ACE]) == 1:
        yield mistake("ace-worth-one", "counting an ace as one", {ACE: 2})
    if all(choices[rank] == (2 * TEN,) for rank in COURTS):
        yield mistake("courts-count-up", "counting face cards as 11, 12 and 13", {rank: 2 * rank for rank in COURTS})
    else:
        yield mistake("courts-worth-ten", "counting every face card as ten", dict.fromkeys(COURTS, 2 * TEN))


def _going_over(points: Points, subject: Subject) -> Iterator[Misreading]:
    goal = said(points.target)

    def mistake(id: str, words: str, rule: str, over: str) -> Misreading:
        return Misreading(id, words, rule, _ADDRESS, ranking(subject.share, over=over), "order")

    if points.over == "busts":
        rule = f"Any total over {goal} is a bust, and can't win however near it is."
        yield mistake("bust-overlooked", f"letting a total over {goal} win", rule, "loses-ties")
        return

    def unless_all_are_over(scores: Scores, claims: Sequence[Claim]) -> Scores:
        return scores or points.scores(claims)

    rule = f"The nearest to {goal} wins, over or under."
    bust = mistake("over-is-a-bust", f"throwing out a total over {goal}", rule, "busts")
    yield replace(bust, bend=in_turn(bust.bend, comparing(subject.share, unless_all_are_over)))
    if points.over == "ties":
        level = mistake("under-beats-over", "preferring the total that is under", points.rules[1], "loses-ties")
    else:
        level = mistake("over-ties-under", "calling a tie between over and under", points.rules[1], "ties")
    yield replace(level, tie_break=True, no_winner=points.over == "ties")
