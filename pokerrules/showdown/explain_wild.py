"""Saying what is wild, and why."""

from collections.abc import Iterator, Sequence

from pokerrules.basics.cards import JOKER, rank_plural
from pokerrules.basics.persons import whom
from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.parts.effects.effect import Now, Upshot
from pokerrules.parts.position import Position, Seat

_BUGS = {
    "bug": "the bug: it plays as an ace, or fills a straight or a flush",
    "narrow-bug": "the narrow bug: it plays as an ace, or fills a straight flush",
}


def explain_wild(rules: Rules, position: Position, now: Now, seats: Sequence[Seat]) -> Iterator[str]:
    if not any(share.ranking.uses_wild or share.ranking.side for share in rules.shares):
        return
    standing = [entry for each in now.upshots if not _is_news(each) for entry in each.wild]
    if fixed := list(dict.fromkeys([*standing, *(entry for entry in rules.always_wild if entry in FIXED)])):
        yield f"{_are(fixed)} wild."
    yield from explain_wild_now(rules, now, fixed)
    yield from _personal(rules, now, seats, rules.always_wild)
    for share in rules.shares:
        added = [entry for entry in share.options.wild if entry not in rules.always_wild and share.ranking.uses_wild]
        alone = f" for {share.name} only" * (len(rules.shares) > 1)
        if fixed := [entry for entry in added if entry in FIXED]:
            yield f"{_are(fixed)} wild{alone}."
        yield from _personal(rules, now, seats, added, alone)
    if any(JOKER in cards for cards in (*(seat.cards for seat in seats), position.table, [position.common])):
        yield _joker(rules)
    for seat in seats:
        # An unpaid card whose rank has stopped being wild is no longer worth a word.
        if unpaid := [card.symbol for card in seat.unpaid if card in rules.wild_cards(now, seat)]:
            result = "they are" if len(unpaid) > 1 else "it is"
            yield f"{seat.name} did not pay for the {listed(unpaid)}, so {result} not wild."
    tame = [
        share.name for share in rules.shares if "wilds-in-low" in share.ranking.heeds and not share.ranking.uses_wild
    ]
    if tame and (rules.always_wild or now.wild):
        yield f"For {listed(tame)}, " + ("only a joker is wild." if rules.options.jokers else "nothing is wild.")


def _personal(rules: Rules, now: Now, seats: Sequence[Seat], entries: Sequence[str], where: str = "") -> Iterator[str]:
    for entry in filter(PERSONAL.__contains__, entries):
        ranks = {seat.name: rules.personal_ranks(seat, now, [entry])[entry] for seat in seats}
        each = listed(f"{rank_plural(rank) if rank else 'none'} for {whom(name)}" for name, rank in ranks.items())
        yield f"{capital(wild_words(entry))} is wild{where}{f': {each}' * bool(each)}."


def _joker(rules: Rules) -> str:
    if not any(share.ranking.has_bug for share in rules.shares):
        return "A joker is wild."
    others = [share.name for share in rules.shares if "jokers" in share.ranking.heeds and not share.ranking.has_bug]
    return f"A joker is {_BUGS[rules.options.joker]}.{f' For {listed(others)} it is fully wild.' * bool(others)}"


def _is_news(upshot: Upshot) -> bool:
    return upshot.told or bool(upshot.effect.wild_because(upshot))


def explain_wild_now(rules: Rules, now: Now, said: Sequence[str] = ()) -> Iterator[str]:
    """What the deal has made wild, besides the entries that have been `said` to be."""
    for upshot in filter(_is_news, now.upshots):
        if news := [entry for entry in upshot.wild if entry not in said]:
            what = f"{_are(news)} {'too' if said else 'wild'}"
        elif said or now.wild or any(share.options.wild for share in rules.shares) or rules.always_wild:
            what = "Nothing else is wild"
        else:
            what = "No rank is wild" if rules.options.jokers else "Nothing is wild"
        yield f"{what}." if upshot.told else f"{what}: {upshot.effect.wild_because(upshot)}."
        said = [*said, *news]


def _are(entries: Sequence[str]) -> str:
    one_card = len(entries) == 1 and len(FIXED[entries[0]][1]) == 1
    return f"{capital(listed(map(wild_words, entries)))} {'is' if one_card else 'are'}"
