"""What the page shows next: a frame for each moment since the person's last move, and then their question."""

from collections.abc import Iterator
from typing import Any

from pokerrules.basics.cards import Card
from pokerrules.basics.persons import YOU
from pokerrules.basics.words import money
from pokerrules.play.live.questions import FOLD, Pick, Question
from pokerrules.play.live.replay import Replay
from pokerrules.play.live.sight import seen_by, witnessed
from pokerrules.play.table import Table
from pokerrules.views.cards import Shown, card, prose
from pokerrules.views.commentary import Moment, moments_of
from pokerrules.views.live.felt import felt_view
from pokerrules.views.live.showdown import showdown_view
from pokerrules.views.lying import cards_of

Json = dict[str, Any]


def frames(played: Replay, since: int) -> Iterator[Json]:
    """The page stops at a `showdown`: the last of a deal, or any in which the person had cards."""
    moments = list(moments_of(witnessed(played.scenes[since:], YOU)))
    for moment in moments:
        frame: Json = {"words": prose(moment.words), "felt": felt_view(moment)}
        is_last = moment is moments[-1] and not played.question
        if moment.outcome and (is_last or moment.table.player(YOU).hand):
            frame["showdown"] = showdown_view(moment.outcome, moment.table)
        yield frame


def question_view(table: Table, question: Question) -> Json:
    moment = Moment("", seen_by(table, YOU), (), None, YOU)
    held = {each.card: each for each in cards_of(moment, moment.table.player(YOU))}
    wild = table.wild_for_all()

    def drawn(each: Card) -> str:
        return card(held.get(each) or Shown(each, wild=each in wild))

    view: Json = {"words": question.words, "felt": felt_view(moment)}
    if isinstance(question, Pick):
        places, own = range(len(question.cards)), question.own
        is_sorted = not table.player(YOU).shown
        rows = [sorted(places[:own], key=lambda at: -question.cards[at] * is_sorted), list(places[own:])]
        picked = list(places[:own]) if rows[1] else []  # a trade starts from the cards that they have
        view |= {"cards": list(map(drawn, question.cards)), "rows": list(filter(None, rows)), "picked": picked}
        return view | {"counts": question.counts, "inOrder": question.in_order, "hasOwnCards": bool(own)}
    pictures = {answer: drawn(each) for answer, each in question.cards.items()}
    moves = [
        {"answer": answer, "words": words, "card": pictures.get(answer), "kind": _kind(question, answer)}
        for answer, words in question.moves.items()
    ]
    return view | {"moves": moves, "card": pictures.get("")}


def _kind(question: Question, answer: str) -> str:
    if isinstance(question, Pick) or not question.terms:
        return ""
    if answer == FOLD:
        return "fold"
    return "more" if int(answer) > question.terms.to_call else "call" if int(answer) else "check"


def result(table: Table) -> str:
    net = table.player(YOU).net
    return f"You {'win' if net > 0 else 'lose'} {money(abs(net))} on this deal." if net else "You break even."
