"""Which options have anything to act on in a game: those that a part heeds, where their own conditions hold."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from pokerrules.games.assembly import may_split, usable
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import PACKS
from pokerrules.options.declaration import POT, Option
from pokerrules.options.declared import LISTS, OPTIONS, Options, value_of
from pokerrules.parts.shares import Share

_live: WeakKeyDictionary[Rules, set[str]] = WeakKeyDictionary()


def acts(id: str, rules: Rules) -> bool:
    if rules not in _live:
        _live[rules] = _acting(rules)
    return id in _live[rules]


def _acting(rules: Rules) -> set[str]:
    live = {id for id in _heeded_by_the_game(rules) if not _is_idle(OPTIONS[id], rules.options)}
    for share in rules.shares:
        live.update(id for id in acting_on(share, rules) if id in LISTS or id not in share.own_options)
    if rules.has_own_ranking:
        live -= {"wild", "jokers", "freaks"}
    if len(rules.shares) == 1:
        live.discard("low-limit")
    return live


def acting_on(share: Share, rules: Rules) -> Iterator[str]:
    """The options that act on one share, whether it sets them for itself or not."""
    options = share.options
    ranks = bool(options.wild or rules.always_wild or rules.deal_makes_wild)
    wild = {"": True, "ranks": ranks, "cards": ranks or options.jokers > 0}
    may_copy = wild["cards"] or PACKS[options.pack].copies > 1
    held = {each.id for each in share.ranking.classes if may_copy or not each.may_copy or each.id in options.freaks}
    for id in share.ranking.heeds:
        option = OPTIONS[id]
        has_classes = all(held.intersection(ids.split()) for ids in option.classes)
        if has_classes and wild[option.with_wild] and not _is_idle(option, options):
            yield id


def _is_idle(option: Option, options: Options) -> bool:
    return any(value_of(options, id) == value for id, value in option.unless.items())


def _heeded_by_the_game(rules: Rules) -> Iterator[str]:
    """By its effects, its steps and its forms, and in putting its shares together and paying them."""
    game, shares = rules.game, rules.shares
    yield from (id for effect in rules.effects for id in effect.heeds)
    yield from (id for step in rules.deal.steps for id in step.kind.heeds)
    yield from (id for form in game.forms for id in form.when)
    heeded = {
        "pack": True,
        "jokers": rules.options.jokers,
        "variations": any(each.id for each in game.variations),
        "ace-is-lowest": any(entry.startswith("lowest") for share in shares for entry in share.options.wild),
        "use": any(_may_count_its_own(rules, share) for share in shares),
        "centre-in-low": rules.layout.centre and rules.poker_share("low"),
        "split": may_split(rules.recipe) and not rules.is_race,
        "declare": len(shares) == 2,
        "piggy-ties": len(shares) == 2,
        "lone-declarer": any(share.ranking.has_qualifier for share in shares),
        "penalty": rules.recipe.losers == "penalty",
        "cap": rules.penalty == POT,
    }
    yield from (id for id, is_heeded in heeded.items() if is_heeded)


def _may_count_its_own(rules: Rules, share: Share) -> bool:
    is_stated = any(each.own for each in rules.recipe.shares if each.id == share.id)
    has_a_table = not rules.deal.steps or usable(share, rules.deal)[1] >= max(share.ranking.size - 2, 1)
    return share.source == "any" and not is_stated and (bool(share.own) or (has_a_table and share.ranking.size > 3))
