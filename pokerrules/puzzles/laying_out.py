"""The showdown that a draft comes to. Wherever a card calls for something, the dealer deals it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from pokerrules.basics.cards import RANK_LETTERS, RANKS, UNSEEN
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.parts.deal import read_deal
from pokerrules.parts.effects.demands import ChangeWild
from pokerrules.parts.exposed import Exposures
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.parts.series import Handless
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import FEWEST_PLAYERS, NAMES, Stack, play
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.drafts import Draft
from pokerrules.puzzles.effort import A_DEAL, Effort
from pokerrules.puzzles.misreadings.bends import afterwards, remembering

_GATHERED_RANKS = 3  # for each player: more would not fit a phone
_SPARE_CARDS = 12
_BETS = (10, 20, 25, 50, 75)
_FACE, _DECLARATION, _NAMED_RANK, _OLD_RANK, _NEW_RANK, _PRICE = range(2, 8)  # what a player decides


def laid_out(draft: Draft, effort: Effort | None = None) -> Position | None:
    """None where the deal would have ended sooner, or a hand is too long or too short to make a good question."""
    position: Position | None = _as_stacked(draft)
    if position and _needs_the_dealer(draft.rules, position):
        if effort:
            effort.left -= (
                A_DEAL * max(len(draft.decisions), FEWEST_PLAYERS) * (1 + len(draft.rules.deal.exposures) // 4)
            )
        position = _dealt(draft)
    return position and _announced(draft, position)


def _as_stacked(draft: Draft) -> Position:
    """However a game's steps come by them, the hands end with some cards, which lie as its deal says."""
    faces, seats = draft.faces, []
    for at in range(len(draft.decisions)):
        cards, chosen = draft.hand(at), "u" not in faces or not _takes_up(draft, at)
        seats.append(Seat(NAMES[at], cards, tuple([f == "d" or (f == "?" and chosen) for f in faces[: len(cards)]])))
    return Position(tuple(seats), draft.pack[draft.table_places.start : draft.table_places.stop])


def _takes_up(draft: Draft, seat: int) -> bool:
    return not draft.decides(seat, 4, _FACE)


def _needs_the_dealer(rules: Rules, position: Position) -> bool:
    if not rules.effects:
        return not rules.deal.faces
    now, exposed = rules.now(position), Exposures(rules.deal, position)
    return bool(now.out) or any(True for each in exposed if each.owner for _ in rules.demands(each.so_far, now))


def _dealt(draft: Draft) -> Position | None:
    rules, seats = draft.rules, len(draft.decisions)
    hands, rest = [draft.hand(at) for at in range(seats)], draft.pack[draft.table_places.stop :]
    stack = Stack(hands, [draft.pack[at] for at in draft.table_places], rest[:_SPARE_CARDS])
    if not draft.faces:
        ranks = list(dict.fromkeys(card.rank for card in rest))[: _GATHERED_RANKS * seats]
        stack = Stack(top=[card for card in rest if card.rank in ranks])
    try:
        played = play(
            _dealing_straight(rules, draft.faces[: len(hands[0])]),
            max(seats, FEWEST_PLAYERS),
            _Decided(Random(0), folding=False, pat=True, draft=draft),
            stack,
        )
    except PokerError:  # a price took the pot past its limit
        return None
    position, left = played.outcome.position, played.table.still_in
    if not draft.faces:
        by_rank = (replace(seat, cards=tuple(sorted(seat.cards))) for seat in position.seats)
        return Position(tuple(by_rank)) if len(position.seats) == seats else None
    lengths = [len(seat.cards) for seat in position.seats[:seats]]
    is_fair = min(5, len(hands[0]) - 1) <= min(lengths) and max(lengths) <= len(draft.faces) + 1
    if len(left) < FEWEST_PLAYERS or not is_fair or any(UNSEEN in seat.cards for seat in position.seats):
        return None
    return Position(position.seats[:seats], position.table, wild_now=position.wild_now)


