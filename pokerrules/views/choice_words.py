"""What players choose in a deal, in sentences."""

from collections.abc import Sequence

from pokerrules.basics.cards import RANK_NAMES, UNSEEN, rank_plural
from pokerrules.basics.persons import do, verb, whom, whose
from pokerrules.basics.words import a, listed, money
from pokerrules.hands.wild import IN_PLAIN_VIEW, PERSONAL, wild_words
from pokerrules.parts.position import BOTH
from pokerrules.play import events as happened
from pokerrules.play.betting import openers_needed
from pokerrules.play.table import Table
from pokerrules.showdown.explain_hands import called
from pokerrules.views.phrases import now_shows, the

Paying = happened.Bet | happened.PayOrFold | happened.BuyWild | happened.ChangeRank | happened.Bids
Choosing = happened.Exchange | happened.Twist | happened.Pass | happened.Keep | happened.Buy


def say_paying(event: Paying, table: Table) -> str:
    match event:
        case happened.Bet():
            return _bet(event, table)
        case happened.PayOrFold(name, card, paid, price):
            if paid:
                return f"{do(name, 'pay')} {money(price)} for the {RANK_NAMES[card.rank]}, to stay in."
            return f"{do(name, 'fold')} rather than pay {money(price)} for the {RANK_NAMES[card.rank]}."
        case happened.BuyWild(name, card, bought, price):
            if not bought:
                return f"{name} won't pay {money(price)}, so it is only {a(RANK_NAMES[card.rank])}."
            what = the([card]) if table.this_step.kind.together else "it"
            pay = f"pay {money(price)} to make {what} wild" if price else f"have {what} wild for nothing"
            return f"{do(name, pay)}{now_shows(name, table)}."
        case happened.ChangeRank(name, old, new, price):
            if not new:
                return f"{name} could change a wild rank, but {verb(name, 'leave')} them alone."
            make = f"pay {money(price)} to make" if price else "make"
            return f"{do(name, make)} {wild_words(new)} wild in place of {wild_words(old)}, for all."
        case happened.Bids(names, amounts):
            bids = sorted(zip(names, amounts, strict=True), key=lambda bid: -bid[1])
            said = listed(f"{whom(name)} {money(cents) if cents else 'nothing'}" for name, cents in bids)
            return f"The sealed bids go into the pot: {said}." if any(amounts) else "Nobody bids, so they pick in turn."


def _bet(event: happened.Bet, table: Table) -> str:
    replies = [do(event.folded, "fold")] if event.folded else []
    replies += [do(event.called, "call")] if event.called else []
    reply = "; ".join(replies) if event.folded or len(event.called) < 2 else "All call"
    return f"{_first(event, table, 'bet')} {money(event.amount)}. {reply}.{_secret(event, table)}"


def say_wagering(event: happened.Opens | happened.Wager | happened.Unmatched, table: Table) -> str:
    match event:
        case happened.Opens():
            return f"{_first(event, table, 'speak')} first.{_secret(event, table)}"
        case happened.Unmatched(name, amount):
            return f"{do(name, 'take')} back the {money(amount)} that nobody matched."
        case happened.Wager(name, move, called, added, all_in):
            cents = f" {money(added or called)}" * bool(added or called)
            return do(name, move) + cents + f", and {verb(name, 'are')} all in" * all_in + "."


def _first(event: happened.Bet | happened.Opens, table: Table, deed: str) -> str:
    """Who does it, and why it falls to them."""
    name, opener, does = event.opener, table.player(event.opener), verb(event.opener, deed)
    if event.reason == "openers":
        return f"{do(name, 'are')} the first with a pair of {rank_plural(openers_needed(table))} or better, and {does}"
    share = table.rules.poker_share("low" if event.reason == "lowest-showing" else "high")
    hand = event.showing and table.showing(opener, share)
    cards = "" if not hand else "a wild card" if hand.wild == (True,) else called(hand)
    why = {
        "first-seat": "" if opener is table.players[0] else ", the first still in,",
        "best-showing": f" {verb(name, 'have')} the best cards showing, {cards}, and",
        "lowest-showing": f" {verb(name, 'have')} the lowest cards showing, {cards}, and",
        "next-in-line": ", next in line,",
        "leader": f" {verb(name, 'lead')} with {cards}, and",
        "matched": "",
    }[event.reason]
    return f"{name}{why} {does}"


def _secret(event: happened.Bet | happened.Opens, table: Table) -> str:
    is_first = all(step.name != "bet" for step in table.rules.deal.steps[: table.step])
    has_own_ranks = any(entry in PERSONAL and entry != IN_PLAIN_VIEW for entry in table.rules.always_wild)
    told = is_first and has_own_ranks and event.reason.endswith("showing")
    return " A hidden wild rank doesn't count toward who opens." * told


