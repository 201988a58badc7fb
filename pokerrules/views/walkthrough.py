"""One whole deal to step through. Each step holds the parts of the table that it changes, for a script to place."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.basics.cards import JOKER, UNSEEN, Card
from pokerrules.basics.words import capital, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.play.highlights import deal_worth_showing
from pokerrules.play.table import Player
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.explain import explain
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.views.cards import Shown, felt, prose, row, seat
from pokerrules.views.commentary import Moment, commentary
from pokerrules.views.event_words import is_played_blind
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.position import by_colour, circumstances

PLAYERS = 4
_TRAPS_TRIED = 2


def walkthrough(rules: Rules, seed: int | str, tries: int = 12) -> Html:
    """The most telling of so many deals. Without a script it reads as the last table and a list of the steps."""
    moments = list(commentary(deal_worth_showing(rules, min(PLAYERS, rules.most_players), seed, tries, _lesson)))
    has_middle = any(_middle(moment)[1] for moment in moments)
    steps, shown = [], [Html("")] * (len(moments[0].table.players) + 1 + has_middle)
    for moment in moments:
        parts = list(_parts(moment, has_middle))
        changed = [tag("template", part, data_part=at) for at, part in enumerate(parts) if part != shown[at]]
        steps.append(tag("li", tag("p", _words(moment)), changed))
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
    all_whole = 1 < len(outcome.hands) == sum(not each.folded for each in outcome.position.seats)
    for each, misread in traps[:_TRAPS_TRIED] if all_whole else ():
        if settle(misread, outcome.position).winners != outcome.winners:
            return each.rule
    return ""


def _parts(moment: Moment, has_middle: bool) -> Iterator[Html]:
    table = moment.table
    pot = moment.outcome.position.pot if moment.outcome else table.pot
    yield tag("div.walk-status", _wild_now(moment), tag("span.walk-pot", "Pot ", tag("b", money(pot))))
    if has_middle:
        name, cards = _middle(moment)
        cross = "cross" if table.rules.layout.centre else None
        yield tag("div.seat.middle", tag("div.kicker", name), row(cards, "small"), class_=cross)
    for player in table.players:
        yield _place(moment, player)


def _wild_now(moment: Moment) -> Html | None:
    rules, now = moment.table.rules, moment.table.now
    if not rules.has_wild_cards:
        return None
    entries = dict.fromkeys(rules.always_wild + now.wild)
    words = ["each player's own rank" if entry in PERSONAL else wild_words(entry) for entry in entries]
    words += ["jokers"] * bool(rules.options.jokers)
    return tag("span.walk-wild", "Wild: ", tag("b", prose(listed(words) or "nothing")))


def _middle(moment: Moment) -> tuple[str, list[Shown]]:
    table = moment.table
    deal, wild = table.rules.deal, table.wild_for_all()
    up = [*table.face_up, *table.on_offer, *filter(None, [table.common])]
    if deal.total("knock"):
        name, up = "Stock and waste", [UNSEEN, *up[-1:]]
    elif table.rules.has_centre_cards:
        name = "Centre"
    else:
        piles = {"widow": "Widow", "extra-hand": "Extra hand", "keep-or-pass": "Passed"}
        name = next((name for step, name in piles.items() if deal.total(step)), "Table")
    cards = [Shown(card, wild=card in wild, lit=card in moment.new_cards) for card in up]
    cards += [Shown(UNSEEN)] * len(table.face_down)
    return name, cards


def _place(moment: Moment, player: Player) -> Html:
    outcome, rules = moment.outcome, moment.table.rules
    won = [side for side, names in outcome.winners.items() if player.name in names] if outcome else []
    note = "out" if player.out else circumstances(rules, player.seat).replace("declared ", "")
    if won:
        note = "wins" if len(rules.shares) == 1 or len(won) > 1 else won[0].replace("last-in", "wins")
    cards = row(_cards(moment, player, won), "small")
    return seat(player.name, cards, badge=capital(note), winner=bool(won), out=player.folded or player.out)


def _cards(moment: Moment, player: Player, won: list[str]) -> list[Shown]:
    table = moment.table
    wild = table.wild_for_all() | {JOKER} if is_played_blind(table) and not moment.outcome else table.wild_for(player)
    mixed = any(step.name in ("up", "roll") for step in table.rules.deal.steps)
    shown = []
    for card, _, face_up, _ in player.hand:
        if is_played_blind(table) and not face_up:
            shown.append(Shown(UNSEEN))
            continue
        unpaid, hole = card in player.unpaid, mixed and not face_up
        lit = card in moment.new_cards
        shown.append(Shown(card, down=hole, wild=card in wild and not unpaid, lit=lit, note="unpaid" * unpaid))
    return _as_played(moment, player, shown, won) if moment.outcome else shown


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
