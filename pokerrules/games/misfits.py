"""Refusing parts and options that can't work together."""

from collections.abc import Iterator, Sequence

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, listed, quoted
from pokerrules.games.assembly import usable
from pokerrules.games.game import Game, Recipe
from pokerrules.games.rounds import ends
from pokerrules.options.declared import Options
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.layout import EXTRA_HAND, Layout
from pokerrules.parts.option_layers import conflict
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.shares import Share

Fault = tuple[str, str, str]  # a key, what is wrong with it, and the error's `why`


def check(
    game: Game, recipe: Recipe, options: Options, layout: Layout, shares: Sequence[Share], effects: Sequence[Effect]
) -> None:
    deal = recipe.deal
    _check_options(game, deal, options, shares)
    for key, words, why in (
        *_of_the_table(recipe, layout, shares),
        *_of_the_pot(recipe, shares),
        *_of_races(recipe, shares),
    ):
        raise _misfit(game, f"the key {key} {words}", why)
    for share in shares:
        if share.is_shorthand:  # an option with nothing to act on does no harm
            continue
        _check_enough_cards(game, deal, options, share)
        if words := share.ranking.misfit():
            raise _misfit(game, f"no hand could win the share {quoted(share.id)}, since {words}", _reason(words), share)
    for effect in effects:
        if words := effect.misfit(deal, effects) or _beyond(effect.spots, deal):
            which = f'on = "{effect.on}" with do = "{effect.do}"'
            raise _misfit(game, f"among the effects, {which} can't work: {words}", _reason(words), effect)


def _misfit(game: Game, words: str, why: str, part: Share | Effect | None = None) -> PokerError:
    """A game of the book fits by itself, so there it is the options that are at fault."""
    if game.in_the_book:
        error = PokerError("conflict", f"In {game.name}, {words}.")
    else:
        error = PokerError("bad-recipe", f"In the recipe, {words}.")
    error.why, error.part = why, part
    return error


def _reason(words: str) -> str:
    """A part gives its reason, a colon, and which key to change."""
    return words.partition(": ")[0]


def _check_options(game: Game, deal: Deal, options: Options, shares: Sequence[Share]) -> None:
    if any(share.ranking.plain_pack_only for share in (*game.recipe.shares, *shares)):
        for part, present in (("wild cards", options.wild), ("jokers", options.jokers), ("freaks", options.freaks)):
            if present:
                raise conflict(part, game.name, "it has a ranking of its own")
    if options.declare and len(shares) != 2:
        if len(game.recipe.shares) == 1:
            raise conflict("declare", f"split={options.split}", "play high-low, or set declare=false")
        raise conflict("declare", counted(len(shares), "share"), "declaring takes exactly two")
    if deal.picks_up and any("first-up-rank" in share.options.wild for share in shares):
        raise conflict("wild=first-up-rank", "a draw after the up cards", "the first up card would be lost")


def _beyond(spots: Sequence[int], deal: Deal) -> str:
    if deal.steps and (spot := max(spots, default=0)) > deal.table_size:
        return (
            f"it names spot {spot}, but the deal turns {counted(deal.table_size, 'table card')}: add a t, or renumber"
        )
    return ""


def _of_the_table(recipe: Recipe, layout: Layout, shares: Sequence[Share]) -> Iterator[Fault]:
    deal = recipe.deal
    stated = {"lines": recipe.lines or (), "shares": [line for share in recipe.shares for line in share.lines or ()]}
    for key, spots in {"layout": list(layout.places), **{key: sum(lines, ()) for key, lines in stated.items()}}.items():
        if words := _beyond(spots, deal):
            yield key, f"can't work: {words}", _reason(words)
        if layout.rows and (
            missing := sorted({*spots, *range(1, max(deal.table_size, *spots, 0) + 1)} - set(layout.places))
        ):
            yield (
                "layout",
                f"has no place for spot {listed(map(str, missing))}: give every table card one",
                "a table card has no place in the layout",
            )
    if layout.name == EXTRA_HAND.name and any(stated.values()):
        yield (
            "lines",
            "is of no use, since nobody plays an extra hand: leave it out",
            "nobody plays an extra hand, so it has no lines",
        )
    if deal.steps and not deal.total("table") and recipe.laid_face_down:
        yield (
            "laid-face-down",
            "is of no use, since the deal turns no table card: leave it out",
            "there are no table cards to lay face down",
        )
    if deal.steps and recipe.layout is EXTRA_HAND and not deal.table_size:
        yield (
            "layout",
            "needs cards for the extra hand: add {extra-hand 3} to the deal",
            "the deal gives the extra hand no cards",
        )


