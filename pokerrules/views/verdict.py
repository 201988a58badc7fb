"""A verdict in pictures: the winner, each hand as it was played, the reason, and who gets what."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.basics.words import capital, counted, listed, money
from pokerrules.hands.hand import Hand
from pokerrules.parts.position import Seat
from pokerrules.showdown.explain import explain
from pokerrules.showdown.settle import Outcome
from pokerrules.views.cards import Shown, felt, played, prose, row, seat
from pokerrules.views.markup import Html, classes, tag
from pokerrules.views.position import by_colour, circumstances, dealt, middle


def verdict_view(outcome: Outcome, *, pot: bool = False, as_dealt: bool = False, words_first: bool = False) -> Html:
    """The whole verdict. `pot` adds the money; `as_dealt` keeps seats and cards in the order of the deal.

    `words_first` is for those who have the cards in front of them already.
    """
    hands, words = hands_view(outcome, as_dealt=as_dealt), [payouts(outcome) if pot else None, reasons(outcome)]
    parts = [words, hands] if words_first else [hands, words]
    return tag("div.verdict", tag("p.verdict-headline", headline(outcome)), parts)


def headline(outcome: Outcome) -> str:
    """The result in one sentence of plain text, fit to be announced."""
    winners = outcome.winners
    if not winners:
        return "Nobody wins. The pot stays."
    pot = "the main pot" if len(outcome.parts) > 1 else "the pot"
    first, *others = winners.values()
    if all(names == first for names in others):
        if len(first) > 1:
            return f"{listed(first)} split {pot}."
        halves = f" both halves of {pot}" if others else f" {pot}" if len(outcome.parts) > 1 else ""
        return f"{first[0]} wins{halves}."
    said = [
        f"{listed(names)} {'share' if len(names) > 1 else 'wins'} {outcome.rules.share(id).name}"
        for id, names in winners.items()
    ]
    return f"{'In the main pot, ' if len(outcome.parts) > 1 else ''}{'; '.join(said)}."


def hands_view(outcome: Outcome, *, as_dealt: bool = False) -> Html:
    """The felt alone: each hand with the cards that played, and what its wild cards became."""
    rules, position = outcome.rules, outcome.position
    seats = position.seats if as_dealt else sorted(position.seats, key=lambda each: _standing(outcome, each))
    places = [_place(outcome, each, as_dealt) for each in seats]
    table = list(middle(rules, position, outcome.now))
    return felt([table, places] if as_dealt else [places, table], red_and_black=by_colour(rules))


def reasons(outcome: Outcome) -> Html:
    return tag("div.verdict-why", (tag("p", prose(sentence)) for sentence in explain(outcome)))


def payouts(outcome: Outcome) -> Html:
    chip = outcome.position.chip
    lines = [(f"{name} takes", cents) for name, cents in outcome.payouts.items()]
    lines += [("Stays in the middle", outcome.carried)] if outcome.carried else []
    lines += [(f"{name} pays in", cents) for name, cents in (outcome.owes or {}).items()]

    def in_chips(cents: int) -> Html | None:
        chips, odd = divmod(cents, chip)
        return None if chip == 1 or odd else tag("small", f"{counted(chips, 'chip')} of {money(chip)}")

    return tag(
        "ul.payouts",
        (tag("li", tag("span", who), " ", tag("b", money(cents)), " ", in_chips(cents)) for who, cents in lines),
    )


def _won(outcome: Outcome, player: Seat) -> list[str]:
    return [side for side, names in outcome.winners.items() if player.name in names]


def _standing(outcome: Outcome, player: Seat) -> tuple[bool, bool, bool, bool, int]:
    """Winners first, high before low; then the rest from the best hand down; then those who are out."""
    won, hand = _won(outcome, player), outcome.hands.get(player.name, {}).get(outcome.rules.shares[0].id)
    unpaid = player.name not in outcome.payouts
    return (
        not won,
        outcome.rules.shares[0].id not in won,
        unpaid,
        player not in outcome.left,
        -hand.strength if hand else 0,
    )


def _place(outcome: Outcome, player: Seat, as_dealt: bool) -> Html:
    won, hands = _won(outcome, player), outcome.hands.get(player.name, {})
    is_out = player not in outcome.left
    wins_a_side_pot = not won and any(
        player.name in names for part in outcome.parts for names in part.split.winners.values()
    )
    badge = "Wins a side pot" if wins_a_side_pot else "out" if is_out and not player.folded else None
    if won and len(outcome.rules.shares) > 1 and hands:
        badge = f"Wins {listed(share.name for share in outcome.rules.shares if share.id in won)}".rstrip()
    rows = list(_sides(outcome, player, as_dealt)) or [row(dealt(player), "small") if player.cards else None]
    caption = capital(circumstances(outcome.rules, player))
    return seat(player.name, rows, caption=caption, badge=badge, winner=bool(won) or wins_a_side_pot, out=is_out)


def _sides(outcome: Outcome, player: Seat, as_dealt: bool) -> Iterator[Html | None]:
    hands, won = outcome.hands.get(player.name, {}), _won(outcome, player)
    split = len(outcome.rules.shares) > 1
    contested = {
        contest.side for part in outcome.parts for contest in part.split.contests if player.name in contest.rivals
    }
    for side, hand in hands.items():
        if player.declare not in (None, "both", side) and side not in contested:
            continue
        label = tag("span.kicker", outcome.rules.share(side).title) if split else None
        short = ", which doesn't qualify" if side == "low" and not hand.qualifies and side not in won else ""
        name = tag("div.played-name", label, " ", tag("b", prose(capital(hand.name))), short)
        cards = None if outcome.rules.share(side).is_shorthand else row(cards_played(player, hand, as_dealt))
        yield tag("div.played", cards, name, class_=classes(won=side in won))


def cards_played(player: Seat, hand: Hand, as_dealt: bool) -> list[Shown]:
    """The player's own cards and those that they take from the table, with the unplayed ones dimmed."""
    own = [replace(each, dim=True) for each in dealt(player)]
    chosen, borrowed = [], []
    for each in played(hand):
        places = [at for at, held in enumerate(own) if held.dim and held.card is each.card]
        if places:
            at = min(places, key=lambda at: bool(own[at].note) == each.wild)
            own[at] = replace(each, down=own[at].down, note=own[at].note)
            chosen.append(own[at])
        else:
            borrowed.append(replace(each, note="" if each.wild else "table"))
            chosen.append(borrowed[-1])
    first, rest = (own, borrowed) if as_dealt else (chosen, [each for each in own if each.dim])
    return [*first, *(replace(each, apart=not at) for at, each in enumerate(rest))]
