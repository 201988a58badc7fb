"""Cards, rows of cards, and the felt that they lie on. The art itself comes from the style sheet, by `data-card`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pokerrules.basics.cards import JOKER, STANDARD_PACK, SUIT_LETTERS, UNSEEN, Card
from pokerrules.hands.hand import Hand
from pokerrules.views.markup import Child, Html, classes, join, tag

Size = Literal["tiny", "small", "medium", "large"]

_BY_SYMBOL = {each.symbol: each for each in STANDARD_PACK}
_RANK = "(?:10|[2-9JQKA])"
_MENTION = re.compile(rf"(?<!\w)({_RANK}[♣♦♥♠]|{_RANK}(?:-{_RANK})+\b)")


@dataclass(frozen=True)
class Shown:
    """A card, and all that the picture says about it."""

    card: Card
    down: bool = False  # dealt face down, but shown to the reader
    wild: bool = False
    plays_as: Card | None = None  # what a wild card stands for
    dim: bool = False  # takes no part in the hand
    lit: bool = False  # the card to look at
    fault: bool = False  # entered wrongly
    note: str = ""  # a word on a tag under the card, such as "unpaid"
    apart: bool = False  # starts a new group in its row
    dead: bool = False  # its rank was killed

    @property
    def is_wild(self) -> bool:
        return (self.wild or self.plays_as is not None) and not self.dead

    @property
    def spoken(self) -> str:
        said = (
            (self.card is not UNSEEN, self.card.name),
            (self.down or self.card is UNSEEN, "face down"),
            (self.dead, "dead"),
            (self.is_wild, "wild"),
            (self.plays_as is not None, f"plays as the {self.plays_as.name}" if self.plays_as else ""),
            (bool(self.note), self.note),
            (self.dim and not self.dead, "not played"),
            (self.lit, "highlighted"),
            (self.fault, "needs correcting"),
        )
        return ", ".join(words for applies, words in said if applies)


def card(shown: Card | Shown, size: Size | None = None) -> Html:
    """One card. `UNSEEN` is drawn as a back."""
    if isinstance(shown, Card):
        shown = Shown(shown)
    down = shown.down and shown.card is not UNSEEN
    look = classes(
        size,
        down=down,
        wild=shown.is_wild,
        dead=shown.dead,
        dim=shown.dim,
        lit=shown.lit,
        fault=shown.fault,
        apart=shown.apart,
    )
    return tag("span.card", _tag(shown), class_=look, data_card=shown.card.text, role="img", aria_label=shown.spoken)


def row(cards: Iterable[Card | Shown], size: Size | None = None, *, red_and_black: bool = False) -> Html:
    """Cards side by side; they overlap when room is short. `red_and_black` overrules the four-colour pack."""
    return tag("span.cards", map(card, cards), class_=classes(size, red_and_black=red_and_black))


def played(hand: Hand) -> list[Shown]:
    """A hand's cards, with what each wild card stands for."""
    return [
        Shown(card, wild=wild, plays_as=plays_as if wild and plays_as is not card else None)
        for card, plays_as, wild in zip(hand.cards, hand.plays_as, hand.wild, strict=True)
    ]


def mention(named: Card) -> Html:
    """A card's name as a small chip, for the middle of a sentence."""
    if named in (JOKER, UNSEEN):
        return join(named.name)
    return tag("span.mention", named.symbol, data_suit=SUIT_LETTERS[named.suit], role="img", aria_label=named.name)


def prose(text: str) -> Html:
    """Plain text, escaped, with each card such as "Q♥" turned into a chip, and "7-5-4-3-2" kept on one line."""
    return join(
        mention(_BY_SYMBOL[part]) if part in _BY_SYMBOL else tag("span.spelt", part) if at % 2 else part
        for at, part in enumerate(_MENTION.split(text))
    )


def seat(
    name: Child, *content: Child, caption: Child = None, badge: Child = None, winner: bool = False, out: bool = False
) -> Html:
    """A place at the table: a name, its rows of cards and a line beneath. A winner's badge says so unless given."""
    badge = badge or ("Wins" if winner else None)
    head = tag("div.seat-head", tag("span.seat-name", name), " ", tag("span.badge", badge) if badge else None)
    foot = tag("div.seat-caption", caption) if caption else None
    return tag("div.seat", head, content, foot, class_=classes(winner=winner, out=out))


def felt(*seats: Child, caption: Child = None, red_and_black: bool = False) -> Html:
    """The green cloth, with seats or anything else on it."""
    foot = tag("div.felt-caption", caption) if caption else None
    return tag("div.felt", seats, foot, class_=classes(red_and_black=red_and_black))


def _tag(shown: Shown) -> Html | None:
    if shown.plays_as is not None and shown.plays_as is not shown.card:
        return tag("span.card-tag", tag("small", "as "), shown.plays_as.symbol)
    words = shown.note or ("dead" if shown.dead else "wild" if shown.is_wild else "")
    return tag("span.card-tag", words) if words else None
