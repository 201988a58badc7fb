"""What a question must say about the rules, so that it has one answer at any table."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from pokerrules.basics.cards import RANK_NAMES
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, listed
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import wild_words
from pokerrules.house.house import differences
from pokerrules.options.declared import value_of
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import CHOICES
from pokerrules.parts.option_words import freak_words
from pokerrules.parts.position import Position
from pokerrules.puzzles.kinds.winners import comes_to_a_tie_break
from pokerrules.puzzles.misreadings.procedure import knocker
from pokerrules.showdown.settle import settle

# The options on which tables differ, with each value in words.
RULINGS: dict[str, dict[Any, str]] = {
    "queens-wild": {False: "Queens themselves are not wild.", True: "Queens are wild too."},
    "ace-is-lowest": {False: "An ace counts high when finding the lowest rank.", True: "An ace is the lowest rank."},
    "joker": {
        "wild": "A joker is fully wild.",
        "bug": "A joker is the bug.",
        "narrow-bug": "A joker is the narrow bug.",
    },
    "natural-beats-wild": {
        False: "Wild cards are as good as real ones.",
        True: "Between equal hands, fewer wild cards wins.",
    },
    "royal-beats-five-of-a-kind": {
        False: "Five of a kind beats a royal flush.",
        True: "A royal flush beats five of a kind.",
    },
    "dogs-beat-cats": {False: "Cats beat dogs.", True: "Dogs beat cats."},
    "flush-beats-full-house": {False: "A full house beats a flush.", True: "A flush beats a full house."},
    "straight-beats-flush": {False: "A flush beats a straight.", True: "A straight beats a flush."},
    "loose-skeet": {
        False: "A skeet needs one card in each gap.",
        True: "A skeet's other two cards may lie in either gap.",
    },
    "ace-low-runs": {True: "An ace may be low in a run.", False: "An ace is never low in a run."},
    "use": {"any": "Any five cards may play.", "two-and-three": "Exactly two of a player's own cards must play."},
    "wilds-in-low": {True: "Wild cards count for low too.", False: "Wild cards don't count for low."},
    "centre-in-low": {
        "barred": "A low may not use the centre card.",
        "face-value": "A low may use the centre card at its face value.",
    },
    "piggy-ties": {"lose": "Going both ways, a tie loses.", "share": "Going both ways, a tie is enough."},
    "lone-declarer": {
        "wins": "A lone low declarer needn't qualify.",
        "must-qualify": "Even a lone low declarer must qualify.",
    },
}
_REORDERINGS = ("royal-beats-five-of-a-kind", "dogs-beat-cats", "flush-beats-full-house")
# These are no rulings where a game's own file sets them: they are what the game is, and what its quiz asks about.
_PART_OF_THE_GAME = ("use", "flush-beats-full-house")
_SPLITS = {
    "high": "High hand wins.",
    "low": "Low hand wins.",
    "high-low": "High and low split the pot.",
    "high-spade": "The high spade in the hole takes half.",
}


def conditions(rules: Rules, position: Position, hinges: Callable[[Rules], bool]) -> list[str]:
    """`hinges` says whether other rules would change the answer."""
    said = list(_called(rules))
    if rules.deal.total("beat-the-card"):
        said.append(f"{position.seats[0].name} turns first, and each pile is turned from left to right.")
    if (seat := knocker(rules, position)) and comes_to_a_tie_break(settle(rules, position)):
        said.append(f"{seat.name} knocked.")
    if rules.deal.total("roll"):
        said.append("The cards were rolled from left to right.")
    if position.wild_now is not None:
        said.append(f"The wild ranks were changed, and are now {listed(map(wild_words, position.wild_now))}.")
    elif any("change-price" in each.heeds for each in rules.effects):
        said.append("Nobody changed the wild ranks.")
    # Whoever is sent a puzzle knows only the book, so a table's own rulings are told whether they decide it or not.
    changed, others = differences(rules), alternatives(rules)
    said += [_ruling(rules, id) for id in RULINGS if id in changed or any(map(hinges, others.get(id, ())))]
    return list(dict.fromkeys(said))


def _ruling(rules: Rules, id: str) -> str:
    value = value_of(rules.options, id)
    # Naming the two hands would give the answer away, but "the usual order" must be true of the whole ladder.
    if id in _REORDERINGS and not any(value_of(rules.options, each) for each in _REORDERINGS):
        return "Hands rank in the usual order."
    if id == "wilds-in-low" and not value and rules.options.jokers:
        return "For low, only a joker is wild."
    return RULINGS[id][value]


@lru_cache(maxsize=32)
def alternatives(rules: Rules) -> dict[str, list[Rules]]:
    """For each ruling that could matter, the rules of the tables that settle it otherwise."""
    options, game = rules.options, rules.game
    idle = {
        "queens-wild": not any("queens-wild" in each.heeds for each in rules.effects),
        "joker": not options.jokers,
        "natural-beats-wild": not rules.has_wild_cards,
        "use": options.use == "any" and not any("use" in each.options for each in game.variations),
    }
    found = {}
    for id in RULINGS:
        value = value_of(options, id)
        if not idle.get(id) and not (id in _PART_OF_THE_GAME and game.options.get(id) == value):
            others = (each for each in CHOICES[id] if each != value and _is_playable(rules, id, each))
            found[id] = [rules.with_options(**{id.replace("-", "_"): other}) for other in others]
    return found


def _is_playable(rules: Rules, id: str, value: object) -> bool:
    try:
        rules_for(rules.game, write_options(rules.options), {id: value})
    except PokerError:
        return False
    return True


def _called(rules: Rules) -> Iterator[str]:
    """What the dealer would have had to call, beyond the game's name."""
    options, own = rules.options, rules_for(rules.game).options
    if options.pack != own.pack:
        yield f"It is played with the {PACKS[options.pack].name}."
    if options.jokers != own.jokers:
        yield f"The deck has {counted(options.jokers, 'joker')}."
    if options.hand_size != own.hand_size:
        yield f"A hand is {counted(options.hand_size, 'card')}."
    if wild := [entry for entry in options.wild if entry not in own.wild]:
        yield f"Wild: {listed(map(wild_words, wild))}."
    if freaks := differences(rules).get("freaks"):
        yield f"In play: {freak_words(freaks)}."
    if rules.has_centre_cards:
        yield "Each pair brings a centre card."
    if options.split != own.split:
        yield _SPLITS[options.split]
    if options.declare != own.declare:
        yield "Players declare." if options.declare else "The cards speak."
    if rules.poker_share("low"):
        yield f"The best low is {perfect_low(options).name.removesuffix(' high')}."
        if options.split == "high-low" and options.low_limit != own.low_limit:
            limit = options.low_limit
            yield f"A low must be {RANK_NAMES[limit]} or better." if limit else "Any low counts."
