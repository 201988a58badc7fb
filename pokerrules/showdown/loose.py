"""Settling hands that are only partly known, since they were named or lack suits. What is missing must not matter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import a, listed
from pokerrules.games.rules import Rules, still_in
from pokerrules.hands.hand import Hand
from pokerrules.hands.unsuited import Unsuited, may_be
from pokerrules.parts.exposed import TABLE, shown
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.parts.rankings.ranking import ANY_HAND, NO_HAND, Bounds, Claim, qualifies
from pokerrules.parts.shares import Share
from pokerrules.showdown.contests import Contest
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.settle import Outcome, Part, dummy_seat, is_shown, settle
from pokerrules.showdown.stand_ins import unlisted

AllBounds = Mapping[str, Bounds]  # by player


@dataclass(frozen=True, eq=False)
class _Taken(Share):
    """A share whose hands are what they have been taken to be."""

    taken: AllBounds = field(default_factory=dict)

    def hands(self, claims: Sequence[Claim]) -> dict[str, Hand]:
        return {seat.name: hand for seat, _ in claims if (hand := self.taken[seat.name].hand)}

    def scores(self, claims: Sequence[Claim]) -> dict[str, int]:
        worths = {name: self.ranking.worth(hand) for name, hand in self.hands(claims).items()}
        return {name: worth for name, worth in worths.items() if worth is not None}


def settle_loosely(rules: Rules, position: Position) -> Outcome:
    """The position must be one that `checks.check` accepts."""
    _check_triggers(rules, position)
    now = rules.now(position)
    left = still_in(position, now)
    is_named = any(seat.called for seat in left)
    if not is_shown(rules, position, now, left) or (rules.is_race and not is_named):
        return settle(rules, position)
    seats = [*left, *[dummy_seat(position)] * rules.recipe.dummy]
    claims = {share.id: rules.claims(position, now, seats, share) for share in rules.shares}
    bounds = {
        share.id: {claim.seat.name: _bounds(rules, position, share, claim) for claim in claims[share.id]}
        for share in rules.shares
    }
    shares = tuple(_Taken(**vars(share), taken=bounds[share.id]) for share in rules.shares)
    assumed = (*position.assumed, *_assumed(rules, position, left, bounds.values()))
    outcome = settle(replace(rules, shares=shares), replace(position, assumed=assumed))
    for part in outcome.parts if not now.pot_stays else ():
        for contest in _contests(rules, part):
            share = rules.share(contest.side)
            if names := _in_doubt(share, contest, _entrants(outcome, part, share), bounds[share.id]):
                raise _refusal(rules, share, [seat for seat in seats if seat.name in names], bounds[share.id])
    return outcome


def _assumed(rules: Rules, position: Position, left: Sequence[Seat], bounds: Iterable[AllBounds]) -> Iterator[str]:
    cards = (*position.table, *(card for seat in left for card in seat.cards), *filter(None, [position.common]))
    has_flushes = any(each.suited for share in rules.shares for each in share.ranking.classes)
    if has_flushes and any(card.is_bare for card in cards):
        yield "Cards with no suit are taken to make no flush."
    unsure = {name for each in bounds for name in each if not each[name].is_sure}
    if hands := [f"{seat.name}'s" for seat in left if seat.name in unsure and not seat.called]:
        yield f"Suits could change {listed(hands)} hand, but not who wins."
    if any(seat.called for seat in left):
        yield "A named hand is taken at its word."


# What each hand may be


def _bounds(rules: Rules, position: Position, share: Share, claim: Claim) -> Bounds:
    seat = claim.seat
    if seat.called:
        from pokerrules.showdown.named_hands import bounds_of_name

        return bounds_of_name(rules, share, seat)
    free = unlisted(rules, position, seat)
    lines = [_of_a_line(share, Unsuited(cards, free, seat.is_offsuit)) for cards in claim.holdings]
    hands = (each.hand for each in lines if each.hand)
    hand = max(hands, key=lambda hand: (share.ranking.exactly(hand).least, -sum(hand.wild)), default=None)
    least, top = max(each.least for each in lines), max(lines, key=lambda each: each.most)
    wanted = tuple(dict.fromkeys(card for each in lines if each.most > least for card in each.wanted))
    return Bounds(hand, least, top.most, wanted, top.why)


def _of_a_line(share: Share, cards: Unsuited) -> Bounds:
    bare = [held.card for held in cards.cards.cards if held.card.is_bare]
    if unsure := [card for card in bare if _is_split(may_be(card, cards.unlisted), cards.cards.wild)]:
        return Bounds(None, NO_HAND, ANY_HAND, tuple(unsure), "suits decide what is wild")
    return share.ranking.unsuited(cards) if bare else share.ranking.exactly(share.ranking.best(cards.cards))


def _is_split(choices: Sequence[Card], cards: frozenset[Card]) -> bool:
    return len({card in cards for card in choices}) > 1


def _check_triggers(rules: Rules, position: Position) -> None:
    """An effect may turn on one suit of a rank."""
    for effect in rules.effects:
        if effect.takes_wild_now and position.wild_now is not None:
            continue
        wanted: dict[str, list[Card]] = {}
        for seat in [dummy_seat(position)] if effect.is_of_the_table else position.seats:
            watched = shown(rules.deal, seat) if effect.on == "up" else () if seat.folded else seat.cards
            free = unlisted(rules, position, seat)
            wanted[seat.name] = [
                card for card in watched if card.is_bare and _is_split(may_be(card, free), effect.triggers)
            ]
        if any(wanted.values()):
            raise needs_suits(rules, wanted, f"here {a(effect.one)} matters")


# Whether that could change the result


def _contests(rules: Rules, part: Part) -> list[Contest]:
    """Where the usual contests fell through, nobody may have had a hand that would have won one."""
    split, ids = part.split, [share.id for share in rules.shares]
    unwon = [Contest(id, (), ()) for id in ids] if split.last_resort or split.unqualified else []
    return [contest for contest in (*split.with_piggies, *split.contests, *unwon) if contest.side in ids]


def _entrants(outcome: Outcome, part: Part, share: Share) -> list[str]:
    anyone = part.split.last_resort or part.split.unqualified
    seats = (seat for seat in outcome.left if anyone or seat.declare in (None, BOTH, share.id))
    return [seat.name for seat in seats if seat.name in part.claimants]


def _in_doubt(share: Share, contest: Contest, entrants: list[str], bounds: AllBounds) -> list[str]:
    """Those whose hands may or may not count, or may lie either side of one that leads."""
    rivals = [*entrants, *[TABLE] * (TABLE in bounds)]
    leaders = [*contest.winners, *contest.too_good] or rivals[len(entrants) :]
    close = [pair for one in leaders for other in rivals if one != other and _overlap(bounds, pair := (one, other))]
    if close:
        return [name for pair in close for name in pair]
    if share.place == 1 and contest.winners and all(qualifies(bounds[name].least) for name in contest.winners):
        return []
    return [name for name in entrants if _standing(bounds[name].least) != _standing(bounds[name].most)]


def _overlap(bounds: AllBounds, names: tuple[str, str]) -> bool:
    one, other = (bounds[name] for name in names)
    return not (one.is_sure and other.is_sure) and one.least <= other.most and other.least <= one.most


def _standing(score: int) -> tuple[bool, bool]:
    return score != NO_HAND, qualifies(score)


def _refusal(rules: Rules, share: Share, seats: Sequence[Seat], bounds: AllBounds) -> PokerError:
    unsuited = [seat for seat in seats if not bounds[seat.name].is_sure and not seat.called]
    if not unsuited:
        return _too_close(rules, share, seats, bounds)
    wanted: dict[str, list[Card]] = {}
    for seat in unsuited:
        cards = bounds[seat.name].wanted
        wanted[seat.name] = [card for card in cards if card in seat.cards]
        shared = [*wanted.pop(TABLE, []), *(card for card in cards if card not in seat.cards)]
        wanted[TABLE] = list(dict.fromkeys(shared))
    return needs_suits(rules, wanted, bounds[unsuited[0].name].why)


def needs_suits(rules: Rules, wanted: Mapping[str, Sequence[Card]], why: str) -> PokerError:
    """`wanted` are by owner. A player with none is concerned only if some are the table's."""
    cards = [card for each in wanted.values() for card in each]
    names = [name for name in wanted if name and (wanted[name] or wanted.get(TABLE))]
    whose = (
        f"{name or f'the {rules.layout.name}'}'s {listed(card.symbol for card in each)}"
        for name, each in wanted.items()
        if each
    )
    needed = f"Add the suit{'s' * (len(cards) > 1)} of {', and of '.join(whose)}"
    others = listed(f"{name}'s" for name in names if not wanted[name])
    return PokerError("bad-card", f"{needed}: {why}{f' in {others} hand' * bool(others)}.", names, cards)


def _too_close(rules: Rules, share: Share, seats: Sequence[Seat], bounds: AllBounds) -> PokerError:
    from pokerrules.showdown.named_hands import what_to_add

    hands = [(seat.name, hand) for seat in seats if (hand := bounds[seat.name].hand)]
    names = [name for name, _ in hands if name]
    each = listed(f"{name}'s {hand.name}" if name else f"the {rules.layout.name}" for name, hand in hands)
    if len(hands) == 1:
        fault = f"{each} may or may not be good enough to win"
    elif len(names) == len(hands) and len({hand.name for _, hand in hands}) == 1:
        fault = f"{listed(names)} each have {called(hands[0][1])}, which is too close to call"
    else:
        fault = f"{each} are too close to call"
    vague = [seat for seat in seats if not bounds[seat.name].is_sure]
    return PokerError("too-close", f"{fault}: {what_to_add(rules, share, vague)}.", names)