@lru_cache(maxsize=16)
def _dealing_straight(rules: Rules, faces: str) -> Rules:
    """The game with no bets and no changing of cards. A void deal goes on, as it does when nobody notices."""
    deal = rules.deal
    if not faces:
        return rules
    steps, to_show = "", deal.exposures
    for face in faces if "u" in faces else "d" * len(faces):
        if face != "d":
            table_cards, _, to_show = to_show.partition("u")
            steps += table_cards
        steps += face
    steps += "t" * to_show.count("t") + "".join(str(step) for step in deal.steps if step.kind.turns)
    recipe = replace(rules.recipe, deal=read_deal(steps), losers="", dummy=False, laid_face_down=False)
    straight = replace(remembering(rules), recipe=recipe, options=replace(rules.options, declare=False))
    return afterwards(lambda now, position: now._replace(void=False, pot_stays=False))(straight)


@dataclass(frozen=True)
class _Decided(Choices):
    draft: Draft = field(kw_only=True)

    def _decides(self, player: Player, among: int, question: int) -> int:
        return self.draft.decides(NAMES.index(player.name) % len(self.draft.decisions), among, question)

    def takes_up(self, table: Table, player: Player) -> bool:
        return not self._decides(player, 4, _FACE)

    def takes_bonus_up(self, table: Table, player: Player) -> bool:
        return False

    def pays_to_stay(self, table: Table, player: Player, price: int) -> bool:
        return True

    def buys_wild(self, table: Table, player: Player) -> bool:
        return bool(player.unpaid or self._decides(player, 3, _PRICE + len(player.shown)))

    def new_wild_rank(self, table: Table, player: Player, offer: ChangeWild) -> tuple[str, str] | None:
        held = [RANK_LETTERS[card.rank] for card in player.cards if card.rank]
        if not (new := [rank for rank in held if rank not in (*offer.barred, *offer.wild)]):
            return None
        old = offer.wild[self._decides(player, len(offer.wild), _OLD_RANK)]
        return old, new[self._decides(player, len(new), _NEW_RANK)]

    def names_a_rank(self, table: Table, player: Player) -> int:
        return RANKS[0]  # until `_announced`


def _announced(draft: Draft, position: Position) -> Position:
    """With what the players and the host say at the end."""
    rules = draft.rules
    if rules.options.declare or rules.has_named_ranks or draft.folded is not None:
        position = replace(position, seats=tuple(_saying(draft, at, seat) for at, seat in enumerate(position.seats)))
    if rules.handless:
        position = replace(
            position, seats=tuple(_staking(draft, at, rules.handless, position) for at in range(len(position.seats)))
        )
    is_order_lost = not rules.deal.keeps_order and any(
        each.takes_wild_now and each.sees_faces for each in rules.effects
    )
    if is_order_lost and position.wild_now is None:
        upshots = (each for each in rules.now(position).upshots if each.effect.takes_wild_now)
        return replace(position, wild_now=tuple(dict.fromkeys(entry for each in upshots for entry in each.wild)))
    return position


def _staking(draft: Draft, at: int, series: Handless, position: Position) -> Seat:
    """A bet, or so many lives. Where the cards are level, everybody is often down to the last."""
    seat, counts = position.seats[at], series.counts
    if series.takes_turns:
        return replace(seat, bet=_BETS[draft.decides(at, len(_BETS), _PRICE)])
    is_the_end = series.is_close(position) and not draft.decides(0, 3, _FACE)
    return replace(seat, lives=counts[-1 if is_the_end else draft.decides(at, len(counts), _PRICE)])


def _saying(draft: Draft, at: int, seat: Seat) -> Seat:
    rules, ranks = draft.rules, [card.rank for card in seat.cards if card.rank] or RANKS
    ways = (*(share.id for share in rules.shares), BOTH)
    return replace(
        seat,
        declare=ways[draft.decides(at, len(ways), _DECLARATION)] if rules.options.declare else None,
        named=ranks[draft.decides(at, len(ranks), _NAMED_RANK)] if rules.has_named_ranks else None,
        folded=at == draft.folded,
    )
