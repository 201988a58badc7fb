"""What the reference can say short of a verdict. A player goes by name, and a share by id."""

from pokerrules.basics.cards import STANDARD_PACK, Card
from pokerrules.reference import hands
from pokerrules.reference.choices import best_hand, best_hands, choices, worth
from pokerrules.reference.effects import living
from pokerrules.reference.hands import Low, Value
from pokerrules.reference.notation import Json, is_among
from pokerrules.reference.rankings import Share, Worth, printed
from pokerrules.reference.showdown import still_in
from pokerrules.reference.table import Player, Table, read_table
from pokerrules.reference.wild import as_held, wild_for

# Of a request


def share_at(table: Table, share_id: str) -> Share:
    return next(share for share in table.shares if share.id == share_id)


def seated(request: Json, name: str, share_id: str) -> tuple[Player, Share, Table]:
    table = read_table(request)
    return next(player for player in table.players if player.name == name), share_at(table, share_id), table


def hands_in(request: Json, share_id: str) -> dict[str, Worth]:
    """The best hand of each player still in who has one: the greater is the better, for low too."""
    table = read_table(request)
    return {player.name: hand for player, hand in best_hands(still_in(table), share_at(table, share_id), table).items()}


def wild_cards(request: Json, name: str, share_id: str) -> set[Card]:
    """Which of the 52 cards are wild for this player, paid for or not. A dead card is not."""
    player, share, table = seated(request, name, share_id)
    wild = wild_for(player, share, table)
    return {card for card in living(list(STANDARD_PACK), table) if is_among(card, wild)}


def wild_in_reach(request: Json, name: str, share_id: str) -> list[Card]:
    """Those that are wild among this player's cards and the table cards that they may use."""
    player, share, table = seated(request, name, share_id)
    wild, spots = wild_for(player, share, table), sorted({spot for line in share.lines for spot in line})
    own = as_held(living(player.cards, table), wild, player.says.get("unpaid"))
    return [held.card for held in own + as_held(living(table.at(spots), table), wild) if held.wild]


def best_choices(request: Json, name: str, share_id: str) -> set[tuple[Card, ...]]:
    """Every choice of cards that this player may make and none beats, each from the top down."""
    player, share, table = seated(request, name, share_id)
    best = best_hand(player, share, table)
    as_good = (cards for cards in choices(player, share, table) if best and worth(cards, share) == best)
    return {tuple(sorted(printed(cards), reverse=True)) for cards in as_good}


# Of one poker hand


def alone(cards: str, options: Json, table: str, share_id: str) -> tuple[Player, Share, Table]:
    return seated({"options": options, "players": [{"name": "", "cards": cards}], "table": table}, "", share_id)


def best_high(cards: str, options: Json | None = None, table: str = "") -> Value:
    """The best high hand in these cards: the greater value wins."""
    player, share, laid = alone(cards, {**(options or {}), "split": "high"}, table, "high")
    return max(filter(None, (hands.high(choice, share.rules) for choice in choices(player, share, laid))))


def best_low(cards: str, options: Json | None = None, table: str = "") -> Low:
    """The best low in these cards: the lesser one wins. A `low-limit` counts only if `split` is `high-low`."""
    split = "high-low" if (options or {}).get("split") == "high-low" else "low"
    player, share, laid = alone(cards, {**(options or {}), "split": split}, table, "low")
    return min(hands.low(choice, share.rules) for choice in choices(player, share, laid))


def best_showing(cards: str, options: Json | None = None) -> Value:
    """The worth of one or more cards face up, part-way through a five-card game."""
    return best_high(cards, {**(options or {}), "use": "any"})
