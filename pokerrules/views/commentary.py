"""A watched deal as a run of moments, each with its line of commentary."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.basics.persons import do, verb
from pokerrules.basics.words import money
from pokerrules.play import events as happened
from pokerrules.play.dealer import Played, Scene
from pokerrules.play.table import Table
from pokerrules.showdown.settle import Outcome
from pokerrules.views.event_words import say, say_together
from pokerrules.views.upshot_words import news, own_wild_ranks

# Any of these says more about a card than that it is wild, or makes a pair.
_UPSHOTS = (happened.WildChange, happened.Kill, happened.PotStays, happened.Out, happened.BuyWild)
_SEQUELS = (*_UPSHOTS, happened.PayOrFold, happened.ChangeRank, happened.Lead, happened.Knock, happened.Pay)


class Moment(NamedTuple):
    words: str
    table: Table  # afterwards
    new_cards: tuple[Card, ...]  # where to look
    outcome: Outcome | None  # at a showdown
    actor: str = ""  # whose turn it is, if it is one player's


def commentary(played: Played) -> Iterator[Moment]:
    return moments_of(map(Scene, played.events, played.scenes[:1] + played.scenes, played.scenes))


def moments_of(events: Iterable[Scene]) -> Iterator[Moment]:
    """Cards dealt face down go by in one moment, and what a card sets off belongs to that card's moment."""
    moments: list[list[Scene]] = []
    for seen in events:
        if moments and _belongs(seen, moments[-1]):
            moments[-1].append(seen)
        else:
            moments.append([seen])
    for moment in moments:
        first = moment[0].event
        outcome = first.outcome if isinstance(first, happened.Settle) else None
        actors = {getattr(seen.event, "player", "") for seen in moment} - {""}
        words, actor = " ".join(filter(None, _sentences(moment))), actors.pop() if len(actors) == 1 else ""
        yield Moment(words, moment[-1].table, tuple(_new_cards(moment)), outcome, actor)


def _belongs(seen: Scene, moment: Sequence[Scene]) -> bool:
    event, last = seen.event, moment[-1]
    if (kind := _kind_of_run(seen)) is not None:
        return kind == _kind_of_run(moment[0])
    if isinstance(event, happened.Bet):
        is_brought_on = any(isinstance(each.event, happened.Keep | happened.Match | happened.Lead) for each in moment)
        return is_brought_on and seen.table.step == last.table.step and not isinstance(last.event, happened.Bet)
    if isinstance(event, happened.Wager | happened.Unmatched):
        return isinstance(last.event, happened.Opens) or isinstance(event, happened.Unmatched)
    if isinstance(event, happened.Keep | happened.Pass):
        return isinstance(last.event, happened.Pass) and last.event.player == event.player
    return isinstance(event, _SEQUELS) or (isinstance(event, happened.Reveal) and event.pile == "centre")


def _kind_of_run(seen: Scene) -> Hashable:
    """Events of one kind happen all at once; None for one that happens by itself."""
    table = seen.table
    match seen.event:
        case happened.DealCard(up=False, reason="") | happened.Lay():
            return "dealing"
        case happened.DealCard(reason="forehead"):
            return "foreheads"
        case happened.Reveal(pile="table"):
            return "turning the table"
        case happened.Pass() | happened.Turn() | happened.Exchange() if table.this_step.kind.together:
            return table.step
        case happened.Stand():
            return "standing", table.step
        case happened.Say(field=field):
            return field
    return None


def _sentences(moment: Sequence[Scene]) -> Iterator[str]:
    before, after = moment[0].before, moment[-1].table
    if run := [seen for seen in moment if _kind_of_run(seen) is not None]:
        yield say_together([seen.event for seen in run], run[-1].table)
    singly = [seen for seen in moment if _kind_of_run(seen) is None]
    says_more = any(isinstance(seen.event, (*_UPSHOTS, happened.Reveal)) for seen in singly)
    for seen in _without_repeats(singly):
        card = not says_more and _up_card(seen)
        yield say(*seen, news(*card, seen.before, seen.table) if card else "")
    if not isinstance(moment[0].event, happened.Say):
        yield from own_wild_ranks(before, after)
    for old, new in zip(before.players, after.players, strict=True):
        if cents := new.bought - old.bought:
            yield f"{do(new.name, 'run')} out, and {verb(new.name, 'buy')} {money(cents)} more."


def _without_repeats(moment: Sequence[Scene]) -> Iterator[Scene]:
    """Dead ranks are named together, as are refused cards. Of what is wild, or who leads, only the last is said."""
    killed = tuple(rank for seen in moment if isinstance(seen.event, happened.Kill) for rank in seen.event.ranks)
    passed = tuple(card for seen in moment if isinstance(seen.event, happened.Pass) for card in seen.event.cards)
    for at, seen in enumerate(moment):
        later = [each.event for each in moment[at + 1 :]]
        match seen.event:
            case happened.Kill(ranks):
                if ranks[0] == killed[0]:
                    yield seen._replace(event=happened.Kill(killed))
            case happened.WildChange(_, upshot):
                if not any(
                    isinstance(each, happened.WildChange) and each.upshot.effect is upshot.effect for each in later
                ):
                    yield seen
            case happened.Pass() if len(passed) > 1:
                if not any(isinstance(each, happened.Pass) for each in later):
                    yield seen._replace(event=seen.event._replace(cards=passed))
            case happened.Lead() if any(isinstance(each, happened.Bet) and each.reason == "leader" for each in later):
                pass
            case _:
                yield seen


def _up_card(seen: Scene) -> tuple[str, Card] | None:
    match seen.event:
        case happened.DealCard(name, card, up=True) | happened.Turn(name, card) | happened.Buy(name, card):
            return name, card
        case happened.Twist(name, took=card, up=True) | happened.Keep(name, card):
            return name, card
    return None


def _new_cards(moment: Sequence[Scene]) -> Iterator[Card]:
    for seen in moment:
        match seen.event:
            case happened.DealCard(card=card) if _kind_of_run(seen) is None:
                yield card
            case happened.Turn(card=card) | happened.Keep(card=card) | happened.Match(card=card):
                yield card
            case happened.Buy(card=card) | happened.Twist(took=card) | happened.Swap(took=card):
                yield card
            case happened.Posts(cards=cards):
                yield from cards
            case happened.Reveal(cards=cards) | happened.Pass(cards=cards) | happened.Exchange(took=cards):
                yield from cards
