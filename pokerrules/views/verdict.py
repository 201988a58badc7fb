"""A verdict in pictures: the winner, each hand as it was played, the reason, and who gets what."""

from collections.abc import Iterator

from pokerrules.basics.persons import do, verb, who
from pokerrules.basics.words import capital, counted, listed, money
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import SCOOP, Share
from pokerrules.showdown.explain import explain
from pokerrules.showdown.pots import side_pots
from pokerrules.showdown.settle import Outcome
from pokerrules.views.cards import felt, prose, seat
from pokerrules.views.markup import Child, Html, classes, tag
from pokerrules.views.played import MANY_SHARES, hand_name, hands_played
from pokerrules.views.position import by_colour, circumstances, middle


def verdict_view(
    outcome: Outcome, *, pot: bool = False, as_dealt: bool = False, words_first: bool = False, note: Child = None
) -> Html:
    """The whole verdict. `pot` adds the money; `as_dealt` keeps seats and cards in the order of the deal.

    `words_first` is for those who have the cards in front of them already. A `note` follows the reasons.
    """
    hands, words = hands_view(outcome, as_dealt=as_dealt), [payouts(outcome) if pot else None, reasons(outcome), note]
    parts = [words, hands] if words_first else [hands, words]
    if len(outcome.rules.shares) < MANY_SHARES or not any(
        share.id in outcome.winners for share in outcome.rules.shares
    ):
        return tag("div.verdict", tag("p.verdict-headline", headline(outcome)), parts)
    return tag("div.verdict", tag("p.verdict-headline", _takers(outcome)), _who_won_what(outcome), parts)


def headline(outcome: Outcome) -> str:
    """The result in one sentence of plain text, fit to be announced."""
    if (series := outcome.rules.series) and (said_its_way := series.headline(outcome.played)):
        return said_its_way
    won: dict[tuple[str, ...], list[str]] = {}
    for id, names in outcome.winners.items():
        won.setdefault(names, []).append(id)
    if not won:
        return f"{'The deal is void' if outcome.now.void else 'Nobody wins'}. The pot stays."
    if len(won) == 1:
        return _takers(outcome)
    where = "In the main pot, " * (len(outcome.parts) > 1)
    said = [
        f"{do(names, 'share' if len(names) > 1 else 'win', opens=not (at or where))} "
        + listed(outcome.rules.share(id).name for id in ids)
        for at, (names, ids) in enumerate(won.items())
    ]
    return f"{where}{'; '.join(said)}."


def _takers(outcome: Outcome) -> str:
    """Who gets any of the pot, with no word of which share."""
    winners, has_side_pots = outcome.winners, len(outcome.parts) > 1
    pot = "the main pot" if has_side_pots else "the pot"
    first, *others = dict.fromkeys(name for names in winners.values() for name in names)
    if others:
        return f"{who([first, *others])} {'split' if len({*winners.values()}) == 1 else 'share'} {pot}."
    if SCOOP in winners:
        return f"{do(first, 'scoop')} {pot}."
    if len(winners) > 1:
        return f"{do(first, 'win')} {'both halves' if len(outcome.rules.shares) == 2 else 'all'} of {pot}."
    return f"{do(first, 'win')}{f' {pot}' * has_side_pots}."


def _who_won_what(outcome: Outcome) -> Html:
    def line(share: Share) -> Html:
        names = outcome.winners.get(share.id, ())
        hand = prose(outcome.hands[names[0]][share.id].name) if names else "the other shares take it"
        winners = tag("b", who(names) or "Nobody")
        return tag(
            "li", tag("span.kicker", share.title), " ", winners, " ", tag("span", hand), class_=classes(unwon=not names)
        )

    return tag("ul.shares-won", map(line, outcome.rules.shares))


def hands_view(outcome: Outcome, *, as_dealt: bool = False) -> Html:
    """The felt alone: each hand with the cards that played, and what its wild cards became."""
    rules, position = outcome.rules, outcome.position
    seats = position.seats if as_dealt else sorted(position.seats, key=lambda each: _standing(outcome, each))
    places = [_place(outcome, each, as_dealt) for each in seats]
    table = list(middle(rules, position, outcome.now, under=list(_dummy(outcome))))
    # A hand that names its line is read with the table in sight.
    is_table_first = as_dealt or not rules.layout.is_a_row or rules.may_kill
    return felt([table, places] if is_table_first else [places, table], red_and_black=by_colour(rules))


