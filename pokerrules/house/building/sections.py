"""A recipe in the builder's sections, and those sections as a recipe's keys again."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pokerrules.basics.spelling import folded
from pokerrules.basics.words import ordinal
from pokerrules.games.assembly import may_split, shares_of
from pokerrules.games.game import Game, Recipe
from pokerrules.house.building.offers import POT_ASKS, TABLE_ASKS, Part, effect_asks, is_counted, share_asks
from pokerrules.house.building.table import lines_within, table_keys, table_of
from pokerrules.options.declared import Options
from pokerrules.parts.asks import Ask
from pokerrules.parts.effects import EFFECT_KEYS, EFFECTS
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.keys import Keys
from pokerrules.parts.layout import Layout
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.rankings.ranking import ShareRanking
from pokerrules.parts.shares import SHARE_KEYS, Share, read_shares
from pokerrules.parts.steps import Step

Sections = dict[str, Any]  # "steps", "table", "shares", "effects", and the "rest" of the keys that the builder asks for
# The keys that a section writes, or that go when one is changed.
MANAGED = {"deal", "layout", "lines", "line-words", "shares", "effects", "forms", "most-players"}
MANAGED |= {ask.key for ask in (*TABLE_ASKS, *POT_ASKS)}


def sections_of(game: Game) -> Sections:
    """Each share and effect keeps all its keys, whether the builder asks for them or not."""
    recipe, usual = game.recipe, Recipe()
    stated = Keys({"shares": [{}], **game.stated}, "", (*game.stated, "shares"))
    fields = {ask.key: ask.key.replace("-", "_") for ask in (*TABLE_ASKS, *POT_ASKS)}
    shares = zip(recipe.shares, stated.items("shares", len(recipe.shares)), strict=True)
    effects = zip(recipe.effects, stated.items("effects", len(recipe.effects)), strict=True)
    return {
        "steps": _steps(recipe.deal.steps),
        "table": table_of(recipe),
        "shares": [_share(*each) for each in shares],
        "effects": [_effect(*each) for each in effects],
        "rest": {
            key: value for key, name in fields.items() if (value := getattr(recipe, name)) != getattr(usual, name)
        },
    }


def _steps(steps: Sequence[Step]) -> list[Part]:
    found: list[Part] = []
    for step, run in groupby(steps):
        count, manner = len(list(run)), {"manner": step.manner} if step.manner else {}
        one = {"step": step.name, "n": step.n, **manner}
        found += [one | {"n": count}] if is_counted(step.name) else [one] * count
    return found


def _share(share: Share, stated: object) -> Part:
    ranking = share.ranking
    plain = {
        "ranking": ranking.id,
        "name": share.given_name if share.given_name != ranking.name else None,
        "from": share.source if share.source != ranking.sources[0] else None,
        "own": share.own and list(share.own),
        "lines": share.lines and [list(line) for line in share.lines],
        "options": dict(share.own_options) or None,
    }
    return _said(Keys(stated, "", SHARE_KEYS).given | {key: [] if each == () else each for key, each in plain.items()})


def _effect(effect: Effect, stated: object) -> Part:
    listed = (ask.key for ask in effect_asks(type(effect)) if not ask.answers)
    plain = {"on": effect.on, "do": effect.do, **{key: list(getattr(effect, key)) for key in listed}}
    return plain | {key: value for key, value in Keys(stated, "", EFFECT_KEYS).given.items() if key not in plain}


def _said(part: Part) -> Part:
    return {key: value for key, value in part.items() if value is not None}


def with_split(shares: list[Part], split: str) -> list[Part]:
    """The shares that the option `split` is shorthand for, unless no ranking could state them."""
    if split == "high" or not may_split(recipe := Recipe(shares=_read(share_keys(shares)))):
        return shares
    spelt = shares_of(recipe, Options(split=split), Layout())
    if any(type(share.ranking) not in RANKINGS for share in spelt):
        return shares
    first = recipe.shares[0]
    return [shares[0] if each.id == first.id else _added(each) for each in spelt]


def _added(share: Share) -> Part:
    answers = {ask.key: ask.answers[0][0] for ask in share.ranking.asks if ask.answers}
    return _share(share, answers)


def ranking_of(share: Part) -> type[ShareRanking]:
    return next(kind for kind in RANKINGS if kind.id == share["ranking"])


def kind_of(effect: Part) -> type[Effect]:
    return next(kind for kind in EFFECTS if (kind.on, kind.do) == (effect["on"], effect["do"]))


def within(part: Part, size: int) -> Part:
    """Without the spots that a table of this size lacks."""
    spots = {"spots": [spot for spot in part["spots"] if spot <= size]} if "spots" in part else {}
    return _said(part | spots | {"lines": lines_within(part.get("lines"), size) if size else None})


def single_steps(steps: Sequence[Part]) -> list[tuple[int, Step]]:
    """Each with the place of the builder's step that it is part of."""
    found: list[tuple[int, Step]] = []
    for at, step in enumerate(steps):
        name, n = step["step"], step["n"]
        found += [(at, Step(name))] * n if is_counted(name) else [(at, Step(name, n, step.get("manner", "")))]
    return found


def changed_keys(before: Sections, now: Sections) -> dict[str, Any]:
    """The keys of the sections that differ. None is for a key to leave out."""
    keys: dict[str, Any] = {}
    if (deal := _deal(now["steps"])) != _deal(before["steps"]):
        keys["deal"] = deal
    if now["rest"] != before["rest"]:
        keys |= {key: now["rest"].get(key) for key in before["rest"] | now["rest"]}
    if "deal" in keys or table_keys(now["table"]) != table_keys(before["table"]):
        keys |= table_keys(now["table"])
    if now["shares"] != before["shares"]:
        keys["shares"] = share_keys(now["shares"])
    if now["effects"] != before["effects"]:
        keys["effects"] = [_answered(each, effect_asks(kind_of(each))) for each in now["effects"]] or None
    return keys


def _deal(steps: Sequence[Part]) -> str:
    return "".join(str(step) for _, step in single_steps(steps))


def share_keys(shares: Sequence[Part]) -> list[Part]:
    """Two shares of a kind get ids and names that tell them apart. An id goes with the name that it came with."""
    written: list[Part] = []
    earlier: list[Share] = []
    for part in shares:
        part = _answered(part if part.get("name") else part | {"id": None}, share_asks(ranking_of(part)))
        (share,) = _read([part])
        if any(folded(each.id) == folded(share.id) for each in earlier):
            part |= {"id": f"{share.id}-{len(earlier) + 1}", "name": share.name}
        if namesakes := [each.winner for each in earlier if each.name == share.name]:
            count = namesakes.count(share.winner)
            numbered = f"{ordinal(count + 1)} {share.name.removeprefix('the ')}"
            part |= {"name": f"the {numbered if count else share.winner}"}
        earlier.append(share)
        written.append(part)
    return written


def _read(shares: list[Part]) -> tuple[Share, ...]:
    return read_shares(Keys({"shares": shares}, "the recipe", ["shares"]))


def _answered(part: Part, asks: Sequence[Ask]) -> Part:
    """Without the answers that another has made idle. A value that is not on offer came with a recipe that works."""
    idle = set()
    for ask in asks:
        if ask.only_with:
            key, values = ask.only_with
            offered = [value for other in asks if other.key == key for value, _ in other.answers]
            idle |= {ask.key} if part.get(key) in offered and part.get(key) not in values else set()
    return {key: value for key, value in part.items() if key not in idle and value not in (None, {}, "")}
