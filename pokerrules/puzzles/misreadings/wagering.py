"""Mistakes on one's turn in a round of betting: about the price of a call, and about what may be done."""

from collections.abc import Iterator

from pokerrules.hands.hand import Hand
from pokerrules.hands.standard import ONE_PAIR
from pokerrules.play.betting import openers, openers_needed
from pokerrules.play.wagers import able_to_bet
from pokerrules.puzzles.betting_round import Turn, has_blinds, needs_openers
from pokerrules.puzzles.misreadings.slip import slip

Moves = tuple[str, ...]
ONLY_FOLD, CHECK_OR_FOLD, CALL_OR_FOLD = ("fold",), ("check", "fold"), ("call", "fold")
WITH_NO_BET, AFTER_A_BET = ("check", "bet", "fold"), ("call", "raise", "fold")
TO_OFFER = [
    (*moves.split(), "fold")
    for moves in ("", "bet", "call", "check", "check bet", "call raise", "check call raise", "check bet raise")
]

_CHOICES, _ANTES, _A_ROUND, _OPENING, _LIMITS, _ALL_IN = (
    f"rules/betting/#{each}" for each in ("choices", "antes", "a-round", "who-opens", "limits", "all-in")
)


def _last_raise(turn: Turn) -> int:
    return next((each.added for each in reversed(turn.said) if each.move == "raise"), 0)


def _blind(turn: Turn) -> int:
    """What the player put in before their first turn."""
    return turn.player.in_front - sum(each.called + each.added for each in turn.said if each.player == turn.player.name)


# The price of a call


@slip(
    "staying-is-free",
    "checking when there is a bet to match",
    "You may check only while you owe nothing. After a bet, it costs chips to stay in.",
    _CHOICES,
    basic=True,
)
def staying_is_free(turn: Turn) -> Iterator[int]:
    yield 0


@slip(
    "ante-counts-toward-a-bet",
    "counting the ante toward the bet",
    "The ante bought your cards. It doesn't count toward any bet.",
    _ANTES,
    basic=True,
)
def ante_counts(turn: Turn) -> Iterator[int]:
    if turn.table.stakes.ante < turn.owed and not turn.is_short:
        yield turn.owed - turn.table.stakes.ante


@slip(
    "bets-added-up",
    "adding up everybody's bets",
    "Match the one largest pile. The other players' calls don't add to the price.",
    _A_ROUND,
    basic=True,
)
def bets_added_up(turn: Turn) -> Iterator[int]:
    piles = [each.in_front for each in turn.table.players if each.in_front and each is not turn.player]
    if len(piles) > 1:
        yield sum(piles)


@slip(
    "raise-overlooked",
    "matching the bet, and overlooking the raise",
    "A raise puts the price up for everyone. To call is to match the bet and every raise.",
    _A_ROUND,
    basic=True,
)
def raise_overlooked(turn: Turn) -> Iterator[int]:
    if 0 < _last_raise(turn) < turn.owed:
        yield turn.owed - _last_raise(turn)


@slip(
    "only-the-raise-matched",
    "matching only the last raise",
    "A raise comes on top of what was bet before it. Whatever you have not yet matched, you owe too.",
    _A_ROUND,
)
def only_the_raise(turn: Turn) -> Iterator[int]:
    yield from filter(None, [_last_raise(turn)])


@slip(
    "own-chips-forgotten",
    "paying the whole amount again",
    "What you have already put in this round counts. Add only the difference.",
    _A_ROUND,
)
def own_chips_forgotten(turn: Turn) -> Iterator[int]:
    if turn.player.in_front > _blind(turn):
        yield turn.level


@slip(
    "blind-forgotten",
    "not counting a blind toward its owner's bet",
    "A blind is a bet, unlike the ante. Its owner adds only the difference.",
    _A_ROUND,
)
def blind_forgotten(turn: Turn) -> Iterator[int]:
    if has_blinds(turn.table.rules, turn.table.step) and _blind(turn):
        yield turn.owed + _blind(turn)


@slip(
    "short-stack-pays-in-full",
    "asking for more than the player has",
    "A player who can't match a bet puts in what they have, and is all in.",
    _ALL_IN,
)
def pays_in_full(turn: Turn) -> Iterator[int]:
    yield turn.owed


