"""What the builder of games asks as a dealer works. A `draft` is as its script keeps it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from time import perf_counter
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules
from pokerrules.house.building import surprise as surprises
from pokerrules.house.building.draft import Draft
from pokerrules.house.building.faults import Fault, fault_in, fixes_for
from pokerrules.house.building.likeness import likeness
from pokerrules.house.document import read_house, read_own_game, write_own_game
from pokerrules.house.house import House, OwnGame
from pokerrules.house.links import game_link
from pokerrules.house.recipe_file import read_recipe_file
from pokerrules.house.summary import from_the_house
from pokerrules.options.declared import DEFAULTS, LISTS, value_of
from pokerrules.parts.option_text import read_options
from pokerrules.play.trial import Trial
from pokerrules.views.choices import game_choices, variations_of
from pokerrules.views.night import head_count
from pokerrules.views.own_game import preview
from pokerrules.views.trial_words import method, warnings

_SLICE = 0.02  # seconds, for which a trial may keep the next answer waiting


def answer(draft: dict[str, Any], shared: object = None) -> dict[str, Any]:
    """All that the page shows of a draft. `shared` is the house's options for all games.

    With no `start`, the game is in words only.
    """
    words = {"name": draft["name"], "notes": draft.get("notes", "")}
    if draft["start"] is None:
        if not words["notes"].strip():
            return {"fault": Fault("Say how it is played.", is_unfinished=True)._asdict()}
        return _finished(read_own_game(words))
    house = read_house({"options": shared})
    built = Draft(
        find_game(draft["start"]),
        read_options(draft.get("options")),
        draft.get("edits", {}),
        draft.get("leads", Draft.leads),
        house.options,
    )
    if fault := fault_in(built, words["name"]):
        fixes = [
            {"label": label, "changes": {"options": mended.options, "edits": mended.edits, "leads": mended.leads}}
            for label, mended in fixes_for(built, fault)
        ]
        return {"sections": built.shown, "form": _form(house, built, None), "fault": fault._asdict(), "fixes": fixes}
    alone = read_own_game(words | built.written)
    game = replace(alone, house_options=house.options)
    return {
        **_finished(game),
        "sections": built.shown | {"said": _said(game.rules)},
        "form": _form(house, built, game),
        "preview": preview(game),
        "players": head_count(game.rules),
        "house": from_the_house(game) if house.options else [],
        "likenesses": [likeness(game.rules), likeness(alone.rules)],
    }


def _finished(game: OwnGame) -> dict[str, Any]:
    return {"game": write_own_game(game.complete), "link": game_link(game)}


def _said(rules: Rules) -> dict[str, list[str]]:
    """A line for each share and each effect, in the recipe's order."""
    effects = [replace(each, options=rules.options, layout=rules.layout) for each in rules.recipe.effects]
    return {
        "shares": [capital(share.winner) for share in rules.shares],
        "effects": [each.among(effects).rule for each in effects],
    }


def _form(house: House, draft: Draft, game: OwnGame | None) -> dict[str, Any]:
    """The settings to show. Those of a draft that can't be played are those of the game that it started from."""
    deal, chosen = (game.deal, game.options) if game else (draft.start, {})
    form = game_choices(house, deal, chosen)
    shown = dict.fromkeys([*form["shown"], *draft.options])
    # A recipe holds some of the dealer's options, which must not pass for what it plays when left alone.
    held = [id for id in draft.options if id in deal.options and id not in LISTS]
    return form | {
        "shown": [id for id in shown if id != "split" or id in draft.options or len(draft.sections["shares"]) == 1],
        "usual": form["usual"] | {id: draft.built_in.get(id, value_of(DEFAULTS, id)) for id in held},
        "builtIn": form["builtIn"] | {"wild": draft.built_in.get("wild", [])},
        "variations": variations_of(draft.start),
        "cautions": form["cautions"] if game else [],
    }


def trial(game: object) -> dict[str, Any] | None:
    """Plays on for a moment. None until all its deals have been played; other calls are answered in between."""
    tried, playing = _trial(json.dumps(game))
    if tried.rules.series:
        return {"warnings": [], "note": "No one hand decides this pot, so it gets no trial deals."}
    until = perf_counter() + _SLICE
    if any(perf_counter() > until for _ in playing):
        return None
    said = list(warnings(tried))
    return {"warnings": said, "note": "It plays well. " * (not said) + method(tried)}


@lru_cache(maxsize=4)
def _trial(game: str) -> tuple[Trial, Iterator[None]]:
    tried = Trial(read_own_game(json.loads(game)).rules)
    return tried, tried.run()


def surprise(seed: int) -> dict[str, Any]:
    return _as_a_draft(surprises.surprise(seed))


def open_file(content: list[int]) -> dict[str, Any]:
    return _as_a_draft(dict(read_recipe_file(bytes(content))))


def _as_a_draft(recipe: dict[str, Any]) -> dict[str, Any]:
    game = find_game(recipe)
    if not game.recipe.deal.steps:
        raise PokerError("bad-recipe", "This recipe has no deal, so the builder can't start from it.")
    own = read_own_game({"name": game.name, "recipe": recipe, "notes": game.summary})
    kept = {key: value for key, value in write_own_game(own)["recipe"].items() if key != "summary"}
    return {"name": own.name, "notes": own.notes, "start": kept}
