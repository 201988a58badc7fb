"""Choosing a deal worth showing: one in which what makes its game different really happens."""

from collections.abc import Callable, Iterator

from pokerrules.games.rules import Rules
from pokerrules.play import events as happened
from pokerrules.play.dealer import Played, play
from pokerrules.showdown.settle import Outcome

_COMFORTABLE = 70  # events; a longer deal must earn its length


def deal_worth_showing(
    rules: Rules, players: int, seed: int | str, tries: int, teaches: Callable[[Outcome], object] = lambda _: False
) -> Played:
    """The best of so many deals, watched. `teaches` says whether a showdown turns on the game's own rules."""

    def interest(seed: str) -> int:
        played = play(rules, players, seed)
        worth = sum(highlights(played).values()) + 4 * bool(teaches(played.outcome))
        return 10 * worth - max(0, len(played.events) - _COMFORTABLE) // 2

    return play(rules, players, max((f"{seed}/{attempt}" for attempt in range(tries)), key=interest), watched=True)


def highlights(played: Played) -> dict[str, int]:
    """Each thing of note that happened, and how much it is worth seeing."""
    return dict([*_on_the_way(played), *_at_the_showdown(played.outcome)])


def _on_the_way(played: Played) -> Iterator[tuple[str, int]]:  # noqa: C901 (a case an event)
    wild: set[tuple[str, ...]] = set()
    for event in played.events:
        match event:
            case happened.WildChange(_, upshot) if upshot.wild:
                wild.add(upshot.wild)
                yield ("a second wild rank", 3) if len(wild) > 1 else ("a wild rank", 4)
            case happened.BuyWild(bought=bought):
                yield ("a wild card bought", 3) if bought else ("a wild card refused", 2)
            case happened.DealCard(reason="bonus"):
                yield "an extra card", 3
            case happened.DealCard(reason="chosen", up=up):
                yield f"a last card taken {'up' if up else 'down'}", 2
            case happened.ChangeRank(new=new) if new:
                yield "a wild rank changed", 5
            case happened.PayOrFold(paid=paid):
                yield ("a price paid to stay", 3) if paid else ("a fold at a price", 3)
            case happened.Kill(ranks):
                yield from ((f"a kill of {rank}", 1) for rank in ranks)
            case happened.PotStays(upshot) if upshot.void:
                yield "a void deal", 7
            case happened.NobodyOpens():
                yield "a hand that nobody opens", 4
            case happened.Twist(up=up):
                yield f"a twist {'up' if up else 'down'}", 2
            case happened.Buy(replacement=replacement):
                yield "a card bought" if replacement else "the top of the deck", 2
            case happened.Lead(player):
                yield f"a lead for {player}", 1
            case happened.Out():
                yield "a player put out", 7
            case happened.Replay() | happened.Match(dead=True):
                yield "a fold that changes the cards", 3
            case happened.Exchange(pile=pile) if pile != "pack":
                yield f"a card from the {pile}", 2
            case happened.Pass(to=None) | happened.Keep(pile="passed") | happened.Knock():
                yield type(event).__name__.lower(), 2
            case happened.Say(value="both"):
                yield "a piggy", 1
            case happened.Swap(neighbor=neighbor, blocked=blocked):
                yield ("a king that blocks", 5) if blocked else ("a swap" if neighbor else "a swap with the deck", 3)
            case happened.Posts(bet=0):
                yield "a turn that passes", 3
            case happened.Settle(outcome) if series := outcome.rules.series:
                yield from ((badge, 4) for seat in outcome.left if (badge := series.badge(outcome.played, seat)))
                yield from [("a penalty", 4)] * bool(outcome.owes)
            case happened.Settle(outcome) if outcome.scores and not (outcome.winners or outcome.rules.is_guts):
                yield "a pot that nobody wins", 4
            case happened.Settle(outcome) if outcome.owes:
                yield ("a bust", 4) if outcome.now.pot_stays else ("a penalty", 4)


def _at_the_showdown(outcome: Outcome) -> Iterator[tuple[str, int]]:
    rules = outcome.rules
    if outcome.scores and len(outcome.left) > 1 and outcome.winners:
        yield "a showdown", 5
    if outcome.now.scoopers and outcome.scores:
        yield "a scoop", 7
    if len(set(outcome.winners.values())) > 1:
        yield "a split pot", 3
    for side, names in outcome.winners.items():
        if hand := outcome.hands.get(names[0], {}).get(side):
            if any(hand.wild):
                yield "a wild card wins", 3
            if hand.class_id in rules.options.freaks:
                yield "a freak wins", 5
            if rules.share(side).ranking.side == "high" and hand.class_id not in ("high-card", "one-pair"):
                yield "a good hand wins", 1
            if hand.class_id.endswith("flush") and rules.options.pack != "standard":
                yield "a flush from a short deck", 3
    for seat in outcome.left:
        if seat.cards and seat.cards[-1].rank in rules.personal_ranks(seat, outcome.now).values():
            yield "a last card of the player's own wild rank", 2
