"""What the host says is wild now stands, until a card to come overturns it."""

from dataclasses import replace

from pokerrules.games.rules import Rules
from pokerrules.parts.effects.effect import Entries, Now
from pokerrules.parts.position import Position


def by_the_cards(rules: Rules, position: Position) -> Now:
    return rules.now(replace(position, wild_now=None))


def wild_now(rules: Rules, position: Position, when_told: Now | None) -> Entries:
    """`when_told` is what the cards said when the position's own `wild_now` was given."""
    told, now = position.wild_now, by_the_cards(rules, position)
    wild: list[str] = []
    for old, new in zip((when_told or now).upshots, now.upshots, strict=True):
        if not new.effect.takes_wild_now:
            continue
        # A trigger that seemed to be waiting, while something was wild, had been answered by a card that is not listed.
        is_answered = new.cards != old.cards and not (old.waiting and told)
        if told is None or new.trigger != old.trigger or is_answered:
            wild += new.wild
        else:
            wild += [entry for entry in told if any(entry in answer for answer in new.effect.wild_answers)]
    return tuple(dict.fromkeys(wild))
