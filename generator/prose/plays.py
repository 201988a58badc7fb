"""Claims that written pages make about the play of a hand. The dealer plays each one out."""

from collections.abc import Sequence
from random import Random

from generator.prose.claims import FalseClaim, figure
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import STANDARD_PACK, UNSEEN
from pokerrules.basics.words import capital, number
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.options.declared import Options
from pokerrules.parts.position import Position, Seat
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import NAMES, Stack, play
from pokerrules.puzzles.betting_round import Betting, betting_steps, turn_in
from pokerrules.puzzles.kinds.betting import WhatMayBeDone, WhoOpens
from pokerrules.puzzles.kinds.kind import Scene
from pokerrules.views.cards import Shown, felt, row, seat
from pokerrules.views.chips import own_felt
from pokerrules.views.markup import Html

_PLAYERS = 3


def speaks_first(opener: str, dealer: str, caption: str = "") -> Html:
    """Of four players who show no cards, this one opens when that one deals."""
    at = NAMES.index(dealer) + 1
    scene = _round_of([*NAMES[at:4], *NAMES[:at]])
    if (truly := WhoOpens().answer(scene)) != opener:
        raise FalseClaim(f"{opener} is said to open when {dealer} deals, but {truly} does.")
    return figure(own_felt(WhoOpens(), scene, True), caption)


def betting(said: str, costs: int, may_raise: bool = True, caption: str = "") -> Html:
    """Three players may say this, in turn, as in "bet 10, raise 5, fold". Staying in then costs the next so much."""
    scene, script = _round_of(NAMES[:_PLAYERS]), [each.split() for each in said.split(", ")]
    assert scene.betting
    so_far = scene.betting._replace(opener=NAMES[0])
    turn = turn_in(scene.rules, scene.position, so_far)
    for move, *added in script:
        cents = None if move == "fold" or not turn else turn.owed + sum(map(int, added))
        so_far = so_far._replace(moves=(*so_far.moves, cents))
        turn = turn_in(scene.rules, scene.position, so_far)
    if not turn or [each.move for each in turn.said] != [move for move, *_ in script]:
        raise FalseClaim(f"“{said}” can't be said in a round of betting, or ends it.")
    if (turn.owed, bool(turn.terms.more)) != (costs, may_raise):
        raise FalseClaim(
            f"After “{said}” it costs {turn.owed}, and a raise is {'' if turn.terms.more else 'not '}allowed."
        )
    asked = scene._replace(hero=NAMES.index(turn.player.name), betting=so_far)
    return figure(own_felt(WhatMayBeDone(), asked, False), caption)


def _round_of(names: Sequence[str]) -> Scene:
    """From the dealer's left."""
    rules = rules_for(find_game("straight-poker"))
    position = Position(tuple(Seat(name, (UNSEEN,) * 5, (True,) * 5) for name in names))
    return Scene(rules, position, betting=Betting(betting_steps(rules)[0]))


def draws(cards: str, throws: str, takes: str, class_id: str, caption: str = "") -> Html:
    """In Five-Card Draw a sensible player throws just these away, and what they take makes that class."""
    held, thrown, taken = map(parse_cards, (cards, throws, takes))
    rules, choices = rules_for(find_game("five-card-draw")), Choices(Random(0), folding=False)
    left = play(rules, 2, choices, Stack([held + taken])).table.players[0].cards
    after = [*(card for card in held if card not in thrown), *taken]
    if sorted(left) != sorted(after):
        raise FalseClaim(f"{cards} is said to throw {throws or 'nothing'}, but ends as {' '.join(map(str, left))}.")
    made = high_ladder(Options()).best(holding(after))
    if made.class_id != class_id:
        raise FalseClaim(f"{cards} is said to draw to {class_id}, but it makes {made.class_id}.")
    before = seat("You hold", row(Shown(card, dim=card in thrown, note="throw" * (card in thrown)) for card in held))
    drawn = row(Shown(card, note="new" * (card in taken)) for card in after)
    return figure(felt(before if thrown else None, seat(capital(made.name), drawn)), caption)


def outs(cards: str, class_id: str, count: int, caption: str = "") -> Html:
    """Just so many cards would make these four a hand of that class."""
    held, ladder = parse_cards(cards), high_ladder(Options())
    others = (card for card in sorted(STANDARD_PACK, reverse=True) if card not in held)
    fills = [card for card in others if ladder.best(holding([*held, card])).class_id == class_id]
    if len(fills) != count:
        raise FalseClaim(f"{count} cards are said to make {cards} {class_id}, but {len(fills)} do.")
    places = seat("You keep", row([*held, UNSEEN])), seat(f"And hope for one of {number(count)}", row(fills))
    return figure(felt(places), caption)
