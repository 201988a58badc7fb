"""A file of docs/hands/: its prose, and the hands in its front matter, each checked by the core."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from generator.site.section import Site, front_matter
from generator.tools.errors import BuildError
from pokerrules.basics.errors import PokerError
from pokerrules.hands.hand import Hand
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import write_options
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import outcome_of


class Specimen(NamedTuple):
    hand: Hand
    outcome: Outcome
    why: str


@dataclass(frozen=True)
class Lesson:
    prose: str
    near_misses: list[Specimen]
    tie_break: Outcome
    wild: Specimen


def read_lesson(site: Site, id: str, options: Options, class_id: str) -> Lesson:
    """`class_id` is what both hands of the tie-break must be."""
    path = f"hands/{id}.md"
    text = site.prose(path)
    claims = front_matter(text)
    try:
        return Lesson(
            prose=text.partition("\n---\n")[2].strip(),
            near_misses=[_specimen(each, options) for each in claims["near_misses"]],
            tie_break=_tie_break(claims["tie_break"], options, class_id),
            wild=_specimen(claims["wild"], options),
        )
    except KeyError as error:
        raise BuildError(f"docs/{path}: its front matter has no {error}.") from None
    except (PokerError, BuildError) as error:
        raise BuildError(f"docs/{path}: {error}") from None


def showdown(options: Options, *hands: str) -> Outcome:
    """Ann, and perhaps Bob, with as many fully wild jokers in the pack as they hold."""
    options = replace(options, jokers=" ".join(hands).count("Jk"), joker="wild")
    players = [{"name": name, "cards": cards} for name, cards in zip(("Ann", "Bob"), hands, strict=False)]
    return outcome_of({"options": write_options(options), "players": players})


def hand_of(outcome: Outcome, name: str = "Ann") -> Hand:
    (hand,) = outcome.hands[name].values()
    return hand


def _specimen(claim: Mapping[str, Any], options: Options) -> Specimen:
    outcome = showdown(options, claim["cards"])
    _insist(hand_of(outcome), claim["makes"], claim["cards"])
    return Specimen(hand_of(outcome), outcome, claim["why"])


def _tie_break(claim: Mapping[str, str], options: Options, class_id: str) -> Outcome:
    outcome = showdown(options, claim["winner"], claim["loser"])
    _insist(hand_of(outcome, "Ann"), class_id, claim["winner"])
    _insist(hand_of(outcome, "Bob"), class_id, claim["loser"])
    if list(outcome.winners.values()) != [("Ann",)]:
        raise BuildError(f"{claim['winner']} does not beat {claim['loser']}.")
    return outcome


def _insist(hand: Hand, class_id: str, cards: str) -> None:
    if hand.class_id != class_id:
        raise BuildError(f"{cards} is {hand.class_id}, not {class_id}.")
