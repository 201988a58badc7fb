"""What players choose in a deal, in sentences."""

from collections.abc import Sequence

from pokerrules.basics.cards import RANK_NAMES, UNSEEN, rank_plural
from pokerrules.basics.words import a, listed, money
from pokerrules.hands.wild import IN_PLAIN_VIEW, PERSONAL, wild_words
from pokerrules.parts.position import BOTH
from pokerrules.play import events as happened
from pokerrules.play.betting import openers_needed
from pokerrules.play.table import Table
from pokerrules.showdown.explain_hands import called
from pokerrules.views.phrases import do, now_shows, the

Paying = happened.Bet | happened.PayOrFold | happened.BuyWild | happened.ChangeRank | happened.Bids
Choosing = happened.Exchange | happened.Twist | happened.Pass | happened.Keep | happened.Buy


def say_paying(event: Paying, table: Table) -> str:
    match event:
        case happened.Bet():
            return _bet(event, table)
        case happened.PayOrFold(name, card, paid, price):
            if paid:
                return f"{name} pays {money(price)} for the {RANK_NAMES[card.rank]}, to stay in."
            return f"{name} folds rather than pay {money(price)} for the {RANK_NAMES[card.rank]}."
        case happened.BuyWild(name, card, bought, price):
            if not bought:
                return f"{name} won't pay {money(price)}, so it is only {a(RANK_NAMES[card.rank])}."
            what = the([card]) if table.this_step.kind.together else "it"
            pays = f"pays {money(price)} to make {what} wild" if price else f"has {what} wild for nothing"
            return f"{name} {pays}{now_shows(name, table)}."
        case happened.ChangeRank(name, old, new, price):
            if not new:
                return f"{name} could change a wild rank, but leaves them alone."
            makes = f"pays {money(price)} to make" if price else "makes"
            return f"{name} {makes} {wild_words(new)} wild in place of {wild_words(old)}, for all."
        case happened.Bids(names, amounts):
            bids = sorted(zip(names, amounts, strict=True), key=lambda bid: -bid[1])
            said = listed(f"{name} {money(cents) if cents else 'nothing'}" for name, cents in bids)
            return f"The sealed bids go into the pot: {said}." if any(amounts) else "Nobody bids, so they pick in turn."


def _bet(event: happened.Bet, table: Table) -> str:
    replies = [do(event.folded, "fold")] if event.folded else []
    replies += [do(event.called, "call")] if event.called else []
    reply = "; ".join(replies) if event.folded or len(event.called) < 2 else "All call"
    return f"{event.opener}{_why_first(event, table)} bets {money(event.amount)}. {reply}.{_secret(event, table)}"


def say_wagering(event: happened.Opens | happened.Wager | happened.Unmatched, table: Table) -> str:
    match event:
        case happened.Opens(opener):
            return f"{opener}{_why_first(event, table)} speaks first.{_secret(event, table)}"
        case happened.Unmatched(name, amount):
            return f"{name} takes back the {money(amount)} that nobody matched."
        case happened.Wager(name, move, called, added, all_in):
            return f"{name} {move}s{f' {money(added or called)}' * bool(added or called)}{', and is all in' * all_in}."


def _why_first(event: happened.Bet | happened.Opens, table: Table) -> str:
    opener = table.player(event.opener)
    if event.reason == "openers":
        return f" is the first with a pair of {rank_plural(openers_needed(table))} or better, and"
    share = table.rules.poker_share("low" if event.reason == "lowest-showing" else "high")
    hand = event.showing and table.showing(opener, share)
    cards = "" if not hand else "a wild card" if hand.wild == (True,) else called(hand)
    return {
        "first-seat": "" if opener is table.players[0] else ", the first still in,",
        "best-showing": f" has the best cards showing, {cards}, and",
        "lowest-showing": f" has the lowest cards showing, {cards}, and",
        "next-in-line": ", next in line,",
        "leader": f" leads with {cards}, and",
        "matched": "",
    }[event.reason]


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
            pays = f"pays {money(price)} to replace" if price else "replaces"
            return f"{name} {pays} {the([gave])}, and gets {the([took])} face {'up' if up else 'down'}{news}."
        case happened.Pass(name, to, cards):
            if table.this_step.name == "offer":
                return f"{name} refuses {the(cards)}."
            fate = f"passes it to {to}" if to else "refuses it. With nobody left to pass to, it is dead"
            return f"{name} is offered {the(cards)} and {fate}."
        case happened.Keep():
            return _keep(event, table, news)
        case happened.Buy(name, card, price, replacement):
            if replacement:
                return f"{name} buys {the([card])} for {money(price)}{news}. In its place comes {the([replacement])}."
            pays = f"pays {money(price)} for" if price else "takes"
            return f"{name} {pays} the deck's top card, {the([card])}{news}."


