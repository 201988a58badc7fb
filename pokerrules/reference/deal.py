"""What a request says was dealt, and which cards that makes wild."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from pokerrules.cards import (
    ACE,
    JOKER,
    LOW_ACE,
    QUEEN,
    RANK_LETTERS,
    SUIT_NAMES,
    UNSEEN,
    Card,
    card_named,
)
from pokerrules.reference.hands import Held
from pokerrules.reference.rules import Options, listed

Json = Mapping[str, Any]

WILD_SETS = {
    "courts": "K Q J",
    "one-eyed-jacks": "Js Jh",
    "one-eyed-courts": "Js Jh Kd",
    "moustached-courts": "Ks Kd Kc Js Jh",
    "left-facing-courts": "Kh Kd Kc Qh Qd Qc Jh Jd",
}


@dataclass(frozen=True, eq=False)
class Player:
    name: str
    cards: list[Card]
    down: list[bool]
    says: Json  # their entry in the request

    @property
    def hole(self) -> list[Card]:
        return [card for card, down in zip(self.cards, self.down, strict=True) if down]

    @property
    def up(self) -> list[Card]:
        return [card for card, down in zip(self.cards, self.down, strict=True) if not down]


@dataclass(frozen=True)
class Deal:
    game: Json
    options: Options
    players: list[Player]
    table: list[Card]
    common: list[Card]
    wild_now: list[str] | None


@lru_cache(maxsize=64)
def game_data(game_id: str) -> Json:
    return tomllib.loads((files("pokerrules") / "games" / "data" / f"{game_id}.toml").read_text(encoding="utf-8"))


def cards_in(text: str) -> list[Card]:
    return [card_named(word) for word in re.findall(r"[^\s\[\]]+", text)]


def read_deal(request: Json) -> Deal:
    game = game_data(request.get("game", "custom"))
    own, asked = game.get("options", {}), request.get("options", {})
    options = {**own, **asked, **{key: listed(own.get(key)) + listed(asked.get(key)) for key in ("wild", "freaks")}}
    order = up_and_down(form_dealt(game, options, [player["cards"] for player in request["players"]]))
    players = [
        Player(says.get("name", f"Player {seat}"), cards_in(says["cards"]), face_down(says["cards"], order, game), says)
        for seat, says in enumerate(request["players"], 1)
    ]
    table, common = (cards_in(request.get(field) or "") for field in ("table", "common"))
    return Deal(game, options, players, table, common, request.get("wild_now"))


# Up and down


def up_and_down(deal: str) -> str:
    """A player's cards as "ddu..."."""
    return re.sub(r"\{.*?\}|[|t]", "", deal.replace("{keep-or-pass}", "u"))


def form_dealt(game: Json, options: Options, hands: list[str]) -> str:
    """A game with two forms is draw, unless the option or the cards say stud."""
    drawn = len(up_and_down(game["deal"]))
    shows_stud = any(("[" in hand and not all(in_brackets(hand))) or len(cards_in(hand)) > drawn for hand in hands)
    stud = options.get("form", "stud" if shows_stud else "draw") == "stud"
    deals = [form["deal"] for form in game.get("forms", []) if stud and form["when"] == {"form": "stud"}]
    return str(deals[0] if deals else game["deal"])


def in_brackets(text: str) -> list[bool]:
    return [part.startswith("[") for part in re.findall(r"\[.*?\]|[^\[\]]+", text) for _ in cards_in(part)]


def face_down(text: str, order: str, game: Json) -> list[bool]:
    if "[" in text:
        return in_brackets(text)
    cards = cards_in(text)
    for place, card in enumerate(cards):
        if order[place : place + 1] == "u" and letter(card) == game.get("bonus-rank") and len(cards) > len(order):
            order = order[: place + 1] + "?" + order[place + 1 :]
    return [order[place : place + 1] != "u" for place in range(len(cards))]


def up_cards(players: list[Player]) -> list[tuple[Player, int]]:
    """Who got each up card, and its place in their hand, in the order dealt."""
    places = range(max(len(player.cards) for player in players))
    return [(player, place) for place in places for player in players if player.down[place : place + 1] == [False]]


# What is wild. An entry is as in the option `wild`: "2", "Kh", "spades".


def letter(card: Card) -> str:
    return "" if card in (JOKER, UNSEEN) else RANK_LETTERS[card.rank]


def is_queen(player: Player, place: int) -> bool:
    return player.cards[place].rank == QUEEN


def makes_a_pair(player: Player, place: int) -> bool:
    up_so_far = [letter(player.cards[each]) for each in range(place + 1) if not player.down[each]]
    return up_so_far[-1] != "" and up_so_far.count(up_so_far[-1]) == 2


def followed(deal: Deal) -> list[str]:
    """The rank of the up card after the last trigger."""
    triggers = is_queen if deal.game["wild-rule"] == "follow-the-queen" else makes_a_pair
    wild = []
    for card, following in pairwise([*up_cards(deal.players), None]):
        if card and triggers(*card):
            wild = [letter(following[0].cards[following[1]])] if following else []
    return wild


def made_wild_by_the_deal(deal: Deal) -> list[str]:
    if deal.wild_now is not None:
        return deal.wild_now
    rule = deal.game.get("wild-rule")
    if rule == "last-table-card" or (rule == "follow-the-pair" and deal.options.get("centre-card")):
        return [letter(card) for card in deal.table[-1:]]
    if rule in ("follow-the-queen", "follow-the-pair"):
        return followed(deal)
    if rule == "once-a-queen" and not any(is_queen(*card) for card in up_cards(deal.players)):
        return []
    return listed(deal.game.get("wild-now"))


def lowest_rank(cards: list[Card], options: Options) -> list[str]:
    ace = LOW_ACE if options.get("ace-is-lowest") else ACE
    ranks = [ace if card.rank == ACE else card.rank for card in cards if letter(card)]
    return [RANK_LETTERS[min(ranks)]] if ranks else []


def made_wild_by_the_options(deal: Deal, player: Player) -> list[str]:
    personal = {
        "lowest-rank": lowest_rank(player.cards, deal.options),
        "lowest-hole-rank": lowest_rank(player.hole, deal.options),
        "named-rank": listed(player.says.get("named")),
    }
    entries = [each for entry in deal.options["wild"] for each in personal.get(entry, [entry])]
    queens_too = deal.options.get("queens-wild") and deal.game.get("wild-rule") in ("follow-the-queen", "once-a-queen")
    return [*entries, "Q"] if queens_too else entries


def is_among(card: Card, entries: list[str]) -> bool:
    names = {name for entry in entries for name in WILD_SETS.get(entry, entry).split()}
    return card == JOKER or bool(names & {card.text, letter(card), SUIT_NAMES[card.suit]})


def as_held(cards: list[Card], player: Player, deal: Deal, unpaid: str = "") -> list[Held]:
    """These cards, each marked wild or not for this player."""
    wild = made_wild_by_the_options(deal, player) + made_wild_by_the_deal(deal)
    held, not_paid_for = [], cards_in(unpaid)
    for card in cards:
        if card in not_paid_for:
            not_paid_for.remove(card)  # Pinochle's other copy may have been paid for
            held.append(Held(card, False))
        else:
            held.append(Held(card, is_among(card, wild)))
    return held
