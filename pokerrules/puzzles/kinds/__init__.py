"""The kinds of question."""

from typing import Any

from pokerrules.basics.spelling import Names
from pokerrules.puzzles.kinds.betting import CostToCall, WhatMayBeDone, WhoOpens
from pokerrules.puzzles.kinds.handless import TheOdds
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.kinds.money import NextPot
from pokerrules.puzzles.kinds.one_hand import NameTheHand, WhatIsWild
from pokerrules.puzzles.kinds.share_out import ShareThePot, SidePot
from pokerrules.puzzles.kinds.tapping import TapTheWilds, WhichPlay
from pokerrules.puzzles.kinds.what_if import Declare, WhichCard
from pokerrules.puzzles.kinds.winners import InOrder, WhoWins

WHO_WINS = WhoWins()
_ALL: tuple[Kind[Any], ...] = (
    WHO_WINS,
    WhatIsWild(),
    TapTheWilds(),
    WhichPlay(),
    NameTheHand(),
    InOrder(),
    WhichCard(),
    Declare(),
    NextPot(),
    TheOdds(),
    ShareThePot(),
    SidePot(),
    WhoOpens(),
    CostToCall(),
    WhatMayBeDone(),
)
KINDS = {kind.id: kind for kind in _ALL}
KIND_NAMES = Names("a kind of puzzle", "bad-request", [(kind, (kind.id, kind.name)) for kind in _ALL])
