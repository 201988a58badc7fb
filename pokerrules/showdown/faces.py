"""Which of a player's cards are face down: what the brackets say, or else what the game's deal does."""

from pokerrules.basics.card_text import Typed
from pokerrules.basics.cards import UNSEEN, Card, write_cards
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules


def faces_down(rules: Rules, name: str, hand: Typed, common: bool, unpaid: tuple[Card, ...]) -> tuple[bool, ...]:
    cards, marked = hand
    deal, spared = rules.deal, common and rules.deal.has_common_card
    faces = _faces(rules, hand, spared, unpaid)
    dealt = tuple(face != "u" for face in faces)
    if marked is None:
        return dealt
    # Card rooms print a whole stud hand in one pair of brackets, which say nothing.
    unmarked = faces_down(rules, name, Typed(cards, None), common, unpaid) if all(marked) else dealt
    if len(cards) > len(deal.faces) - spared and not deal.grows:  # the count, if wrong, makes the clearer message
        return unmarked if all(marked) else marked
    # A player who left early may show any stage of the deal, or the start of a whole hand. One who left out dead cards
    # may show less of each face.
    stages = [faces, _after(deal.faces, len(cards)), *(stage for stage in deal.stages if len(stage) == len(cards))]
    thinned = rules.may_kill and sum(marked) <= len(deal.faces.replace("u", ""))
    thinned = thinned and marked.count(False) <= len(deal.faces.replace("d", ""))
    if not (thinned or any(_fits(rules, stage, marked) for stage in stages)):
        if all(marked):
            return unmarked
        raise PokerError(
            "bad-request",
            f"{name}'s brackets don't match the deal of {rules.game.name}: "
            f"with the face-down cards marked, that hand reads {write_cards(cards, dealt)}.",
            [name],
        )
    return marked


def _fits(rules: Rules, faces: str, marked: tuple[bool, ...]) -> bool:
    if all(face == "?" or down == (face == "d") for face, down in zip(faces, marked, strict=True)):
        return True
    # Hole cards are often written first; that loses nothing, since the up cards keep their order.
    any_order = any(map(rules.deal.total, ("replace", "twist", "flip", "discard")))
    as_many = faces.count("u") <= marked.count(False) <= len(faces.replace("d", ""))
    return as_many and (any_order or list(marked) == sorted(marked, reverse=True))


def _faces(rules: Rules, hand: Typed, spared: bool, unpaid: tuple[Card, ...]) -> str:
    cards, count, earners = hand.cards, len(hand.cards), rules.earners
    usual = rules.deal.faces[:-1] if spared else rules.deal.faces
    if earners and usual.strip("d") and not rules.deal.turned:
        first = len(usual) - len(usual.lstrip("d"))
        if hand.down is not None and any(card in earners or card is UNSEEN for card in cards):
            return (
                usual[:first].ljust(count, "?")[:count]
                if rules.deal.total("flip")
                else _after(usual[: first + 1], count)
            )
        if "?" not in earners.values():
            return _with_extra_cards_down(usual, earners, cards)
        if count > len(usual):
            return _with_extra_cards(usual, earners, cards, unpaid)
        if count == len(usual) and any(card in earners for card in cards[first:-1]):
            return usual[:-1] + ("u" if cards[-1] in unpaid else usual[-1])  # the last down card never came
    return _after(usual, count) if spared else rules.deal.faces_of(count)


def _after(faces: str, count: int) -> str:
    """Any cards beyond these may lie either way."""
    return faces.ljust(count, "?")[:count]


def _with_extra_cards_down(usual: str, earners: dict[Card, str], cards: tuple[Card, ...]) -> str:
    """Each follows the card that earned it."""
    faces, extras = usual, len(cards) - len(usual) if len(cards) >= len(usual) else len(cards)
    for at, card in enumerate(cards):
        if extras and faces[at : at + 1] == "u" and card in earners:
            faces, extras = f"{faces[: at + 1]}d{faces[at + 1 :]}", extras - 1
    return _after(faces, len(cards))


def _with_extra_cards(usual: str, earners: dict[Card, str], cards: tuple[Card, ...], unpaid: tuple[Card, ...]) -> str:
    """With no brackets the order is not held against a hand: a card that went unpaid or earned another was up."""
    faces = usual[:-1].ljust(len(cards) - 1, "u") + usual[-1]
    bonuses = [at for at, card in enumerate(cards) if card in earners]
    earned = sorted(bonuses, key=lambda at: faces[at] != "u")[: len(cards) - len(usual)]
    return "".join("u" if at in earned or card in unpaid else faces[at] for at, card in enumerate(cards))