def _keep(event: happened.Keep, table: Table, news: str) -> str:
    name, card = event.player, the([event.card]) + news
    if event.pile == "auction":
        return f"{name} is left with {card}." if event.forced else f"{name} picks {card}."
    if table.this_step.name == "offer":
        return (
            f"So {name} must keep the last, {card}."
            if event.forced and table.this_step.n > 1
            else f"{name} keeps {card}."
        )
    if event.forced:
        return f"Now {name} must keep the next from the deck: {card}."
    return f"{name} keeps the card {'passed along' if event.pile == 'passed' else 'offered from the deck'}, {card}."


def _exchange(event: happened.Exchange, table: Table, news: str) -> str:
    name, gave, took, step = event.player, the(event.gave), the(event.took), table.this_step.name
    if step == "keep":
        stacks = ", and stacks the rest in the order to be turned" if table.rules.deal.total("roll") else ""
        return f"{name} throws away {gave}{stacks}."
    if step == "knock":
        source = "takes the top of the waste pile, " if event.pile == "waste" else "draws "
        after = "throws it right back" if event.gave == event.took else f"discards {gave}"
        return f"{name} {source}{took}{',' * (event.pile == 'waste')} and {after}."
    if event.pile == "table":
        return f"{name} swaps a whole hand for the widow, unseen. The old hand lies face up, as the new widow."
    if not event.took:
        return f"{name} {'wants nothing from the widow' if event.pile == 'widow' else 'stands pat'}."
    if event.pile == "widow":
        return f"{name} takes {took} from the widow, and leaves {gave}."
    if not event.gave:
        return f"{name} throws nothing away, and takes {took}."
    if UNSEEN in event.gave and len(event.gave) == len(event.took):
        return f"{name} draws {took}."
    return f"{name} throws away {gave}, and draws {took}{news}."


def say_swapping(event: happened.Swap) -> str:
    name, neighbor, gave, took = event.player, event.neighbor, the([event.gave]), the([event.took])
    if event.blocked:
        stuck = "" if event.gave is UNSEEN else f" with {gave}"
        return f"{name} asks to swap, but {neighbor} shows {took}. {name} is stuck{stuck}."
    if event.gave is UNSEEN:
        return f"{name} swaps with {neighbor or 'the deck'}."
    if not neighbor:
        return f"{name}, the dealer, throws away {gave}, and takes {took} from the deck."
    return f"{name} swaps, and gets {took}. Now {neighbor} has {gave}."


def say_betting_the_pot(event: happened.Posts, table: Table) -> str:
    posts = f"{event.player}'s posts are {the(event.cards)}."
    bet = f"the whole pot, {money(event.bet)}" if event.bet == table.pot else money(event.bet)
    return f"{posts} {event.player} bets {bet}." if event.bet else posts


def say_announcing(said: Sequence[happened.Say], table: Table) -> str:
    if said[0].field == "named":
        return f"{listed(f'{each.player} names {wild_words(each.value)}' for each in said)}."
    ways = {BOTH: "both ways", **{share.id: share.way for share in table.rules.shares}}
    return f"All declare together: {listed(f'{each.player} goes {ways[each.value]}' for each in said)}."
