"""What certain cards do. Each effect folds over the exposed cards, and owns its words and its checks."""

from pokerrules.parts.effects import following, held_cards, prices, table_cards
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.keys import Keys

MOST_EFFECTS = 12

EFFECTS: tuple[type[Effect], ...] = (
    table_cards.WildSpots,
    table_cards.Kill,
    table_cards.FoldShowing,
    table_cards.Bust,
    table_cards.LowestWild,
    following.Follow,
    following.FollowThePair,
    following.WildOnceSeen,
    held_cards.Redeal,
    held_cards.ExtraCard,
    held_cards.KnockOut,
    held_cards.Scoop,
    prices.PayOrFold,
    prices.PayForWild,
    prices.ChangeWild,
)
EFFECT_KEYS = tuple(dict.fromkeys(("on", "do", *(key for each in EFFECTS for key in each.keys))))


def read_effect(given: object, where: str) -> Effect:
    keys = Keys(given, where, EFFECT_KEYS)
    on = keys.choice("on", dict.fromkeys(each.on for each in EFFECTS))
    by_deed = {each.do: each for each in EFFECTS if each.on == on}
    effect = by_deed[keys.choice("do", by_deed)]
    keys.allow_only(("on", "do", *effect.keys), f'an effect with on = "{on}" and do = "{effect.do}"')
    return effect.read(keys)
