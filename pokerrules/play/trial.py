"""Trying a game out: a hundred deals to the showdown, which can be played a little at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from pokerrules.games.rules import Rules
from pokerrules.hands.standard import FIVE_OF_A_KIND
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import sit_down
from pokerrules.play.events import Settle, Shuffle
from pokerrules.showdown.settle import Outcome

DEALS = 100
_PLAYERS = 5


@dataclass
class Trial:
    rules: Rules
    hands: int = 0  # those that were dealt again among them
    taken: int = 0  # hands in which somebody won the pot
    # By a share's id, of the hands in which the pot was taken at a showdown:
    shown: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    tied: Counter[str] = field(default_factory=Counter)
    fives: Counter[str] = field(default_factory=Counter)  # won by five of a kind

    @property
    def players(self) -> int:
        return min(_PLAYERS, self.rules.most_players)

    def run(self) -> Iterator[None]:
        """It pauses after every event, so that a browser can put it down at any moment. Nobody folds."""
        choices = Choices(Random(0), folding=False)
        while self.hands < DEALS:
            for event in sit_down(self.rules, self.players, choices)[1]:
                self.hands += isinstance(event, Shuffle)
                if isinstance(event, Settle):
                    self._count(event.outcome)
                yield

    def _count(self, outcome: Outcome) -> None:
        self.taken += bool(outcome.winners)
        for share in self.rules.shares if outcome.winners and outcome.scores else ():
            winners = outcome.winners.get(share.id, ())
            self.shown[share.id] += 1
            self.won[share.id] += bool(winners)
            self.tied[share.id] += len(winners) > 1
            if winners and FIVE_OF_A_KIND in share.ranking.classes and self.rules.has_wild_cards:
                seat = next(seat for seat in outcome.left if seat.name == winners[0])
                hand = self.rules.best_hand(outcome.position, outcome.now, seat, share)
                self.fives[share.id] += bool(hand and hand.hand_class is FIVE_OF_A_KIND)
