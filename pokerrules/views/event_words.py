"""Each event of a deal in a sentence. What players choose is in `choice_words`, and what cards do in `upshot_words`."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from pokerrules.basics.cards import RANK_NAMES, UNSEEN, Card, rank_of, rank_plural
from pokerrules.basics.persons import YOU, do, verb, whom, whose
from pokerrules.basics.words import capital, counted, listed, money, number
from pokerrules.games.rounds import round_terms
from pokerrules.play import events as happened
from pokerrules.play.events import Event
from pokerrules.play.table import Table
from pokerrules.showdown.settle import Outcome
from pokerrules.views import choice_words, upshot_words
from pokerrules.views.phrases import the
from pokerrules.views.verdict import headline


def say(event: Event, before: Table, table: Table, news: str = "") -> str:  # noqa: C901 (a case an event)
    """`before` and `table` are the table before and after it. `news` is what an up card does for its owner."""
    match event:
        case happened.Shuffle(hand, reshuffle):
            if reshuffle:
                return "The deck is running out, so the discards are shuffled and put under it."
            if table.rules.handless and hand > 1:
                dealer = f"Hand {hand}. {do(table.in_turn[-1].name, 'deal')}."
                return "The deck has run out, so it is shuffled." if table.rules.takes_turns else dealer
            again = f"Hand {hand}. There is {money(table.pot)} in the pot, so everyone is dealt in again."
            name = table.players[-1].name
            return again if hand > 1 else f"{do(name, 'shuffle')} and {verb(name, 'deal')}."
        case happened.Pay():
            return _pay(event)
        case happened.DealCard():
            return _deal(event, table, news)
        case happened.Turn(name, card):
            return f"{do(name, 'turn')} {the([card])}{news}."
        case happened.Reveal():
            return _reveal(event, table)
        case happened.PickUp():
            return "Everyone picks up their cards for the draw, so none show from now on."
        case happened.NobodyOpens(rank):
            return (
                f"Nobody has a pair of {rank_plural(rank_of(rank))} or better to open with, so the hands are thrown in."
            )
        case happened.Lead(name, _):
            return "That is the highest card yet." if table.rules.is_race else do(name, "take the lead.")
        case happened.Replay(without):
            return f"After a fold, the cards are turned back, and turned again without {whom(without)}."
        case happened.Match():
            return _match(event, table)
        case happened.ShowAll(reason):
            why = "The deck has run out" if reason == "empty-stock" else "Ten rounds have gone by"
            return f"{why}, so there are no more turns."
        case happened.Settle(outcome):
            return _settle(outcome)
        case happened.Lay() | happened.Say() | happened.Stand():
            return say_together([event], table)
        case happened.WildChange() | happened.Kill() | happened.PotStays() | happened.Out():
            return upshot_words.say(event, before, table)
        case happened.Bet() | happened.PayOrFold() | happened.BuyWild() | happened.ChangeRank() | happened.Bids():
            return choice_words.say_paying(event, table)
        case happened.Opens() | happened.Wager() | happened.Unmatched():
            return choice_words.say_wagering(event, table)
        case happened.Exchange() | happened.Twist() | happened.Pass() | happened.Keep() | happened.Buy():
            return choice_words.say_choosing(event, table, news)
        case happened.Swap():
            return choice_words.say_swapping(event)
        case happened.Posts():
            return choice_words.say_betting_the_pot(event, table)
        case happened.Knock(name):
            return f"{do(name, 'knock')}, so everyone else has one more turn."
        case happened.HoldOrDrop(held, dropped):
            both = f"{do(held, 'hold')}; {do(dropped, 'drop', opens=False)}"
            return f"One, two, three! {both if held and dropped else 'Everybody holds' if held else 'Nobody holds'}."
        case _:
            assert_never(event)


def say_together(run: Sequence[Event], table: Table) -> str:
    """Events of one kind that happen all at once."""
    if passes := [each for each in run if isinstance(each, happened.Pass)]:
        seen = enumerate(each for each in passes if UNSEEN not in each.cards)
        each_one = "; ".join(
            f"{do(name, 'give', opens=not at)} {whom(to or ())} {the(cards)}" for at, (name, to, cards) in seen
        )
        return f"Everyone passes {number(len(passes[0].cards))} to the left.{f' {each_one}.' * bool(each_one)}"
    if turns := [(each.player, each.card) for each in run if isinstance(each, happened.Turn)]:
        step = table.this_step
        return f"All turn {counted(step.n, 'card') if step.n > 1 else 'a card'} together: {_whose(turns)}."
    if thrown := [(each.player, card) for each in run if isinstance(each, happened.Exchange) for card in each.gave]:
        known = _whose([each for each in thrown if each[1] is not UNSEEN])
        return f"Everyone throws away {counted(table.this_step.n, 'card')}{f': {known}' * bool(known)}."
    if standing := [each.player for each in run if isinstance(each, happened.Stand)]:
        if table.rules.handless:
            return f"{do(standing, 'stand')} pat."
        return "Nobody wants a card." if len(standing) == len(table.still_in) else f"{do(standing, 'take')} no card."
    if said := [each for each in run if isinstance(each, happened.Say)]:
        return choice_words.say_announcing(said, table)
    if turned := [card for each in run if isinstance(each, happened.Reveal) for card in each.cards]:
        return _table_cards(turned, table)
    return _face_down(run, table)


def _whose(cards: Sequence[tuple[str, Card]]) -> str:
    names = dict.fromkeys(name for name, _ in cards)
    said = [f"{whom(name)} {the(card for owner, card in cards if owner == name)}" for name in names]
    return listed(said) if len(said) == len(cards) else "; ".join(said)


def _face_down(run: Sequence[Event], table: Table) -> str:
    dealt = [each for each in run if isinstance(each, happened.DealCard)]
    most = max(Counter(each.player for each in dealt).values(), default=0)
    if any(each.reason == "forehead" for each in dealt):
        return f"{capital(counted(most, 'card'))} each, held to the forehead. Players see every card but their own."
    laid: Counter[str] = Counter()
    for each in run:
        if isinstance(each, happened.Lay):
            laid["widow" if each.pile == "widow" else table.rules.layout.name] += len(each.cards)
    middle = listed(f"{number(count)} to the {pile}" for pile, count in laid.items())
    if not dealt:
        return f"The dealer deals {middle}, face down."
    words = f"{capital(counted(most, 'card'))} each, face down{f', and {middle}' * bool(middle)}."
    if len(table.rules.recipe.rounds) > 1:
        words = f"{capital(number(most))} more each, and everyone is in again."
    if terms := round_terms(table.rules.recipe):
        words += f" In this round we play {listed(terms)}."
    if yours := [each.card for each in dealt if each.player == YOU and each.card is not UNSEEN]:
        words += f" You get {the(yours)}."
    return words + " Nobody may look." * table.rules.deal.is_played_blind


def _pay(event: happened.Pay) -> str:
    names, price = event.players, money(event.each)
    return {
        "ante": f"Everyone antes {price}." if len(event.players) > 1 else f"Only the dealer antes: {price}.",
        "stake": f"Each adds a stake of {price}.",
        "blind": f"Before any cards are dealt, {do(names, 'bet', opens=False)} {price} blind.",
        "straddle": f"{do(names, 'straddle')}, doubling it to {price}.",
        "penalty": "",  # the verdict has said so
    }[event.reason]


def _deal(event: happened.DealCard, table: Table, news: str) -> str:
    name, card, way = event.player, the([event.card]), "up" if event.up else "down"
    is_seen = event.card is not UNSEEN
    if event.earned_by:
        earned = f"The {RANK_NAMES[event.earned_by.rank]} earns an extra card"
        if not event.up and table.rules.deal.is_played_blind:
            return f"{earned}, which {do(name, 'add', opens=False)} to the unseen pile."
        return f"{earned}, and {do(name, 'take', opens=False)} it face {way}{f': {card}' * is_seen}{news}."
    if event.reason == "chosen":
        is_last = table.rules.deal.stages[table.step + 1] == table.rules.deal.stages[-1]
        gets = f", and {verb(name, 'get')} {card}{news}" * is_seen
        return f"{do(name, 'ask')} for {'the last' if is_last else 'this'} card face {way}{gets}."
    if event.reason == "third":
        return f"The third card is {card}."
    if event.reason == "hit":
        return f"{do(name, 'ask')} for a card, and {verb(name, 'get')} {card}{news}."
    return f"{do(name, 'get')} {card} face up{news}."


def _reveal(event: happened.Reveal, table: Table) -> str:
    cards = the(event.cards)
    if event.pile == "for-sale":
        prices, top = table.this_step.prices(table.rules.options.change_price)
        priced = (f"{the([card])} for {money(price)}" for card, price in zip(event.cards, prices, strict=True))
        return f"For sale: {listed(priced)}. The deck's top card {f'costs {money(top)}' if top else 'is free'}."
    return {
        "common": f"There aren't enough cards to go around, so {cards} is turned up for everyone to use.",
        "centre": f"That makes a pair, so {cards} is dealt to the center.",
        "widow": f"Nobody takes the widow, so the dealer turns it up: {cards}.",
        "extra-hand": f"The extra hand is turned up: {cards}.",
        "auction": f"Up for auction: {cards}.",
    }[event.pile]


def _table_cards(cards: Sequence[Card], table: Table) -> str:
    """They are the last that were turned."""
    layout = table.rules.layout
    by_spot = dict(enumerate(cards, len(table.face_up) - len(cards) + 1))
    are = "are" if len(cards) > 1 else "is"
    if layout.spot_names:
        places = listed(layout.spot_names[spot - 1] for spot in by_spot)
        return f"The {places} card{'s' * (len(cards) > 1)} of the {layout.name} {are} turned: {the(cards)}."
    rows = [
        (layout.line_name(tuple(filter(None, spots))), turned)
        for spots in layout.rows
        if (turned := [by_spot[spot] for spot in spots if spot in by_spot])
    ]
    if len(layout.rows) < 2 or len(rows) > 2 or not all(name for name, _ in rows):
        return f"{capital(the(cards))} {are} turned up on the table."
    (name, first), *other = rows
    more = "".join(f", and {the(turned)} in the {name}" for name, turned in other)
    return f"{capital(the(first))} {'are' if len(first) > 1 else 'is'} turned up in the {name}{more}."


def _settle(outcome: Outcome) -> str:
    payouts = outcome.payouts
    if outcome.rules.series:
        return headline(outcome)
    if len(payouts) == len(outcome.winners) == 1 and not outcome.now.scoopers:
        return listed(f"{do(name, 'win')} the pot of {money(cents)}." for name, cents in payouts.items())
    paid = listed(f"{do(name, 'take', opens=not at)} {money(payouts[name])}" for at, name in enumerate(payouts))
    return f"{headline(outcome)} {paid}." if paid else headline(outcome)


def _match(event: happened.Match, table: Table) -> str:
    name, card, holder, dead = event
    if dead:
        return f"{capital(the([card]))} is set aside: {rank_plural(card.rank)} died when {whom(holder)} folded."
    count = sum(each.rank == card.rank for each in table.player(holder).cards)
    has = f"now {verb(holder, 'have')} {number(count)} {rank_plural(card.rank)}"
    if name == holder:
        return f"{do(name, 'get')} {the([card])}, and {has}."
    goes = f"{whose(name, opens=True)} {card.symbol} goes to {whom(holder)}"
    return f"{goes}, {'and you' if holder == YOU else 'who'} {has}."
