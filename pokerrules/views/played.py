"""One player's hands in a verdict: for each share, the cards that played, their name and their line."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital
from pokerrules.hands.hand import Hand
from pokerrules.parts.keys import Line
from pokerrules.parts.position import BOTH, Seat
from pokerrules.parts.shares import Share
from pokerrules.showdown.settle import Outcome
from pokerrules.views.cards import Shown, Size, played, prose, row
from pokerrules.views.grid import line_map
from pokerrules.views.markup import Html, classes, tag
from pokerrules.views.position import dealt, held_cards

MANY_SHARES = 3


def hands_played(outcome: Outcome, player: Seat, as_dealt: bool) -> Iterator[Html]:
    """Every card is shown once at least, however few of them played."""
    hands = outcome.hands.get(player.name, {})
    shares = [
        share for share in outcome.rules.shares if player.name in outcome.hands and _is_after(outcome, player, share)
    ]
    whole = [share for share in shares if share.id in hands and (share.ranking.size != 1 or len(shares) == 1)]
    size: Size | None = "small" if len(shares) >= MANY_SHARES else None
    if player.cards and not whole:
        yield held_cards(dealt(player, lit=_fateful(outcome), dead=outcome.now.dead), "small")
    for share in shares:
        hand, won = hands.get(share.id), player.name in outcome.winners.get(share.id, ())
        cards = None
        if player.called:
            cards = tag("div.as-named", tag("q", player.called))
        elif hand and share in whole and not _adds_the_same_cards(share, whole):
            shown = cards_played(player, hand, as_dealt, outcome.now.dead)
            cards = held_cards([replace(each, lit=each.card in _fateful(outcome)) for each in shown], size)
        elif hand and share not in whole:
            cards = row(played(hand), "tiny")
        name = hand_name(outcome, share, hand, won)
        line = _line_used(outcome, player, share, hand) if hand else None
        yield tag("div.played", cards, name, line, class_=classes(won=won, single=bool(hand) and share not in whole))


def _adds_the_same_cards(share: Share, shown: list[Share]) -> bool:
    """As a total before it, so that its picture would be that one's again."""
    totals = [each for each in shown if not each.ranking.size and each.source == share.source]
    return share in totals[1:]


def hand_name(outcome: Outcome, share: Share, hand: Hand | None, won: bool = False) -> Html:
    label = tag("span.kicker", share.title) if len(outcome.rules.shares) > 1 else None
    if not hand:
        is_labelled = label and share.ranking.size == 1  # with the very card that is missing
        return tag("div.played-name", label, " ", "Nothing" if is_labelled else f"No {share.ranking.what_counts}")
    short = "" if hand.qualifies or won else ", which doesn't qualify"
    return tag("div.played-name", label, " ", tag("b", prose(capital(hand.name))), short)


def _is_after(outcome: Outcome, player: Seat, share: Share) -> bool:
    """Whoever declared for the other share is not, unless the declarations fell through."""
    contests = (contest for part in outcome.parts for contest in part.split.contests if contest.side == share.id)
    return player.declare in (None, BOTH, share.id) or any(player.name in contest.rivals for contest in contests)


def _fateful(outcome: Outcome) -> set[Card]:
    """The cards that spoilt the deal, put a player out or scooped the pot."""
    upshots = outcome.now.upshots
    voiding = {each.trigger.card for each in upshots if each.void and each.trigger}
    return voiding or {card for each in upshots if each.out or each.scoopers for card in each.cards}


def cards_played(player: Seat, hand: Hand, as_dealt: bool, dead: Container[int] = ()) -> list[Shown]:
    """The player's own cards and those that they take from the table, with the unplayed ones dimmed."""
    own = [replace(each, dim=True) for each in dealt(player, dead=dead)]
    chosen, borrowed = [], []
    for each in played(hand):
        places = [at for at, held in enumerate(own) if held.dim and held.card is each.card]
        if places:
            at = min(places, key=lambda at: bool(own[at].note) == each.wild)
            own[at] = replace(each, down=own[at].down, note=own[at].note)
            chosen.append(own[at])
        else:
            borrowed.append(replace(each, note="" if each.wild else "table"))
            chosen.append(borrowed[-1])
    first, rest = (own, borrowed) if as_dealt else (chosen, [each for each in own if each.dim])
    return [*first, *(replace(each, apart=not at) for at, each in enumerate(rest))]


def line_of(outcome: Outcome, player: Seat, share: Share, hand: Hand) -> Line | None:
    """The line that a hand took its table cards from, if it took any. Of several that hold them all, the first."""
    rules, position = outcome.rules, outcome.position
    borrowed = Counter(hand.cards) - Counter([*player.cards, *filter(None, [position.common])])
    if share.source != "any" or not borrowed:
        return None
    for line in share.lines or ():
        if borrowed <= Counter(position.table[spot - 1] for spot in line):
            # With two of each card in the pack, a line may hold the same cards and yet not give the hand.
            alone = rules.best_hand(position, outcome.now, player, replace(share, lines=(line,)))
            if alone and alone.strength == hand.strength:
                return line
    return None


def _line_used(outcome: Outcome, player: Seat, share: Share, hand: Hand) -> Html | None:
    """Only where there was a choice."""
    if len(share.lines or ()) < 2 or not (line := line_of(outcome, player, share, hand)):
        return None
    table = outcome.position.table
    layout = outcome.rules.layout.for_table(len(table))
    whole = next((each for each in layout.lines or () if {*each} == {*line, layout.centre}), line)
    name = layout.line_name(whole)
    words = f"From the {name}" if name else prose(f"From the line {' '.join(table[spot - 1].symbol for spot in line)}")
    return tag("div.played-line", line_map(layout, line), tag("span", words))