# What may be done


def allowed(turn: Turn) -> Moves:
    terms = turn.terms
    more = ["raise" if terms.bets else "bet"] if terms.more else []
    return "call" if terms.to_call else "check", *more, "fold"


def openers_held(turn: Turn) -> Hand | None:
    return openers(turn.table, turn.player, openers_needed(turn.table))


def is_for_openers(turn: Turn) -> bool:
    return needs_openers(turn.table.rules, turn.table.step)


@slip(
    "check-after-a-bet",
    "checking when there is a bet to match",
    "You may check only while you owe nothing. After a bet, you must pay to stay in, or fold.",
    _CHOICES,
    basic=True,
)
def check_after_a_bet(turn: Turn) -> Iterator[Moves]:
    if turn.terms.to_call:
        yield from (moves for moves in TO_OFFER if "check" in moves)


@slip(
    "call-with-no-bet",
    "calling or raising when nobody has bet",
    "There is nothing to call or raise until somebody bets. Staying in for nothing is a check.",
    _CHOICES,
    basic=True,
)
def call_with_no_bet(turn: Turn) -> Iterator[Moves]:
    if not turn.terms.bets:
        yield from (moves for moves in TO_OFFER if {"call", "raise"} & {*moves})


@slip(
    "must-bet-to-stay",
    "thinking that it always costs something to stay in",
    "While nobody has bet, you may check, and stay in for nothing.",
    _CHOICES,
    basic=True,
)
def must_bet(turn: Turn) -> Iterator[Moves]:
    if not turn.terms.bets:
        yield allowed(turn)[1:]


@slip(
    "raise-past-the-cap",
    "raising when the round has had all its raises",
    "Count the raises, whoever made them. After the last one that is allowed, players can only call or fold.",
    _LIMITS,
)
def raise_past_the_cap(turn: Turn) -> Iterator[Moves]:
    if turn.terms.bets > turn.table.stakes.raises:
        yield AFTER_A_BET


@slip(
    "bet-counted-as-a-raise",
    "counting the first bet as a raise",
    "The cap is on raises. The bet that began the round is not one of them.",
    _LIMITS,
)
def bet_counted_as_a_raise(turn: Turn) -> Iterator[Moves]:
    if turn.terms.bets == turn.table.stakes.raises:
        yield CALL_OR_FOLD


@slip(
    "short-stack-must-fold",
    "forcing out a player who can't match the bet",
    "A player who can't match a bet may put in what they have. They are all in, and stay to the showdown.",
    _ALL_IN,
)
def short_stack_must_fold(turn: Turn) -> Iterator[Moves]:
    if turn.is_short:
        yield ONLY_FOLD


@slip(
    "raise-against-all-in",
    "raising when nobody could call",
    "Whoever is all in has no chips to match a raise. With no other opponent left, call or fold.",
    _ALL_IN,
)
def raise_against_all_in(turn: Turn) -> Iterator[Moves]:
    if len(able_to_bet(turn.table)) == 1:
        yield AFTER_A_BET


@slip(
    "opens-without-openers",
    "betting without openers",
    "The first bet takes the pair that the game names, or any better hand. With less, you can only check or fold.",
    _OPENING,
)
def opens_without_openers(turn: Turn) -> Iterator[Moves]:
    if is_for_openers(turn) and not turn.terms.bets:
        yield WITH_NO_BET


@slip(
    "only-high-cards-open",
    "looking only for a high pair",
    "Any hand that beats the pair that the game names will open, even two small pair.",
    _OPENING,
)
def only_high_cards_open(turn: Turn) -> Iterator[Moves]:
    hand = openers_held(turn) if is_for_openers(turn) and not turn.terms.bets else None
    if hand and hand.hand_class is not ONE_PAIR and hand.key[0] < openers_needed(turn.table):
        yield CHECK_OR_FOLD


@slip(
    "openers-needed-to-call",
    "asking for openers after somebody has opened",
    "Only the first bet needs openers. After it, anyone may call or raise with anything.",
    _OPENING,
)
def openers_needed_to_call(turn: Turn) -> Iterator[Moves]:
    if is_for_openers(turn) and turn.terms.bets and not openers_held(turn):
        yield ONLY_FOLD
