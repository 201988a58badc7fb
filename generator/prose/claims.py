"""Claims that written pages make about hands. The core checks each one, and only a true one gets its picture.

Cards are text as in a request. Any further keyword is an option, with underscores: `wild="2"`, `hand_size=3`.
`lit` are the cards to look at.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from generator.tools.errors import BuildError
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import rank_of
from pokerrules.basics.words import capital, listed
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.showing import showing
from pokerrules.hands.wild import of_rank
from pokerrules.options.declared import Options
from pokerrules.parts.position import Seat
from pokerrules.parts.shares import Share
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.cards import felt, prose, row, seat
from pokerrules.views.chips import pile
from pokerrules.views.markup import Child, Html, tag
from pokerrules.views.played import cards_played
from pokerrules.views.position import by_colour, circumstances, position_view
from pokerrules.views.specimens import Specimen, specimen
from pokerrules.views.verdict import hands_view, payouts


class FalseClaim(BuildError):
    """A page says something that the rules don't bear out."""


def hand(cards: str, class_id: str, caption: str = "", **options: Any) -> Html:
    """These cards make a high hand of this class."""
    outcome = _judged([cards], "high", options)
    (made,) = _hands(outcome)
    if made.class_id != class_id:
        raise FalseClaim(f"{cards} is said to be {class_id}, but it is {made.class_id}.")
    return figure(_laid_out([outcome]), caption)


def beats(winner: str, loser: str, caption: str = "", side: str = "high", lit: str = "", **options: Any) -> Html:
    """Dealt from one pack, the first hand beats the second on this side."""
    outcome = _judged([winner, loser], side, options)
    _check_order([winner, loser], _hands(outcome))
    badge = "Wins" if side == "high" else "Wins low"
    return figure(_laid_out([outcome], won=[winner], badge=badge, lit=lit), caption)


def ties(one: str, other: str, caption: str = "", side: str = "high", **options: Any) -> Html:
    """Dealt from one pack, the two hands tie on this side."""
    outcome = _judged([one, other], side, options)
    first, second = _hands(outcome)
    if first.strength != second.strength:
        raise FalseClaim(f"{one} ({first.name}) is said to tie {other} ({second.name}), but it doesn't.")
    return figure(_laid_out([outcome], won=[one, other], badge="Ties"), caption)


def in_order(hands: Sequence[str], caption: str = "", lit: str = "", **options: Any) -> Html:
    """Each high hand beats the next, and is labelled with its class. They needn't come from one pack."""
    outcomes = [_judged([cards], "high", options) for cards in hands]
    _check_order(hands, [_hands(outcome)[0] for outcome in outcomes])
    return figure(tag("div.ranked", _laid_out(outcomes, numbered=True, lit=lit)), caption)


def ranked(game: str, hands: Sequence[str], caption: str = "", share: str = "") -> Html:
    """In one share of a game, by default its first, each hand beats the next. They needn't come from one deck."""
    rules = rules_for(find_game(game))
    shown = in_share_order(rules.share(share) if share else rules.shares[0], hands)
    places = (seat(prose(capital(name)), row(cards)) for name, cards in shown)
    return figure(tag("div.ranked", felt(places)), caption)


def in_share_order(share: Share, hands: Sequence[str]) -> list[Specimen]:
    held = [list(parse_cards(cards)) for cards in hands]
    _check_order(hands, [made for cards in held if (made := share.ranking.best(holding(cards)))])
    return [specimen(share.ranking, cards) for cards in held]


def best_low(cards: str, caption: str = "", **options: Any) -> Html:
    """No low beats this one."""
    outcome = _judged([cards], "low", options)
    (made,), best = _hands(outcome), perfect_low(outcome.rules.options)
    if made.strength < best.strength:
        raise FalseClaim(f"{cards} is said to be the best low, but {best.name} beats it.")
    return figure(_laid_out([outcome]), caption)


def opens(opener: str, other: str, caption: str = "") -> Html:
    """Part-way through a hand of stud, the first player's up cards are the better."""
    shown = [parse_cards(opener), parse_cards(other)]
    first, second = (showing(holding(cards), Options()) for cards in shown)
    if not first or not second:
        raise FalseClaim("Both players need some cards showing.")
    _check_order([opener, other], [first, second])
    places = (
        seat(capital(first.name), row(shown[0]), badge="Opens", winner=True),
        seat(capital(second.name), row(shown[1])),
    )
    return figure(felt(places), caption)


