"""Putting a recipe's parts together with the options, some of which are shorthand for shares and lines."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import quoted
from pokerrules.games.game import Game, Recipe, Variation
from pokerrules.options.declared import Options, value_of
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.layout import EXTRA_HAND, Layout
from pokerrules.parts.option_layers import combine, conflict, merge_layers, with_layer
from pokerrules.parts.rankings.card import OneCard
from pokerrules.parts.rankings.low import Low
from pokerrules.parts.shares import Share, plain_share

_HIGH_SPADE = replace(plain_share(OneCard()), is_shorthand=True)


def chosen(game: Game, asked: Sequence[Mapping[str, Any]]) -> tuple[Recipe, Options]:
    """The recipe after any variations and forms that the options choose, and all the options together."""
    wanted, recipe = merge_layers([game.options, *asked]), game.recipe
    variations = _variations(game, wanted.pop("variations", []))
    for variation in variations:
        recipe = replace(recipe, **variation.changes)
    own = dict(game.options)
    if any("shares" in variation.changes for variation in variations):
        own.pop("split", None)
    wanted = merge_layers([own, *(each.brings for each in variations), *asked])
    wanted["variations"] = [each.id for each in variations]
    options = combine(wanted, barring_three_pairs=_bar_to_three_pairs(game, recipe))
    if form := next(
        (each for each in game.forms if all(value_of(options, id) == to for id, to in each.when.items())), None
    ):
        recipe = replace(recipe, **form.changes)
    if recipe.shares[0].ranking.race:  # with no showdown, there is nothing to split
        return recipe, replace(options, split="high", declare=False)
    if "split" in wanted and not may_split(recipe):
        raise conflict(f"split={options.split}", f"the shares of {game.name}", "they already say who takes the pot")
    return recipe, options


def _variations(game: Game, ids: list[str]) -> list[Variation]:
    known = [each for each in game.variations if each.id]
    if ids and not known:
        raise PokerError("bad-option", f"{game.name} has no variation called {quoted(ids[0])}: leave it out.")
    names = Names(f"a variation of {game.name}", "bad-option", [(each.id, (each.id, each.name)) for each in known])
    found = {names.find(id) for id in ids}
    variations = [each for each in known if each.id in found]
    for one, other in combinations(variations, 2):
        if one.changes.keys() & other.changes.keys():
            raise conflict(f"the variation {one.id}", other.id)
    return variations


def _bar_to_three_pairs(game: Game, recipe: Recipe) -> str:
    """A hand of six cards has no place in a cross, nor where a share counts the player's own."""
    counts_own = any(share.own and share.ranking.side == "high" for share in recipe.shares)
    return game.name if recipe.layout.centre or counts_own else ""


def may_split(recipe: Recipe) -> bool:
    """Whether the option `split` says who takes the pot."""
    return len(recipe.shares) == 1 and recipe.shares[0].ranking.splits


def layout_of(recipe: Recipe) -> Layout:
    deal, layout = recipe.deal, recipe.layout
    if deal.total("extra-hand") or recipe.dummy:
        layout = replace(layout, lines=EXTRA_HAND.lines, name=EXTRA_HAND.name)
    elif deal.steps and not deal.table_size:
        layout = replace(layout, lines=())
    return (
        layout if recipe.lines is None else replace(layout, lines=recipe.lines, line_words=recipe.line_words)
    ).for_table(deal.table_size)


def shares_of(recipe: Recipe, options: Options, layout: Layout) -> tuple[Share, ...]:
    shares = _split(recipe.shares[0], options.split) if may_split(recipe) else recipe.shares
    if len(shares) == 1 and options.low_limit:  # it is for a low that shares the pot
        options = replace(options, low_limit=None)
    if recipe.round.get("hand-size", 5) < 5 or not recipe.round.get("straights-and-flushes", True):
        options = replace(options, freaks=())  # they wait for a round that has room for them
    return tuple(_completed(_in_the_round(share, recipe), options, layout) for share in shares)


def _in_the_round(share: Share, recipe: Recipe) -> Share:
    """A round's wild cards are wild for every share, so `Rules` sees to those."""
    own = {id: to for id, to in recipe.round.items() if id != "wild" and id in share.ranking.share_options}
    return replace(share, own_options={**own, **share.own_options}) if own else share


def _split(high: Share, split: str) -> tuple[Share, ...]:
    if split in ("high", "high-spade"):
        return (high,) if split == "high" else (high, _HIGH_SPADE)
    low = plain_share(high.ranking.low_half() or Low())
    if "any" in high.ranking.sources or high.source == "hole":
        low = replace(low, source=high.source, own=high.own, lines=high.lines)
    return (low,) if split == "low" else (high, low)


def _completed(share: Share, options: Options, layout: Layout) -> Share:
    own, lines = share.own, share.lines
    if share.source == "any":
        own = (2,) if own is None and options.use == "two-and-three" else own
        if lines is None:
            lines = layout.lines
            if lines and layout.centre and share.ranking.side == "low" and options.centre_in_low == "barred":
                lines = tuple(tuple(spot for spot in line if spot != layout.centre) for line in lines)
    options = with_layer(options, share.own_options, has_three_pairs=not (own or layout.centre))
    return replace(share, ranking=replace(share.ranking, options=options), own=own, lines=lines)


def effects_of(recipe: Recipe, options: Options, layout: Layout) -> tuple[Effect, ...]:
    effects = [replace(each, options=options, layout=layout) for each in recipe.effects]
    return tuple(sorted((each.among(effects) for each in effects), key=lambda each: each.stage))


def usable(share: Share, deal: Deal) -> tuple[int, int]:
    """How many of a player's cards a share's hand is chosen from, and how many of the table's at the most."""
    own = len(deal.faces) - deal.faces.count("u") * (share.source == "hole")
    if share.source != "any":
        return own, 0
    return own, deal.table_size if share.lines is None else max(map(len, share.lines), default=0)
