"""What a coach at the person's shoulder says, when it is their turn."""

from collections.abc import Sequence
from random import Random

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.persons import YOU
from pokerrules.basics.words import listed, money, number
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.house.house import differences
from pokerrules.parts.position import BOTH, Position
from pokerrules.play.live.questions import Choose, Pick
from pokerrules.play.live.replay import Decision, Replay
from pokerrules.play.live.sight import chance_of, chances_by_share, imagined, seen_by
from pokerrules.play.live.styles import opponent
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.explain_hands import called
from pokerrules.views.cards import prose
from pokerrules.views.commentary import Moment
from pokerrules.views.live.odds import DEALS, about, doubt, is_worth_it, price
from pokerrules.views.lying import cards_of, wild_now
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.phrases import the

_TRAPS_TRIED = 6


def coach_view(played: Replay) -> Html:
    if not (question := played.question):
        return join()
    seen = seen_by(played.table, YOU)
    player, rules = seen.player(YOU), seen.rules
    held = _holding(seen, player)
    premise = question.premise if held and isinstance(question, Choose) else ""
    said = " ".join(filter(None, [premise, held, _wild(seen, player), _pick(played)]))
    if rules.series and (outlook := rules.series.outlook(Position((player.seat,)))):
        said = outlook
    return join(
        tag("p", prose(said)) if said else None,
        _chance(seen, question) if isinstance(question, Choose) and question.is_for_the_pot else None,
        _each_way(seen) if isinstance(question, Choose) and BOTH in question.moves else None,
        _warning(seen, played.decisions),
    )


def _chance(table: Table, question: Choose) -> Html | None:
    if not table.player(YOU).hand or (chance := chance_of(table, YOU, DEALS)) is None:
        return None
    cents, prize = price(table, question)
    if cents:
        mark = cents / (cents + prize)
        against = f"Risking {money(cents)} to win {money(prize)} needs {mark:.0%}"
        advice = {True: "it is worth it", False: "it is not worth it", None: "it is close"}
    else:
        mark = 1 / len(table.still_in)
        against = f"An even share among {number(len(table.still_in))} is {mark:.0%}"
        advice = {True: "it is worth a bet"} if question.amounts else {}
    unsure = doubt(table, chance, mark)
    so = "" if unsure else advice.get(is_worth_it(table, chance, mark))
    meter = tag("span.play-meter", style=f"--chance:{chance:.0%};--mark:{mark:.0%}", aria_hidden="true")
    verdict = [", so ", tag("b", so)] if so else None
    return tag(
        "p", meter, "Your chance is ", tag("b", about(chance)), ". ", unsure and f"{unsure} ", against, verdict, "."
    )


def _each_way(table: Table) -> Html | None:
    chances = chances_by_share(table, YOU, DEALS).items()
    said = listed(f"{about(chance)} for {table.rules.share(id).name}" for id, chance in chances)
    return tag("p", f"Against everyone, your chance is {said}.") if said else None


def _pick(played: Replay) -> str:
    question = played.question
    if not isinstance(question, Pick) or question.in_order or UNSEEN in question.cards or not played.think:
        return ""
    table = imagined(played.table, YOU, Random(0))
    places = played.think(opponent("careful", Random(0)), table, table.player(YOU)).split()
    cards = sorted((question.cards[int(place)] for place in places), reverse=True)
    deed = "hold" if 0 < question.own < len(question.cards) else "tap"  # in a trade, some are picked already
    return f"A careful player would {f'{deed} {the(cards)}' if cards else 'keep them all'}."


def _warning(table: Table, decisions: Sequence[Decision]) -> Html | None:
    """A trap is named when it arises, and not at every turn after that. The game's own comes on the first."""
    rule, mistake = _trap(table)
    last = decisions[-1].table if decisions else None
    if rule and not (last and last.hand == table.hand and _trap(seen_by(last, YOU))[0] == rule):
        return tag("p.play-trap", tag("b", "Careful. "), prose(f"It is easy to take this for {mistake}. {rule}"))
    if not last and table.rules.game.trap and not differences(table.rules):
        return tag("p.play-trap", tag("b", "This game's trap: "), prose(table.rules.game.trap))
    return None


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

    held = {}
    for share in rules.shares:
        hand = hands.get(share.id)
        if not hand and share.ranking.side and not share.own and not share.lines:  # too few cards, so far
            hand = table.poker_hand(player, player.cards + table.shared, table.wild_for(player, share), share)
        if hand:
            held[share.name] = called(hand) + ", which doesn't qualify" * (not hand.qualifies)
    if not held:
        return ""
    (name, first), *others = held.items()
    if len(held) == len(rules.shares) and len(set(held.values())) == 1:
        return f"You hold {first}."
    return f"For {name} you hold {first}{''.join(f'; for {name}, {words}' for name, words in others)}."


def _wild(table: Table, player: Player) -> str:
    if not table.rules.has_wild_cards:
        return ""
    if not (wild := wild_now(table)):
        return "Nothing is wild now."
    own = [each.card for each in cards_of(Moment("", table, (), None), player) if each.is_wild]
    return f"Wild: {wild}. You {'show' if UNSEEN in player.cards else 'have'} {the(own) if own else 'none'}."


def _trap(table: Table) -> tuple[str, str]:
    """A rule of this game without which the person would take their hand for another, and that other."""
    rules, player = table.rules, table.player(YOU)
    if rules.is_race or UNSEEN in player.cards or not (hands := _hands(rules, table, player)):
        return "", ""
    traps = [(each, misread) for each, misread in misreadings(rules).items() if each.twist and not each.basic]
    for each, misread in [trap for trap in traps if trap[0].reach != "order"][:_TRAPS_TRIED]:
        for id, wrong in _hands(misread, table, player).items():
            if id in hands and _is_another(hands[id], wrong, rules.share(id).ranking.side == "high"):
                return each.rule, called(wrong)
    return "", ""


def _is_another(hand: Hand, wrong: Hand, is_high: bool) -> bool:
    """Another kicker doesn't make it so, and nor does another use for the same wild cards."""
    if is_high:
        return wrong.class_id != hand.class_id
    is_alike = sum(hand.wild) == sum(wrong.wild) > 0 and set(hand.cards) == set(wrong.cards)
    return wrong.name != hand.name and not is_alike
