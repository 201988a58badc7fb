"""Questions in the middle of a hand: who opens, what it costs to call, and what may be done."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from pokerrules.basics.cards import UNSEEN, Card, rank_plural
from pokerrules.basics.words import capital, counted, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.position import Position, Seat
from pokerrules.play.betting import openers, openers_needed, opening_share
from pokerrules.play.events import Wager
from pokerrules.play.table import Player, Table
from pokerrules.play.wagers import able_to_bet
from pokerrules.puzzles.betting_round import (
    Betting,
    Stacks,
    Start,
    Turn,
    betting_steps,
    dealt_to,
    given_up_to,
    has_blinds,
    needs_openers,
    start_of,
    turn_in,
)
from pokerrules.puzzles.effort import A_DEAL, A_POSING
from pokerrules.puzzles.kinds.chips import ChipKind
from pokerrules.puzzles.kinds.kind import MOST_CHOICES, Scene, T, Wanted, first_few
from pokerrules.puzzles.misreadings import opening, wagering
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.puzzles.misreadings.wagering import Moves
from pokerrules.showdown.explain_hands import called

_MOST_SHOWN = 5  # cards in half of a phone's width
_MOST_MOVES = 7
_EAGERNESS = {1: (0,), 2: (0.3, 0.6, 0.9), 3: (0.9,)}  # to raise, by level


def betting_of(scene: Scene) -> Betting:
    assert scene.betting
    return scene.betting


def round_the_table(table: Table) -> list[Player]:
    """Clockwise from the first by name, so that the dealer may be anywhere."""
    at = table.players.index(min(table.players, key=lambda each: each.name))
    return table.players[at:] + table.players[:at]


class MidHand(ChipKind[T]):
    is_mid_hand = True

    def steps(self, rules: Rules) -> list[int]:
        return [] if rules.recipe.rounds else betting_steps(rules)

    def applies(self, rules: Rules) -> bool:
        return bool(self.steps(rules))

    def begun(self, wanted: Wanted, rng: Random, fold: bool = False) -> Scene | None:
        """A round that is about to begin. At level 1 it is an early one, with no rule of its own."""
        rules, steps = wanted.rules, self.steps(wanted.rules)
        if wanted.level == 1:
            steps = [at for at in steps if not has_blinds(rules, at) and not needs_openers(rules, at)][:2] or steps
        seats = min(rules.most_players, 4 if fold else rng.choice((3, 4)))
        wanted.effort.left -= A_DEAL * seats * (1 + len(rules.deal.exposures) // 4)
        found = dealt_to(rules, seats, rng.choice(steps), rng, fold and seats > 2)
        return found and Scene(remembering(rules), found[0], effort=wanted.effort, betting=found[1])


def _about(scene: Scene, name: str, betting: Betting) -> Scene:
    hero = [seat.name for seat in scene.position.seats].index(name)
    return scene._replace(position=given_up_to(scene.position, hero), hero=hero, betting=betting)


def _of_the_round(table: Table) -> Iterator[str]:
    """The rules that it has of its own."""
    if has_blinds(table.rules, table.step):
        (blind, straddle, *_), least = table.still_in, table.stakes.min_bet
        yield f"Before the deal, {blind.name} bet {money(least)} blind, and {straddle.name} {money(2 * least)}."
    if needs_openers(table.rules, table.step):
        yield f"It takes a pair of {rank_plural(openers_needed(table))} or better to open."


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

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        """Two traps at once take cards to compare."""
        steps, is_poker = self.steps(rules), rules.poker_share("high") or rules.poker_share("low")
        if is_poker and rules.most_players > 2 and any(_shows_cards(rules, at) > 1 for at in steps[1:]):
            return (1, 2) if rules.deal.total("keep-or-pass") else (1, 2, 3)
        return (1, 2) if len(steps) > 1 else (1,)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        deal, is_low = rules.deal, rules.poker_share("low") and not rules.poker_share("high")
        found = [opening.next_in_line_forgotten] * bool(deal.total("take-one-or-two"))
        found += [opening.blinds_are_skipped] * bool(deal.total("blinds"))
        found += [opening.any_pair_opens, opening.best_hand_opens] * bool(deal.total("open"))
        if "u" in deal.exposures:
            for_high = (opening.highest_card_opens, opening.part_of_a_hand_opens, opening.suit_picks_the_opener)
            for_low = (opening.ace_shows_high, opening.lowest_card_opens, opening.highest_opens_in_low)
            found += [opening.wild_cards_do_not_open] * rules.has_wild_cards
            found += for_low if is_low else (*for_high, opening.lowest_opens)
            found += [opening.first_seat_opens, opening.up_cards_open]
        return *found, opening.last_bettor_opens, opening.wrong_way_round, opening.dealer_opens

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        if not (scene := self.begun(wanted, rng, fold=wanted.level != 1 and not rng.randrange(3))):
            return
        betting = betting_of(scene)
        names = [seat.name for seat in scene.position.seats if seat.name not in betting.folded]
        is_told = wanted.lesson is opening.last_bettor_opens or (wanted.level != 1 and rng.randrange(2))
        is_later = betting.step > betting_steps(scene.rules)[0]
        bet_last = rng.choice(names) if is_told and is_later else ""
        if self.start(scene := _about(scene, names[-1], betting._replace(opener="", bet_last=bet_last))):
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
        return [*said, *_of_the_round(table)]

    def told(self, scene: Scene) -> list[str]:
        start = self.facts(scene)
        table = start.table
        said = [f"{table.players[-1].name} deals, and {table.players[0].name} is on the dealer's left."]
        said += [f"{each.name} has folded." for each in table.players if each.folded]
        if start.reason == "openers":
            return said
        shown = [
            f"{each.name} shows {' '.join(card.symbol for card in each.shown)}" for each in table.still_in if each.shown
        ]
        return [*said, f"{listed(shown)}." if shown else "No player has a card face up."]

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

        return replace(scene.position, seats=tuple(map(seat, start.table.players)))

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


class OnTurn(MidHand[T]):
    """The moves so far are dealt too: any that the round allows."""

    def is_asked(self, turn: Turn) -> bool:
        return True

    def turn(self, scene: Scene) -> Turn | None:
        betting = betting_of(scene)
        turn = None if betting.bet_last else turn_in(scene.rules, scene.position, betting)
        return turn if turn and turn.player.name == scene.seat.name and self.is_asked(turn) else None

    def facts(self, scene: Scene) -> Turn:
        turn = self.turn(scene)
        assert turn
        return turn

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        if not (begun := self.begun(wanted, rng)):
            return
        rules, is_plain = begun.rules, wanted.level == 1
        betting = betting_of(begun)._replace(raises=3 if is_plain else rng.choice((2, 3)))
        eagerness, found = rng.choice(_EAGERNESS[wanted.level or 2]), []
        while len(betting.moves) <= _MOST_MOVES and (turn := turn_in(rules, begun.position, betting)):
            wanted.effort.left -= A_POSING // 2
            stacks = _short_stacks(turn, rng) if rules.has_side_pots and not is_plain else []
            found += [_about(begun, turn.player.name, betting._replace(chips=each)) for each in ((), *stacks)]
            betting = betting._replace(moves=(*betting.moves, _a_move(turn, eagerness, rng)))
        rng.shuffle(found)
        # A stack is mostly told only where it is the lesson.
        found.sort(key=lambda scene: bool(betting_of(scene).chips and rng.randrange(4)))
        yield from (scene for scene in found if self.turn(scene))

    def terms(self, scene: Scene) -> list[str]:
        return list(_of_the_round(self.facts(scene).table))

    def told(self, scene: Scene) -> list[str]:
        turn = self.facts(scene)
        said = [f"{each.player}: “{words(each)}”" for each in turn.said] or [
            f"{turn.player.name} is the first to speak."
        ]
        return [*said, *(f"{name} has {money(cents)} left." for name, cents in self.stacks(scene).items() if cents)]

    def stacks(self, scene: Scene) -> dict[str, int]:
        """What is left of those that are told."""
        return {name: self.facts(scene).table.player(name).chips for name, _ in betting_of(scene).chips}

    def shown(self, scene: Scene) -> Position:
        """No cards, since none matter."""
        players = self.facts(scene).table.players
        return Position(tuple(Seat(each.name, (), (), each.folded, put_in=each.in_front or None) for each in players))


def words(wager: Wager) -> str:
    """As the player says it."""
    return f"{capital(wager.move)}{f' {money(wager.added)}' * bool(wager.added)}{', all in' * wager.all_in}."


def _a_move(turn: Turn, eagerness: float, rng: Random) -> int | None:
    """Nobody raises after a check, which some houses forbid. With no eagerness, nobody raises or folds."""
    terms = turn.terms
    if terms.more and rng.random() < (eagerness * (not _has_checked(turn)) if terms.bets else 0.7):
        return rng.randrange(terms.more.least, terms.more.most + 1, terms.more.chip)
    return None if terms.to_call and eagerness and not rng.randrange(3) else terms.to_call


def _has_checked(turn: Turn) -> bool:
    return Wager(turn.player.name, "check") in turn.said


def _short_stacks(turn: Turn, rng: Random) -> list[Stacks]:
    """Ways for the same moves to have left somebody with few chips: the player, or a last opponent."""
    player, chip = turn.player, turn.table.stakes.chip
    if not turn.owed:
        return []
    stacks: list[Stacks] = [((player.name, player.in_front + rng.randrange(chip, turn.owed + 3 * chip, chip)),)]
    others = [each for each in turn.table.still_in if each is not player]
    if len(others) == 1 and turn.said:
        stacks.append(((others[0].name, others[0].in_front),))
    return stacks


class CostToCall(OnTurn[int]):
    id, name = "cost-to-call", "What does it cost to call?"

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        return 1, 2, 3

    def slips(self, rules: Rules) -> Sequence[Slip]:
        return (
            *[wagering.blind_forgotten] * bool(rules.deal.total("blinds")),
            *[wagering.pays_in_full] * rules.has_side_pots,
            wagering.own_chips_forgotten,
            wagering.only_the_raise,
            wagering.raise_overlooked,
            wagering.bets_added_up,
            wagering.ante_counts,
            wagering.staying_is_free,
        )

    def is_asked(self, turn: Turn) -> bool:
        return turn.owed > 0

    def answer(self, scene: Scene) -> int:
        return self.facts(scene).terms.to_call

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[int]:
        """From the least up, with the right one in any place."""
        if not self.turn(scene):
            return []
        right, (traps, basic), chip = (
            self.answer(scene),
            self.mistaken(scene, misread, rng),
            betting_of(scene).stakes.chip,
        )
        near = [right + chips * chip for chips in (-3, -2, -1, 1, 2, 3)]
        others = [cents for cents in dict.fromkeys([*basic, *near]) if cents >= 0 and cents not in traps]
        offers = [sorted([right, *traps, *rest]) for rest in combinations(others, MOST_CHOICES - 1 - len(traps))]
        rng.shuffle(offers)
        place = rng.randrange(MOST_CHOICES)
        return min(offers, key=lambda offer: (abs(offer.index(right) - place), -len({*offer} & {*basic})))

    def terms(self, scene: Scene) -> list[str]:
        return [f"Each player's {money(betting_of(scene).stakes.ante)} ante is in the pot.", *super().terms(scene)]

    def question(self, scene: Scene) -> str:
        return f"How much must {scene.seat.name} put in now to stay in?"

    def text(self, scene: Scene, choice: int) -> str:
        return money(choice) if choice else "Nothing"

    def why(self, scene: Scene, right: int) -> list[str]:
        turn, name = self.facts(scene), scene.seat.name
        raises = [money(each.added) for each in turn.said if each.move == "raise"]
        bet = turn.level - sum(each.added for each in turn.said if each.move == "raise")
        raised = f", and raises of {listed(raises)}" if len(raises) > 1 else f", and a raise of {listed(raises)}"
        why = [f"There is a bet of {money(bet)}{f'{raised}: {money(turn.level)} in all' * bool(raises)}."]
        if in_front := turn.player.in_front:
            why.append(f"{name} has put in {money(in_front)} of that, which leaves {money(turn.owed)}.")
        if turn.is_short:
            return [*why, f"{name} has only {money(right)}, so puts that in, and is all in."]
        return [*why, f"So {name} calls by putting in {money(right)}."]


class WhatMayBeDone(OnTurn[Moves]):
    id, name = "what-may-be-done", "What may you do now?"

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        """Two traps at once take a short stack."""
        return (1, 2, 3) if rules.has_side_pots else (1, 2)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        for_openers = (wagering.opens_without_openers, wagering.only_high_cards_open, wagering.openers_needed_to_call)
        return (
            *for_openers * bool(rules.deal.total("open")),
            wagering.raise_past_the_cap,
            wagering.bet_counted_as_a_raise,
            *(wagering.short_stack_must_fold, wagering.raise_against_all_in) * rules.has_side_pots,
            wagering.check_after_a_bet,
            wagering.call_with_no_bet,
            wagering.must_bet,
        )

    def is_asked(self, turn: Turn) -> bool:
        """Not of a blind who owes nothing, whose move some would name a check and some a call."""
        return bool(turn.owed or not turn.terms.bets)

    def answer(self, scene: Scene) -> Moves:
        return wagering.allowed(self.facts(scene))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Moves]:
        if not self.turn(scene):
            return []
        traps, basic = self.mistaken(scene, misread, rng)
        usual = (wagering.AFTER_A_BET, wagering.CALL_OR_FOLD, wagering.WITH_NO_BET, wagering.CHECK_OR_FOLD)
        return first_few([self.answer(scene), *traps, *basic, *rng.sample(usual, len(usual))], rng)

    def terms(self, scene: Scene) -> list[str]:
        turn, stakes = self.facts(scene), betting_of(scene).stakes
        limits = f"A bet or a raise is {money(stakes.min_bet)} to {money(stakes.max_bet)}"
        said = [f"{limits}, with up to {counted(stakes.raises, 'raise')} a round.", *super().terms(scene)]
        said += ["The blinds are the round's first bet."] * has_blinds(scene.rules, turn.table.step)
        return said + ["A player who has checked may still raise."] * _has_checked(turn)

    def question(self, scene: Scene) -> str:
        return f"It is {scene.seat.name}'s turn. What are all the choices?"

    def text(self, scene: Scene, choice: Moves) -> str:
        turn = self.facts(scene)
        call = "go all in" if turn.is_short else "call"
        moves = listed((call if move == "call" else move for move in choice), "or")
        return capital(moves) if len(choice) > 1 else f"Only {moves}"

    def shown(self, scene: Scene) -> Position:
        """Where it takes openers, with the player's own cards."""
        position, turn = super().shown(scene), self.facts(scene)
        if not wagering.is_for_openers(turn):
            return position
        cards = tuple(sorted(scene.seat.cards, reverse=True))
        own = scene._replace(position=position, effort=None).with_seat(cards=cards, down=(True,) * len(cards))
        return replace(own.position, table=scene.position.table)

    def why(self, scene: Scene, right: Moves) -> list[str]:
        turn, name = self.facts(scene), scene.seat.name
        terms, cap = turn.terms, turn.table.stakes.raises
        if terms.to_call:
            why = [f"There is {money(turn.owed)} to match, so {name} can't check.", _on_raising(turn, cap)]
        else:
            why = [f"Nobody has bet, so there is nothing to call. {name} may check, and stay in for nothing."]
            why.append(_on_betting(turn))
        return [*why, "A player may fold on any turn."]


def _on_betting(turn: Turn) -> str:
    name = turn.player.name
    if not wagering.is_for_openers(turn):
        return f"Or {name} may bet, and make the others pay to stay in."
    hand = wagering.openers_held(turn)
    return f"{name} has {called(hand)}, and so may bet." if hand else f"{name} has no openers, and so can't bet."


def _on_raising(turn: Turn, cap: int) -> str:
    name, raises = turn.player.name, turn.terms.bets - 1
    if turn.is_short:
        return (
            f"{name} has only {money(turn.terms.to_call)}, and may go all in with that, but has nothing to raise with."
        )
    if turn.terms.more:
        so_far = f": the round has had {counted(raises, 'raise')}, and may have {counted(cap, 'raise')}" * bool(raises)
        return f"{name} may call by matching it, or raise by adding more{so_far}."
    if raises >= cap:
        return f"{name} may call, but not raise: the round has had its {counted(cap, 'raise')}."
    if len(able_to_bet(turn.table)) == 1:
        return f"{name} may call, but not raise: nobody else has chips to match a raise."
    return f"{name} may call, but that takes every chip, and leaves nothing to raise with."
