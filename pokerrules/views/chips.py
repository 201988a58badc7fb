"""The felt in a question about chips: who has put in what, and what was said in turn."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import singledispatch
from typing import Any

from pokerrules.basics.cards import JOKER, UNSEEN, Card
from pokerrules.basics.words import capital, money
from pokerrules.parts.position import BOTH, Seat
from pokerrules.play.betting import opening_share
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.kinds.betting.mid_hand import round_the_table
from pokerrules.puzzles.kinds.betting.on_turn import OnTurn, words
from pokerrules.puzzles.kinds.betting.who_opens import WhoOpens
from pokerrules.puzzles.kinds.kind import Kind, Scene
from pokerrules.puzzles.kinds.share_out import ShareOut, all_in
from pokerrules.views.cards import felt, prose, row, seat
from pokerrules.views.markup import Child, Html, classes, tag
from pokerrules.views.position import by_colour, circumstances, dealt, held_cards, middle
from pokerrules.views.verdict import hands_view

_MOST_BACKS = 5


@singledispatch
def own_felt(kind: Kind[Any], scene: Scene, is_answered: bool) -> Html | None:
    """For a kind that the usual pictures, of cards alone, don't serve."""
    return None


def pile(cents: int, chip: int, label: str = "") -> Html:
    chips = tag("span.pile-chips", [tag("i")] * (cents // chip), aria_hidden="true")
    return tag("span.pile", chips, " ", tag("span", label, " ", tag("b", money(cents))))


@own_felt.register
def _share_out(kind: ShareOut, scene: Scene, is_answered: bool) -> Html:
    """Each hand is named, since the question is not about the cards."""
    rules, position, outcome = scene.rules, kind.shown(scene), scene.outcome
    if is_answered:
        return hands_view(outcome)
    short = [each.name for each in all_in(position)]

    def hands(player: Seat) -> Iterable[Html]:
        made = outcome.hands.get(player.name, {})
        for share in rules.shares if player.name in outcome.hands else ():
            if player.declare in (None, BOTH, share.id):
                label = tag("span.kicker", share.title) if len(rules.shares) > 1 else None
                yield tag("span", label, " ", prose(capital(made[share.id].name)) if share.id in made else "Nothing")

    def place(player: Seat) -> Html:
        wild = {JOKER, *rules.wild_cards(outcome.now, player)}
        cards = held_cards(dealt(player, wild, dead=outcome.now.dead), "small") if not player.folded else None
        stake = pile(player.put_in, position.chip, "put in") if player.put_in else None
        said = [circumstances(rules, replace(player, put_in=None, all_in=None)), "all in" * (player.name in short)]
        head = tag("span.seat-name", player.name), [[" ", tag("span.badge", each)] for each in said if each], " ", stake
        named = tag("div.seat-caption", hands(player)) if cards else None
        return tag("div.seat", tag("div.seat-head", head), cards, named, class_=classes(out=player.folded))

    pot = None if position.has_stakes else tag("div.seat.middle", pile(position.pot, position.chip, "The pot"))
    places = map(place, position.seats)
    return _chips(felt(middle(rules, position, outcome.now), places, pot, red_and_black=by_colour(rules)))


def _chips(picture: Html) -> Html:
    return tag("div.with-chips", picture)


def _ring(places: Iterable[Html]) -> Html:
    return tag("div.ring", tag("span.ring-arrow", role="img", aria_label="Clockwise round the table:"), places)


def _cards(player: Seat, wild: Container[Card], dead: Container[int]) -> Html:
    """Backs close up, to leave room for the cards that show."""
    seen = [each for each in dealt(player, wild, dead=dead) if each.card is not UNSEEN]
    backs = row([UNSEEN] * min(player.cards.count(UNSEEN), _MOST_BACKS)) if UNSEEN in player.cards else None
    return tag("div.ring-cards", backs, row(seen) if seen else None)


def _wild(table: Table, player: Player, is_seen_whole: bool) -> set[Card]:
    """What counts as wild in the cards that are shown."""
    if is_seen_whole:
        return {*table.wild_for(player, table.rules.poker_share("high"))}
    hand = table.showing(player, share) if (share := opening_share(table)) else None
    return {card for card, is_wild in zip(hand.cards, hand.wild, strict=True) if is_wild} if hand else set()


@own_felt.register
def _who_opens(kind: WhoOpens, scene: Scene, is_answered: bool) -> Html:
    (table, opener, reason, _), position = kind.facts(scene), kind.shown(scene)
    seats, hands = {each.name: each for each in position.seats}, kind.hands(scene) if is_answered else {}

    def place(player: Player) -> Html:
        opens = is_answered and player is opener
        notes = ["opens"] * opens + ["dealer"] * (player is table.players[-1]) + ["folded"] * player.folded
        cards = _cards(seats[player.name], _wild(table, player, reason == "openers"), table.now.dead)
        blind = pile(player.in_front, table.stakes.chip) if player.in_front else None
        caption = prose(capital(hands[player.name])) if player.name in hands else None
        return seat(player.name, cards, blind, caption=caption, badge=", ".join(notes), winner=opens, out=player.folded)

    centre = None if is_answered else middle(scene.rules, position, table.now)
    return _chips(felt(_ring(map(place, round_the_table(table))), centre))


@own_felt.register(OnTurn)
def _on_turn(kind: OnTurn[Any], scene: Scene, is_answered: bool) -> Html:
    """The answer adds nothing to it."""
    if is_answered:
        return Html()
    turn, stacks, position = kind.facts(scene), kind.stacks(scene), kind.shown(scene)
    table, own = turn.table, position.seats[scene.hero]

    def place(player: Player) -> Html:
        badge = "folded" if player.folded else "all in" if player.is_all_in else ""
        left = stacks.get(player.name)
        in_front = pile(player.in_front, table.stakes.chip) if player.in_front else tag("span.pile", "No bet")
        drawn = seat(player.name, in_front, caption=f"Has {money(left)} left" if left else None, badge=badge)
        return tag("div", drawn, class_=classes(to_speak=player is turn.player, folded=player.folded))

    def line(name: str, said: Child) -> Html:
        return tag("li", tag("b", name), " ", said)

    said = [line(each.player, tag("q", words(each))) for each in turn.said]
    talk = tag("ol.said", said, line(own.name, tag("em", "is next to speak" if said else "is first to speak")))
    cards = row(dealt(own, _wild(table, turn.player, True), dead=table.now.dead), "small")
    hand = tag("div.seat.middle", tag("div.kicker", f"{own.name}'s cards"), cards) if own.cards else None
    return _chips(felt(_ring(map(place, round_the_table(table))), talk, middle(scene.rules, position, table.now), hand))
