"""What a question must say about the rules, so that it has one answer at any table."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from pokerrules.basics.cards import RANK_NAMES, rank_index
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital, counted, listed, ordinal
from pokerrules.games.call import who_takes_the_pot
from pokerrules.games.live_options import acts
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import wild_words
from pokerrules.house.house import differences
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import CHOICES
from pokerrules.parts.option_words import freak_words, phrase
from pokerrules.parts.position import Position
from pokerrules.puzzles.kinds.winners import comes_to_a_tie_break
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.misreadings.procedure import knocker
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.settle import settle

# The options on which tables differ, with each value in words.
RULINGS: dict[str, dict[Any, str]] = {
    id: said
    for id, option in OPTIONS.items()
    if (said := {each.value: each.rule for each in option.choices if each.rule})
}
_SAID_ABOVE = ("jokers", "hand-size", "wild", "freaks", "low", "low-limit")
_COUNTED_AT_A_GLANCE = 5
_REORDERINGS = tuple(id for id, option in OPTIONS.items() if option.reorders and option.kind == "variation")
# These are no rulings where a game's own file sets them: they are what the game is, and what its quiz asks about.
_PART_OF_THE_GAME = tuple(id for id, option in OPTIONS.items() if option.is_rare)


def conditions(
    topic: Topic, rules: Rules, position: Position | None, hinges: Callable[[Rules], bool], compares_lows: bool
) -> list[str]:
    """`hinges` says whether other rules would change the answer. A recipe's own rules are in its topic's call.

    The `position` is that of the showdown, if the question gets so far.
    """
    said = [] if topic.is_a_recipe else list(_called(rules, compares_lows))
    said += [*_the_table(rules, position), *_the_play(rules, position)] if position else []
    # Whoever is sent a puzzle knows only the book, so a table's own rulings are told whether they decide it or not.
    changed, others = () if topic.is_a_recipe else differences(rules), alternatives(rules)
    said += [_ruling(rules, id) for id in RULINGS if id in changed or any(map(hinges, others.get(id, ())))]
    return list(dict.fromkeys(said))


def _the_table(rules: Rules, position: Position) -> Iterator[str]:
    """Which cards lie at the spots and in the lines that the rules speak of, where no name points them out."""
    layout = rules.layout

    def cards(spots: Iterable[int]) -> list[str]:
        return [position.table[spot - 1].symbol for spot in sorted(spots)]

    for spots in dict.fromkeys(tuple(sorted(effect.spots)) for effect in rules.effects if effect.spots):
        is_named = layout.spot_names or (len(spots) > 1 and layout.line_name(spots))
        if not is_named and (not layout.is_a_row or len(position.table) > _COUNTED_AT_A_GLANCE):
            which = f"{listed(map(ordinal, spots))} table {'cards are' if len(spots) > 1 else 'card is'}"
            yield f"The {which} the {listed(cards(spots))}."
    users = [share for share in rules.shares if share.source == "any"]
    for lines in dict.fromkeys(share.lines for share in users if share.lines and not layout.centre):
        if lines and not layout.shows(lines) and len(lines[0]) < len(position.table):
            theirs = [share.name for share in users if share.lines == lines]
            what = "the lines are" if len(lines) > 1 else "the table cards in play are"
            whose = f"for {listed(theirs)}, " * (len(theirs) < len(users))
            yield capital(f"{whose}{what} {'; '.join(' '.join(cards(line)) for line in lines)}.")


def _the_play(rules: Rules, position: Position) -> Iterator[str]:
    """What happened on the way, which the cards don't show."""
    deal = rules.deal
    if rules.is_race and deal.turned:
        yield f"{position.seats[0].name} turns first, and each pile is turned from left to right."
    elif 0 < deal.turned < len(deal.faces):
        yield f"Each player turned up {counted(deal.turned, 'card')}, from the left."
    elif deal.total("roll"):
        yield "The cards were rolled from left to right."
    elif deal.turned and rules.faces_matter:
        yield "The cards were turned up from left to right."
    if (seat := knocker(rules, position)) and comes_to_a_tie_break(settle(rules, position)):
        yield f"{seat.name} knocked."
    may_change = any(each.takes_wild_now and not each.sees_faces for each in rules.effects)
    if position.wild_now is None:
        yield from ["Nobody changed the wild ranks."] * may_change
    elif may_change:
        yield f"The wild ranks were changed, and are now {listed(map(wild_words, position.wild_now))}."
    else:
        yield f"The up cards made {listed(map(wild_words, position.wild_now)) or 'nothing'} wild."


def _ruling(rules: Rules, id: str) -> str:
    value = value_of(rules.options, id)
    # Naming the two hands would give the answer away, but "the usual order" must be true of the whole ladder.
    is_usual = not any(value_of(share.options, each) for share in rules.shares for each in _REORDERINGS)
    if id in _REORDERINGS and is_usual:
        return "Hands rank in the usual order."
    if id == "wilds-in-low" and not value and rules.options.jokers:
        return "For low, only a joker is wild."
    if id == "wilds-in-low" and value and any("wild" in share.own_options for share in rules.shares):
        return "A card is wild only for the half that it was called for."
    return RULINGS[id][value]


@lru_cache(maxsize=32)
def alternatives(rules: Rules) -> dict[str, list[Rules]]:
    """For each ruling that could matter, the rules of the tables that settle it otherwise."""
    options, game = rules.options, rules.game
    some_tables_count = any("use" in each.options for each in game.variations)
    counts_own = options.use != "any" or (some_tables_count and not any(share.own for share in rules.shares))
    found = {}
    for id in RULINGS:
        value = value_of(options, id)
        is_a_shares_own = any(id in share.own_options for share in rules.shares)
        is_live = counts_own if id == "use" else acts(id, rules)
        if is_live and not is_a_shares_own and not (id in _PART_OF_THE_GAME and game.options.get(id) == value):
            others = (each for each in CHOICES[id] if each != value and _is_playable(rules, id, each))
            found[id] = [remembering(rules.with_options(**{id.replace("-", "_"): other})) for other in others]
    return found


def _is_playable(rules: Rules, id: str, value: object) -> bool:
    try:
        rules_for(rules.game, write_options(rules.options), {id: value})
    except PokerError:
        return False
    return True


def _called(rules: Rules, compares_lows: bool) -> Iterator[str]:
    """What the dealer would have had to call, beyond the game's name."""
    options, own = rules.options, rules_for(rules.game).options
    yield from (f"We play {each.name}." for each in rules.game.variations if each.id in options.variations)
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
        yield "Each pair brings a center card."
    if options.split != own.split:
        yield capital(f"{who_takes_the_pot(rules)}.")
    if options.declare != own.declare:
        yield "Players declare." if options.declare else "The cards speak."
    yield from _also_changed(rules)
    lows = [share for share in rules.shares if share.ranking.side == "low"]
    for share in lows if compares_lows or options.low != own.low else ():
        best = "-".join(rank_index(card.rank) for card in perfect_low(share.options).plays_as)
        yield f"The best low{f' for {share.name}' * (len(lows) > 1)} is {best}."
    if lows and len(rules.shares) > 1 and options.low_limit != own.low_limit and acts("low-limit", rules):
        yield f"A low must be {RANK_NAMES[options.low_limit]} or better." if options.low_limit else "Any low counts."


def _also_changed(rules: Rules) -> Iterator[str]:
    """Any other option that a share goes by."""
    heeded = {id for share in rules.shares for id in share.ranking.heeds} - {*RULINGS, *_SAID_ABOVE}
    return (f"We play {phrase(id, value)}." for id, value in differences(rules).items() if id in heeded)
