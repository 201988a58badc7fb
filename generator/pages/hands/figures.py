"""The small pictures that the pages of classes and lows share."""

from generator.pages.hands.lesson import Specimen
from pokerrules.basics.words import capital
from pokerrules.hands.hand import Hand
from pokerrules.views.cards import Shown, played, prose, row
from pokerrules.views.markup import Html, tag


def figure(hand: Hand, why: str = "", kicker: str = "", cards: list[Shown] | None = None) -> Html:
    name = tag("b", prose(f"{capital(hand.name)}."))
    return tag(
        "figure.panel",
        tag("p.kicker", kicker) if kicker else None,
        row(cards or played(hand)),
        tag("figcaption", name, " ", prose(why)),
    )


def as_written(specimen: Specimen) -> Html:
    """The cards in the order of the page's file, which is the order that makes its point."""
    made = {each.card: each for each in played(specimen.hand)}
    held = specimen.outcome.position.seats[0].cards
    jokers = iter([each for each in played(specimen.hand) if each.wild])
    cards = [next(jokers) if card in made and made[card].wild else Shown(card, dim=card not in made) for card in held]
    return figure(specimen.hand, specimen.why, cards=cards)
