"""Deals for the tests, stacked so that one thing happens."""

from collections import Counter
from random import Random

from pokerrules import judge
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import UNSEEN
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.packs import full_pack
from pokerrules.parts.option_text import read_options
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import Stack, play
from pokerrules.play.events import Settle
from pokerrules.showdown.request import write_request
from pokerrules.showdown.verdict import verdict_of


def rules(game, **options):
    return rules_for(find_game(game), read_options(options))


def cards(text):
    return [None if card is UNSEEN else card for card in parse_cards(text)]


def stacked(game, *hands, table="", top="", options=None, pat=True, **choices):
    """Nobody folds, unless one of `choices`, each a method of Choices, says so."""
    scripted = type("Scripted", (Choices,), choices)(Random(0), folding=False, pat=pat)
    stack = Stack([cards(hand) for hand in hands], cards(table), cards(top))
    played = play(rules(game, **options or {}), len(hands), scripted, stack, watched=True)
    check_deal(played)
    return played


def of_kind(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def always(answer):
    return lambda *_: answer


def check_deal(played):
    """No card or cent is lost, and at each showdown the judge, given only its request, sees what the dealer saw."""
    chosen = played.table.rules
    pack = Counter(full_pack(chosen.options))
    for event, table in zip(played.events, played.scenes, strict=True):
        held = [card for player in table.players for card in player.cards]
        middle = [*table.face_down, *table.face_up, *table.on_offer, *table.for_sale, *table.widow, table.common]
        assert Counter([*table.pack, *table.discards, *filter(None, middle), *held]) == pack
        assert table.pot >= 0 and table.pot + sum(player.net for player in table.players) == 0
        if isinstance(event, Settle):
            outcome, request = event.outcome, write_request(event.outcome.rules, event.outcome.position)
            assert judge(request).to_json() == verdict_of(outcome).to_json(), request
            assert table.pot == outcome.carried and outcome.now.void == table.now.void, request
            if outcome.scores and not chosen.is_race:
                assert [seat.name for seat in outcome.left] == [player.name for player in table.still_in], request
                assert set(outcome.now.wild) == set(table.now.wild), request
