"""Mistakes about what table cards do."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.basics.cards import THREE
from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.hands.holding import Holding
from pokerrules.hands.wild import of_rank
from pokerrules.parts.effects.effect import Effect, Now
from pokerrules.parts.effects.table_cards import Bust, FoldShowing, Kill, LowestWild, WildSpots
from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.baits import CARD, GOOD, SAME_RANK, WILD, Bait, Cards, any_of, of
from pokerrules.puzzles.misreadings.bends import afterwards, claiming, making_wild, putting_out
from pokerrules.puzzles.misreadings.defaults import overlooked
from pokerrules.puzzles.misreadings.misreading import Misreading, of_effect, taught_at


@of_effect.register
def _wild_spots(effect: WildSpots, rules: Rules) -> Iterator[Misreading]:
    return _only_that_card(effect, rules, (CARD.on_table(*effect.spots), SAME_RANK))


@of_effect.register
def _lowest_wild(effect: LowestWild, rules: Rules) -> Iterator[Misreading]:
    return _only_that_card(effect, rules, (of(THREE).on_table(), SAME_RANK))


def _only_that_card(effect: Effect, rules: Rules, bait: Cards) -> Iterator[Misreading]:
    """Where no table card plays, this would be to overlook the wild cards altogether."""
    if rules.shares_the_table and any(share.ranking.uses_wild for share in rules.shares):
        yield Misreading(
            "only-the-table-card-wild",
            "playing only the table card as wild, and not its whole rank",
            f"{effect.rule} That means every card of the rank, wherever it lies.",
            taught_at(rules, "wild-table-cards"),
            making_wild(effect, lambda position, upshot: tuple(card.text for card in upshot.cards if card.rank)),
            "wild",
            (Bait(bait),),
        )


@of_effect.register
def _kill(effect: Kill, rules: Rules) -> Iterator[Misreading]:
    killer, address = CARD.on_table(*effect.spots), taught_at(rules, "dead-cards")
    baits = Bait(rival=(killer, SAME_RANK)), Bait(rival=(killer, SAME_RANK, SAME_RANK)), Bait((killer, SAME_RANK))
    yield overlooked(effect, rules, "dead-card-plays", "playing a dead card", "dead-cards", *baits)
    if effect is not next(each for each in rules.effects if each.may_kill):
        return

    def sparing_wild_ranks(now: Now, position: Position) -> Now:
        wild = rules.wild_for_all(now)
        return now._replace(dead=tuple(rank for rank in now.dead if not of_rank(rank) <= wild))

    if any(len(entry) == 1 for entry in rules.standing_wild) and any(each.ranking.uses_wild for each in rules.shares):
        yield Misreading(
            "dead-wild-card-plays",
            "playing a dead card because it is wild",
            "Being wild doesn't save a card. Once its rank is dead, it counts for nothing.",
            address,
            afterwards(sparing_wild_ranks),
            "wild",
            (Bait(rival=(WILD.on_table(*effect.spots), SAME_RANK)),),
        )
    high = rules.poker_share("high")
    if high and not high.own and sum(usable(high, rules.deal)) < high.ranking.size + 3:

        def only_if_whole(seat: Seat, cards: Holding) -> Holding:
            return cards if cards.makes(high.ranking.size) else replace(cards, own=(), table=())

        yield Misreading(
            "short-hand-loses",
            "throwing out a hand that has lost too many cards",
            "For high, the cards that are left still play: pairs and sets count, though straights and flushes don't.",
            address,
            claiming(high, only_if_whole),
            "order",
            (Bait((killer, SAME_RANK, CARD, SAME_RANK)),),
            shares=(high.id,),
        )


@of_effect.register
def _fold(effect: FoldShowing, rules: Rules) -> Iterator[Misreading]:
    def holds_the_rank(seat: Seat, now: Now, position: Position) -> bool:
        ranks = {card.rank for spot, card in enumerate(position.table, 1) if spot in effect.spots}
        return any(card.rank and card.rank in ranks for card in now.living(seat.cards))

    fatal = CARD.on_table(*effect.spots)
    mistake = "forgetting that a table card put a player out"
    bait = Bait(rival=(fatal, SAME_RANK.last_up, SAME_RANK.down))
    yield replace(overlooked(effect, rules, "fold-overlooked", mistake, "going-out", bait), fewest_seats=3)
    if "d" in rules.deal.faces:
        yield Misreading(
            "hole-card-folds",
            "putting a player out for a card that is face down",
            f"{effect.rule} A card in the hole is safe.",
            taught_at(rules, "going-out"),
            putting_out(holds_the_rank),
            "pot",
            (Bait((fatal, SAME_RANK.down, SAME_RANK.down)), Bait((fatal, SAME_RANK.down))),
        )


@of_effect.register
def _bust(effect: Bust, rules: Rules) -> Iterator[Misreading]:
    bait = Bait(GOOD, (any_of(effect.triggers).on_table(),))
    mistake = f"overlooking the {rules.layout.name if not rules.shares_the_table else effect.one}"
    yield replace(overlooked(effect, rules, "extra-hand-overlooked", mistake, "the-call", bait), no_winner=True)
