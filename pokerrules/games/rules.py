"""A game's recipe and its options, put together as one value whose parts can be replaced."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pokerrules.basics.cards import Card
from pokerrules.basics.memory import remember
from pokerrules.games import assembly, misfits
from pokerrules.games.game import Game, Recipe
from pokerrules.games.recipe import MOST_SEATS
from pokerrules.games.rounds import up_to
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, lowest_rank, with_ranks
from pokerrules.options.declaration import POT, Price
from pokerrules.options.declared import Options
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.demands import Demand, ExtraCard
from pokerrules.parts.effects.effect import Effect, Now
from pokerrules.parts.exposed import Exposed, Exposures, shown
from pokerrules.parts.layout import Layout
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.series import Handless, Legs, Series
from pokerrules.parts.shares import Share

NOTHING_YET = Now()
_NO_CARDS: frozenset[Card] = frozenset()
_MOST_KNOWN = 64
_known: dict[tuple[Game, str], "Rules"] = {}  # much is worked out once for each `Rules`, so the same one is given again


@dataclass(frozen=True, eq=False)
class Rules:
    game: Game
    recipe: Recipe  # after the game's forms and variations
    options: Options
    layout: Layout
    shares: tuple[Share, ...]
    effects: tuple[Effect, ...]  # in the order that they are worked out

    def with_options(self, **changes: Any) -> "Rules":
        """Unchecked, like `with_recipe`: for what people ask for, see `rules_for`."""
        return _assembled(self.game, self.recipe, replace(self.options, **changes))

    def with_recipe(self, **changes: Any) -> "Rules":
        return _assembled(self.game, replace(self.recipe, **changes), self.options)

    def as_in(self, share: Share) -> "Rules":
        """With one share's own options as the game's, for whatever shows that share alone."""
        return replace(self, options=share.options) if share.own_options else self

    @cached_property
    def rounds(self) -> tuple["Rules", ...]:
        """The rules of each showdown of a deal. Most games have only the one."""
        earlier = (up_to(self.recipe, count) for count in range(1, len(self.recipe.rounds)))
        return *(_assembled(self.game, recipe, self.options) for recipe in earlier), self

    # What sort of game it is

    @property
    def deal(self) -> Deal:
        return self.recipe.deal

    def share(self, id: str) -> Share:
        return next(share for share in self.shares if share.id == id)

    def poker_share(self, side: str) -> Share | None:
        """The first share that is won by a poker hand, "high" or "low"."""
        return next((share for share in self.shares if share.ranking.side == side), None)

    @cached_property
    def always_wild(self) -> tuple[str, ...]:
        """The entries of `wild` that hold in every share, however the cards fall."""
        by_effects = (entry for each in self.effects for entry in each.always_wild)
        return tuple(dict.fromkeys([*by_effects, *self.recipe.round.get("wild", ()), *self.options.wild]))

    @cached_property
    def standing_wild(self) -> tuple[str, ...]:
        """Those, and any others that are wild before a card is dealt."""
        return tuple(dict.fromkeys([*self.now(Position(())).wild, *self.always_wild]))

    @property
    def has_own_ranking(self) -> bool:
        """Whether it is won in a way that leaves no place for wild cards, jokers or freaks."""
        return any(share.ranking.plain_pack_only for share in (*self.recipe.shares, *self.shares))

    @property
    def has_wild_cards(self) -> bool:
        for_a_share = any(share.options.wild for share in self.shares)
        return bool(self.always_wild or self.options.jokers) or for_a_share or self.deal_makes_wild

    @property
    def deal_makes_wild(self) -> bool:
        return any(each.makes_wild for each in self.effects)

    @property
    def takes_wild_now(self) -> bool:
        return any(each.takes_wild_now for each in self.effects)

    @property
    def has_paid_wild_cards(self) -> bool:
        return any("wild-price" in each.heeds for each in self.effects)

    @property
    def has_named_ranks(self) -> bool:
        return any("named-rank" in share.options.wild for share in self.shares)

    @property
    def has_centre_cards(self) -> bool:
        return any(each.deals_to_the_centre for each in self.effects)

    @property
    def may_kill(self) -> bool:
        return any(each.may_kill for each in self.effects)

    @property
    def shares_the_table(self) -> bool:
        """Whether players may use the table cards, as they may not use centre cards or an extra hand."""
        return any(share.source == "any" and share.lines != () for share in self.shares)

    @cached_property
    def table_size(self) -> int:
        """Where cards are free, the fewest table cards that the recipe speaks of."""
        lines = (line for share in self.shares for line in share.lines or ())
        spots = [
            *self.layout.places,
            *(spot for each in (*lines, *(each.spots for each in self.effects)) for spot in each),
        ]
        return self.deal.table_size if self.deal.steps else max(spots, default=0)

    @property
    def usable_cards(self) -> int:
        """How many cards a player chooses a hand from, at the most."""
        return max(sum(assembly.usable(share, self.deal)) for share in self.shares)

    @property
    def faces_matter(self) -> bool:
        """Whether it can change the result which of a player's cards are face up."""
        personal = any({"lowest-hole-rank", "first-up-rank"} & set(share.options.wild) for share in self.shares)
        return (
            personal
            or any(share.source == "hole" for share in self.shares)
            or any(each.sees_faces for each in self.effects)
        )

    @property
    def is_high_low(self) -> bool:
        sides = sorted(share.ranking.side for share in self.shares)
        return self.options.split == "high-low" or sides == ["high", "low"]

    @property
    def is_race(self) -> bool:
        return bool(self.shares[0].ranking.race)

    @property
    def penalty(self) -> Price | None:
        """In Guts and its kin, what it costs to hold and lose; None in any other game."""
        return {"match": POT, "penalty": self.options.penalty}.get(self.recipe.losers)

    @property
    def is_guts(self) -> bool:
        return bool(self.recipe.losers)

    @cached_property
    def series(self) -> Series | None:
        """Where it takes more than winning a hand to take the pot."""
        return Legs(self.recipe.legs) if self.recipe.legs else self.handless

    @cached_property
    def handless(self) -> Handless | None:
        """The series, if it is one in which no hand is the best."""
        return self.shares[0].ranking.series

    @property
    def takes_turns(self) -> bool:
        return bool(self.series and self.series.takes_turns)

    @property
    def may_fold(self) -> bool:
        return not self.handless

    @property
    def has_side_pots(self) -> bool:
        return not self.is_race and not self.is_guts

    @cached_property
    def earners(self) -> dict[Card, str]:
        """The cards that earn another when they come face up, each with the face of what it earns."""
        demanded = ((card, demand) for card in full_pack(self.options) for demand in self.demands((card,), NOTHING_YET))
        return {card: demand.face for card, demand in demanded if isinstance(demand, ExtraCard)} if self.effects else {}

    @cached_property
    def most_players(self) -> int:
        pack = full_pack(self.options)
        # In stud, extra cards come out of the pack before the deal is over.
        extras = 0 if self.deal.turned else sum(card in self.earners for card in pack)
        return min(self.recipe.most_players or MOST_SEATS, self.deal.players_served(len(pack) - extras))

    # What the cards have done

    def now(
        self, position: Position, exposed: Iterable[Exposed] | None = None, ever_exposed: Sequence[Exposed] = ()
    ) -> Now:
        """The deal may be unfinished. A dealer knows the true order of what shows, and of all that ever did."""
        now = NOTHING_YET
        if self.effects:
            exposed = Exposures(self.deal, position) if exposed is None else exposed
            for effect in self.effects:
                # A card that is gone still counts in what followed what.
                now = effect.after(now, ever_exposed if ever_exposed and effect.takes_wild_now else exposed, position)
        return now

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        """What must happen at once, when a player's up cards have just become these."""
        return (demand for effect in self.effects for demand in effect.demands(so_far, now))

    def personal_ranks(self, seat: Seat, now: Now, entries: Sequence[str] | None = None) -> dict[str, int]:
        """For each entry of `wild` that differs from player to player, the rank that it gives this one, or 0."""
        ace_is_lowest, ranks = self.options.ace_is_lowest, {}
        for entry in self.options.wild if entries is None else entries:
            if entry == "named-rank":
                ranks[entry] = seat.named or 0
            elif entry == "first-up-rank":
                ranks[entry] = next((card.rank for card in shown(self.deal, seat)), 0)
            elif entry in PERSONAL:
                ranks[entry] = lowest_rank(
                    now.living(seat.cards if entry == "lowest-rank" else seat.hole_cards), ace_is_lowest
                )
        return ranks

    def wild_for_all(self, now: Now, share: Share | None = None) -> frozenset[Card]:
        """The cards, jokers aside, that are wild for everyone: in one share, or in the game at large."""
        if share and not share.ranking.uses_wild:
            return _NO_CARDS
        return fixed_wild_cards(self.always_wild + now.wild + (share.options.wild if share else ()))

    def wild_cards(self, now: Now, seat: Seat, share: Share | None = None) -> frozenset[Card]:
        """Those and the player's own, wherever they lie."""
        wild = self.wild_for_all(now, share)
        if share and not share.ranking.uses_wild:
            return wild
        return with_ranks(wild, *self.personal_ranks(seat, now, (share or self).options.wild).values())

    # Hands

    def claims(self, position: Position, now: Now, seats: Sequence[Seat], share: Share) -> list[Claim]:
        lines = share.table_lines(position)
        if now.dead or len(lines) > 1:
            lines = list(dict.fromkeys(map(now.living, lines)))
        wild, bug, counts = self.wild_for_all(now, share), share.ranking.has_bug, share.own
        is_personal = not PERSONAL.keys().isdisjoint(share.options.wild)
        claims = []
        for seat in seats:
            own = now.living(seat.hole_cards if share.source == "hole" else seat.cards)
            wild = self.wild_cards(now, seat, share) if is_personal else wild
            unpaid = seat.unpaid if share.source != "hole" or self.deal.turned else ()
            claims.append(Claim(seat, [Holding(own, line, wild, bug, counts, unpaid) for line in lines]))
        return claims

    def best_hand(self, position: Position, now: Now, seat: Seat, share: Share) -> Hand | None:
        """With no regard to any rival."""
        return share.hands(self.claims(position, now, [seat], share)).get(seat.name)


