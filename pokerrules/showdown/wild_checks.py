"""Checks that a position says what is wild, and says something that its game allows."""

from collections import Counter

from pokerrules.cards import RANK_LETTERS, UNSEEN
from pokerrules.errors import PokerError
from pokerrules.games.position import Position
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import is_queen, makes_a_pair
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, wild_words
from pokerrules.words import counted, listed


def check_told(rules: Rules, position: Position) -> None:
    """`wild_now` is something that the game could have made wild."""
    game, told = rules.game, position.wild_now
    if told is None:
        return
    if not rules.takes_wild_now:
        raise PokerError("bad-request", f"Leave out wild_now: in {game.name} the option wild says what else is wild.")
    news = [entry for entry in told if entry not in rules.always_wild or entry in game.wild_now]
    all_ranks = all(len(entry) == 1 for entry in news)
    if game.change_rank:
        fits = (
            all_ranks
            and len(news) <= len(game.wild_now) <= len(told)
            and not {game.bonus_rank, game.change_rank} & set(news)
        )
        allowed = f"two ranks, neither of them {game.bonus_rank} or {game.change_rank}"
    elif game.wild_now:
        fits = fixed_wild_cards(tuple(news)) == fixed_wild_cards(game.wild_now) and not set(news) & set(PERSONAL)
        allowed = f"{listed(map(wild_words, game.wild_now))}, or nothing"
    elif rules.mechanism.trigger is is_queen:
        fits = all_ranks and len(news) == 1 and news != ["Q"]
        allowed = "one rank at most, and never queens (the option queens-wild does that)"
    else:
        fits, allowed = all_ranks and len(news) == 1, "one rank at most"
    if news and not fits:
        said = listed(map(wild_words, told))
        raise PokerError("bad-request", f"wild_now says {said}, but in {game.name} it takes {allowed}.")


def check_unpaid(rules: Rules, position: Position) -> None:
    game = rules.game
    for seat in position.seats:
        for card, count in Counter(seat.unpaid).items():
            rank = RANK_LETTERS[card.rank]
            if game.change_rank:  # any other rank may have been wild for a while
                payable = card.rank and rank not in (game.bonus_rank, game.change_rank)
            else:
                payable = rank in game.wild_now
            if count > seat.cards.count(card):
                fault = "is not in that hand"
            elif not payable and rank not in rules.always_wild:
                fault = "is not of a wild rank"
            elif "u" in rules.deal.faces and count > seat.up_cards.count(card):
                fault = "was dealt face down, so it is wild for nothing"
            else:
                continue
            message = f"{seat.name}'s unpaid {card.symbol} ({card}) {fault}: take it out of unpaid."
            raise PokerError("bad-request", message, [seat.name], [card])


def check_knowable(rules: Rules, position: Position) -> None:
    """Where up cards decide what is wild, and the host doesn't say, enough of them were seen."""
    if not rules.mechanism.trigger or position.wild_now is not None:
        return
    if rules.has_centre_cards:
        _check_centre_cards(rules, position)
        return
    now = rules.wild_now(rules, position)
    missing = [seat.name for seat in position.seats if not seat.cards and now.cause != "triggered"]  # that is for good
    if names := [*now.unseen_by, *missing]:
        raise PokerError(
            "unknown-card",
            f"What is wild depends on the up cards of {listed(names)}: enter them, or say what is wild (wild_now).",
            names,
            [UNSEEN],
        )


def _check_centre_cards(rules: Rules, position: Position) -> None:
    pairs = [seat.name for seat, showing in position.up_cards() if makes_a_pair(showing)]
    to_finish = len(position.seats) * len(rules.deal.faces) + len(position.table)
    if len(position.table) < len(pairs) and to_finish < len(full_pack(rules.options)):
        names = list(dict.fromkeys(pairs))
        raise PokerError(
            "card-count",
            f"{listed(names)} showed {counted(len(pairs), 'pair')}, but the table has "
            f"{counted(len(position.table), 'centre card')}: enter one for each pair, or say what is wild (wild_now).",
            names,
        )
