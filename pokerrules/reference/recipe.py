"""The recipe that a request calls, once `like`, variations, options and forms have had their say."""

import tomllib
from functools import lru_cache
from importlib.resources import files

from pokerrules.reference.faces import slots_dealt
from pokerrules.reference.notation import Json, cards_in, in_brackets, listed

LIST_OPTIONS = ("wild", "freaks", "variations")


@lru_cache(maxsize=64)
def game_data(game_id: str) -> Json:
    return tomllib.loads((files("pokerrules") / "games" / "data" / f"{game_id}.toml").read_text(encoding="utf-8"))


def added(options: Json, more: Json) -> Json:
    """Lists grow; any other option is replaced."""
    return {**options, **more, **{key: listed(options.get(key)) + listed(more.get(key)) for key in LIST_OPTIONS}}


def changed(recipe: Json, changes: Json) -> Json:
    options = {
        key: value for key, value in recipe.get("options", {}).items() if key != "split" or "shares" not in changes
    }
    return {**recipe, **changes, "options": added(options, changes.get("options", {}))}


def written_out(game: str | Json) -> Json:
    recipe = game_data(game) if isinstance(game, str) else game
    parent = written_out(recipe["like"]) if "like" in recipe else {}
    forms = [] if "deal" in recipe else parent.get("forms", [])
    rounds = [] if "deal" in recipe else parent.get("rounds", [])
    return changed({**parent, "forms": forms, "rounds": rounds, "variations": []}, recipe)


def varied(recipe: Json, asked: Json) -> Json:
    chosen = added(recipe["options"], asked)["variations"]
    for variation in recipe.get("variations", []):
        if variation.get("id") in chosen:
            recipe = changed(recipe, variation)
    return changed(recipe, {"options": asked})


def shows_stud(hand: str, draw_deal: str) -> bool:
    return ("[" in hand and not all(in_brackets(hand))) or len(cards_in(hand)) > len(slots_dealt(draw_deal))


def in_its_form(recipe: Json, hands: list[str]) -> Json:
    """A game with two forms is draw, unless the option or the cards say stud."""
    stud = any(shows_stud(hand, recipe.get("deal", "")) for hand in hands)
    options = {"form": "stud" if stud else "draw", **recipe["options"]}
    for form in recipe["forms"]:
        if all(options.get(key) == value for key, value in form["when"].items()):
            return {**recipe, **form}
    return recipe


def in_its_round(recipe: Json, players: list[Json]) -> Json:
    """The first round that gives as many cards as the holders have. No freak counts where no straight does."""
    holders = [player for player in players if not player.get("folded")] or players
    held, deal = max(len(cards_in(player["cards"])) for player in holders), ""
    for options, more in zip(recipe["rounds"], recipe["deal"].split("{hold-or-drop}"), strict=False):
        deal += more
        if len(slots_dealt(deal)) >= held:
            found = changed(recipe, {"deal": deal, "options": options})
            is_plain = options.get("hand-size", 5) < 5 or options.get("straights-and-flushes") is False
            return {**found, "options": {**found["options"], "freaks": []}} if is_plain else found
    return recipe


def read_recipe(request: Json) -> Json:
    recipe = varied(written_out(request.get("game", "custom")), request.get("options", {}))
    recipe = in_its_form({"deal": "", "effects": [], **recipe}, [player["cards"] for player in request["players"]])
    return in_its_round(recipe, request["players"])
