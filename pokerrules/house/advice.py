"""What a host should hear about a set of options: why it can't be played, or why it may disappoint."""

from collections.abc import Iterator, Mapping
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, listed
from pokerrules.games.game import Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import typical_example
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.lows import LOWS
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.hands.wild import FIXED, PERSONAL, fixed_wild_cards, wild_words
from pokerrules.parts.option_words import freak_words
from pokerrules.parts.position import Position
from pokerrules.parts.steps import MOST_HELD

MANY_WILD_CARDS = 9  # Baseball and its like have eight
_A_RANK = 4

# Why each option may be refused. Where several clash, the first here is the one to explain.
_NEEDS = {
    "three-pairs": "Three pair takes six cards, freely chosen.",
    "freaks": "Freak hands are five-card hands, from a deck with straights, flushes and no card twice.",
    "declare": "Players declare only when the pot is split two ways.",
    "split": "It has its own way to share the pot.",
    "use": "That takes a five-card hand, and at least three table cards that it may use.",
    "pack": "That deck can't make the hands that this game needs.",
    "hand-size": "A hand can't have more cards than a player may use, and some games need all five.",
}


def completed(game: Game, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, with what follows from them: a game that drops high-low drops its declaring too."""
    drops_declaring = game.options.get("declare") and options.get("split", "high-low") != "high-low"
    return {**options, "declare": options.get("declare", False)} if drops_declaring else dict(options)


def playable(game: Game, options: Mapping[str, Any], name: str = "") -> Rules:
    """As `rules_for`, but a refusal is in a player's words, and names only the choices that clash."""
    name = name or game.name
    if isinstance(rules := _tried(game, options), str):
        clash = dict(options)
        for id in options:
            if _tried(game, fewer := {other: value for other, value in clash.items() if other != id}) == rules:
                clash = fewer
        said = " together with ".join(game.phrase(id, value) for id, value in clash.items()) or "these parts"
        raise PokerError("conflict", f"{name} can't be played with {said}. {_reason(game, clash)}")
    if rules.deal.steps and rules.most_players < 2:
        raise PokerError("conflict", f"{name} runs out of cards. {_shortage(rules)}")
    return rules


def _tried(game: Game, options: Mapping[str, Any]) -> Rules | str:
    """The rules, or else their refusal."""
    try:
        return rules_for(game, completed(game, options))
    except PokerError as error:
        return error.message


def _reason(game: Game, clash: Mapping[str, Any]) -> str:
    if any(share.ranking.plain_pack_only for share in game.recipe.shares) and "declare" not in clash:
        return "It has a way of winning all its own, with no poker hands."
    other_freaks = [id for id in clash.get("freaks", []) if id != "three-pairs"]
    if isinstance(_tried(game, {**clash, "freaks": other_freaks}), Rules):
        return _NEEDS["three-pairs"]
    return next((reason for id, reason in _NEEDS.items() if id in clash), "Its deal has no room for that.")


def _shortage(rules: Rules) -> str:
    pack, most = len(full_pack(rules.options)), rules.most_players
    if most < rules.deal.players_served(pack):
        return f"This deal is for {counted(most, 'player')} at most, so that the deck is sure to last."
    return f"With this deal, {pack} cards are enough for only {counted(most, 'player')}."


def cautions(rules: Rules) -> list[str]:
    """Sentences on whatever is allowed, but won't work as the host may think."""
    return [*_on_wild_cards(rules), *_on_freaks(rules), *_on_the_split(rules), *_on_the_deal(rules)]


def _on_wild_cards(rules: Rules) -> Iterator[str]:
    options, pack = rules.options, full_pack(rules.options)
    if absent := [entry for entry in options.wild if entry in FIXED and FIXED[entry][1].isdisjoint(pack)]:
        yield f"Making {listed(map(wild_words, absent))} wild does nothing: the {PACKS[options.pack].name} has none."
    own = dict.fromkeys(entry for effect in rules.effects for entry in effect.cards)
    if lacking := [entry for entry in own if FIXED[entry][1].isdisjoint(pack) and entry not in absent]:
        yield f"This deal counts on {listed(map(wild_words, lacking))}, but the {PACKS[options.pack].name} has none."
    if "lowest-hole-rank" in options.wild and _all_face_up(rules):
        yield "Nobody has a hole card in this deal, so the lowest one can't be wild."
    elif "first-up-rank" in options.wild and rules.deal.steps and "u" not in rules.deal.exposures:
        yield "Nobody gets a card face up in this deal, so the first one can't be wild."
    elif options.hand_size == 1 and set(options.wild) & set(PERSONAL):
        yield "Everyone has a wild card, and a hand is one card, so everyone will tie."
    if (count := _wild_count(rules)) >= MANY_WILD_CARDS and count > _wild_count(rules_for(rules.game)):
        yield (
            f"That makes about {count} wild cards in a deck of {len(pack)}. Four or five make a good game: "
            "with this many, expect huge hands and a lot of ties."
        )


def _wild_count(rules: Rules) -> int:
    standing = rules.now(Position(())).wild
    fixed = fixed_wild_cards(rules.always_wild + standing)
    ranks = sum(entry in PERSONAL for entry in rules.options.wild) + (rules.deal_makes_wild and not standing)
    return sum(card in fixed for card in full_pack(rules.options)) + ranks * _A_RANK + rules.options.jokers


def _on_freaks(rules: Rules) -> Iterator[str]:
    options = rules.options
    if options.freaks and not rules.poker_share("high"):
        yield "Freak hands never count for or against a low, so here they do nothing."
    elif never := [id for id in options.freaks if not _can_be_held(rules, id)]:
        yield f"With these cards, nobody can ever hold {freak_words(never)}."


def _can_be_held(rules: Rules, id: str) -> bool:
    if FREAKS[id].may_copy:
        return _wild_count(rules) > 0
    hand = typical_example(FREAKS[id], rules.with_options(freaks=(id,), wild=(), joker="bug").options)
    within_reach = len(rules.deal.faces) + rules.deal.total("table") if rules.deal.steps else MOST_HELD
    return hand is not None and len(hand.cards) <= within_reach


def _on_the_split(rules: Rules) -> Iterator[str]:
    options = rules.options
    if options.split == "high-spade" and _all_face_up(rules):
        yield "Nobody has a hole card in this deal, so the high spade is never won."
    if options.split == "high-low" and options.low_limit:
        low_ranks = sum(rank <= options.low_limit for rank in PACKS[options.pack].ranks)
        if low_ranks + LOWS[options.low].ace_is_low < options.hand_size:
            yield f"No low can ever be {options.low_limit} or better with these cards, so high will always take all."


def _on_the_deal(rules: Rules) -> Iterator[str]:
    """A dealer who builds a game may leave out what no game of the book does."""
    if rules.game.in_the_book or not rules.deal.steps:
        return
    spots = set(range(1, rules.deal.total("table") + 1))
    used = {spot for share in rules.shares if share.source == "any" for line in share.lines or () for spot in line}
    used |= {spot for effect in rules.effects for spot in effect.spots}
    is_all_used = any(share.source == "any" and share.lines is None for share in rules.shares)
    is_watched = rules.recipe.dummy or any("table" in each.on and not each.spots for each in rules.effects)
    if (idle := sorted(spots - used)) and not (is_all_used or is_watched):
        yield f"No hand can use table card{'s' * (len(idle) > 1)} {listed(map(str, idle))}."


def _all_face_up(rules: Rules) -> bool:
    return set(rules.deal.faces) == {"u"}
