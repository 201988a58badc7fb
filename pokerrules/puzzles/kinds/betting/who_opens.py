"""Who opens a round of betting."""

from collections.abc import Iterator, Sequence
from random import Random

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.position import Position, Seat
from pokerrules.play.betting import openers, openers_needed, opening_share
from pokerrules.play.table import Player
from pokerrules.puzzles.betting_round import (
    Betting,
    Start,
    betting_steps,
    start_of,
)
from pokerrules.puzzles.kinds.betting.mid_hand import MidHand, about, betting_of, of_the_round, round_the_table
from pokerrules.puzzles.kinds.kind import Scene, Wanted
from pokerrules.puzzles.misreadings import opening
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.showdown.explain_hands import called

_MOST_SHOWN = 5  # cards in half of a phone's width


def _shows_cards(rules: Rules, step: int) -> int:
    """How many of their cards the players show, at the most."""
    before = zip(rules.deal.steps[:step], rules.deal.stages, strict=False)
    turned = sum(each.kind.turns for each, _ in before)
    return turned or rules.deal.stages[step].count("u")


class WhoOpens(MidHand[str]):
    id, name = "who-opens", "Who opens the betting?"

    def steps(self, rules: Rules) -> list[int]:
        by_rule = betting_steps(rules, by_rule=True)
        return [at for at in super().steps(rules) if at in by_rule and _shows_cards(rules, at) <= _MOST_SHOWN]

    def goes_by_the_cards(self, rules: Rules, least: int = 1) -> bool:
        """Whether so many cards showing ever decide it."""
        is_poker = (rules.poker_share("high") or rules.poker_share("low")) and not rules.deal.total("keep-or-pass")
        return bool(is_poker) and any(_shows_cards(rules, at) >= least for at in self.steps(rules))

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        """Two traps at once take cards to compare."""
        if len(self.steps(rules)) < 2:
            return (1,)
        return (1, 2, 3) if rules.most_players > 2 and self.goes_by_the_cards(rules, least=2) else (1, 2)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        deal = rules.deal
        found = [opening.next_in_line_forgotten] * bool(deal.total("take-one-or-two"))
        found += [opening.blinds_are_skipped] * bool(deal.total("blinds"))
        found += [opening.any_pair_opens, opening.best_hand_opens] * bool(deal.total("open"))
        if self.goes_by_the_cards(rules):
            for_high = (opening.highest_card_opens, opening.part_of_a_hand_opens, opening.suit_picks_the_opener)
            for_low = (opening.ace_shows_high, opening.lowest_card_opens, opening.highest_opens_in_low)
            found += [opening.wild_cards_do_not_open] * rules.has_wild_cards
            found += (*for_high, opening.lowest_opens) if rules.poker_share("high") else for_low
            found += [opening.first_seat_opens]
        elif "u" in deal.exposures:
            found += [opening.up_cards_open]
        found += [opening.last_bettor_opens, opening.wrong_way_round, opening.dealer_opens]
        return sorted(found, key=lambda each: each.basic)

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        if not (scene := self.begun(wanted, rng, fold=wanted.level != 1 and not rng.randrange(3))):
            return
        betting = betting_of(scene)
        names = [seat.name for seat in scene.position.seats if seat.name not in betting.folded]
        is_told = wanted.lesson is opening.last_bettor_opens or (wanted.level != 1 and rng.randrange(2))
        is_later = betting.step > betting_steps(scene.rules)[0]
        bet_last = rng.choice(names) if is_told and is_later else ""
        if self.start(scene := about(scene, names[-1], betting._replace(opener="", bet_last=bet_last))):
            yield scene

    def start(self, scene: Scene) -> Start | None:
        betting = betting_of(scene)
        is_fit = betting.step in self.steps(scene.rules) and betting == Betting(*betting[:3])
        return start_of(scene.rules, scene.position, betting) if is_fit else None

    def facts(self, scene: Scene) -> Start:
        start = self.start(scene)
        assert start
        return start

    def answer(self, scene: Scene) -> str:
        start = self.start(scene)
        return start.opener.name if start else ""

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[str]:
        if not (start := self.start(scene)) or any(
            len(_seen(start, each)) > _MOST_SHOWN for each in start.table.players
        ):
            return []
        return [each.name for each in round_the_table(start.table) if each.is_in]

    def terms(self, scene: Scene) -> list[str]:
        table, bet_last = self.facts(scene).table, betting_of(scene).bet_last
        steps = table.rules.deal.steps
        said = ["The players have just changed cards."] * (steps[table.step - 1].name in ("draw", "take-one-or-two"))
        said += [f"{bet_last} made the last bet of the round before."] * bool(bet_last)
        return [*said, *of_the_round(table)]

    def told(self, scene: Scene) -> list[str]:
        table, _, reason, _ = self.facts(scene)
        said = [f"{listed(each.name for each in round_the_table(table))} sit in that order, clockwise."]
        said += [
            f"{table.players[-1].name} deals.",
            *(f"{each.name} has folded." for each in table.players if each.folded),
        ]
        is_blank = reason != "openers" and not any(each.shown for each in table.still_in)
        return said + ["No player has a card face up."] * is_blank

    def question(self, scene: Scene) -> str:
        if self.facts(scene).reason == "openers":
            return "You can see every hand. Who is the first who may bet?"
        return "A round of betting begins. Who speaks first?"

    def text(self, scene: Scene, choice: str) -> str:
        return choice

    def shown(self, scene: Scene) -> Position:
        start = self.facts(scene)

        def seat(player: Player) -> Seat:
            seen = _seen(start, player)
            cards = (*[UNSEEN] * (len(player.hand) - len(seen)), *seen) if player.is_in else ()
            unpaid = tuple(card for card in player.unpaid if card in cards)
            return Seat(player.name, cards, tuple(card is UNSEEN for card in cards), player.folded, unpaid=unpaid)

        seats = tuple(map(seat, start.table.players))
        return Position(seats, scene.position.table if any(seat.up_cards for seat in seats) else ())

    def hands(self, scene: Scene) -> dict[str, str]:
        """In words, those that decide it."""
        table, reason = self.facts(scene).table, self.facts(scene).reason
        if reason == "openers":
            found = {each: openers(table, each, openers_needed(table)) for each in table.still_in}
        else:
            found = {each: table.showing(each, opening_share(table)) for each in table.still_in if "showing" in reason}
        return {
            each.name: "a wild card" if hand.wild == (True,) else called(hand) for each, hand in found.items() if hand
        }

    def why(self, scene: Scene, right: str) -> list[str]:
        (table, opener, reason, _), hands = self.facts(scene), self.hands(scene)
        seat = "first" if reason != "next-in-line" else "second"
        by_seat = f"{right} is the {seat} player{' still in' * (len(table.still_in) < len(table.players))}"
        if reason == "openers":
            return [f"From the dealer's left, {right} is the first who has openers: {hands[right]}."]
        if not hands:
            dealer = f"{table.players[-1].name} deals, and the turn goes clockwise."
            own = ["In this one round the game passes over the first seat."] * (reason == "next-in-line")
            return [dealer, *own, f"{by_seat} from the dealer's left, and so speaks first."]
        share = opening_share(table)
        strengths = [table.strength_showing(each, share) for each in table.still_in]
        is_level = strengths.count(table.strength_showing(opener, share)) > 1
        is_alike = list(hands.values()).count(hands[right]) > 1
        best = "lowest" if reason == "lowest-showing" else "best"
        tie = ", is the first of those who do from the dealer's left" if is_level else ""
        tie = tie or " once the other cards are compared" * is_alike
        return [
            f"The {best} cards showing open. {listed(f'{name} shows {hand}' for name, hand in hands.items())}.",
            f"{right} has the {best}{tie}, and so speaks first.",
        ]


def _seen(start: Start, player: Player) -> list[Card]:
    return sorted(player.cards, reverse=True) if start.reason == "openers" else player.shown
