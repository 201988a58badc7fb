"""How a simple player sizes up their cards: which are worth keeping, and how good the hand is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pokerrules.basics.cards import SUITS, Card
from pokerrules.games.rules import Rules
from pokerrules.hands.high import high_ladder
from pokerrules.hands.packs import full_pack
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import QUALIFIES
from pokerrules.parts.shares import Share
from pokerrules.play.table import Player, Table

_CAN_IMPROVE = ("high-card", "one-pair", "two-pairs", "three-of-a-kind")
_HANDS_IN_MEMORY = 40
_NO_HAND = -(1 << 62)


def score_of(table: Table, player: Player, share: Share) -> int:
    """The best that the player could do now."""
    return _score(table.rules, _alone(table, player.seat), table.now, share)


def standing(table: Table, player: Player, share: Share) -> float:
    """The part of all dealt hands that this one beats."""
    usual = _usual_scores(table.rules, share, player.seat.down, len(table.face_up), bool(table.common))
    if usual[-1] == _NO_HAND and player.hand:  # it is too early for anybody to have one
        return len(_worth_keeping(table, player, player.cards, share)) / len(player.hand)
    return bisect_left(usual, score_of(table, player, share)) / len(usual)


def prospects(table: Table, player: Player) -> float:
    """The standing in the most promising share. Who can't see their own cards goes by everyone else's."""
    is_blind = all(held.on_forehead for held in player.hand)
    seen = [each for each in table.still_in if each is not player] if is_blind else [player]
    best = max((standing(table, each, share) for each in seen for share in table.rules.shares), default=0)
    return 1 - best if is_blind else best


def promise(table: Table, player: Player) -> float:
    """Over all the shares, for comparing one player's choices. Cards that would put the player out have none."""
    if any(each.sees_faces for each in table.rules.effects) and _is_put_out(table, player):
        return -1
    return sum(standing(table, player, share) for share in table.rules.shares) / len(table.rules.shares)


def with_card(player: Player, card: Card) -> Player:
    """As the player would be with one more up card."""
    imagined = player.copy()
    imagined.receive([card], up=True)
    return imagined


def is_wanted(table: Table, player: Player, card: Card) -> bool:
    """Whether it would be worth keeping, among the player's cards."""
    imagined = with_card(player, card)
    return card in sorted_out(table, imagined, imagined.cards)[0]


def appeal(table: Table, player: Player, card: Card) -> float:
    """Of one more up card: up to 1."""
    worth = promise(table, with_card(player, card))
    return worth if worth < 0 else (worth + is_wanted(table, player, card)) / 2


def odds_of_a_card(table: Table, player: Player, share: Share) -> tuple[float, float]:
    """The chances that one more card helps, and that it hurts, going by one card of each rank."""
    now = score_of(table, player, share)
    unseen = (Counter(full_pack(table.rules.options)) - Counter(player.cards + table.face_up)).keys()
    cards = {card.rank: card for card in sorted(unseen, key=lambda card: (card.rank + card.suit) % len(SUITS))}.values()
    scores = [score_of(table, with_card(player, card), share) for card in cards]
    return sum(score > now for score in scores) / len(scores), sum(score < now for score in scores) / len(scores)


def _is_put_out(table: Table, player: Player) -> bool:
    seats = tuple([player.seat if each.name == player.name else each.seat for each in table.players])
    return player.name in table.rules.now(Position(seats, tuple(table.face_up))).out


def aim(table: Table, cards: Sequence[Card]) -> Share:
    """The share that these cards are best suited to."""
    first, *others = table.rules.shares
    return next((share for share in others if share.ranking.is_worth_aiming_at(cards)), first)


def sorted_out(table: Table, player: Player, cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """The cards worth keeping and the rest, each best first."""
    living = table.now.living(tuple(cards))
    share = aim(table, living)
    kept = _made_hand(table, share, living) or _worth_keeping(table, player, living, share)
    rest = [*share.ranking.in_order(living), *(card for card in cards if card not in living)]
    for card in kept:
        rest.remove(card)
    return kept, rest


def _worth_keeping(table: Table, player: Player, cards: Sequence[Card], share: Share) -> list[Card]:
    wild = table.wild_for(player, share)
    kept = [card for card in cards if card in wild]
    return kept + share.ranking.keeps([card for card in cards if card not in wild], len(kept))


def is_hopeless(table: Table, player: Player, cards: Sequence[Card]) -> bool:
    """Whether these cards hold no wild card, and no start for any share of the pot."""
    own, shared = table.now.living(tuple(cards)), table.now.living(tuple(table.shared))
    if not table.wild_for(player).isdisjoint((*own, *shared)):
        return False
    return not any(share.ranking.has_a_start(own, shared) for share in table.rules.shares)


def _made_hand(table: Table, share: Share, cards: Sequence[Card]) -> list[Card]:
    """A high hand that needs all of its cards, and that nobody would break."""
    if share.ranking.side != "high" or share.own or len(cards) + len(table.shared) < share.ranking.size:
        return []
    position = _alone(table, Seat("", tuple(cards), (True,) * len(cards)))
    claims = table.rules.claims(position, table.now, position.seats, share)
    if high_ladder(share.options).rung_of(share.scores(claims).get("", 0) % QUALIFIES).id in _CAN_IMPROVE:
        return []
    if not (hand := share.hands(claims).get("")):
        return []
    left, played = list(cards), []
    for card in hand.cards:
        if card in left:
            left.remove(card)
            played.append(card)
    return played


def _alone(table: Table, seat: Seat) -> Position:
    return Position((seat,), tuple(table.face_up), table.common)


def _score(rules: Rules, position: Position, now: Now, share: Share) -> int:
    return max(share.scores(rules.claims(position, now, position.seats, share)).values(), default=_NO_HAND)


@lru_cache(maxsize=64)
def _usual_scores(rules: Rules, share: Share, down: tuple[bool, ...], turned: int, common: bool) -> list[int]:
    """A player's experience of the game. Its seed is fixed, so that remembering it changes no deal."""
    rng, scores = Random(0), []
    for _ in range(_HANDS_IN_MEMORY):
        cards = tuple(rng.sample(full_pack(rules.options), len(down) + turned + common))
        position = Position(
            (Seat("anyone", cards[: len(down)], down),), cards[len(down) :][:turned], cards[-1] if common else None
        )
        scores.append(_score(rules, position, rules.now(position), share))
    return sorted(scores)
