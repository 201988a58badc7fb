"""What holds for any recipe at all: it is refused, or it can be played, judged by both engines, and drawn."""

import json
import re
from random import Random
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from pokerrules import PokerError
from pokerrules.games.call import call
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.effects import EFFECTS
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.steps import KINDS
from pokerrules.play.dealer import check_players
from pokerrules.views.commentary import commentary
from pokerrules.views.diagram import diagram_svg
from pokerrules.views.form import form_of
from pokerrules.views.position import position_view
from pokerrules.views.verdict import verdict_view
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import usual_winners
from tests.differences import differences, is_quick
from tests.play.deals import check_deal
from tests.random_recipes import random_deal, random_recipe, random_rules, recipe_request

randoms = st.randoms(use_true_random=True)
BROKEN = re.compile(r"[{}]|  | [.,:;]|\.\.|None|^[^A-Z]|[^.]$")


def examples(times):
    return settings(max_examples=settings().max_examples * times)


def draw_everything(played):
    rules, outcome = played.table.rules, played.outcome
    for words in (call(rules), *(moment.words for moment in commentary(played))):
        assert not BROKEN.search(words.replace("the <other>", "The other")), words
    assert ElementTree.fromstring(diagram_svg(rules)).findall(".//{*}text")
    assert json.dumps([form_of(rules), played.to_json()])
    held = {card.text for seat in outcome.left for card in seat.cards}
    assert held <= set(re.findall('data-card="(..)"', position_view(rules, outcome.position, show_wild=True)))
    for view in (verdict_view(outcome, pot=True), walkthrough(rules, 0, tries=1), usual_winners(rules, 1)):
        assert "<other>" not in view and "None" not in view


def test_random_recipes_reach_every_part():
    rng = Random(0)
    found = [random_rules(rng) for _ in range(400)]
    assert {step.name for rules in found for step in rules.deal.steps} == set(KINDS)
    assert {type(share.ranking) for rules in found for share in rules.shares} >= set(RANKINGS)
    assert {type(effect) for rules in found for effect in rules.effects} >= set(EFFECTS)


@examples(8)
@given(randoms)
def test_a_recipe_is_refused_or_the_judge_accepts_its_deals(rng):
    try:
        rules = rules_for(find_game(random_recipe(rng)))
        check_players(rules, 2)
    except PokerError as error:
        assert error.message.endswith((".", "?"))
    else:
        check_deal(random_deal(rng, rules, watched=True))


@examples(3)
@given(randoms)
def test_both_engines_agree_on_any_recipe(rng):
    while not is_quick(request := recipe_request(rng), most=1):
        pass
    assert differences(request) == {}, request


@examples(2)
@given(randoms)
def test_every_view_draws_any_deal(rng):
    draw_everything(random_deal(rng, watched=True))
