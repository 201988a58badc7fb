"""What a coach at the person's shoulder says, when it is their turn."""

from collections.abc import Iterator

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.persons import YOU
from pokerrules.basics.words import money
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.house.house import differences
from pokerrules.parts.position import Position
from pokerrules.play.live.questions import Choose, Question
from pokerrules.play.live.sight import chance_of, changes, price_of, seen_by
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.explain_hands import called
from pokerrules.views.cards import prose
from pokerrules.views.commentary import Moment
from pokerrules.views.lying import cards_of, wild_now
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.phrases import the

DEALS = 300
_MARGIN = 0.05  # within this of the price, it is too close to say
_TRAPS_TRIED = 6


def coach_view(table: Table, question: Question, is_first: bool) -> Html:
    """`is_first`: it is the person's first turn in the deal."""
    seen = seen_by(table, YOU)
    player, rules = seen.player(YOU), table.rules
    said = " ".join(filter(None, [_holding(seen, player), _wild(seen, player)]))
    if rules.series and (outlook := rules.series.outlook(Position((player.seat,)))):
        said = outlook
    trap = _trap(seen, player) or (rules.game.trap if is_first and not differences(rules) else "")
    return join(
        tag("p", prose(said)) if said else None,
        _chance(seen, player, question) if isinstance(question, Choose) and question.is_for_the_pot else None,
        tag("p.play-trap", tag("b", "Careful. "), prose(trap)) if trap else None,
    )


def about(chance: float) -> str:
    """A few hundred deals can't tell a long shot from no chance at all."""
    return "under 2%" if chance < 0.02 else "over 98%" if chance > 0.98 else f"about {chance:.0%}"


def weighed(table: Table, chance: float, needed: float) -> str:
    """A chance against a price. Nothing is said of a price where cards that are changed could overturn it."""
    steps = table.rules.deal.steps
    if changes(table.rules, steps[table.step :]):
        return "That is before anyone changes a card."
    if changes(table.rules, steps[: table.step]) and chance > needed - _MARGIN:
        return "But the others have changed cards, so it is likely less."
    if not needed:
        return ""
    if abs(chance - needed) < _MARGIN:
        return "That is close."
    return f"On the cards alone, the price is {'fair' if chance > needed else 'too high'}."


def _chance(table: Table, player: Player, question: Choose) -> Html | None:
    if not player.hand or (chance := chance_of(table, player.name, DEALS)) is None:
        return None
    if question.terms and (cents := question.terms.to_call):
        needed, pot = price_of(table, player, cents)
        against, mark = f"; {money(cents)} for a pot of {money(pot)} needs {needed:.0%}.", needed
    else:
        needed, mark = 0, 1 / len(table.still_in)
        against = f" if all {'stay' if question.terms else 'are'} in; an even share is {mark:.0%}."
    meter = tag("span.play-meter", style=f"--chance:{chance:.0%};--mark:{mark:.0%}", aria_hidden="true")
    return tag("p", meter, "Your chance is ", tag("b", about(chance)), f"{against} {weighed(table, chance, needed)}")


def _hands(rules: Rules, table: Table, player: Player) -> dict[str, Hand]:
    """By share, under these rules, which may be a misreading of the table's."""
    position = Position(tuple([each.seat for each in table.players]), tuple(table.face_up), table.common, table.told)
    now = rules.now(position, table.exposed, table.ever_exposed)
    found = ((share.id, rules.best_hand(position, now, player.seat, share)) for share in rules.shares)
    return {id: hand for id, hand in found if hand}


def _holding(table: Table, player: Player) -> str:
    rules = table.rules
    if rules.is_race or not player.hand:
        return ""
    if UNSEEN in player.cards:
        showing = rules.poker_share("high") and table.showing(player)
        return f"You show {called(showing)}." if showing else ""
    hands = _hands(rules, table, player)

    def held() -> Iterator[str]:
        for share in rules.shares:
            hand = hands.get(share.id)
            if not hand and share.ranking.side and not share.own and not share.lines:  # too few cards, so far
                hand = table.poker_hand(player, player.cards + table.shared, table.wild_for(player, share), share)
            if hand:
                short = "" if hand.qualifies else " (which doesn't qualify)"
                yield f"for {share.name}, " * (len(rules.shares) > 1) + called(hand) + short

    return f"You hold{',' * (len(rules.shares) > 1)} {said}." if (said := "; ".join(held())) else ""


def _wild(table: Table, player: Player) -> str:
    if not table.rules.has_wild_cards:
        return ""
    if not (wild := wild_now(table)):
        return "Nothing is wild now."
    own = [each.card for each in cards_of(Moment("", table, (), None), player) if each.is_wild]
    return f"Wild: {wild}. You {'show' if UNSEEN in player.cards else 'have'} {the(own) if own else 'none'}."


def _trap(table: Table, player: Player) -> str:
    """A rule of this game without which the person would take their hand for another."""
    rules = table.rules
    if rules.is_race or UNSEEN in player.cards or not (hands := _hands(rules, table, player)):
        return ""
    traps = [(each, misread) for each, misread in misreadings(rules).items() if each.twist and not each.basic]
    for each, misread in [trap for trap in traps if trap[0].reach != "order"][:_TRAPS_TRIED]:
        for id, wrong in _hands(misread, table, player).items():
            is_high = id in hands and rules.share(id).ranking.side == "high"
            if id in hands and (wrong.class_id != hands[id].class_id if is_high else wrong.name != hands[id].name):
                return f"It is easy to take this for {called(wrong)}. {each.rule}"
    return ""
