"""Mistakes about what the order of the up cards has made wild."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import Card
from pokerrules.basics.words import a, capital, listed
from pokerrules.games.rules import NOTHING_YET, Rules
from pokerrules.hands.wild import fixed_wild_cards, rank_entries, wild_words
from pokerrules.parts.effects.effect import Effect, Entries, Upshot
from pokerrules.parts.effects.following import CentreCardWild, Follow, FollowThePair, Triggered, WildOnceSeen
from pokerrules.parts.exposed import Exposures, shown
from pokerrules.parts.position import Position
from pokerrules.puzzles.baits import CARD, SAME_RANK, Bait, Cards, any_of, spelt
from pokerrules.puzzles.misreadings.bends import making_wild
from pokerrules.puzzles.misreadings.misreading import Misreading, of_effect, taught_at

_PAIR = (CARD.up, SAME_RANK.up)


def _mistake(
    effect: Effect, id: str, mistake: str, rule: str, entries: Callable[[Position, Upshot], Entries], bait: Bait
) -> Misreading:
    address = "rules/wild-cards/#following-cards"
    return Misreading(id, mistake, rule, address, making_wild(effect, entries), "wild", (bait,))


def _can_be_read(rules: Rules) -> bool:
    """Otherwise the question says what is wild, or nothing can be."""
    return rules.deal.keeps_order and any(share.ranking.uses_wild for share in rules.shares)


def _alone(effect: Effect, rules: Rules, position: Position) -> Upshot:
    return effect.upshot(NOTHING_YET, Exposures(rules.deal, position), position)


def _id_of(effect: Triggered) -> str:
    return effect.one if effect.one.isalpha() and effect.one.islower() else "trigger"


@of_effect.register
def _follow(effect: Follow, rules: Rules) -> Iterator[Misreading]:
    if _can_be_read(rules):
        trigger = any_of(effect.triggers)
        yield from _followed(effect, rules, (trigger.up,), (trigger.last_up,))
        yield from _from_the_hole(effect, rules)


@of_effect.register
def _follow_the_pair(effect: FollowThePair, rules: Rules) -> Iterator[Misreading]:
    if not _can_be_read(rules):
        return
    yield from _followed(effect, rules, _PAIR, (CARD.last_up, SAME_RANK.up))
    yield _mistake(
        effect,
        "third-card-triggers",
        "treating a third card of a rank as a new pair",
        "Only the card that makes exactly a pair sets things off. A third or a fourth does nothing.",
        lambda position, upshot: _alone(_AnyMatch(), rules, position).wild,
        Bait(rival=(*_PAIR, SAME_RANK.up)),
    )
    yield _pair_itself(effect, rules)


@of_effect.register
def _centre_card(effect: CentreCardWild, rules: Rules) -> Iterator[Misreading]:
    if not _can_be_read(rules):
        return
    yield _mistake(
        effect,
        "first-centre-card-stays",
        "keeping the first center card's rank wild",
        "Each new center card covers the last, and only the top one makes its rank wild.",
        lambda position, upshot: rank_entries(*position.table[:1]),
        Bait(_PAIR, _PAIR),
    )
    yield _pair_itself(effect, rules)


class _AnyMatch(FollowThePair):
    def is_trigger(self, so_far: tuple[Card, ...]) -> bool:
        return any(card.rank == so_far[-1].rank for card in so_far[:-1])


def _pair_itself(effect: FollowThePair, rules: Rules) -> Misreading:
    def entries(position: Position, upshot: Upshot) -> Entries:
        pair = _alone(FollowThePair(), rules, position).trigger
        return rank_entries(pair.card) if pair else upshot.wild

    return _mistake(
        effect,
        "pair-itself-wild",
        "making the pair's own rank wild",
        "The pair only sets things off: it is the card dealt face up after it that makes a rank wild.",
        entries,
        Bait(rival=_PAIR),
    )


def _followed(effect: Follow, rules: Rules, one: Cards, last: Cards) -> Iterator[Misreading]:
    it, id = effect.one, _id_of(effect)

    def wild_in_turn(position: Position) -> Entries:
        """Every rank that has been wild during the deal."""
        dealt = [(each.card, effect.is_trigger(each.so_far)) for each in Exposures(rules.deal, position) if each.owner]
        followers = (card for (_, before), (card, again) in pairwise(dealt) if before and not again)
        return tuple(entry for card in followers for entry in rank_entries(card))

    def owners_next_card(position: Position, upshot: Upshot) -> Entries:
        if not (trigger := upshot.trigger):
            return upshot.wild
        owner = next(seat for seat in position.seats if seat.name == trigger.owner)
        later = shown(rules.deal, owner)[len(trigger.so_far) :]
        return rank_entries(later[0]) if later else upshot.wild

    yield _mistake(
        effect,
        f"first-{id}-stays",
        "keeping the first rank that became wild",
        f"Each new {it} cancels the old wild rank. Only the card after the latest {it} counts.",
        lambda position, upshot: wild_in_turn(position)[:1] if upshot.wild else (),
        Bait(one, one),
    )
    yield _mistake(
        effect,
        f"last-{id}-cancels-nothing",
        f"keeping the old wild rank after {a(it)} on the very last up card",
        f"{capital(a(it))} on the last up card cancels the wild rank, and no card follows it to make a new one.",
        lambda position, upshot: wild_in_turn(position)[-1:] if upshot.waiting else upshot.wild,
        Bait(last, one),
    )
    yield _mistake(
        effect,
        "wild-ranks-pile-up",
        "keeping an old wild rank as well as the new one",
        f"Only one rank follows at a time: each new {it} cancels the rank before.",
        lambda position, upshot: wild_in_turn(position) if upshot.wild else (),
        Bait(one, one),
    )
    yield _mistake(
        effect,
        "own-next-card-follows",
        f"taking the next card of the player who got the {it}",
        "The card that follows is the very next one that any player gets face up.",
        owners_next_card,
        Bait(one),
    )


def _from_the_hole(effect: Triggered, rules: Rules) -> Iterator[Misreading]:
    def with_hole_cards_showing(position: Position, upshot: Upshot) -> Entries:
        if all(effect.triggers.isdisjoint(seat.hole_cards) for seat in position.seats):
            return upshot.wild
        seats = tuple(replace(seat, down=(False,) * len(seat.cards)) for seat in position.seats)
        seen = _alone(effect, rules, replace(position, seats=seats))
        is_hidden = seen.trigger and any(seen.trigger.card in seat.hole_cards for seat in position.seats)
        return seen.wild if is_hidden else upshot.wild

    if "d" in rules.deal.faces:
        yield _mistake(
            effect,
            f"hole-{_id_of(effect)}-triggers",
            f"counting {a(effect.one)} that lies face down",
            f"{capital(a(effect.one))} changes what is wild only if it comes face up.",
            with_hole_cards_showing,
            Bait(rival=(any_of(effect.triggers).down, *spelt("2"))),
        )


@of_effect.register
def _once_seen(effect: WildOnceSeen, rules: Rules) -> Iterator[Misreading]:
    if not _can_be_read(rules):
        return
    it, id, words = effect.one, _id_of(effect), listed(map(wild_words, effect.wild))
    face_up = (any_of(effect.triggers).up,)
    found = [
        _mistake(
            effect,
            f"wild-without-a-{id}",
            f"playing {words} wild when no {it} came face up",
            f"It takes {a(it)} face up to make {words} wild.",
            lambda position, upshot: effect.wild,
            Bait(rival=(any_of(fixed_wild_cards(effect.wild)),)),
        ),
        _mistake(
            effect,
            f"card-after-{id}-wild",
            f"looking to the card after the {it} for what is wild",
            f"{capital(a(it))} face up makes {words} wild, whichever card comes next.",
            lambda position, upshot: _alone(Follow(effect.cards), rules, position).wild,
            Bait(face_up),
        ),
    ]
    if "one-eyed-jacks" in effect.wild:
        found.append(
            _mistake(
                effect,
                "every-jack-wild",
                "playing a two-eyed jack as wild",
                "Only the J♠ and the J♥ are one-eyed. The other two are just jacks.",
                lambda position, upshot: (*upshot.wild, "J") if upshot.wild else (),
                Bait(face_up, spelt("Jd")),
            )
        )
    yield from (replace(each, address=taught_at(rules, "the-call")) for each in found)
    yield from _from_the_hole(effect, rules)
