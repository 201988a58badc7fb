"""Telling that two sets of rules are one game, however each is stated."""

import json
import zlib
from dataclasses import fields
from typing import Any

from pokerrules.games.catalogue import all_games
from pokerrules.games.live_options import acting_on, acts
from pokerrules.games.rules import Rules, rules_for
from pokerrules.options.declared import LISTS, OPTIONS, Options, value_of
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.shares import Share

_SAID_BY_THE_PARTS = ("split", "use", "low-limit", "centre-in-low", "variations", "form", "draw")
_NO_RULE_OF_PLAY = ("layout", "line_words", "laid_face_down", "most_players")
_COMPARED_APART = ("deal", "lines", "shares", "effects")


def likeness(rules: Rules) -> str:
    """Short, and the same in CPython and the browser. Names, prices and how the cards lie are no part of it."""
    skipped = (*_NO_RULE_OF_PLAY, *_COMPARED_APART)
    of_shares = {id for share in rules.shares for id in share.ranking.heeds}
    whole = [
        str(rules.deal),
        sorted(json.dumps(_share(share, rules)) for share in rules.shares),
        sorted(json.dumps(_effect(effect)) for effect in rules.effects),
        _values(rules.options, [id for id in OPTIONS if id not in of_shares and acts(id, rules)]),
        [str(getattr(rules.recipe, each.name)) for each in fields(rules.recipe) if each.name not in skipped],
    ]
    text = json.dumps(whole).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def _share(share: Share, rules: Rules) -> list[Any]:
    table = range(1, rules.deal.total("table") + 1)
    lines = [] if share.source != "any" else [table] if share.lines is None else share.lines
    return [
        share.winner,
        share.ranking.rules,
        share.source == "hole" and "u" in rules.deal.exposures,
        share.own,
        sorted({tuple(sorted(line)) for line in lines if line}),
        _values(share.options, list(acting_on(share, rules))),
    ]


def _effect(effect: Effect) -> list[Any]:
    answers = {key: getattr(effect, key, None) for key in effect.keys}
    return [
        effect.on,
        effect.do,
        {key: sorted(each) if isinstance(each, tuple) else each for key, each in answers.items()},
    ]


def _values(options: Options, ids: list[str]) -> dict[str, Any]:
    values = {id: value_of(options, id) for id in sorted(ids) if id not in _SAID_BY_THE_PARTS and not OPTIONS[id].bill}
    return {id: sorted(value) if id in LISTS else value for id, value in values.items()}


def book_likenesses() -> dict[str, tuple[str, str]]:
    """For each: a game's id, and words that complete "A table that plays ..." if it is a variation of that game."""
    found: dict[str, tuple[str, str]] = {}
    for game in all_games():
        found.setdefault(likeness(rules_for(game)), (game.id, ""))
    for game in all_games():
        for variation in game.variations:
            found.setdefault(likeness(rules_for(game, variation.options)), (game.id, variation.name))
    return found
