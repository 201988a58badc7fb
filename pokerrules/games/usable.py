"""Which cards a hand may use, in sentences."""

from collections.abc import Iterator

from pokerrules.basics.words import capital, listed, number
from pokerrules.games.rules import Rules
from pokerrules.parts.shares import Share


def usable_cards(rules: Rules) -> Iterator[str]:
    """Nothing where a hand is simply the best of all a player's cards and the table's."""
    hands = [share for share in rules.shares if "any" in share.ranking.sources]
    said: dict[str, list[Share]] = {}
    for share in hands:
        for words in filter(None, (_source(rules, share), counts_in_words(share), lines_in_words(rules, share))):
            said.setdefault(words, []).append(share)
    for words, shares in said.items():
        only = "" if shares == hands else f"for {listed(share.name for share in shares)}, "
        yield capital(f"{only}a hand {words}.")
    centre = rules.layout.centre
    if barred := [
        share.name for share in hands if centre and share.lines and all(centre not in line for line in share.lines)
    ]:
        yield capital(f"for {listed(barred)}, the center card can't be used.")


def _source(rules: Rules, share: Share) -> str:
    if share.source == "hole":
        return "uses only a player's face-down cards"
    has_no_table = share.source == "own" or share.lines == ()
    return "can't use the table cards" if has_no_table and rules.deal.total("table") else ""


def counts_in_words(share: Share) -> str:
    own, size = share.own, share.ranking.size
    if not own:
        return ""
    if own == (0,):
        return "uses only table cards"
    if len(own) == 1:
        rest = f" and {number(size - own[0])} from the table" * (own[0] < size)
        return f"uses exactly {number(own[0])} of a player's own cards{rest}"
    if own == tuple(range(own[-1] + 1)):
        return f"uses at most {number(own[-1])} of a player's own cards"
    return f"uses {listed((number(count) if count else 'none' for count in own), 'or')} of a player's own cards"


def lines_in_words(rules: Rules, share: Share) -> str:
    layout, lines = rules.layout, share.lines
    if share.source != "any" or not lines or (len(lines) == 1 and len(lines[0]) == rules.deal.table_size):
        return ""
    if (
        layout.centre
        and layout.lines
        and all(any({*line, layout.centre} == set(each) for each in layout.lines) for line in lines)
    ):
        lines = layout.lines if len(lines) == len(layout.lines) else lines  # the centre has a sentence of its own
    if len(lines) == 1:
        return f"may use only {layout.lines_in_words(lines)}"
    if layout.line_words and lines == layout.lines:
        return f"may use {layout.line_words}, and no other table card"
    return f"may use {layout.lines_in_words(lines)}, {'not both' if len(lines) == 2 else 'but never mix two'}"
