"""Saying what is wild, and why."""

from collections.abc import Iterator, Sequence

from pokerrules.cards import JOKER, rank_plural
from pokerrules.games.parts import personal_ranks
from pokerrules.games.position import Position, Seat
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow, is_queen
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.options import Options
from pokerrules.words import capital, listed

_BUGS = {
    "bug": "the bug: it plays as an ace, or fills a straight or a flush",
    "narrow-bug": "the narrow bug: it plays as an ace, or fills a straight flush",
}


def explain_wild(rules: Rules, position: Position, now: WildNow, seats: Sequence[Seat]) -> Iterator[str]:
    fixed = [entry for entry in rules.always_wild if entry in FIXED]
    if now.cause == "standing":
        fixed = list(dict.fromkeys([*now.entries, *fixed]))
    if fixed:
        yield f"{_are(fixed)} wild."
    if sentence := explain_wild_now(rules, now, besides=bool(fixed)):
        yield sentence
    for entry in rules.always_wild:
        if entry in PERSONAL:
            ranks = {seat.name: personal_ranks(rules, seat).get(entry) for seat in seats}
            each = listed(f"{rank_plural(rank) if rank else 'none'} for {name}" for name, rank in ranks.items())
            yield f"{capital(wild_words(entry))} is wild: {each}."
    if any(JOKER in cards for cards in (*(seat.cards for seat in seats), position.table, [position.common])):
        yield _joker(rules.options)
    for seat in seats:
        # An unpaid card whose rank has stopped being wild is no longer worth a word.
        if unpaid := [card.symbol for card in seat.unpaid if card in rules.wild_cards(rules, now, seat, "high")]:
            result = "they are" if len(unpaid) > 1 else "it is"
            yield f"{seat.name} did not pay for the {listed(unpaid)}, so {result} not wild."
    if "low" in rules.options.sides and not rules.options.wilds_in_low and (rules.always_wild or now.entries):
        yield "For low, " + ("only a joker is wild." if rules.options.jokers else "nothing is wild.")


def _joker(options: Options) -> str:
    if options.joker == "wild" or "high" not in options.sides:
        return "A joker is wild."
    return f"A joker is {_BUGS[options.joker]}.{' For low it is fully wild.' * ('low' in options.sides)}"


def explain_wild_now(rules: Rules, now: WildNow, besides: bool = False) -> str:
    """What the deal has made wild. `besides`: something else has been called wild already."""
    if now.cause in ("", "standing"):
        return ""
    if news := [entry for entry in now.entries if not (besides and entry in rules.always_wild)]:
        what = f"{_are(news)} {'too' if besides else 'wild'}"
    else:
        what = "Nothing else is wild" if besides or rules.always_wild else "Nothing is wild"
        what = "No rank is wild" if rules.options.jokers and not rules.always_wild else what
    if now.cause == "told":
        return f"{what}."

    queens = rules.mechanism.trigger is is_queen
    card = now.card and now.card.symbol
    trigger = ""
    if now.trigger:
        trigger = (
            f"the {now.trigger.symbol}" if queens else f"{now.triggered_by}'s pair of {rank_plural(now.trigger.rank)}"
        )
    reason = {
        "followed": f"the {card} followed {trigger}",
        "cancelled": f"no up card followed {trigger}",
        "no-trigger": "no queen came face up" if queens else "nobody showed a pair",
        "triggered": f"{trigger} came face up",
        "centre-card": f"the {card} is the top centre card",
        "table-card": f"the {card} is the {'centre' if rules.game.layout == 'cross' else 'table'} card",
    }[now.cause]
    return f"{what}: {reason}."


def _are(entries: Sequence[str]) -> str:
    one_card = len(entries) == 1 and len(FIXED[entries[0]][1]) == 1
    return f"{capital(listed(map(wild_words, entries)))} {'is' if one_card else 'are'}"
