"""Only the hands laid down: each player gives the cards that they play, or names them, and the deal is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pokerrules.basics.cards import RANK_LETTERS, RANKS
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, listed, number
from pokerrules.games.rules import NOTHING_YET, Rules, still_in
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.parts.deal import Deal, read_deal
from pokerrules.parts.effects.effect import Effect, Entries
from pokerrules.parts.layout import Layout
from pokerrules.parts.position import Position, Seat
from pokerrules.showdown.settle import is_shown


def laid_size(rules: Rules) -> int:
    """How many cards a player would lay down; 0 where those are all that they hold, or no hand is chosen."""
    size = next((share.ranking.size for share in rules.shares if "any" in share.ranking.sources), 0)
    deal = rules.deal
    is_whole = len(deal.faces) == size or deal.grows if deal.steps else not rules.table_size
    return 0 if is_whole or rules.recipe.rounds else size


def why_all_cards(rules: Rules) -> str:
    """What keeps the hands laid down from deciding this game; nothing, if they can."""
    if len(rules.shares) > 1:
        return f"{listed(share.name for share in rules.shares)} share the pot, and may each take different cards"
    if personal := [entry for entry in rules.shares[0].options.wild if entry in PERSONAL]:
        return f"{wild_words(personal[0])} is wild for that player alone"
    return "the hands must beat the extra hand" if rules.recipe.dummy else ""


def may_share(rules: Rules) -> bool:
    return bool(rules.table_size) and rules.shares_the_table


def may_be_laid_down(rules: Rules, counts: Sequence[int], has_names: bool) -> bool:
    """With no table given. `counts` are the numbers of cards of those who have neither folded nor named a hand."""
    if not counts:
        return has_names and not rules.recipe.rounds and not rules.recipe.dummy
    return set(counts) == {laid_size(rules)} != {0}


def as_laid_down(rules: Rules, position: Position) -> Position:
    """As it stands, if that many cards tell of a deal that ended early."""
    now = NOTHING_YET if position.is_loose else rules.now(position)
    unfolded = still_in(position, NOTHING_YET)
    is_unmarked = not why_all_cards(rules) and all(seat.guessed_down for seat in unfolded)
    if is_unmarked and now.out and unfolded and not _was_still_going(rules, position, unfolded[-1]):
        now = NOTHING_YET
    left, size = still_in(position, now), laid_size(rules)
    holders = [seat.name for seat in left if seat.cards]
    if not is_shown(rules, position, now, left):
        if size <= rules.deal.most_held:
            in_order = "The cards are read in the order dealt. If they are the hands laid down, put each in brackets."
            is_a_guess = is_unmarked and bool(now.out or now.void)
            return replace(position, assumed=(*position.assumed, *[in_order] * is_a_guess))
    elif any(seat.name in now.out and not seat.guessed_down for seat in position.seats):
        return position
    elif holders and (why := why_all_cards(rules)):
        given = f"{listed(holders)} {'have' if len(holders) > 1 else 'has'} {counted(size, 'card')}"
        message = f"{given}, but in {rules.game.name} all the cards are needed: {why}. Add the rest."
        raise PokerError("card-count", message, holders)
    seats = tuple(replace(seat, down=(True,) * len(seat.cards)) for seat in position.seats)
    has_common = bool(position.common) and rules.deal.has_common_card
    return replace(
        position,
        seats=seats,
        common=None if has_common else position.common,
        is_laid_down=True,
        may_share=has_common or may_share(rules),
    )


def _was_still_going(rules: Rules, position: Position, last: Seat) -> bool:
    """Before the last card. A deal stops when one player is left, so hands that go past that are not as dealt."""
    shorter = replace(last, cards=last.cards[:-1], down=last.down[:-1])
    before = replace(position, seats=tuple(shorter if seat is last else seat for seat in position.seats))
    return len(still_in(before, rules.now(before))) > 1


@dataclass(frozen=True)
class _Told(Effect):
    """In place of a table card that made its rank wild."""

    on, do = "table", "wild"
    makes_wild = turns_up_wild = takes_wild_now = True

    source: str = ""

    @property
    def what_is_wild(self) -> str:
        return self.source

    @property
    def wild_answers(self) -> list[Entries]:
        return [*((RANK_LETTERS[rank],) for rank in reversed(RANKS)), ()]

    @property
    def wild_answers_in_words(self) -> str:
        return "one rank for each table card that makes one wild"


def with_wild_told(rules: Rules) -> Rules:
    """Without the effects of table cards. What those made wild is for `wild_now` to say."""
    turned = (each for each in rules.effects if each.turns_up_wild and each.is_of_the_table)
    told = [_Told(source=each.what_is_wild) for each in turned for _ in each.spots or [0]]
    return replace(rules, effects=(*(each for each in rules.effects if not each.is_of_the_table), *told))


def without_an_idle_table(rules: Rules) -> Rules:
    """Table cards that only say what is wild needn't be given, once `wild_now` has said it."""
    effects = [each for each in rules.effects if each.is_of_the_table]
    if rules.shares_the_table or rules.recipe.dummy or not (effects and all(each.turns_up_wild for each in effects)):
        return rules
    deal = read_deal("".join(str(step) for step in rules.deal.steps if step.name != "table"))
    return replace(with_wild_told(rules), recipe=replace(rules.recipe, deal=deal), layout=Layout(lines=()))


def without_the_deal(rules: Rules, position: Position) -> tuple[Rules, Position]:
    """The rules by which hands are judged as they lie, and the position with what that assumes."""
    left = still_in(position, NOTHING_YET)
    holders = [seat for seat in left if seat.cards]
    assumed = [_taken_as(rules, holders)] if holders else []
    if any(each.is_of_the_table and not each.makes_wild for each in rules.effects):
        assumed.append(f"The {rules.layout.name} wasn't given, so it is taken to have spoiled no hand.")
    rules = with_wild_told(rules)
    if position.wild_now is None:
        unknown = [each for each in rules.effects if each.turns_up_wild]
        if unknown and holders and is_shown(rules, position, NOTHING_YET, left):
            lost = f"With only the hands laid down, nothing shows what the deal of {rules.game.name} made wild"
            raise PokerError("unknown-card", f"{lost}: say what is wild (wild_now), or give all the cards.")
        rules = replace(rules, effects=tuple(each for each in rules.effects if each not in unknown))
    shares = tuple(replace(share, source="own", own=None, lines=None) for share in rules.shares)
    rules = replace(rules, recipe=replace(rules.recipe, deal=Deal()), layout=Layout(), shares=shares)
    return rules, replace(position, assumed=(*position.assumed, *assumed))


def _taken_as(rules: Rules, holders: Sequence[Seat]) -> str:
    size = laid_size(rules)
    plays = "they play" if len(holders) > 1 else f"{holders[0].name} plays"
    return f"Any card besides the {number(size)} that {plays} is taken not to count."
