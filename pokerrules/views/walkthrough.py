"""One whole deal to step through. Each step holds the parts of the table that it changes, for a script to place."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital
from pokerrules.games.rules import Rules
from pokerrules.parts.position import BOTH
from pokerrules.play.highlights import deal_worth_showing
from pokerrules.play.table import Player
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.explain import explain
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.views.cards import Shown, felt, prose, seat
from pokerrules.views.chance_steps import charted_steps
from pokerrules.views.commentary import Moment, commentary
from pokerrules.views.lying import PILES, Pile, cards_of, status
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.position import by_colour, circumstances, held_cards

PLAYERS = 4
_TRAPS_TRIED = 2


def walkthrough(rules: Rules, seed: int | str, tries: int = 12) -> Html:
    """The best of so many deals. Without a script it reads as the last table and a list of the steps."""
    moments = list(commentary(deal_worth_showing(rules, min(PLAYERS, rules.most_players), seed, tries, _lesson)))
    piles = [pile for pile in PILES if any(pile(moment).is_in_use for moment in moments)]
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


def _parts(moment: Moment, piles: Sequence[Callable[[Moment], Pile]]) -> Iterator[Html]:
    table = moment.table
    pot = moment.outcome.position.pot if moment.outcome else table.pot
    yield status(table, pot)
    for name, cards, _ in (pile(moment) for pile in piles):
        yield tag("div.seat.middle", tag("div.kicker", name), cards)
    for player in table.players:
        yield _place(moment, player)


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
    held = cards_of(moment, player)
    cards = held_cards(_as_played(moment, player, held, won) if outcome else held, "small")
    return seat(player.name, cards, badge=capital(note), winner=bool(won), out=not player.is_in)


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