def say_choosing(event: Choosing, table: Table, news: str) -> str:
    match event:
        case happened.Exchange():
            return _exchange(event, table, news)
        case happened.Twist(name, gave, took, up, price):
            pay, face = f"pay {money(price)} to replace" if price else "replace", "up" if up else "down"
            return f"{do(name, pay)} {the([gave])}, and {verb(name, 'get')} {the([took])} face {face}{news}."
        case happened.Pass(name, to, cards):
            if table.this_step.name == "offer":
                return f"{do(name, 'refuse')} {the(cards)}."
            fate = f"pass it to {whom(to)}" if to else "refuse it. With nobody left to pass to, it is dead"
            return f"{do(name, 'are')} offered {the(cards)} and {verb(name, fate)}."
        case happened.Keep():
            return _keep(event, table, news)
        case happened.Buy(name, card, price, replacement):
            if replacement:
                buys = f"{do(name, 'buy')} {the([card])} for {money(price)}{news}"
                return f"{buys}. In its place comes {the([replacement])}."
            pay = f"pay {money(price)} for" if price else "take"
            return f"{do(name, pay)} the deck's top card, {the([card])}{news}."


def _keep(event: happened.Keep, table: Table, news: str) -> str:
    name, card = event.player, the([event.card]) + news
    if event.pile == "auction":
        return f"{do(name, 'are left with' if event.forced else 'pick')} {card}."
    if table.this_step.name == "offer":
        return (
            f"So {whom(name)} must keep the last, {card}."
            if event.forced and table.this_step.n > 1
            else f"{do(name, 'keep')} {card}."
        )
    if event.forced:
        return f"Now {whom(name)} must keep the next from the deck: {card}."
    source = "passed along" if event.pile == "passed" else "offered from the deck"
    return f"{do(name, 'keep')} the card {source}, {card}."


def _exchange(event: happened.Exchange, table: Table, news: str) -> str:
    name, gave, took, step = event.player, the(event.gave), the(event.took), table.this_step.name
    if step == "keep":
        stacks = f", and {verb(name, 'stack')} the rest in the order to be turned"
        return f"{do(name, 'throw')} away {gave}{stacks if table.rules.deal.total('roll') else ''}."
    if step == "knock":
        source = f"take the top of the waste pile, {took}," if event.pile == "waste" else f"draw {took}"
        after = "throw it right back" if event.gave == event.took and UNSEEN not in event.gave else f"discard {gave}"
        return f"{do(name, source)} and {verb(name, after)}."
    if event.pile == "table":
        return f"{do(name, 'swap')} a whole hand for the widow, unseen. The old hand lies face up, as the new widow."
    if not event.took:
        return do(name, "want nothing from the widow." if event.pile == "widow" else "stand pat.")
    if event.pile == "widow":
        return f"{do(name, 'take')} {took} from the widow, and {verb(name, 'leave')} {gave}."
    if not event.gave:
        return f"{do(name, 'throw')} nothing away, and {verb(name, 'take')} {took}."
    if UNSEEN in event.gave and len(event.gave) == len(event.took):
        return f"{do(name, 'draw')} {took}."
    return f"{do(name, 'throw')} away {gave}, and {verb(name, 'draw')} {took}{news}."


def say_swapping(event: happened.Swap) -> str:
    name, neighbor, gave, took = event.player, event.neighbor or "", the([event.gave]), the([event.took])
    if event.blocked:
        stuck = "" if event.gave is UNSEEN else f" with {gave}"
        asks = f"{do(name, 'ask')} to swap, but {do(neighbor, 'show', opens=False)} {took}"
        return f"{asks}. {do(name, 'are')} stuck{stuck}."
    if event.gave is UNSEEN:
        return f"{do(name, 'swap')} with {whom(neighbor) or 'the deck'}."
    if not neighbor:
        return f"{name}, the dealer, {verb(name, 'throw')} away {gave}, and {verb(name, 'take')} {took} from the deck."
    return f"{do(name, 'swap')}, and {verb(name, 'get')} {took}. Now {do(neighbor, 'have', opens=False)} {gave}."


def say_betting_the_pot(event: happened.Posts, table: Table) -> str:
    posts = f"{whose(event.player, opens=True)} posts are {the(event.cards)}."
    bet = f"the whole pot, {money(event.bet)}" if event.bet == table.pot else money(event.bet)
    return f"{posts} {do(event.player, 'bet')} {bet}." if event.bet else posts


def say_announcing(said: Sequence[happened.Say], table: Table) -> str:
    if said[0].field == "named":
        named = (f"{do(name, 'name', opens=not at)} {wild_words(rank)}" for at, (name, _, rank) in enumerate(said))
        return f"{listed(named)}."
    ways = {BOTH: "both ways", **{share.id: share.way for share in table.rules.shares}}
    return f"All declare together: {listed(do(name, f'go {ways[way]}', opens=False) for name, _, way in said)}."
