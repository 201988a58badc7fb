"""Random options, hands and requests, crowded so that rare classes and ties are common.

Each function takes a `random.Random`, so that Hypothesis can drive it and a long seeded run can too.
"""

import contextlib
from collections import Counter

from pokerrules.basics.cards import ACE, COURTS, JOKER, RANK_LETTERS, SUITS, write_cards
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import rules_for
from pokerrules.parts.option_layers import combine
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import check_players, play
from pokerrules.reference import showdown
from pokerrules.reference.rules import FREAKS, rules_of
from pokerrules.reference.table import read_table
from pokerrules.reference.wild import as_held, wild_for

PACKS = ["standard"] * 5 + ["italian", "twenty", "pinochle", "pinochle"] + [f"stripped-{n}" for n in range(24, 49, 4)]
WILDS = ["courts", "one-eyed-jacks", "one-eyed-courts", "moustached-courts", "left-facing-courts", "spades", "hearts"]
SWITCHES = [
    "natural-beats-wild",
    "royal-beats-five-of-a-kind",
    "dogs-beat-cats",
    "flush-beats-full-house",
    "straight-beats-flush",
    "loose-skeet",
    "ace-is-lowest",
]
LOWS = ["ace-to-six", "ace-to-five", "deuce-to-seven"]

# Options held fixed, to aim at the places where rules meet.
FIVE = {"hand_size": 5, "pack": "standard"}
CORNERS = {
    "anything": {},
    "bugs": {"hand_size": 5, "jokers": 2, "joker": "bug", "split": "high"},
    "one bug": {"jokers": 1, "joker": "bug", "split": "high"},
    "narrow bugs": {"jokers": 2, "joker": "narrow-bug", "split": "high"},
    "double ace flush": {**FIVE, "jokers": 2, "freaks": ["double-ace-flush"], "split": "high"},
    "flash": {**FIVE, "jokers": 2, "freaks": ["flash"], "split": "high"},
    "pinochle": {"hand_size": 5, "pack": "pinochle"},
    "italian": {"pack": "italian"},
    "shortest deck": {"pack": "stripped-24"},
    "qualifier": {"split": "high-low", "low_limit": 8},
    "naturals": {"natural_beats_wild": True, "split": "high"},
    "two and three": {"hand_size": 5, "use": "two-and-three"},
    "piggy": {"split": "high-low", "declare": True, "jokers": 0, "wild": []},
}


def chance(rng, percent):
    return rng.randrange(100) >= 100 - percent  # Hypothesis shrinks towards 0, which is "no"


def some(rng, items, percent):
    return [item for item in items if chance(rng, percent)]


def pack_of(options):
    return [*rules_of(options).cards, *[JOKER] * options.get("jokers", 0)]


def random_options(rng, **fixed):
    """Options that don't depend on a deal. Those given as keywords stay as they are."""
    options = {"pack": rng.choice(PACKS), "hand-size": rng.choice([5] * 12 + [4, 4, 3, 3, 2, 1])}
    options |= {"jokers": rng.choice([0, 0, 1, 2]), "joker": rng.choice(["wild", "bug", "narrow-bug"])}
    options |= dict.fromkeys(some(rng, SWITCHES, 30), True) | {"ace-low-runs": not chance(rng, 25)}
    options |= {"low": rng.choice(LOWS), "low-limit": rng.choice([None, None, 6, 7, 8, 9, 10])}
    options |= {"wilds-in-low": not chance(rng, 25)}
    options |= {key.replace("_", "-"): value for key, value in fixed.items()}
    if options["pack"] == "pinochle" and options["hand-size"] < 5:
        options["pack"] = "standard"
    card = rng.choice(rules_of(options).cards)
    options.setdefault("wild", some(rng, [RANK_LETTERS[card.rank], card.text, rng.choice(WILDS), "lowest-rank"], 20))
    if options["hand-size"] == 5 and options["pack"] not in ("twenty", "pinochle"):
        options.setdefault("freaks", some(rng, sorted(FREAKS), rng.choice([0, 10, 30, 70, 100])))
    return options


def crowded(rng, pack, size):
    """The pack shuffled, with the first `size` cards drawn mostly from a few ranks or suits."""
    ranks = sorted({card.rank for card in pack} - {JOKER.rank})
    start = rng.randrange(len(ranks))
    round_the_pack = ranks[start:] + ranks[:start]
    runs = [round_the_pack[:5], round_the_pack[:7], round_the_pack[::2], [ACE, *ranks[:4]]]
    others = [round_the_pack[:2], COURTS, [ACE, *rng.sample(ranks, 4)], [9, 5, 2, *rng.sample(ranks[:7], 3)]]
    liked_ranks = rng.choice([ranks, *runs, *others])
    liked_suits = rng.choice([SUITS, SUITS, rng.sample(SUITS, 2), rng.sample(SUITS, 1)])
    pack = rng.sample(pack, len(pack))
    liked = [card for card in pack if card == JOKER or (card.rank in liked_ranks and card.suit in liked_suits)]
    first = liked[: size - rng.choice([0, 0, 1, 2])]
    for card in first:
        pack.remove(card)
    top = [*first, *pack][:size]
    return [*rng.sample(top, len(top)), *pack[size - len(first) :]]