def _of_the_pot(recipe: Recipe, shares: Sequence[Share]) -> Iterator[Fault]:
    deal = recipe.deal
    if deal.total("hold-or-drop") and not recipe.losers:
        yield (
            "losers",
            'is missing, which {hold-or-drop} needs: add losers = "match"',
            "if players hold or drop, those who hold and lose must pay",
        )
    if recipe.dummy and not recipe.losers:
        yield (
            "dummy",
            'is for a game of Guts: add losers = "match"',
            "a hand to beat is for a game in which the losers pay",
        )
    if recipe.dummy and deal.steps and deal.table_size < (size := max(share.ranking.size for share in shares) or 1):
        yield (
            "dummy",
            f"needs a whole hand on the table: add {{extra-hand {size}}} to the deal",
            f"the hand to beat needs {counted(size, 'card')} on the table",
        )
    if recipe.dummy and any(share.place > 1 for share in shares):
        yield (
            "dummy",
            "can't go with a share for second place: leave one of them out",
            "second place can't win where there is a hand to beat",
        )
    if recipe.losers and recipe.must_show:
        yield (
            "must-show",
            "is of no use, since in Guts every holder shows: leave it out",
            "where the losers pay, everyone who holds shows anyway",
        )
    if recipe.legs and not recipe.losers:
        yield "legs", 'is for a game of Guts: add losers = "match"', "legs are for a game in which the losers pay"
    if recipe.rounds:
        yield from (
            ("rounds", words, "a game of rounds keeps its own deal and its legs") for words in _of_rounds(recipe)
        )


def _of_rounds(recipe: Recipe) -> Iterator[str]:
    deal = recipe.deal
    if not recipe.legs:
        yield "needs a pot that outlasts them: add legs = 3"
    if recipe.effects or {step.name for step in deal.steps} != {"down", "hold-or-drop"}:
        yield "needs a deal of d and {hold-or-drop} alone, and no effects"
    sizes = [len(deal.stages[end]) for end in ends(deal)]
    if len({*sizes}) != len(sizes) or len(sizes) != len(recipe.rounds) or sizes[-1] != len(deal.faces):
        yield "needs a deal in which each round gives more cards, and ends with one {hold-or-drop}"


def _of_races(recipe: Recipe, shares: Sequence[Share]) -> Iterator[Fault]:
    for race in (each for each in RANKINGS if each.race):
        is_run, is_ranked = recipe.deal.total(race.race), any(isinstance(share.ranking, race) for share in shares)
        if is_run and not is_ranked:
            yield (
                "shares",
                f'must be [{{"ranking": "{race.id}"}}], since the deal has {{{race.race}}}',
                "this deal has its own way to win",
            )
        if is_ranked and not is_run:
            yield (
                "deal",
                f"needs the step {{{race.race}}}, which decides the ranking {race.id}",
                "that way to win needs a deal of its own",
            )
        if is_ranked and race.whole_deal not in ("", str(recipe.deal)):
            yield "deal", f'must be "{race.whole_deal}", since the ranking is {race.id}', "this game keeps its own deal"
        extras = recipe.effects or recipe.losers or recipe.must_show or recipe.deal.table_size
        if is_ranked and (extras or len(shares) > 1 or shares[0].place > 1):
            yield (
                "shares",
                f"has {race.id}, which is played alone: leave out other shares, effects and table cards",
                "that way to win is played alone, with no other share, table card or twist",
            )
    if any(each.makes_wild for each in recipe.effects) and any(share.ranking.plain_pack_only for share in shares):
        yield (
            "effects",
            "makes cards wild, which a ranking of this game has no place for: leave that effect out",
            "this way to win has no place for wild cards",
        )


def _check_enough_cards(game: Game, deal: Deal, options: Options, share: Share) -> None:
    size = share.ranking.size
    if share.own and max(share.own) > size:
        raise _misfit(
            game,
            f"the key own of the share {quoted(share.id)} is more than a hand of {size}: lower it",
            f"its hand is only {counted(size, 'card')}",
            share,
        )
    if not deal.steps:
        return
    own, table = usable(share, deal)
    if deal.grows and share.source != "hole":
        return
    if share.own and not any(size - table <= count <= own for count in share.own):
        if options.use == "two-and-three" and table < size - 2:
            raise too_few_table_cards(game, table)
        has = f"a player has {counted(own, 'card')} and may use {counted(table, 'table card')}"
        raise _misfit(
            game, f"no hand could meet the key own of the share {quoted(share.id)}, since {has}: change it", has, share
        )
    if own + table < max(size, 1):
        has = f"a player has {'only ' * bool(own + table)}{counted(own + table, 'card')}"
        has += " face down" * (share.source == "hole")
        if game.in_the_book and share.ranking.side:
            raise conflict(f"hand-size={size}", game.name, has)
        fix = "deal more, or set hand-size" if share.ranking.side else "deal more"
        raise _misfit(game, f"no hand could win the share {quoted(share.id)}, since {has}: {fix}", has, share)


def too_few_table_cards(game: Game, usable: int) -> PokerError:
    table = f"the table of {game.name}" if game.recipe.deal.steps else "this table"
    return conflict("use=two-and-three", table, f"a hand can use {counted(usable, 'table card')}")
