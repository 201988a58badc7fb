"""A hand that a player only named: the freak that it calls, how good it may be, and what else to say of it."""

from collections.abc import Sequence
from dataclasses import replace

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, quoted
from pokerrules.games.rules import Rules, rules_like
from pokerrules.hands.freaks import FLASH
from pokerrules.hands.hand import Hand
from pokerrules.hands.hand_names import HandName, read_hand_name
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.named import one_step_fuller, shared_start
from pokerrules.hands.wild import of_rank
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.ranking import Bounds
from pokerrules.parts.shares import Share
from pokerrules.showdown.laid_down import why_all_cards


def calling_freaks(rules: Rules, names: Sequence[str]) -> tuple[Rules, list[str]]:
    """With the freaks among these names called, and a sentence if any wasn't already. None counts in a low."""
    share = rules.poker_share("high")
    named = dict.fromkeys(_read(name).hand_class for name in names)
    new = [each for each in named if share and each.id in FREAKS and each not in share.ranking.classes]
    if not new:
        return rules, []
    joker = {"jokers": 1} if FLASH in new and not rules.options.jokers else {}
    said = f"Naming the {listed(each.name.lower() for each in new)} calls {'them' if len(new) > 1 else 'it'}."
    return rules_like(rules, {"freaks": [each.id for each in new], **joker}), [said]


def bounds_of_name(rules: Rules, share: Share, seat: Seat) -> Bounds:
    worst, best = _extremes(rules, share, seat)
    hand = replace(worst, key=shared_start(worst.key, best.key))
    return Bounds(hand, share.ranking.exactly(worst).least, share.ranking.exactly(best).most)


def what_to_add(rules: Rules, share: Share, seats: Sequence[Seat]) -> str:
    """For those who have said the least."""
    ends = {seat.name: _extremes(rules, share, seat) for seat in seats}
    known = {name: len(shared_start(worst.key, best.key)) for name, (worst, best) in ends.items()}
    names = [name for name in known if known[name] == min(known.values())]
    best, place = ends[names[0]][1], known[names[0]]
    if place == len(best.key):
        return f"give the cards of {listed(names)}, since it matters which are wild"
    if example := one_step_fuller(best, place, share.ranking.size, share.ranking.side == "low"):
        return f"add {best.hand_class.tie_breaks[place].what} for {listed(names)}, as in {quoted(example)}"
    return f"give the cards of {listed(names)}"


def _read(text: str) -> HandName:
    name = read_hand_name(text)
    assert name, "the request's reader lets through only what is a name"
    return name


def _extremes(rules: Rules, share: Share, seat: Seat) -> tuple[Hand, Hand]:
    name, said = _read(seat.called), f"{seat.name}'s {quoted(seat.called)}"
    scoops = (each for each in rules.effects if each.may_scoop)
    if len(rules.shares) > 1:
        why = why_all_cards(rules)
    elif scoop := next((each for each in scoops if any(each.triggers & of_rank(rank) for rank in name.ranks)), None):
        why = f"holding a real {scoop.one} may take the whole pot"
    else:
        why = "" if share.ranking.side else f"it is won by the {share.winner}"
    if why:
        message = f"{said} is not enough in {rules.game.name}, since {why}: give all the cards."
        raise PokerError("card-count", message, [seat.name])
    if not (ends := share.ranking.named(name, rules.has_wild_cards)):
        message = f"{said} is no hand in this game: check the name, or give the cards."
        raise PokerError("bad-card", message, [seat.name])
    return ends
