"""Which of a player's cards are face down: what the brackets say, or else what the game's deal does."""

from pokerrules.card_text import Typed
from pokerrules.cards import Card, write_cards
from pokerrules.errors import PokerError
from pokerrules.games.rules import Rules


def faces_down(rules: Rules, name: str, hand: Typed, common: bool, unpaid: tuple[Card, ...]) -> tuple[bool, ...]:
    cards, marked = hand
    faces = _faces(rules, hand, common, unpaid)
    dealt = tuple(face != "u" for face in faces)
    if marked is None:
        return dealt
    if len(cards) > rules.deal.most_held:
        return marked  # the count of cards, if it is wrong, makes the clearer message
    fits = all(face == "?" or down == (face == "d") for face, down in zip(faces, marked, strict=True))
    # Hole cards are often written first; that loses nothing, since the up cards keep their order.
    hole_first = list(marked) == sorted(dealt, reverse=True)
    if not fits and not hole_first:
        raise PokerError(
            "bad-request",
            f"{name}'s brackets don't match the deal of {rules.game.name}: "
            f"with the face-down cards marked, that hand reads {write_cards(cards, dealt)}.",
            [name],
        )
    return marked


def _faces(rules: Rules, hand: Typed, common: bool, unpaid: tuple[Card, ...]) -> str:
    faces, count = rules.deal.faces, len(hand.cards)
    if common and rules.deal.has_common_card:
        faces = faces[:-1]
    if rules.game.bonus_rank and "u" in faces:
        # Extra cards may come anywhere after the first up card, either way up.
        first = faces.index("u") + 1
        if hand.down is not None and any(card.text[0] in (rules.game.bonus_rank, "?") for card in hand.cards):
            return faces[:first].ljust(count, "?")[:count]
        if count > len(faces):
            return faces[:first].ljust(count - 1, "u") + ("u" if hand.cards[-1] in unpaid else faces[-1])
    return faces.ljust(count, "?")[:count]