def still_in(position: Position, now: Now) -> tuple[Seat, ...]:
    return tuple([seat for seat in position.seats if not seat.folded and seat.name not in now.out])


def rules_for(game: Game, *asked: Mapping[str, Any]) -> Rules:
    """The game with any layers of options on top, each as `read_options` gives them."""
    question = game, repr([layer for layer in asked if layer])
    return _known.get(question) or remember(_known, question, _checked(game, asked), _MOST_KNOWN)


def _checked(game: Game, asked: Sequence[Mapping[str, Any]]) -> Rules:
    rules = _assembled(game, *assembly.chosen(game, asked))
    for each in _whole_game_first(rules):
        misfits.check(game, each.recipe, each.options, each.layout, each.shares, each.effects)
    return rules


def rules_like(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """The same game and round with one more layer of options, checked like any other."""
    asked = write_options(rules.options, base=rules_for(rules.game).options)
    return rules_for(rules.game, asked, changes).rounds[len(rules.rounds) - 1]


def _whole_game_first(rules: Rules) -> Iterator[Rules]:
    """Only a game that fits can be cut into rounds."""
    yield rules
    yield from rules.rounds[:-1] if rules.recipe.rounds else ()


def _assembled(game: Game, recipe: Recipe, options: Options) -> Rules:
    layout = assembly.layout_of(recipe)
    shares, effects = assembly.shares_of(recipe, options, layout), assembly.effects_of(recipe, options, layout)
    return Rules(game, recipe, options, layout, shares, effects)
