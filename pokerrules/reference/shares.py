"""A recipe's shares of the pot, with its shorthand and its defaults written out."""

from dataclasses import replace

from pokerrules.basics.cards import SUIT_NAMES
from pokerrules.reference.faces import steps
from pokerrules.reference.notation import Json, rank_named
from pokerrules.reference.races import RACES
from pokerrules.reference.rankings import RANKINGS, Share, no_hand
from pokerrules.reference.recipe import added
from pokerrules.reference.rules import rules_of

CENTRE = 5
ROW_AND_COLUMN = [[1, CENTRE, 3], [2, CENTRE, 4]]


def as_split(shares: list[Json], split: str) -> list[Json]:
    if split == "high" or shares[0]["ranking"] in RACES or RANKINGS[shares[0]["ranking"]].worth is no_hand:
        return shares
    (high,) = shares
    same_cards = {key: high[key] for key in ("own", "from", "lines") if key in high}
    low = {"id": "low", "ranking": RANKINGS[high["ranking"]].low, **same_cards}
    spade = {"ranking": "card", "of": "spades"}
    splits: dict[str, list[Json]] = {"low": [low], "high-low": [high, low], "high-spade": [high, spade]}
    return splits[split]


def id_of(says: Json) -> str:
    if "id" in says:
        return str(says["id"])
    if says.get("of") in SUIT_NAMES:
        return str(says["of"].removesuffix("s"))
    return "high" if says["ranking"] in RACES else str(RANKINGS[says["ranking"]].id or says["ranking"])


def lines_of(recipe: Json, ranking: str, turned: int) -> list[list[int]]:
    """The game's lines, for a share with none of its own."""
    deal, layout = recipe["deal"], recipe.get("layout")
    if recipe.get("dummy") or layout == "extra-hand" or (deal and ("t", 0) not in steps(deal)):
        return []
    lines = recipe.get("lines", ROW_AND_COLUMN if layout == "cross" else [range(1, turned + 1)])
    barred = layout == "cross" and ranking == "low" and recipe["options"].get("centre-in-low", "barred") == "barred"
    return [[spot for spot in line if not (barred and spot == CENTRE)] for line in lines]


def read_share(says: Json, recipe: Json, turned: int, one_of_several: bool) -> Share:
    name, options = says["ranking"], added(recipe["options"], says.get("options", {}))
    usual = "own" if name in RACES else RANKINGS[name].cards_from
    cards_from = says.get("from", usual)
    uses_the_table = cards_from == usual == "any"
    limit = says.get("needs", options.get("low-limit") if one_of_several else None) if name == "low" else None
    return Share(
        id=id_of(says),
        ranking=name,
        hole_only=cards_from == "hole",
        lines=(says.get("lines", lines_of(recipe, name, turned)) or [[]]) if uses_the_table else [],
        own=says.get("own", [2] if uses_the_table and options.get("use") == "two-and-three" else None),
        options=options,
        rules=rules_of({**options, "low-limit": limit and rank_named(limit)}),
        says=says,
    )


def without_three_pairs(share: Share) -> Share:
    return replace(share, rules=replace(share.rules, freaks=share.rules.freaks - {"three-pairs"}))


def read_shares(recipe: Json, turned: int) -> list[Share]:
    stated = as_split(recipe.get("shares", [{"ranking": "high"}]), recipe["options"].get("split", "high"))
    shares = [read_share(says, recipe, turned, len(stated) > 1) for says in stated]
    if recipe.get("layout") == "cross" or any(share.ranking == "high" and share.own for share in shares):
        return [without_three_pairs(share) for share in shares]
    return shares