def _dummy(outcome: Outcome) -> Iterator[Html]:
    if outcome.rules.recipe.dummy and outcome.scores:
        for share in outcome.rules.shares:
            yield hand_name(outcome, share, outcome.dummy_hand(share))


def reasons(outcome: Outcome) -> Html:
    assumed = " ".join(outcome.position.assumed)
    small_print = tag("p.hint", prose(assumed)) if assumed else None
    return tag("div.verdict-why", (tag("p", prose(sentence)) for sentence in explain(outcome)), small_print)


def payouts(outcome: Outcome) -> Html:
    chip = outcome.position.chip

    def line(words: str, cents: int, look: str | None = None) -> Html:
        chips, odd = divmod(cents, chip)
        in_chips = None if chip == 1 or odd else tag("small", f"{counted(chips, 'chip')} of {money(chip)}")
        return tag("li", tag("span", words), " ", tag("b", money(cents)), " ", in_chips, class_=look)

    return tag(
        "ul.payouts",
        (line(do(name, "take"), cents) for name, cents in outcome.payouts.items()),
        line("Stays in the middle", outcome.carried) if outcome.carried else None,
        (line(do(name, _pay(outcome)), cents, "owed") for name, cents in (outcome.owes or {}).items()),
        (line(do(name, "collect"), cents) for name, cents in outcome.collects.items()),
    )


def uncalled_note(words: str) -> Html:
    return tag("div.uncalled", tag("p", prose(words)), tag("button.button.no-print", "Play it that way", type="button"))


def pots_view(position: Position) -> Html:
    """The pots that the stakes make, before anybody has won them."""
    parts = list(side_pots(position.pot, [each for each in position.seats if not each.folded]))
    titles = ["Main pot", *["Side pot"] * (len(parts) - 1)] if len(parts) > 1 else ["One pot"]
    lines = [
        (title, cents, f"open to {listed(each.name for each in seats) or 'nobody who is still in'}")
        for title, (cents, seats) in zip(titles, parts, strict=True)
    ]
    lines += [(f"Back to {name}", cents, "nobody matched it") for name, cents in position.returned]
    return tag(
        "ul", (tag("li", title, " ", tag("b", money(cents)), " ", tag("small", whose)) for title, cents, whose in lines)
    )


def _pay(outcome: Outcome) -> str:
    return "pay" if outcome.collects else "pay in"


def _standing(outcome: Outcome, player: Seat) -> tuple[list[bool], bool, bool, int]:
    """Winners first, share by share; then the rest from the best hand down; then those who are out."""
    if outcome.rules.handless:  # where the news is who lost
        return [], player.name not in outcome.payouts, player.name in outcome.played.winners, 0
    hand = outcome.hands.get(player.name, {}).get(outcome.rules.shares[0].id)
    lost = [player.name not in names for names in outcome.winners.values()]
    return lost, player.name not in outcome.payouts, player not in outcome.left, -hand.strength if hand else 0


def _place(outcome: Outcome, player: Seat, as_dealt: bool) -> Html:
    wins = any(player.name in names for part in outcome.parts for names in part.split.winners.values())
    count = outcome.reckoning.counters.get(player.name) if outcome.reckoning else None
    return seat(
        player.name,
        hands_played(outcome, player, as_dealt),
        caption=capital(circumstances(outcome.rules, player, count)),
        badge=_badge(outcome, player, wins),
        winner=player.name in outcome.payouts if outcome.rules.handless else wins,
        out=player not in outcome.left,
    )


def _badge(outcome: Outcome, player: Seat, wins: bool) -> str | None:
    if (series := outcome.rules.series) and (badge := series.badge(outcome.played, player)):
        return badge
    won = [id for id, names in outcome.winners.items() if player.name in names]
    shares = [share.name for share in outcome.rules.shares if share.id in won]
    if shares and len(outcome.rules.shares) > 1:
        return verb(player.name, f"Win {listed(shares)}")
    if wins:
        return verb(player.name, "Scoop" if SCOOP in won else "Win" if won else "Win a side pot")
    if player.name in (outcome.owes or {}):
        return verb(player.name, _pay(outcome))
    return "out" if player.name in outcome.now.out and not outcome.now.void else None
