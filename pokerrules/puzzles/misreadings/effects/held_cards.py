"""Mistakes about what a player's own cards do to their fortunes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pokerrules.basics.cards import JOKER, Card
from pokerrules.basics.words import a, capital, listed
from pokerrules.games.rules import Rules, still_in
from pokerrules.hands.wild import fixed_wild_cards, several_of, wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.effects.held_cards import ExtraCard, KnockOut, Redeal, Scoop
from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.baits import GOOD, WILD, Bait, any_of
from pokerrules.puzzles.misreadings.bends import afterwards, making_wild, putting_out
from pokerrules.puzzles.misreadings.defaults import overlooked
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, of_effect, taught_at


@of_effect.register
def _extra_card(effect: ExtraCard, rules: Rules) -> Iterator[Misreading]:
    is_tame = effect.triggers.isdisjoint(fixed_wild_cards(rules.standing_wild))
    if is_tame and any(share.ranking.uses_wild for share in rules.shares):
        yield Misreading(
            "bonus-card-wild",
            f"playing {listed(map(wild_words, effect.cards))} as wild",
            f"Face up, {a(effect.one)} earns an extra card. That doesn't make it wild.",
            taught_at(rules, "the-play"),
            making_wild(effect, lambda position, upshot: effect.cards),
            "wild",
            (Bait(rival=(any_of(effect.triggers).up,)),),
        )


@of_effect.register
def _knock_out(effect: KnockOut, rules: Rules) -> Iterator[Misreading]:
    one = any_of(effect.triggers)
    others = (one.up,) * (effect.count - 1)
    mistake, bait = f"letting a player stay in with {effect.so_many} showing", Bait(rival=(one.last_up, *others))
    rule = capital(f"{effect.so_many} face up put{'s' * (effect.count == 1)} a player out, whatever hand they hold.")
    yield replace(
        overlooked(effect, rules, "knockout-overlooked", mistake, "going-out", bait), rule=rule, fewest_seats=3
    )
    if "d" in rules.deal.faces:
        yield Misreading(
            "hole-card-knocks-out",
            f"putting a player out for {a(effect.one)} that is face down",
            f"Only {several_of(effect.cards)} that come face up count toward going out.",
            taught_at(rules, "going-out"),
            putting_out(
                lambda seat, now, position: sum(card in effect.triggers for card in seat.cards) >= effect.count
            ),
            "pot",
            (Bait((one.down, *others)),),
            fewest_seats=3,
        )


@of_effect.register
def _redeal(effect: Redeal, rules: Rules) -> Iterator[Misreading]:
    def wherever_it_lies(now: Now, position: Position) -> Now:
        is_held = any(not effect.triggers.isdisjoint(seat.cards) for seat in position.seats)
        return now._replace(void=True, pot_stays=True) if is_held else now

    one, it = any_of(effect.triggers), f"the {effect.one}" if len(effect.triggers) == 1 else a(effect.one)
    if rules.deal.picks_up:  # the hands no longer show what came face up
        return
    mistake, bait = f"playing on after {it} came face up", Bait(GOOD, (one.last_up,))
    yield replace(overlooked(effect, rules, "redeal-overlooked", mistake, "redeals", bait), no_winner=True)
    if "d" in rules.deal.faces:
        yield Misreading(
            "hole-card-redeals",
            f"calling off the deal for {it} face down",
            f"The deal is off only if {it} comes face up.",
            taught_at(rules, "redeals"),
            afterwards(wherever_it_lies),
            "pot",
            (Bait(rival=(one.down,)), Bait((one.down,))),
        )


@of_effect.register
def _scoop(effect: Scoop, rules: Rules) -> Iterator[Misreading]:
    def counting(others: Callable[[Seat, Now, Position], Iterable[Card]]) -> Bend:
        """`others` make up the number for a player who holds one at least."""

        def scoops(seat: Seat, now: Now, position: Position) -> bool:
            held = sum(card in effect.triggers for card in now.living(seat.cards))
            return held > 0 and held + len(now.living(tuple(others(seat, now, position)))) >= effect.count

        def change(now: Now, position: Position) -> Now:
            left = still_in(position, now)
            return now._replace(scoopers=now.scoopers or tuple(s.name for s in left if scoops(s, now, position)))

        return afterwards(change)

    def wild_cards(seat: Seat, now: Now, position: Position) -> Iterator[Card]:
        wild = (rules.wild_cards(now, seat) | {JOKER}) - effect.triggers
        return (card for card in seat.cards if card in wild and card not in seat.unpaid)

    one, address = any_of(effect.triggers), taught_at(rules, "scoops")
    mistake, nearly = f"overlooking {effect.so_many} in one hand", (one,) * (effect.count - 1)
    yield overlooked(effect, rules, "scoop-overlooked", mistake, "scoops", Bait((one, *nearly), GOOD))
    if nearly and (rules.standing_wild or rules.options.jokers or rules.deal_makes_wild):
        mistake, bait = f"letting a wild card make up {effect.so_many}", Bait(GOOD, (*nearly, WILD))
        yield Misreading("wild-card-scoops", mistake, effect.rule, address, counting(wild_cards), "pot", (bait,))
    if nearly and rules.shares_the_table:
        yield Misreading(
            "table-card-scoops",
            f"letting a table card make up {effect.so_many}",
            f"It takes {effect.so_many} among a player's own cards to take the whole pot. The table's don't count.",
            address,
            counting(lambda seat, now, position: (card for card in position.table if card in effect.triggers)),
            "pot",
            (Bait(GOOD, (*nearly, one.on_table())),),
        )