def showdown(
    game: str | Mapping[str, Any],
    players: Mapping[str, str | Mapping[str, Any]],
    winners: Mapping[str, str | Sequence[str]],
    caption: str = "",
    table: str = "",
    pays: Mapping[str, int] | None = None,
    chip: int = 1,
    pot: int | None = None,
    leaves: int | None = None,
    brief: bool = False,
    **options: Any,
) -> Html:
    """This game could deal these cards, and these are its winners by side. `pays` shares out a whole pot.

    Or a `pot` is played for, and `leaves` so much for the next hand.
    A player is their cards, or their fields as in a request. A `brief` picture shows each hand once.
    """
    seats = [{"name": name, **({"cards": held} if isinstance(held, str) else held)} for name, held in players.items()]
    stakes = {"pot": sum(pays.values()), "chip": chip} if pays else {"pot": pot} if pot else {}
    outcome = outcome_of({"game": game, "options": options, "players": seats, "table": table, **stakes})
    said = {side: (names,) if isinstance(names, str) else tuple(names) for side, names in winners.items()}
    if outcome.winners != said:
        raise FalseClaim(f"The winners are said to be {said}, but they are {outcome.winners}.")
    if pays and outcome.payouts != pays:
        raise FalseClaim(f"The pot is said to pay {pays}, but it pays {outcome.payouts}.")
    if pot and outcome.next_pot != leaves:
        raise FalseClaim(f"The next pot is said to be {leaves}, but it is {outcome.next_pot}.")
    if brief:
        return figure(felt(_in_brief(outcome, each, bool(pays)) for each in outcome.position.seats), caption)
    return figure([hands_view(outcome, as_dealt=True), payouts(outcome) if stakes else None], caption)


def wild_now(game: str, players: Mapping[str, str], wild: str, lit: str = "", caption: str = "") -> Html:
    """This game could deal these cards, and they leave just that rank wild."""
    outcome = outcome_of({"game": game, "players": [{"name": name, "cards": held} for name, held in players.items()]})
    if (truly := outcome.rules.wild_for_all(outcome.now)) != of_rank(rank_of(wild)):
        raise FalseClaim(f"{wild} is said to be wild, but these are: {' '.join(map(str, sorted(truly))) or 'none'}.")
    return figure(position_view(outcome.rules, outcome.position, show_wild=True, lit=parse_cards(lit)), caption)


def _in_brief(outcome: Outcome, player: Seat, with_chips: bool) -> Html:
    rules, cents = outcome.rules, outcome.payouts.get(player.name, 0)
    won = [share.name for share in rules.shares if player.name in outcome.winners.get(share.id, ())]
    badge = f"Wins {listed(won)}" if won and len(rules.shares) > 1 else None
    takes = pile(cents, outcome.position.chip, "Takes") if with_chips and cents else None
    cards = row(player.cards, "small" if len(outcome.left) > 2 else None)
    name = player.name, " ", tag("small", circumstances(rules, player))
    return seat(name, cards, takes, badge=badge, winner=bool(cents))


def _judged(hands: Sequence[str], side: str, options: Mapping[str, Any]) -> Outcome:
    """Each hand's seat is named by its cards, so that a refusal says which hand is at fault."""
    players = [{"name": cards, "cards": cards} for cards in hands]
    return outcome_of({"options": {**options, "split": side}, "players": players})


def _hands(outcome: Outcome) -> list[Hand]:
    return [made for sides in outcome.hands.values() for made in sides.values()]


def _check_order(texts: Sequence[str], hands: Sequence[Hand]) -> None:
    for (winner, better), (loser, worse) in pairwise(zip(texts, hands, strict=True)):
        if better.strength <= worse.strength:
            raise FalseClaim(f"{winner} ({better.name}) is said to beat {loser} ({worse.name}), but it doesn't.")


def _laid_out(
    outcomes: Sequence[Outcome], won: Sequence[str] = (), badge: str = "", numbered: bool = False, lit: str = ""
) -> Html:
    """Each hand under its name, or its number and class, with its cards in the order written."""
    held = [each for outcome in outcomes for each in zip(outcome.position.seats, _hands(outcome), strict=True)]
    places = (
        seat(
            f"{place}. {made.hand_class.name}" if numbered else prose(capital(made.name)),
            row(replace(each, lit=each.card in parse_cards(lit)) for each in cards_played(player, made, as_dealt=True)),
            badge=badge if player.name in won else None,
            winner=player.name in won,
        )
        for place, (player, made) in enumerate(held, start=1)
    )
    return felt(places, red_and_black=by_colour(outcomes[0].rules))


def figure(picture: Child, caption: str) -> Html:
    return tag("figure.claim", picture, tag("figcaption", prose(caption)) if caption else None)
