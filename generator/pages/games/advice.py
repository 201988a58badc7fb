"""A game's three lines of advice, from its file in docs/advice/, each with the figure that bears it out."""

import tomllib
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from generator.computed.advice import Claim, Record
from generator.site.section import Site
from generator.tools.errors import BuildError
from pokerrules.basics.words import number
from pokerrules.games.rules import Rules
from pokerrules.play.tally import table_sizes
from pokerrules.views.cards import prose
from pokerrules.views.charts import percent
from pokerrules.views.markup import Html, tag

FEWEST_HANDS = 15


class Kind(NamedTuple):
    title: str
    claim: str  # what such a line says of its hands
    sign: int  # whether they win more often than the mark, or less
    mark: float | None = None  # None: as often as any hand


KINDS = {
    "start": Kind("A good start", "win more often than the average hand", +1),
    "fold": Kind("When to fold", "win less often than the average hand", -1),
    "fools": Kind("The hand that fools people", "lose more often than they win", -1, 0.5),
}


class Line(NamedTuple):
    kind: str
    say: str
    claim: Claim


def read_advice(site: Site, id: str) -> list[Line]:
    """Nothing, for a game that has no such file yet."""
    path = f"advice/{id}.toml"
    if not (site.docs / path).is_file():
        return []
    try:
        written = tomllib.loads(site.claim(path))
        return [Line(kind, written[kind].pop("say"), Claim(**written[kind])) for kind in KINDS]
    except (KeyError, TypeError, tomllib.TOMLDecodeError) as error:
        needs = "[start], [fold] and [fools], each with `say` and `hands`, and perhaps `round` and `share`"
        raise BuildError(f"docs/{path} needs {needs}: {error}") from None


def advice_view(rules: Rules, lines: Sequence[Line], records: Sequence[Record]) -> Html:
    players = number(table_sizes(rules)[1])
    if rules.takes_turns:
        counted = "Counted over turns from a full deck; a turn that passes is no win."
    elif rules.handless:
        counted = f"Counted at a table of {players} simple players, after the swaps; to be safe counts as a win."
    else:
        counted = (
            f"Counted at a table of {players} simple players who all stay to the end; a tie counts as a win."
            " With fewer of you, every hand wins more often."
        )
    method = f"{counted} A count of a few dozen hands is only a rough guide."
    items = [_line(rules, line, record) for line, record in zip(lines, records, strict=True)]
    return tag("div.advice", items, tag("p.aside", method, data_search_exclude=True))


def _line(rules: Rules, line: Line, record: Record) -> Html:
    check(rules.game.id, line, record)
    won, share = record.won / record.hands, line.claim.share
    what = f" {rules.share(share).name}" if share else " something" * (len(rules.shares) > 1)
    figure = tag(
        "figure",
        tag("span.meter", style=f"--won:{won:.0%};--average:{record.average:.0%}"),
        tag(
            "figcaption",
            tag("b", f"{record.won:,} of {record.hands:,} such hands won{what}: {won:.0%}."),
            f" The average is {percent(record.average)}.",
        ),
        data_search_exclude=True,
    )
    title = tag("p.kicker", KINDS[line.kind].title)
    return tag("section", title, tag("p", prose(line.say)), Html(record.picture), figure, data_advice=line.kind)


def check(id: str, line: Line, record: Record) -> None:
    """Advice that the deals contradict stops the build. One standard error is allowed for the luck of the shuffle."""
    where, kind = f"docs/advice/{id}.toml, [{line.kind}]", KINDS[line.kind]
    if record.hands < FEWEST_HANDS:
        raise BuildError(f"{where}: only {record.hands} such hands were dealt. It takes {FEWEST_HANDS}: widen `hands`.")
    mark = kind.mark or record.average
    if kind.sign * (record.won / record.hands - mark) < -sqrt(mark * (1 - mark) / record.hands):
        found = f"{record.won} of {record.hands} won, and the average is {percent(record.average)}"
        raise BuildError(f"{where}: such hands must {kind.claim}, but {found}.")
