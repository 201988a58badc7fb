"""Mistakes about the wild cards that the dealer calls, for every share or for one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress

from pokerrules.basics.cards import FIVE, THREE, TWO, Card
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.holding import Holding
from pokerrules.hands.wild import fixed_wild_cards, lowest_rank, of_rank, rank_entries, wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import CARD, SAME_RANK, WILD, Bait, Cards, any_of, of
from pokerrules.puzzles.misreadings.bends import afterwards, claiming, in_turn, playing
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, twist

Own = Callable[[Seat], frozenset[Card]]  # the cards that are taken to be wild for a player


def misreadings(subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    has_any = bool(rules.always_wild or share.options.wild or rules.deal_makes_wild)
    if share.ranking.uses_wild:
        yield from _from_another_share(rules, share)
        yield from _personal(rules, share)
    if share.ranking.uses_wild and has_any:
        yield Misreading(
            "wild-card-overlooked",
            "taking a wild card at its face value",
            "A wild card stands for whichever card makes the best hand.",
            "rules/wild-cards/#what-a-wild-card-can-be",
            claiming(share, lambda seat, cards: replace(cards, wild=frozenset())),
            "hand",
            (Bait(a_wild_card(rules)),),
            basic=True,
        )
    elif has_any and "wilds-in-low" in share.ranking.heeds:
        what = "low" if share.ranking.side else share.ranking.id
        but_a_joker = ", unless it is a joker" * bool(rules.options.jokers)
        yield Misreading(
            "wild-for-low",
            f"using a wild card in a {what}",
            f"In a {what}, a wild card is worth only what it says{but_a_joker}.",
            "rules/wild-cards/#wilds-in-low",
            playing(share, wilds_in_low=True),
            "pot",
            (Bait(rival=a_wild_card(rules)),),
        )


def a_wild_card(rules: Rules) -> Cards:
    """One, or what brings one about."""
    for effect in () if rules.standing_wild else (each for each in rules.effects if each.makes_wild):
        if effect.cards or effect.spots:
            return (any_of(effect.triggers).up,) if effect.cards else (CARD.on_table(*effect.spots), SAME_RANK)
    return (WILD,)


def _from_another_share(rules: Rules, share: Share) -> Iterator[Misreading]:
    for entries in dict.fromkeys(
        tuple(entry for entry in other.options.wild if entry not in (*share.options.wild, *rules.standing_wild))
        for other in rules.shares
    ):
        if entries:
            names = listed(each.name for each in rules.shares if set(entries) <= set(each.options.wild))
            words, cards = listed(map(wild_words, entries)), fixed_wild_cards(entries)
            yield Misreading(
                "wild-in-another-share",
                f"playing {words} wild for {share.name} too",
                f"The dealer called {words} wild only for {names}.",
                twist("shares"),
                playing(share, wild=(*share.options.wild, *entries)),
                "wild",
                (Bait(rival=(any_of(cards),)),) if cards else Misreading.baits,
            )


def _personal(rules: Rules, share: Share) -> Iterator[Misreading]:
    wild, deal = share.options.wild, rules.deal
    if rules.may_kill and share.source == "hole":  # the share's cards would not show which of the others are dead
        return

    def mistake(entry: str, id: str, words: str, rule: str, own: Own, bait: Cards) -> Misreading:
        def misread(seat: Seat, cards: Holding) -> Holding:
            alive = [card in cards.own or not rules.may_kill for card in seat.cards]
            living = replace(seat, cards=tuple(compress(seat.cards, alive)), down=tuple(compress(seat.down, alive)))
            return replace(cards, wild=cards.wild | own(seat if entry == "first-up-rank" or all(alive) else living))

        bend = in_turn(playing(share, wild=tuple(each for each in wild if each != entry)), claiming(share, misread))
        baits = Bait(rival=bait), Bait(bait)
        return Misreading(id, words, rule, "rules/wild-cards/#personal-wilds", bend, "wild", baits)

    def lowest(cards: tuple[Card, ...]) -> frozenset[Card]:
        return of_rank(lowest_rank(cards, rules.options.ace_is_lowest))

    in_stud = "u" in deal.faces
    # With both, the lowest rank of all is wild wherever it lies, and the words on hole cards would be untrue.
    if (entry := "lowest-rank") in wild:
        if in_stud and deal.keeps_order and not deal.total("flip"):
            yield mistake(
                entry,
                "last-card-changes-nothing",
                "keeping the wild rank that a player had before the last card",
                "The lowest rank is judged on the whole hand, so a lower last card takes the place of the old one.",
                lambda seat: lowest(seat.cards[:-1]),
                (of(FIVE), SAME_RANK),
            )
        yield mistake(
            entry,
            "only-one-lowest-card",
            "playing only one card of the lowest rank as wild",
            "Every card of a player's lowest rank is wild for them.",
            lambda seat: frozenset([card for card in seat.cards if card in lowest(seat.cards)][:1]),
            (of(THREE), SAME_RANK),
        )
    elif (entry := "lowest-hole-rank") in wild and in_stud:
        yield mistake(
            entry,
            "up-card-sets-the-wild",
            "letting an up card set a player's wild rank",
            "Only face-down cards count toward the lowest rank in the hole. A lower card face up changes nothing.",
            lambda seat: lowest(seat.cards),
            (of(TWO).up,),
        )
        yield mistake(
            entry,
            "wild-only-in-the-hole",
            "playing the wild rank as wild only where it lies face down",
            "The lowest hole card makes its whole rank wild for that player, face up as well.",
            lambda seat: lowest(seat.hole_cards) & frozenset(seat.hole_cards),
            (of(THREE).down, SAME_RANK.up),
        )
    if (entry := "first-up-rank") in wild and in_stud:
        yield mistake(
            entry,
            "only-the-first-up-card-wild",
            "playing only the first up card as wild, and not its whole rank",
            "A player's first up card makes every card of its rank wild for them, face up or face down.",
            lambda seat: frozenset(shown(deal, seat)[:1]),
            (CARD.up, SAME_RANK.down),
        )
        yield _borrowed_rank(rules, share)


def _borrowed_rank(rules: Rules, share: Share) -> Misreading:
    def for_everyone(now: Now, position: Position) -> Now:
        firsts = (card for seat in position.seats for card in shown(rules.deal, seat)[:1])
        return now._replace(wild=(*now.wild, *rank_entries(*firsts)))

    return Misreading(
        "first-up-card-wild-for-all",
        "playing another player's wild rank as your own",
        "A player's first up card is wild for that player alone. In anyone else's hand its rank is ordinary.",
        "rules/wild-cards/#personal-wilds",
        afterwards(for_everyone),
        "wild",
    )
