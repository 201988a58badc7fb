"""The kinds and levels that a topic can be relied on to deal, known without a search."""

from typing import Any

from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.sets import kinds_of, lessons
from pokerrules.puzzles.topics import Topic


def offers(topic: Topic) -> dict[str, list[int]]:
    """For each kind, its levels. A search may meet others, but too seldom to offer them."""
    return {kind.id: _levels(topic, kind) for kind in kinds_of(topic)}


def _levels(topic: Topic, kind: Kind[Any]) -> list[int]:
    rules = next(rules for rules in topic.all_rules if kind.applies(rules))
    if levels := kind.levels_in(rules):
        return list(levels)
    traps = [each for each in lessons(topic, rules, kind) if not each.basic and not each.tie_break]
    if kind is WHO_WINS:
        trap, close = True, True
    elif kind.compares_hands:
        close = any(
            share.ranking.size != 1 or not share.ranking.side for share in rules.shares
        )  # single cards are never close without being level
        trap = bool(traps) and (close or not kind.changes_the_cards)
    else:
        trap = bool(traps) and not topic.focus  # a class leaves no room in the hand for a trap
        # Level 3 then takes two traps in one hand, which needs several to choose from, about which cards count.
        close = trap and len(traps) > 3 and (rules.has_wild_cards or rules.deal.total("table") > 0)
    return [level for level, met in ((1, True), (2, trap), (3, close)) if met and level in kind.levels(topic.focus)]