def random_hand(rng, options, most=7):
    size = rng.randint(options.get("hand-size", 5), most)
    return crowded(rng, pack_of(options), size)[:size]


def alike_hands(rng, options, count):
    """Hands that often differ from the last by one card, so that they come down to a tie-break."""
    hand = random_hand(rng, options)
    for _ in range(count):
        yield hand
        if chance(rng, 25):
            hand = random_hand(rng, options)
        else:
            kept = rng.sample(hand, len(hand) - 1)
            rest = list((Counter(pack_of(options)) - Counter(kept)).elements())
            alike = [card for card in rest if card.suit == kept[0].suit] if kept and chance(rng, 50) else []
            hand = [*kept, rng.choice(alike or rest)]


def most_wild_cards(request):
    """The most wild cards that any player holds or shares, which is what makes the reference slow."""
    table = read_table(request)
    hands = (
        as_held(player.cards + table.cards + table.common, wild_for(player, share, table))
        for player in showdown.still_in(table)
        for share in table.shares
    )
    return max((sum(held.wild for held in hand) for hand in hands), default=0)


def stake(rng, request, still_in):
    chip = rng.choice([1, 5, 25])
    chips = rng.randint(2, 41)
    request |= {"pot": chips * chip, "chip": chip}
    for player in some(rng, still_in[1:], 30):
        player["all_in"] = rng.randint(1, chips) * chip


def declare(rng, request):
    request["options"] |= {"split": "high-low", "declare": True}
    request["options"] |= {"piggy-ties": rng.choice(["lose", "share"])}
    request["options"] |= {"lone-declarer": rng.choice(["wins", "must-qualify"])}
    for player in request["players"]:
        player["declare"] = rng.choice(["high", "low", "both"])


def custom_request(rng, **fixed):
    """A showdown of the dealer's own game, under any options at all."""
    options = random_options(rng, **fixed)
    options.setdefault("split", rng.choice(["high", "low", "high-low", "high-low", "high-spade"]))
    options["wild"] = options["wild"] + some(rng, ["lowest-hole-rank", "named-rank"], 8)
    if options["hand-size"] == 5 and chance(rng, 15):
        options.setdefault("use", "two-and-three")
    if options.get("use") == "two-and-three":
        options["freaks"] = [freak for freak in options.get("freaks", []) if freak != "three-pairs"]
        own, shared = rng.randint(2, 4), rng.randint(3, 4)
    else:
        shared = rng.randint(0, 5)  # shared cards make ties
        own = max(1, options["hand-size"] - shared + rng.randint(0, 2))
    pack = pack_of(options)
    seats = min(rng.randint(2, 4), (len(pack) - shared) // own)
    pack = crowded(rng, pack, shared + own * seats)
    players = []
    for seat in range(seats):
        down = [True, *(chance(rng, 50) for _ in range(own - 1))]
        players.append({"cards": write_cards(pack[shared + seat * own :][:own], down)})
        if "named-rank" in options["wild"]:
            players[-1]["named"] = RANK_LETTERS[rng.choice(rules_of(options).ranks)]
    request = {"options": options, "players": players} | ({"table": write_cards(pack[:shared])} if shared else {})
    if options["split"] == "high-low" and options.get("declare", chance(rng, 50)):
        declare(rng, request)
    stake(rng, request, rng.sample(players, seats))
    return request


def house_rules(rng, game):
    """Any options on top of a game's own. Some of them conflict."""
    own = combine(game.options)
    pack = rng.choice(PACKS) if chance(rng, 30) else own.pack
    options = random_options(rng, pack=pack, hand_size=rng.randint(1, 5) if chance(rng, 10) else own.hand_size)
    options["wild"] += some(rng, ["lowest-hole-rank", "named-rank"], 10)
    options |= dict.fromkeys(some(rng, ["queens-wild", "centre-card", "draw"], 40), True)
    options |= {"centre-in-low": rng.choice(["barred", "face-value"]), "form": rng.choice(["draw", "stud"])}
    options |= {"piggy-ties": rng.choice(["lose", "share"]), "lone-declarer": rng.choice(["wins", "must-qualify"])}
    if chance(rng, 40):
        options["split"] = rng.choice(["high", "low", "high-low", "high-spade"])
        options["declare"] = options["split"] == "high-low" and chance(rng, 50)
    return options | ({"wild": [], "jokers": 0, "freaks": []} if game.recipe.shares[0].ranking.plain_pack_only else {})


def game_request(rng, game):
    """The showdown of a deal played out under random house rules, perhaps with somebody all in."""
    for _ in range(100):
        with contextlib.suppress(PokerError):
            rules = rules_for(game, house_rules(rng, game))
            most = max(2, rules.most_players)
            players = most if chance(rng, 15) else rng.randint(2, min(most, 4))  # a full table runs the pack short
            check_players(rules, players)
            break
    played = play(rules, players, Choices(rng, folding=chance(rng, 50)))
    request, still_in = played.request, {seat.name for seat in played.outcome.left}
    if rules.has_side_pots:
        stake(rng, request, [player for player in request["players"] if player["name"] in still_in])
    return request
