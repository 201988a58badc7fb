"""Deals for the tests, stacked so that one thing happens."""

from random import Random

from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import UNSEEN
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.option_text import read_options
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import Stack, play


def rules(game, **options):
    return rules_for(find_game(game), read_options(options))


def cards(text):
    return [None if card is UNSEEN else card for card in parse_cards(text)]


def stacked(game, *hands, table="", top="", options=None, pat=True, **choices):
    """Nobody folds, unless one of `choices`, each a method of Choices, says so."""
    scripted = type("Scripted", (Choices,), choices)(Random(0), folding=False, pat=pat)
    stack = Stack([cards(hand) for hand in hands], cards(table), cards(top))
    return play(rules(game, **options or {}), len(hands), scripted, stack, watched=True)


def of_kind(played, kind):
    return [event for event in played.events if isinstance(event, kind)]
