"""A game and its options, resolved to one value whose parts can be replaced."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pokerrules.cards import Card
from pokerrules.errors import PokerError
from pokerrules.games import parts
from pokerrules.games.deal import Deal, read_deal
from pokerrules.games.game import Form, Game
from pokerrules.games.position import Position, Seat
from pokerrules.games.races import RACES
from pokerrules.games.wild_rules import MECHANISMS, Mechanism, WildNow, is_queen, makes_a_pair
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import full_pack
from pokerrules.option_layers import combine, conflict
from pokerrules.options import Options, value_of
from pokerrules.words import counted

MOST_SEATS = 12


@dataclass(frozen=True, eq=False)
class Rules:
    """Each part takes the rules first, so that it follows any other part or option that has been replaced."""

    game: Game
    options: Options
    deal: Deal

    still_in: Callable[[Rules, Position], tuple[Seat, ...]] = parts.still_in
    wild_now: Callable[[Rules, Position], WildNow] = parts.wild_now
    wild_cards: Callable[[Rules, WildNow, Seat, str], frozenset[Card]] = parts.wild_cards
    table_lines: Callable[[Rules, Position, str], list[tuple[Card, ...]]] = parts.table_lines
    rank: Callable[[Rules, Holding, str], Hand] = parts.rank
    high_spade: Callable[[Rules, Position, Seat], Hand | None] = parts.high_spade
    best_hand: Callable[[Rules, Position, WildNow, Seat, str], Hand | None] = parts.best_hand

    def with_options(self, **changes: Any) -> Rules:
        """Unchecked: for what people ask for, see `rules_for`."""
        return replace(self, options=replace(self.options, **changes))

    @property
    def mechanism(self) -> Mechanism:
        return MECHANISMS[self.game.wild_rule]

    @property
    def always_wild(self) -> tuple[str, ...]:
        """The entries of `wild` that hold however the cards fall."""
        queens = self.options.queens_wild and self.mechanism.trigger is is_queen and "Q" not in self.options.wild
        return ("Q", *self.options.wild) if queens else self.options.wild

    @property
    def has_wild_cards(self) -> bool:
        return bool(self.always_wild or self.game.wild_rule or self.options.jokers)

    @property
    def usable_cards(self) -> int:
        """How many cards a player chooses a hand from."""
        return len(self.deal.faces) + self.deal.total("table")

    @property
    def has_centre_cards(self) -> bool:
        return self.options.centre_card and self.mechanism.trigger is makes_a_pair

    @property
    def takes_wild_now(self) -> bool:
        return bool(self.mechanism.trigger or self.game.change_rank)

    @property
    def shares_the_table(self) -> bool:
        """Whether players may use the table cards, as they may not use centre cards or an extra hand."""
        return not self.deal.steps or self.deal.total("table") > 0

    @property
    def is_race(self) -> bool:
        return self.game.ranking in RACES

    @property
    def has_side_pots(self) -> bool:
        return not self.is_race and not self.game.bust_rank

    @property
    def most_players(self) -> int:
        stated = _form(self.game, self.options).most_players or self.game.most_players or MOST_SEATS
        pack = full_pack(self.options)
        # In stud, extra cards come out of the pack before the deal is over.
        extras = sum(card.text[0] == self.game.bonus_rank for card in pack) if "u" in self.deal.faces else 0
        return min(stated, self.deal.players_served(len(pack) - extras))


def rules_for(game: Game, *asked: Mapping[str, Any]) -> Rules:
    """The game with any layers of options on top, each as `read_options` gives them."""
    options = combine(game.options, *asked, barring_three_pairs=game.name if game.layout == "cross" else "")
    if game.ranking:
        for part, present in (("wild cards", options.wild), ("jokers", options.jokers), ("freaks", options.freaks)):
            if present:
                raise conflict(part, game.name, "it has a ranking of its own")
    if game.ranking in RACES:  # with no showdown, there is nothing to split
        options = replace(options, split="high", declare=False)
    rules = Rules(game, options, read_deal(_form(game, options).deal or game.deal))
    if rules.deal.steps:
        _check_enough_cards(rules)
    return rules


def _form(game: Game, options: Options) -> Form:
    chosen = (form for form in game.forms if all(value_of(options, id) == value for id, value in form.when.items()))
    return next(chosen, Form({}))


def _check_enough_cards(rules: Rules) -> None:
    game, options = rules.game, rules.options
    table = Position((), full_pack(options)[: rules.deal.total("table")])
    usable = min(len(line) for side in options.sides for line in rules.table_lines(rules, table, side))
    if options.use == "two-and-three" and usable < 3:
        raise too_few_table_cards(game, usable)
    if not rules.is_race and options.hand_size > (cards := len(rules.deal.faces) + usable):
        raise conflict(f"hand-size={options.hand_size}", game.name, f"a player has only {counted(cards, 'card')}")


def too_few_table_cards(game: Game, usable: int) -> PokerError:
    table = f"the table of {game.name}" if game.deal else "this table"
    return conflict("use=two-and-three", table, f"a hand can use {counted(usable, 'table card')}")
