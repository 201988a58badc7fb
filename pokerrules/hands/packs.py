"""The packs that a game may be played with."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from pokerrules.basics.cards import EIGHT, JOKER, NINE, RANKS, STANDARD_PACK, TEN, Card
from pokerrules.options.declared import Options


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    ranks: tuple[int, ...]  # from the ace down; neighbours here are neighbours in a run
    copies: int = 1
    straights_and_flushes: bool = True
    aliases: tuple[str, ...] = ()


def _stripped(size: int, *aliases: str) -> Pack:
    return Pack(f"stripped-{size}", f"{size}-card deck", RANKS[: size // 4], aliases=aliases)


PACKS = {
    pack.id: pack
    for pack in (
        Pack("standard", "standard deck", RANKS, aliases=("52", "full")),
        *map(_stripped, (48, 44, 40, 36)),
        _stripped(32, "French", "French deck", "piquet"),
        *map(_stripped, (28, 24)),
        Pack("italian", "Italian deck", tuple(rank for rank in RANKS if rank not in (EIGHT, NINE, TEN))),
        Pack("twenty", "twenty-card deck", RANKS[:5], straights_and_flushes=False, aliases=("20",)),
        Pack("pinochle", "Pinochle deck", RANKS[:6], copies=2),
    )
}


def full_pack(options: Options) -> tuple[Card, ...]:
    """Every card that could be dealt, unshuffled."""
    return _cards(options.pack, options.jokers)


def copies_in_pack(options: Options) -> Counter[Card]:
    return Counter(full_pack(options))


@cache
def _cards(pack_id: str, jokers: int) -> tuple[Card, ...]:
    pack = PACKS[pack_id]
    return tuple(card for card in STANDARD_PACK if card.rank in pack.ranks) * pack.copies + (JOKER,) * jokers
