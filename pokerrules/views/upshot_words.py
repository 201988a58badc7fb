"""What the cards do in a deal as they come up, in sentences."""

from collections.abc import Iterator

from pokerrules.basics.cards import JOKER, UNSEEN, Card, rank_of, rank_plural
from pokerrules.basics.persons import do, verb, whom
from pokerrules.basics.words import a, capital, listed
from pokerrules.hands.wild import wild_words
from pokerrules.parts.effects.demands import PayForWild
from pokerrules.play import events as happened
from pokerrules.play.table import Table
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.explain_wild import explain_wild_now
from pokerrules.views.phrases import now_shows, the, wild_only_for

Upshot = happened.WildChange | happened.Kill | happened.PotStays | happened.Out


def say(event: Upshot, before: Table, table: Table) -> str:
    match event:
        case happened.WildChange():
            return _wild_change(event, before, table)
        case happened.Kill(ranks):
            return _kill([rank_of(rank) for rank in ranks], table)
        case happened.PotStays(upshot) if upshot.void and upshot.trigger:
            return f"{capital(the([upshot.trigger.card]))} calls off the deal."
        case happened.PotStays(upshot):
            return list(upshot.effect.explain(upshot))[-1]  # any who went out on the way have had their sentence
        case happened.Out(name, reason):
            ran_out = f"{do(name, 'have')} no cards left to turn, and {verb(name, 'drop')} out."
            return ran_out if reason == "out-of-cards" else _out(name, table)


def _out(name: str, table: Table) -> str:
    upshot = next(each for each in table.now.upshots if name in each.out)
    at = upshot.out.index(name)
    return " ".join(
        upshot.effect.explain(upshot._replace(out=(name,), cards=upshot.cards[at : at + 1], pot_stays=False))
    )


def _kill(ranks: list[int], table: Table) -> str:
    seen = {each.name: each.shown if table.rules.deal.is_played_blind else each.cards for each in table.still_in}
    lost = {name: dead for name, cards in seen.items() if (dead := [card for card in cards if card.rank in ranks])}
    losses = (
        f"{whom(name) if at else do(name, 'lose', opens=False)} {the(lost[name])}" for at, name in enumerate(lost)
    )
    return f"That kills the {listed(map(rank_plural, ranks))}{': ' * bool(lost)}{'; '.join(losses)}."


def _wild_change(event: happened.WildChange, before: Table, table: Table) -> str:
    rules, upshot = table.rules, event.upshot
    is_one_card = not table.this_step.kind.together
    if upshot.trigger and upshot.waiting:
        return _trigger(event, before, table)
    if upshot.trigger and upshot.cards and upshot.wild and is_one_card:
        words = f"It follows the {upshot.effect.one}, so {wild_words(upshot.wild[0])} are wild for everyone."
    else:
        words = " ".join(explain_wild_now(rules, event.now._replace(upshots=(upshot,))))
    return " ".join([words, *(wild_only_for(rules) if upshot.wild else [])])


def _trigger(event: happened.WildChange, before: Table, table: Table) -> str:
    deal, standing = table.rules.deal, (*event.now.wild, *table.rules.always_wild)
    ended = listed(wild_words(entry) for entry in before.now.wild if entry not in standing)
    had = [each.owner for each in table.ever_exposed]
    has_more = not deal.keeps_order or any(had.count(each.name) < deal.exposures.count("u") for each in table.still_in)
    sequel = "the next up card will set the wild rank" if has_more else "no up card is left to follow it"
    sequel = f"{ended} stop being wild, and {sequel}" if ended else sequel
    return f"{capital(a(event.upshot.effect.one))}! {capital(sequel)}."


def news(name: str, card: Card, before: Table, table: Table) -> str:
    """What a card that has just come face up does for its owner, to end a sentence with."""
    rules, player = table.rules, table.player(name)
    if rules.is_race:
        return ""
    if card.rank in table.now.dead:
        return ", a dead card"
    if table.this_step.kind.grows:
        if UNSEEN in player.cards:
            return ""
        hands = (rules.best_hand(table.position(), table.now, player.seat, share) for share in rules.shares)
        made = listed(dict.fromkeys(called(hand) for hand in hands if hand), "or")
        return f", for {made}" if made else ""
    if any(isinstance(each, PayForWild) for each in rules.demands((card,), table.now)):  # it may yet go unpaid
        return ""
    shows = now_shows(name, table)
    if (card is JOKER and any(share.ranking.uses_wild for share in rules.shares)) or card in table.wild_for_all():
        return f", a wild card{',' * bool(shows)}{shows}"
    was, hand = before.showing(before.player(name)), table.showing(player)
    return f",{shows}" if shows and was and hand and was.class_id != hand.class_id else ""


def own_wild_ranks(before: Table, after: Table) -> Iterator[str]:
    rules = after.rules
    if rules.deal.is_played_blind:  # nobody knows theirs yet
        return
    changes = []
    for player in (each for each in after.still_in if UNSEEN not in each.cards):
        old, new = (rules.personal_ranks(each.player(player.name).seat, each.now) for each in (before, after))
        for entry, rank in new.items():
            if rank and rank != old.get(entry):
                lost = f" in place of {rank_plural(old[entry])}" if old.get(entry) else ""
                changes.append((rank_plural(rank), f"for {whom(player.name)}{lost}"))
    if changes:
        said = [f"{rank} {'' if at else 'are now wild '}{owner}" for at, (rank, owner) in enumerate(changes)]
        is_long = any(" in place of " in owner for _, owner in changes)
        yield f"{capital('; '.join(said) if is_long else listed(said))}."
