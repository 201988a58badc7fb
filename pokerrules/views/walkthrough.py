"""One whole deal to step through. Each step holds the parts of the table that it changes, for a script to place."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pokerrules.basics.cards import JOKER, RANK_LETTERS, UNSEEN, Card
from pokerrules.basics.words import capital, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.parts.position import BOTH
from pokerrules.play.highlights import deal_worth_showing
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.explain import explain
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.views.cards import Shown, felt, prose, row, seat
from pokerrules.views.chance_steps import charted_steps
from pokerrules.views.commentary import Moment, commentary
from pokerrules.views.grid import table_cards
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.position import by_colour, circumstances, held_cards, middle_name, on_the_table

PLAYERS = 4
_TRAPS_TRIED = 2


class _Pile(NamedTuple):
    """Cards in the middle, which have a row of the felt if the deal ever uses them."""

    name: str
    cards: Html
    is_in_use: bool


def walkthrough(rules: Rules, seed: int | str, tries: int = 12) -> Html:
    """The best of so many deals. Without a script it reads as the last table and a list of the steps."""
    moments = list(commentary(deal_worth_showing(rules, min(PLAYERS, rules.most_players), seed, tries, _lesson)))
    piles = [pile for pile in _PILES if any(pile(moment).is_in_use for moment in moments)]
    steps, shown = [], [Html("")] * (len(moments[0].table.players) + 1 + len(piles))
    for moment, cards in zip(moments, charted_steps(moments), strict=True):
        parts = list(_parts(moment, piles))
        changed = [tag("template", part, data_part=at) for at, part in enumerate(parts) if part != shown[at]]
        steps.append(tag("li", tag("p", _words(moment)), changed, data_cards=cards))
        shown = parts
    return tag("div.walk", felt(shown, red_and_black=by_colour(rules)), tag("ol.walk-steps", steps))


def _words(moment: Moment) -> Html:
    if not moment.outcome:
        return prose(moment.words)
    why = list(explain(moment.outcome))
    if (lesson := _lesson(moment.outcome)) and lesson not in why:
        why.append(f"Worth remembering: {lesson[0].lower()}{lesson[1:]}")
    return join(tag("b", moment.words), [tag("span.walk-why", prose(line)) for line in why], between=" ")


def _lesson(outcome: Outcome) -> str:
    """A rule of this game without which somebody else would have won."""
    traps = [(each, rules) for each, rules in misreadings(outcome.rules).items() if each.twist and not each.basic]
    # Somebody who was put out has too few cards to be judged under any other rules.
    all_whole = 1 < len(outcome.left) == sum(not each.folded for each in outcome.position.seats) and outcome.scores
    for each, misread in traps[:_TRAPS_TRIED] if all_whole else ():
        if settle(misread, outcome.position).winners != outcome.winners:
            return each.rule
    return ""


def _parts(moment: Moment, piles: Sequence[Callable[[Moment], _Pile]]) -> Iterator[Html]:
    table = moment.table
    pot = moment.outcome.position.pot if moment.outcome else table.pot
    yield tag("div.walk-status", _wild_now(moment), tag("span.walk-pot", "Pot ", tag("b", money(pot))))
    for name, cards, _ in (pile(moment) for pile in piles):
        yield tag("div.seat.middle", tag("div.kicker", name), cards)
    for player in table.players:
        yield _place(moment, player)


def _wild_now(moment: Moment) -> Html | None:
    rules, now = moment.table.rules, moment.table.now
    if not rules.has_wild_cards:
        return None
    dead = [RANK_LETTERS[rank] for rank in now.dead]
    entries = [entry for entry in dict.fromkeys(rules.always_wild + now.wild) if entry not in dead]
    words = ["each player's own rank" if entry in PERSONAL else wild_words(entry) for entry in entries]
    for share in rules.shares:
        words += [
            f"{wild_words(each)} for {share.name}" for each in share.options.wild if each not in rules.always_wild
        ]
    words += ["jokers"] * bool(rules.options.jokers)
    return tag("span.walk-wild", "Wild: ", tag("b", prose(listed(dict.fromkeys(words)) or "nothing")))


def _table_cards(moment: Moment) -> _Pile:
    table = moment.table
    cards = on_the_table(table.rules, table.face_up, table.now, moment.new_cards) + [Shown(UNSEEN)] * len(
        table.face_down
    )
    return _Pile(capital(middle_name(table.rules)), table_cards(table.rules.layout, cards, "small"), bool(cards))


def _common_card(moment: Moment) -> _Pile:
    return _pile("Common", [_face_up(moment, card) for card in filter(None, [moment.table.common])])


def _for_sale(moment: Moment) -> _Pile:
    price = moment.table.rules.options.change_price
    cards = enumerate(moment.table.for_sale, 1)
    return _pile("For sale", [replace(_face_up(moment, card), note=money(price * place)) for place, card in cards])


def _on_offer(moment: Moment) -> _Pile:
    table = moment.table
    cards = [_face_up(moment, card) for card in table.on_offer] + [Shown(UNSEEN)] * len(table.widow)
    steps = (step.name for step in (*table.rules.deal.steps[table.step :], *reversed(table.rules.deal.steps)))
    step = next(filter(_OFFERS.__contains__, steps), "")
    return _pile(_OFFERS.get(step, ""), [Shown(UNSEEN), *cards[-1:]] if step == "knock" else cards)


def _pile(name: str, cards: list[Shown]) -> _Pile:
    return _Pile(name, row(cards, "small"), bool(cards))


def _face_up(moment: Moment, card: Card) -> Shown:
    table = moment.table
    return Shown(
        card, wild=card in table.wild_for_all(), lit=card in moment.new_cards, dead=card.rank in table.now.dead
    )


_PILES = (_table_cards, _common_card, _for_sale, _on_offer)
_OFFERS = {
    "knock": "Stock and waste",
    "widow": "Widow",
    "keep-or-pass": "Passed",
    "push": "Pushed",
    "auction": "Auction",
}


def _place(moment: Moment, player: Player) -> Html:
    outcome, rules = moment.outcome, moment.table.rules
    won = [side for side, names in outcome.winners.items() if player.name in names] if outcome else []
    note = "out" if player.out else circumstances(rules, replace(player.seat, declare=None))
    names = {BOTH: "both ways", **{share.id: share.name for share in rules.shares}}
    if won:
        note = names[won[0]] if len(won) == 1 < len(rules.shares) and won[0] in names else "wins"
    elif player.declare:
        note = names[player.declare]
    if outcome and rules.series and (shown := [each for each in outcome.left if each.name == player.name]):
        note = rules.series.badge(outcome.played, shown[0]) or note
        won = won if player.name in outcome.payouts or not rules.handless else []
    cards = held_cards(_cards(moment, player, won), "small")
    return seat(player.name, cards, badge=capital(note), winner=bool(won), out=not player.is_in)


def _cards(moment: Moment, player: Player, won: list[str]) -> list[Shown]:
    table = moment.table
    deal, wild = table.rules.deal, _wild_for(table, player, bool(moment.outcome))
    shown = []
    for held in player.hand:
        unpaid, hole = held.card in player.unpaid, "u" in deal.exposures and not held.shown
        face = replace(_face_up(moment, held.card), down=hole, wild=held.card in wild and not unpaid)
        is_unseen = deal.is_played_blind and not held.shown
        shown.append(Shown(UNSEEN) if is_unseen else replace(face, note="unpaid" * (unpaid and not face.dead)))
    return _as_played(moment, player, shown, won) if moment.outcome else shown


def _wild_for(table: Table, player: Player, is_over: bool) -> frozenset[Card]:
    if table.rules.deal.is_played_blind and not is_over:
        return table.wild_for_all() | {JOKER}
    return frozenset().union(*(table.wild_for(player, share) for share in table.rules.shares))


def _as_played(moment: Moment, player: Player, cards: list[Shown], won: list[str]) -> list[Shown]:
    """A winner's cards show what they play as, and those that play no part are dimmed."""
    hands = moment.outcome.hands.get(player.name, {}) if moment.outcome else {}
    plays: dict[Card, Card | None] = {}
    for hand in (hands[side] for side in reversed(won) if side in hands):
        plays |= {
            card: as_ if wild else None for card, as_, wild in zip(hand.cards, hand.plays_as, hand.wild, strict=True)
        }
    if not plays:
        return cards
    return [replace(each, plays_as=plays.get(each.card), dim=each.card not in plays) for each in cards]
