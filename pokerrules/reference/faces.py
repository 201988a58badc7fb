"""Which of a player's cards are in the hole, and when each of the others came up."""

import re
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.reference.notation import Json, cards_in, in_brackets, is_among

Moment = tuple[int, int]  # the step of the deal, and the round of cards within it

FACE_DEALT = {"d": "d", "?": "?", "forehead": "d", "take-one-or-two": "d"}
FACE_DEALT |= dict.fromkeys(["u", "keep-or-pass", "push", "offer", "auction", "buy"], "u")


class Slot(NamedTuple):
    """A place in a hand. Its face is `d`, `u`, `?`, or `r` for a hole card that is turned in play."""

    face: str
    moment: Moment


class Received(NamedTuple):
    card: Card
    in_the_hole: bool
    shown: Moment | None


def steps(deal: str) -> list[tuple[str, int]]:
    """Each step's name, and its number if it has one."""
    found = re.findall(r"\{([a-z-]+) ?(\d*).*?\}|([du?t])", deal)
    return [(name or card, int(number or 0)) for name, number, card in found]


def spot_turned(deal: str, spot: int) -> Moment:
    """An extra hand, and a table that no deal accounts for, are turned after everything else."""
    turns = [at for at, (step, _) in enumerate(steps(deal)) if step == "t"]
    return (turns[spot - 1], 0) if spot <= len(turns) else (len(deal) + 1, spot)


def less_hole_cards(slots: list[Slot], count: int) -> list[Slot]:
    gone = [place for place, slot in enumerate(slots) if slot.face in "d?"][:count]
    return [slot for place, slot in enumerate(slots) if place not in gone]


def rolled(slots: list[Slot], count: int, at: int) -> list[Slot]:
    turned = [place for place, slot in enumerate(slots) if slot.face == "d"][:count]
    return [Slot("r", (at, place)) if place in turned else slot for place, slot in enumerate(slots)]


def after(slots: list[Slot], step: str, number: int, at: int, surplus: int) -> list[Slot]:
    def new(face: str, count: int) -> list[Slot]:
        return [Slot(face, (at, each)) for each in range(count)]

    match step:
        case "draw":
            return new("d", len(slots))
        case "discard":
            return less_hole_cards(slots, number)
        case "keep":
            return less_hole_cards(slots, len(slots) - number)
        case "flip":
            return less_hole_cards(slots, number) + new("u", number)
        case "hit" | "gather":
            return slots + new("u", surplus)
        case "roll":
            return rolled(slots, 1, at)
        case "turn-to-beat" | "beat-the-card":
            return rolled(slots + new("d", surplus), len(slots) + surplus, at)
    return slots + new(FACE_DEALT[step], 1) if step in FACE_DEALT else slots


def hands_along_the_way(deal: str, surplus: int = 0) -> list[list[Slot]]:
    """A hand as each step leaves it. `surplus` is how many cards a step with no fixed number gave."""
    hands: list[list[Slot]] = [[]]
    for at, (step, number) in enumerate(steps(deal)):
        hands.append(after(hands[-1], step, number, at, surplus))
    return hands


def slots_dealt(deal: str) -> list[Slot]:
    return hands_along_the_way(deal)[-1]


def slots_listed(deal: str, held: int, folded: bool) -> list[Slot]:
    """The slots in the order that a request lists them. Who folded has the last hand of that many cards."""
    hands = hands_along_the_way(deal, surplus=max(0, held - len(slots_dealt(deal))))
    slots = next((hand for hand in reversed(hands) if folded and len(hand) == held), hands[-1])
    if "{flip" in deal:  # hole cards first, any extra ones among them
        return sorted(slots + [Slot("d", (0, 0))] * (held - len(slots)), key=lambda slot: slot.face == "u")
    return list(slots)


def extra_faces(card: Card, recipe: Json) -> list[str]:
    """The faces of the extra cards that this up card earns."""
    earned = [each for each in recipe["effects"] if each["do"] == "extra-card" and is_among(card, each["cards"])]
    return ["?" if effect.get("face") == "either" else "d" for effect in earned]


def fits(slot: Slot, bracketed: bool | None) -> bool:
    return bracketed is None or slot.face in ("dr?" if bracketed else "u?")


def as_dealt(says: Json, recipe: Json, common: int) -> list[Received]:
    """Each card takes the first slot that its brackets, if the hand has any, allow."""
    text, folded = says["cards"], bool(says.get("folded"))
    cards = cards_in(text)
    slots = slots_listed(recipe["deal"], len(cards), folded)
    got_extras = "{flip" not in recipe["deal"] and ("[" in text or folded or len(cards) + common > len(slots))
    dealt = []
    for place, card in enumerate(cards):
        bracketed = in_brackets(text)[place] if "[" in text else None
        slots.append(Slot("?", (len(recipe["deal"]), place)))  # for a card that the deal doesn't account for
        slot = slots.pop(next(at for at, each in enumerate(slots) if fits(each, bracketed)))
        in_the_hole = slot.face != "u" if bracketed is None else bracketed
        dealt.append(Received(card, in_the_hole, slot.moment if slot.face == "r" or not in_the_hole else None))
        if got_extras and not in_the_hole:
            slots[:0] = [Slot(face, slot.moment) for face in extra_faces(card, recipe)]
    return dealt
