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
    if len(cards) > rules.deal.most_held - (common and rules.deal.has_common_card):
        return marked  # the count of cards, if it is wrong, makes the clearer message
    fits = all(face == "?" or down == (face == "d") for face, down in zip(faces, marked, strict=True))
    # Hole cards are often written first; that loses nothing, since the up cards keep their order.
    hole_first = list(marked) == sorted(dealt, reverse=True)
    replaced = rules.deal.total("replace") and sorted(marked) == sorted(dealt)  # the hole card may be the newest
    if not (fits or hole_first or replaced):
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
            return _with_extra_cards(faces, rules.game.bonus_rank, hand.cards, unpaid)
        if count == len(faces) and any(card.text[0] == rules.game.bonus_rank for card in hand.cards[first - 1 : -1]):
            return faces[:-1] + ("u" if hand.cards[-1] in unpaid else faces[-1])  # the last down card never came
    return faces.ljust(count, "?")[:count]


def _with_extra_cards(usual: str, bonus_rank: str, cards: tuple[Card, ...], unpaid: tuple[Card, ...]) -> str:
    """With no brackets the order is not held against a hand: a card that went unpaid or earned another was up."""
    faces = usual[:-1].ljust(len(cards) - 1, "u") + usual[-1]
    bonuses = [at for at, card in enumerate(cards) if card.text[0] == bonus_rank]
    earners = sorted(bonuses, key=lambda at: faces[at] != "u")[: len(cards) - len(usual)]
    return "".join("u" if at in earners or card in unpaid else faces[at] for at, card in enumerate(cards))
