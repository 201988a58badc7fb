"""What the checker's form asks for a game, as plain data: the page's script knows nothing else of the rules."""

from typing import Any

from pokerrules.basics.cards import JOKER, RANK_LETTERS, RANKS, Card, rank_index, rank_of
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import copies_in_pack
from pokerrules.hands.wild import wild_words
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.steps import MOST_HELD
from pokerrules.showdown.effect_checks import check_told
from pokerrules.showdown.limits import MOST_CENTRE_CARDS, MOST_ON_THE_TABLE
from pokerrules.views.position import by_colour

Json = dict[str, Any]

HIGHEST_TURNED, FIRST_TO_FOUR = "beat-the-card", "gather"
_HINTS = {
    HIGHEST_TURNED: "Enter each pile in the order turned. Leave out the cards that were never turned.",
    FIRST_TO_FOUR: "Enter the cards that each player has gathered, then tap Next.",
}


def form_of(rules: Rules) -> Json:
    copies = copies_in_pack(rules.options)
    ranks = [rank for rank in RANKS if any(card.rank == rank for card, count in copies.items() if count)]
    return {
        "ranks": "".join(RANK_LETTERS[rank] for rank in ranks),
        "copies": max(count for card, count in copies.items() if card is not JOKER),
        "jokers": rules.options.jokers,
        "byColour": by_colour(rules),
        "hand": _hand(rules),
        "table": _table(rules),
        "common": rules.deal.has_common_card,
        "wild": _wild_question(rules, ranks),
        "payFor": _paid_for(rules),
        "declare": rules.options.declare,
        "named": "named-rank" in rules.options.wild,
        "allIn": rules.has_side_pots,
        "fold": ["Drop", "Dropped"] if rules.is_guts else ["Fold", "Folded"],
        "carries": rules.is_guts,
        "hint": _hint(rules),
    }


def _hand(rules: Rules) -> Json:
    """A face is "u" or "d" as dealt, or "?" to be asked. Where it decides nothing, it is never asked."""
    faces, earns = rules.deal.faces, next((RANK_LETTERS[card.rank] for card in rules.earners), None)
    matters = rules.faces_matter
    gathered = rules.shares[0].ranking.race == FIRST_TO_FOUR
    extra = "?" if matters else "u" if "u" in faces else "d"
    return {
        "faces": faces if matters else faces.replace("?", "d"),
        "extra": extra,  # the face of any card beyond those
        "most": 3 * len(RANKS) + 1 if gathered else MOST_HELD if earns or not faces else len(faces),
        "earns": earns,
        "extraAtOnce": bool(earns) and "u" in faces,  # as it is earned, up or down as its owner likes
        "allTurned": "u" not in faces,  # so any card may earn or cost, not only those dealt up
        "restUnseen": rules.shares[0].ranking.race == HIGHEST_TURNED,
    }


def _table(rules: Rules) -> Json | None:
    def place(name: str, least: int, most: int = 0) -> Json:
        spots = rules.layout.spot_names
        return {"name": name, "least": least, "most": most or least, "spots": spots}

    if rules.has_centre_cards:
        return place("Centre cards", 0, MOST_CENTRE_CARDS)
    if not rules.deal.steps:
        return place("The table", 0, MOST_ON_THE_TABLE)
    if count := rules.deal.total("table"):
        return place(f"The {rules.layout.name}", count)
    if count := rules.deal.total("extra-hand"):
        return place("The extra hand", count)
    return None


def _wild_question(rules: Rules, ranks: list[int]) -> Json | None:
    """Its answers are found by trying them on the judge, so that the form offers none that it would refuse."""
    if not rules.takes_wild_now:
        return None
    effect = next(each for each in rules.effects if each.takes_wild_now)
    letters = {RANK_LETTERS[rank] for rank in ranks}
    if start := rules.now(Position(())).wild:
        changes = [
            [RANK_LETTERS[rank]]
            for rank in reversed(ranks)
            if any(RANK_LETTERS[rank] in each for each in effect.wild_answers)
        ]
        return {
            "start": start,
            "choices": [wild_answer(entries) for entries in changes],
            "hint": f"When {listed(map(wild_words, effect.cards))} change a rank, tap the one that goes.",
        }
    answers = [each for each in effect.wild_answers if len(each) != 1 or each[0] in letters - {*rules.always_wild}]
    return {
        "start": None,
        "choices": [wild_answer(entries) for entries in answers if _allows(rules, list(entries))],
        "hint": "Say what ended up wild, and only the hands in dispute are needed.",
    }


def _allows(rules: Rules, entries: list[str]) -> bool:
    try:
        check_told(rules, tuple(dict.fromkeys(entries)))
    except PokerError:
        return False
    return True


def wild_answer(entries: list[str] | tuple[str, ...]) -> Json:
    """`sign` is what the entries look like from across a table."""
    signs = (rank_index(rank_of(entry)) if len(entry) == 1 else wild_words(entry) for entry in entries)
    return {
        "entries": entries,
        "sign": " + ".join(signs) or "Nothing",
        "words": capital(listed(map(wild_words, entries)) or "nothing"),
    }


def _paid_for(rules: Rules) -> list[str] | None:
    """Ranks that cost money face up, besides any that the answer to "What's wild?" gives."""
    if not rules.has_paid_wild_cards or not rules.options.wild_price:
        return None
    standing = () if rules.takes_wild_now else [each for each in rules.standing_wild if each not in rules.always_wild]
    return [*standing, *(entry for entry in rules.always_wild if len(entry) == 1)]


def _hint(rules: Rules) -> str:
    if not rules.deal.steps:
        return "Enter any number of cards in a hand, then tap Next."
    if any(each.do == "out" for each in rules.effects):
        return "Enter the up cards in the order dealt. A player who went out needs no more cards."
    if rules.earners and not rules.options.declare:
        return "The hands in dispute are enough. Enter the cards as they came, extra cards too."
    if rules.is_guts:
        return "Enter the extra hand, and everyone who held."
    if rules.options.declare:
        return "Enter everyone who declared."
    return _HINTS.get(rules.shares[0].ranking.race, "The hands in dispute are enough.")


def entries_of(cards: tuple[Card, ...], down: tuple[bool, ...] | None = None) -> list[Json]:
    """Cards as the form holds them. Without `down`, each lies as its place in the form says."""
    if down is None:
        return [{"card": card.text} for card in cards]
    return [{"card": card.text, "down": hidden} for card, hidden in zip(cards, down, strict=True)]


def seat_entry(seat: Seat) -> Json:
    cards = entries_of(seat.cards, seat.down)
    for card in seat.unpaid:
        twins = [entry for entry in cards if entry["card"] == card.text and "unpaid" not in entry]
        if twins:
            min(twins, key=lambda entry: entry["down"])["unpaid"] = True
    return {
        "name": seat.name,
        "cards": cards,
        "folded": seat.folded,
        "declare": seat.declare,
        "named": seat.named and RANK_LETTERS[seat.named],
        "allIn": seat.all_in,
    }
