"""Refusing a position that its game could not have dealt, allowing for players who were left out."""

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, money
from pokerrules.games.rules import Rules, still_in
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.showdown import card_checks, effect_checks
from pokerrules.showdown.settle import is_shown


def check(rules: Rules, position: Position) -> None:
    card_checks.check_sizes(rules, position)
    card_checks.check_pack(rules, position)
    _check_fields(rules, position)
    if rules.series:
        rules.series.check(position)
    effect_checks.check_told(rules, position)
    effect_checks.check_unpaid(rules, position)
    now = rules.now(position)
    left = still_in(position, now)
    if not (left or rules.is_guts or now.pot_stays or (now.out and rules.recipe.must_show)):
        names = [seat.name for seat in position.seats]
        gone = "folded or went out" if now.out else "folded"
        why = [words for each in now.upshots if each.out for words in each.effect.explain(each)]
        message = f"Nobody is left in, since {listed(names)} {gone}: add whoever stayed."
        raise PokerError("nobody-in", " ".join([*why, message]), names)
    _check_money(position, () if now.void else left)
    if is_shown(rules, position, now, left):
        card_checks.check_complete(rules, position, now, tuple([seat for seat in left if not seat.called]))
        effect_checks.check_knowable(rules, position, now)
        _check_said(rules, left)


def _check_fields(rules: Rules, position: Position) -> None:
    game, counter = rules.game, rules.series and rules.series.counter
    for field, used, reason in (
        ("declare", rules.options.declare, "the cards speak here (the option declare changes that)"),
        ("named", rules.has_named_ranks, "nobody names a wild rank here"),
        ("unpaid", rules.has_paid_wild_cards, f"no card is paid for in {game.name}"),
        ("all_in", rules.has_side_pots, f"{game.name} has no side pots"),
        ("folded", rules.may_fold, f"nobody folds in {game.name}"),
        ("legs", counter == "legs", f"nobody earns legs in {game.name}"),
        ("lives", counter == "lives", f"nobody has lives in {game.name}"),
        ("bet", rules.takes_turns, f"nobody bets against the pot in {game.name}"),
    ):
        if not used and (names := [seat.name for seat in position.seats if getattr(seat, field)]):
            raise PokerError("bad-request", f"Leave out {field} for {listed(names)}: {reason}.", names)
    if position.common and not rules.deal.has_common_card:
        raise PokerError(
            "bad-request", f"Leave out the common card ({position.common}): only seven-card stud games have one."
        )


def _check_money(position: Position, left: tuple[Seat, ...]) -> None:
    pot, chip = position.pot, position.chip
    if pot % chip:
        raise PokerError(
            "bad-pot",
            f"A pot of {money(pot)} can't be made when the smallest chip is {money(chip)}: correct one of them.",
        )
    for seat in position.seats:
        if seat.all_in and (seat.all_in % chip or seat.all_in > pot):
            raise PokerError(
                "bad-pot",
                f"{seat.name}'s all_in of {money(seat.all_in)} must be whole chips of {money(chip)}, "
                f"and no more than the pot of {money(pot)}.",
                [seat.name],
            )
    if left and all(seat.all_in and seat.all_in < pot for seat in left):
        names = [seat.name for seat in left]
        less = "in for less than those who are out" if position.has_stakes else "all_in for less"
        message = f"With {listed(names)} {less}, nobody can win the whole pot: add whoever matched the last bet."
        raise PokerError("bad-pot", message, names)


def _check_said(rules: Rules, left: tuple[Seat, ...]) -> None:
    if rules.options.declare and (names := [seat.name for seat in left if not seat.declare]):
        raise PokerError(
            "missing-declare",
            f"{listed(names)} must declare {listed([*(share.name for share in rules.shares), BOTH], 'or')}.",
            names,
        )
    if rules.has_named_ranks and (names := [seat.name for seat in left if not (seat.named or seat.called)]):
        raise PokerError("missing-named", f"{listed(names)} must have named a wild rank: say which (named).", names)
