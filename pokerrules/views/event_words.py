"""Each event of a deal in a sentence."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pokerrules.basics.cards import JOKER, RANK_NAMES, Card, rank_plural
from pokerrules.basics.words import a, capital, counted, listed, money, number
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.play import events as happened
from pokerrules.play.events import Event
from pokerrules.play.table import Player, Table
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.explain_wild import explain_wild_now
from pokerrules.views.verdict import headline


def say(event: Event, before: Table, table: Table) -> str:  # noqa: C901 (a case an event)
    """`before` and `table` are the table before and after the event."""
    match event:
        case happened.Shuffle(hand, reshuffle):
            if reshuffle:
                return "The pack is running out, so the earlier discards are shuffled to go under it."
            again = f"Hand {hand}. There is {money(table.pot)} in the pot, so everyone is dealt in again."
            return again if hand > 1 else f"{table.players[-1].name} shuffles and deals."
        case happened.Pay():
            return _pay(event, table)
        case happened.DealCard():
            return _deal(event, before, table)
        case happened.Turn(name, card):
            return f"{name} turns {_the([card])}{_news(name, card, before, table)}."
        case happened.Reveal():
            return _reveal(event, table)
        case happened.Bet():
            return _bet(event, table)
        case happened.WildChange():
            return _wild_change(event, before, table)
        case happened.BuyWild(name, card, bought, price):
            if bought:
                return f"{name} pays {money(price)} to make it wild{_shows(name, table)}."
            return f"{name} won't pay {money(price)}, so it is only {a(RANK_NAMES[card.rank])}."
        case happened.ChangeRank(name, old, new, price):
            if not new:
                return f"{name} could change a wild rank, but leaves them alone."
            return f"{name} pays {money(price)} to make {wild_words(new)} wild in place of {wild_words(old)}, for all."
        case happened.Out(name, reason):
            if reason == "out-of-cards":
                return f"{name} has no cards left to turn, and drops out."
            return " ".join(
                line
                for each in table.now.upshots
                if name in each.out
                for line in each.effect.explain(each._replace(out=(name,)))
            )
        case happened.Exchange():
            return _exchange(event, table)
        case happened.Pass(name, to, cards):
            fate = f"passes it to {to}" if to else "refuses it. With nobody left to pass to, it is dead"
            return f"{name} is offered {_the(cards)} and {fate}."
        case happened.Keep(name, card, pile, forced):
            if forced:
                return f"Now {name} must keep the next from the pack: {_the([card])}."
            return f"{name} keeps {_the([card])}, {'passed along' if pile == 'passed' else 'offered from the pack'}."
        case happened.Lead(name, _):
            return "That is the highest card yet." if table.rules.is_race else f"{name} takes the lead."
        case happened.Replay(without):
            return f"After a fold, the cards are turned back, and turned again without {listed(without)}."
        case happened.Match(name, card, holder, dead):
            if dead:
                return f"{capital(_the([card]))} is set aside: {rank_plural(card.rank)} died when {holder} folded."
            count = sum(each.rank == card.rank for each in _player(holder, table).cards)
            goes = f"{name} gets {_the([card])}" if name == holder else f"{name}'s {card.symbol} goes to {holder}"
            return f"{goes}, {'and' if name == holder else 'who'} now has {number(count)} {rank_plural(card.rank)}."
        case happened.Knock(name):
            return f"{name} knocks, so everyone else has one more turn."
        case happened.ShowAll(reason):
            return f"{'The stock has run out' if reason == 'empty-stock' else 'Ten rounds have gone by'}, so all show."
        case happened.HoldOrDrop(held, dropped):
            both = f"{_do(held, 'hold')}; {_do(dropped, 'drop')}"
            return f"One, two, three! {both if held and dropped else 'Everybody holds' if held else 'Nobody holds'}."
        case happened.Settle(outcome):
            paid = listed(f"{name} takes {money(cents)}" for name, cents in outcome.payouts.items())
            return f"{headline(outcome)} {paid}." if paid else headline(outcome)
        case happened.Lay() | happened.Say():
            return say_together([event], table)
        case _:
            return ""


def say_together(run: Sequence[Event], table: Table) -> str:
    """Events of one kind that happen all at once."""
    if passes := [each for each in run if isinstance(each, happened.Pass)]:
        each_one = "; ".join(f"{each.player} gives {each.to} {_the(each.cards)}" for each in passes)
        return f"Everyone passes {number(len(passes[0].cards))} to the left. {each_one}."
    if turns := [each for each in run if isinstance(each, happened.Turn)]:
        return f"All turn a card together: {listed(f'{each.player} {_the([each.card])}' for each in turns)}."
    if said := [each for each in run if isinstance(each, happened.Say)]:
        if said[0].field == "named":
            return f"{listed(f'{each.player} names {wild_words(each.value)}' for each in said)}."
        ways = {"high": "high", "low": "low", "both": "both ways"}
        return f"All declare together: {listed(f'{each.player} goes {ways[each.value]}' for each in said)}."
    if turned := [card for each in run if isinstance(each, happened.Reveal) for card in each.cards]:
        return _reveal(happened.Reveal("table", tuple(turned)), table)
    dealt = Counter(each.player for each in run if isinstance(each, happened.DealCard))
    words = f"{capital(counted(max(dealt.values(), default=0), 'card'))} each, face down"
    if table.face_down:
        piles = {"table": "the table", "extra-hand": "the extra hand", "widow": "the widow"}
        pile = next((piles[each.pile] for each in run if isinstance(each, happened.Lay)), None)
        place = f"the {table.rules.layout.name}" if table.rules.layout.centre else pile
        words += f", and {number(len(table.face_down))} to {place}" if pile else ""
    return f"{words}.{' Nobody may look.' if is_played_blind(table) else ''}"


def is_played_blind(table: Table) -> bool:
    return any(step.name in ("turn-to-beat", "beat-the-card") for step in table.rules.deal.steps)


def _pay(event: happened.Pay, table: Table) -> str:
    who, price = listed(event.players), money(event.each)
    return {
        "ante": f"Everyone antes {price}." if len(event.players) > 1 else f"The dealer alone antes, {price}.",
        "stake": f"Each adds a stake of {price}.",
        "blind": f"Before any cards are dealt, {who} bets {price} blind.",
        "straddle": f"{who} straddles, doubling it to {price}.",
        "penalty": "",  # the verdict has said so
    }[event.reason]


def _deal(event: happened.DealCard, before: Table, table: Table) -> str:
    name, card, way = event.player, _the([event.card]), "up" if event.up else "down"
    news = _news(name, event.card, before, table) if event.up else ""
    if event.reason == "bonus":
        earned = f"The {RANK_NAMES[_player(name, before).shown[-1].rank]} earns an extra card"
        if not event.up and is_played_blind(table):
            return f"{earned}, which {name} adds to the unseen pile."
        return f"{earned}, and {name} takes it face {way}: {card}{news}."
    if event.reason == "chosen":
        return f"{name} asks for the last card face {way}, and gets {card}{news}."
    return f"{name} gets {card} face up{news}."


def _news(name: str, card: Card, before: Table, table: Table) -> str:
    """What a card that has just come face up does for its owner."""
    rules, player = table.rules, _player(name, table)
    is_wild = card is JOKER or card in table.wild_for_all()
    if rules.is_race or (is_wild and rules.has_paid_wild_cards):
        return ""
    now = rules.now(table.position())
    if now.wild != table.now.wild or any(each.waiting for each in now.upshots) or name in now.out:
        return ""  # something more is about to be said
    if is_wild:
        return f", a wild card{',' * bool(_shows(name, table))}{_shows(name, table)}"
    was, hand = before.showing(_player(name, before)), table.showing(player)
    return _shows(name, table) if was and hand and was.class_id != hand.class_id else ""


def _shows(name: str, table: Table) -> str:
    hand = table.showing(_player(name, table))
    return f" and now shows {called(hand)}" if hand and hand.class_id != "high-card" else ""


def _reveal(event: happened.Reveal, table: Table) -> str:
    cards, rules = _the(event.cards), table.rules
    if event.pile == "common":
        return f"The pack can't go round, so {cards} is turned up for everyone to use."
    if event.pile == "centre":
        return f"That makes a pair, so {cards} is dealt to the centre."
    if event.pile == "widow":
        return f"Nobody takes the widow, so the dealer turns it up: {cards}."
    if event.pile == "extra-hand":
        news = "Bad news." if rules.now(table.position()).pot_stays else "No harm there."
        return f"The extra hand is turned up: {cards}. {news}"
    if rules.layout.spot_names:
        return (
            f"The {rules.layout.spot_names[len(table.face_up) - 1]} card of the {rules.layout.name} is turned: {cards}."
        )
    return f"{capital(cards)} {'are' if len(event.cards) > 1 else 'is'} turned up on the table."


def _bet(event: happened.Bet, table: Table) -> str:
    opener = _player(event.opener, table)
    hand = event.showing and table.showing(
        opener, table.rules.poker_share("low" if event.reason == "lowest-showing" else "high")
    )
    cards = "" if not hand else "a wild card" if hand.wild == (True,) else called(hand)
    why = {
        "first-seat": "" if opener is table.players[0] else ", the first still in,",
        "best-showing": f" has the best cards showing, {cards}, and",
        "lowest-showing": f" has the lowest cards showing, {cards}, and",
        "next-in-line": ", next in line,",
        "leader": f" leads with {cards}, and",
        "matched": "",
    }[event.reason]
    replies = [_do(event.folded, "fold")] if event.folded else []
    replies += [_do(event.called, "call")] if event.called else []
    reply = "; ".join(replies) if event.folded or len(event.called) < 2 else "All call"
    return f"{event.opener}{why} bets {money(event.amount)}. {reply}.{_secret(event, table)}"


def _secret(event: happened.Bet, table: Table) -> str:
    is_first = all(step.name != "bet" for step in table.rules.deal.steps[: table.step])
    has_secrets = any(entry in PERSONAL for entry in table.rules.always_wild)
    told = is_first and has_secrets and event.reason.endswith("showing")
    return " A player's own wild rank is a secret, so it doesn't count in who opens." * told


def _wild_change(event: happened.WildChange, before: Table, table: Table) -> str:
    rules, upshot = table.rules, event.upshot
    was = [entry for entry in before.now.wild if entry not in event.now.wild]
    ended = f"{capital(listed(map(wild_words, was)))} stop being wild" if was else ""
    if upshot.waiting:
        up_cards = sum(len(player.shown) < rules.deal.faces.count("u") for player in table.still_in)
        sequel = "the next up card will set the wild rank" if up_cards else "no up card is left to follow it"
        return f"{capital(a(upshot.effect.one))}! {f'{ended}, and {sequel}' if ended else capital(sequel)}."
    if upshot.trigger and upshot.cards and upshot.wild:
        return f"It follows the {upshot.effect.one}, so {wild_words(upshot.wild[0])} are wild for everyone."
    return " ".join(explain_wild_now(rules, event.now._replace(upshots=(upshot,))))


def _exchange(event: happened.Exchange, table: Table) -> str:
    name, gave, took = event.player, _the(event.gave), _the(event.took)
    step = table.rules.deal.steps[table.step].name
    if step == "keep":
        stacks = ", and stacks the rest in the order to be turned" if table.rules.deal.total("roll") else ""
        return f"{name} throws away {gave}{stacks}."
    if step == "knock":
        source = "takes the top of the waste pile, " if event.pile == "waste" else "draws "
        after = "throws it straight away" if event.gave == event.took else f"discards {gave}"
        return f"{name} {source}{took}{',' * (event.pile == 'waste')} and {after}."
    if event.pile == "table":
        return f"{name} swaps a poor hand for the widow, unseen. The old hand lies face up, as the new widow."
    if not event.took:
        return f"{name} {'wants nothing from the widow' if event.pile == 'widow' else 'stands pat'}."
    if event.pile == "widow":
        return f"{name} takes {took} from the widow, and leaves {gave}."
    return f"{name} throws away {gave}, and draws {took}." if event.gave else f"{name} keeps all, and takes {took}."


def _player(name: str, table: Table) -> Player:
    return next(player for player in table.players if player.name == name)


def _the(cards: Iterable[Card]) -> str:
    return f"the {listed(card.symbol for card in cards)}"


def _do(names: Sequence[str], verb: str) -> str:
    return f"{listed(names)} {verb}{'s' * (len(names) == 1)}"
