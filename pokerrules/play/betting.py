"""Money going into the pot: antes, blinds, and who opens each round of betting."""

from collections.abc import Generator, Iterator

from pokerrules.basics.cards import ACE, RANK_LETTERS
from pokerrules.hands.hand import Hand
from pokerrules.hands.standard import HIGH_CARD, ONE_PAIR
from pokerrules.parts.shares import Share
from pokerrules.play.choices import Choices
from pokerrules.play.events import Bet, Event, HoldOrDrop, NobodyOpens, Opening, Opens, Pay
from pokerrules.play.table import Player, Table, names
from pokerrules.play.wagers import able_to_bet, check_or_fold, gather_the_bets, wagers

MOST_PASSES = 12  # after so many hands that nobody could open, anyone may


def antes(table: Table) -> Iterator[Event]:
    dealer_alone, ante = table.rules.deal.total("knock"), table.stakes.ante
    payers, each = (table.players[-1:], ante * len(table.players)) if dealer_alone else (table.players, ante)
    table.pay(payers, each)
    yield Pay(names(payers), each, "ante")


def stake(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    table.pay(table.still_in, table.rules.options.stake)
    yield Pay(names(table.still_in), table.rules.options.stake, "stake")


def blinds(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    blind = table.stakes.min_bet
    for player, amount in zip(table.still_in, (blind, 2 * blind), strict=False):
        table.stake(player, amount)
        yield Pay((player.name,), amount, "blind" if amount == blind else "straddle")


def bet(table: Table, choices: Choices, n: int = 1) -> Iterator[Event]:
    """A round whose opener the game doesn't name."""
    deal, players, share = table.rules.deal, table.still_in, opening_share(table)
    if len(players) < 2:
        return
    shown = {each: strength for each in players if share and (strength := table.strength_showing(each, share))}
    if table.step and deal.steps[table.step - 1].name == "take-one-or-two":
        yield from bet_opened_by(table, choices, players[1], "next-in-line")
    elif share and shown and not deal.total("keep-or-pass"):
        opener = max(shown, key=shown.__getitem__)
        why: Opening = "lowest-showing" if share.ranking.side == "low" else "best-showing"
        yield from bet_opened_by(table, choices, opener, why, table.name_showing(opener, share))
    else:
        yield from bet_opened_by(table, choices, players[0], "first-seat")


def opening_share(table: Table) -> Share | None:
    """The best high hand showing opens, or the lowest where only low wins."""
    return table.rules.poker_share("high") or table.rules.poker_share("low")


def bet_opened_by(
    table: Table, choices: Choices, opener: Player, why: Opening, showing: str = ""
) -> Generator[Event, None, bool]:
    """It returns False if a player who had openers passed up the chance, so that there was no round."""
    if len(table.still_in) < 2 or table.is_over:
        return True
    turns = wagers(table, choices, opener)
    if not table.for_chips:
        _, *replies = turns
        called = tuple([each.player for each in replies if each.move != "fold"])
        folded = tuple([each.player for each in replies if each.move == "fold"])
        yield Bet(opener.name, why, showing, opener.in_front, called, folded)
    elif why == "openers":  # which are a secret, unless they are bet
        for turn in turns:
            yield turn
            if turn.player == opener.name and not any(each.in_front for each in table.players):
                return False
    else:
        if opener in (able := able_to_bet(table)) and len(able) > 1:
            yield Opens(opener.name, why, showing)
        yield from turns
    yield from gather_the_bets(table)
    return True


def open_with_a_pair(table: Table, choices: Choices, rank: int) -> Iterator[Event]:
    """Until somebody opens, a player without the pair can't bet. Players who stand pat are not dealt again."""
    least = openers_needed(table)
    for player in table.still_in:
        if hand := openers(table, player, least):
            if (yield from bet_opened_by(table, choices, player, "openers", hand.name)):
                return
        elif table.for_chips and not table.is_over:
            yield check_or_fold(table, choices, player)
    if choices.pat or table.passes >= MOST_PASSES or len(table.still_in) < 2:
        yield from bet_opened_by(table, choices, table.still_in[0], "first-seat")
    else:
        table.passes, table.is_cut_short = table.passes + 1, True
        yield NobodyOpens(RANK_LETTERS[least])


def openers_needed(table: Table) -> int:
    """The rank of the least pair that may open, in an {open} step."""
    step = table.this_step
    return min(step.n + table.passes, ACE) if step.manner else step.n


def openers(table: Table, player: Player, least: int) -> Hand | None:
    share = table.rules.poker_share("high")
    hand = table.poker_hand(player, player.cards + table.shared, table.wild_for(player, share), share)
    too_weak = not hand or hand.hand_class is HIGH_CARD or (hand.hand_class is ONE_PAIR and hand.key[0] < least)
    return None if too_weak else hand


def hold_or_drop(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    dropped = [player for player in table.still_in if not choices.holds(table, player)]
    for player in dropped:
        player.folded = True
    yield HoldOrDrop(names(table.still_in), names(dropped))
