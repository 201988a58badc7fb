"""The deals on a game's page: one to watch, and one sample for what usually wins, the advice and a plain showdown."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.computed.advice import Claim, Record, records
from generator.computed.data_files import data_files
from generator.computed.quizzes import checked
from generator.tools.cache import cached
from pokerrules.play.tally import table_sizes, tally
from pokerrules.puzzles.examples import Example, worked_examples
from pokerrules.puzzles.topics import find_topic
from pokerrules.views.puzzle import examples_view
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import winners_view

DEALS_COUNTED = (100, 160)  # at the small table, and at the full one, on which the advice is tried as well
DEALS_TRIED = 40  # for the one that is shown


class Played(NamedTuple):
    walkthrough: str
    winners: str
    plain: str
    trickier: str
    records: list[Record]  # one for each claim


def played(game: str, claims: Sequence[Claim] = ()) -> Played:
    return cached(_play, game, list(claims), label="Playing the games", depends=lambda id, _: data_files(id))


def _play(id: str, claims: list[Claim]) -> Played:
    topic = find_topic(id)
    rules = topic.rules
    tries = DEALS_TRIED * (4 if rules.options.freaks else 1)  # a freak seldom wins
    small, full = (tally(rules, *each) for each in zip(DEALS_COUNTED, table_sizes(rules), strict=True))
    plain, *trickier = worked_examples(topic, tallies=(small, full))
    return Played(
        walkthrough=str(walkthrough(rules, id, tries)),
        winners=str(winners_view(rules, small, full)),
        plain=_shown([plain]),
        trickier=_shown(trickier),
        records=records(rules, full, claims),
    )


def _shown(examples: list[Example]) -> str:
    return checked(examples_view(examples), (example.puzzle for example in examples))
