"""Random recipes, with every step, layout, share and effect, and deals of them.

Each function takes a `random.Random`. `random_recipe` may be refused; `random_rules` and `random_deal` never are.
"""

import contextlib

from pokerrules.basics.errors import PokerError
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.deal import read_deal
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import check_players, play
from tests.random_showdowns import LOWS, chance, random_options, some, stake

OPENINGS = ["dd", "ddd", "dddd", "ddddd", "ddddd", "ddddddd", "du", "ddu", "ddu", "{blinds}dd", "{forehead}", "u", "d"]
USUAL_STEPS = ["d", "d|", "u", "u|", "u|", "u|", "t", "t|", "tt|", "ttt|", "|"]
OTHER_STEPS = """? {forehead} {stake} {open_J} {open_9_progressive} {draw_N} {take-one-or-two} {replace} {twist}
    {pass_N} {keep_N} {discard_N} {knock} {widow_H} {keep-or-pass} {push} {offer_N} {auction}
    {buy_N} {buy_N_top-costs-most} {hit} {flip_N} {roll} {roll}|{roll}|{roll} {turn-to-beat} {extra-hand_3}"""
CARDS = [["Q"], ["Q"], ["4"], ["A"], ["3", "9"], ["K", "T"], ["Qs"], ["spades"], ["courts"], ["one-eyed-jacks"], ["7"]]
ROUNDS = [{"hand-size": 2, "wild": ["K"]}, {"straights-and-flushes": False}]
PLAYED_AS_THEY_ARE = [
    {"deal": "{gather}", "shares": [{"ranking": "first-to-four"}]},
    {"deal": "|{gather}|", "shares": [{"ranking": "first-to-four"}]},
    {"deal": "dddd|{draw 2}{beat-the-card}|", "shares": [{"ranking": "highest-turned"}]},
    {"deal": "d{keep-or-swap}", "shares": [{"ranking": "lowest-loses", "lives": 2}]},
    {"deal": "{in-between}", "shares": [{"ranking": "between"}]},
    {
        "deal": "dd{hold-or-drop}d{hold-or-drop}",
        "losers": "penalty",
        "legs": 2,
        "rounds": ROUNDS,
        "options": {"hand-size": 3},
    },
]


def random_steps(rng, guts):
    """Steps that may follow one another, or now and then one that may not."""
    deal, steps = rng.choice(OPENINGS), rng.randint(1, 7)
    hold = rng.randrange(steps) if guts and chance(rng, 90) else None
    for at in range(steps):
        held = len(read_deal(deal).faces)
        step = rng.choice(OTHER_STEPS.split() if chance(rng, 35) else USUAL_STEPS)
        step = step.replace("_", " ").replace("N", str(rng.choice([1, 1, 2, 3, 5]))).replace("H", str(held))
        step += "{hold-or-drop}" * (at == hold)
        try:
            read_deal(deal + step)
            deal += step
        except PokerError:
            if chance(rng, 3):
                return deal + step, 0
    return deal, read_deal(deal).table_size


def random_spots(rng, size, most=5):
    return rng.sample(range(1, size + 1), rng.randint(1, min(size, most)))


def random_lines(rng, size):
    return [random_spots(rng, size) for _ in range(rng.choice([0, 1, 2, 2, 3, 6]))]


def random_layout(rng, size):
    spots, width = rng.sample(range(1, size + 1), size), rng.randint(1, 5)
    if chance(rng, 50):
        spots.sort()
    cells = [cell for spot in spots for cell in ["."] * chance(rng, 20) + [str(spot)]]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    return [" ".join(row) for row in rows if set(row) != {"."}]


def random_share(rng, size):
    ranking = rng.choice(["high"] * 5 + ["low"] * 3 + ["badugi", "badugi", "card", "card", "points", "points"])
    if chance(rng, 4):
        return {"ranking": rng.choice(["longest-suit", "red-minus-black", "zebras-only"])}
    rarely = {"place": 2, "name": "the <other> half"}
    share = {"ranking": ranking, **{key: rarely[key] for key in some(rng, rarely, 8)}}
    if ranking == "card":
        share["of"] = rng.choice(["spades", "hearts", "Qs"])
        mine = {"from": "own"} | ({"best": "lowest", "ace": "low"} if share["of"] != "Qs" else {})
    elif ranking == "points":
        share["goal"] = rng.choice(["most", "least", 7, 21, 27.5])
        mine = {"from": "hole", "values": {"A": [1, 11], "courts": rng.choice([0, 0.5, 10])}}
        mine |= {"over": rng.choice(["ties", "busts"])} if not isinstance(share["goal"], str) else {}
    else:
        needs = ["one-pair J", "two-pairs", "three-of-a-kind", "flush"] if ranking == "high" else ["8", "9", "Q"]
        options = [{"wild": ["K"]}, {"hand-size": 3}, {"low": rng.choice(LOWS)} if ranking == "low" else {}]
        mine = {"needs": rng.choice(needs), "options": rng.choice(options[: 1 if ranking == "badugi" else 3])}
        mine |= {"ace": "high"} if ranking == "badugi" else {}
        if size and chance(rng, 80):
            mine |= {"own": rng.choice([[2], [0, 1, 2], [3], [1, 4]]), "lines": random_lines(rng, size)}
        else:
            mine["from"] = rng.choice(["own", "hole"])
    return share | {key: mine[key] for key in some(rng, mine, 30)}


def random_effects(rng, deal, size):
    def on(what, do, **more):
        return {"on": what, "do": do, **more}

    def up(do, **more):
        return on("up", do, cards=rng.choice(CARDS), **more)

    choices = [[on("showdown", "scoop", cards=rng.choice(CARDS), count=rng.randint(1, 2))]]
    if size:
        choices += [[on("table", do, spots=random_spots(rng, size, 2))] for do in ("wild", "kill", "kill", "fold")]
        choices += [[on("lowest-table", "wild")], [on("table", "bust", cards=["7"])]]
    if any(step in deal for step in ("u", "?", "flip", "offer", "roll", "turn", "hit", "keep-or")):
        choices += [[up("follow")], [on("pair", "follow")], [up("wild", wild=["2"])], [up("pay-for-wild")]]
        choices += [[up("pay-or-fold", price=rng.choice([5, 7, "pot"]))], [up("out", count=rng.randint(1, 2))]]
        choices += [[up("extra-card", face=rng.choice(["down", "either"]))], [up("redeal")]]
        choices += [[on("up", "pay-for-wild", cards=["3", "9"]), on("up", "change-wild", cards=["7", "8"])]]
    return [effect for _ in range(rng.choice([0, 0, 1, 1, 2, 3])) for effect in rng.choice(choices)]


def recipe_options(rng, held, shares):
    options = random_options(rng, hand_size=5) if chance(rng, 15) else {}
    options |= {"hand-size": rng.randint(1, held), "freaks": []} if 0 < held < 5 else {}
    personal = ["lowest-rank", "lowest-hole-rank", "first-up-rank", "named-rank", "2"]
    options["wild"] = options.get("wild", []) + some(rng, personal, 5)
    switches = ["trips-beat-straight", "natural-royal-on-top", "centre-card", "queens-wild"]
    options |= dict.fromkeys(some(rng, switches, 10), True)
    rarely = {"straights-and-flushes": False, "jokers": 1, "wild-price": "pot", "change-price": 3, "penalty": "pot"}
    rarely |= {"cap": 42, "wilds-in-low": False, "piggy-ties": "share", "lone-declarer": "must-qualify"}
    options |= {key: rarely[key] for key in some(rng, rarely, 12)}
    if not shares and chance(rng, 40):
        options["split"] = rng.choice(["low", "high-low", "high-spade"])
    if (shares == 2 or "-" in options.get("split", "")) and chance(rng, 35):
        options["declare"] = True
    return options


def random_recipe(rng):
    if chance(rng, 5):
        return rng.choice(PLAYED_AS_THEY_ARE)
    guts = chance(rng, 15)
    deal, size = random_steps(rng, guts)
    recipe = {"deal": deal, "effects": random_effects(rng, deal, size)}
    in_play = size * ("extra-hand" not in deal)
    if chance(rng, 70):
        shares = [random_share(rng, in_play) for _ in range(rng.choice([1, 1, 2, 2, 2, 3, 4]))]
        recipe["shares"] = [
            share | ({"id": f"share-{at}"} if at > 1 or chance(rng, 20) else {}) for at, share in enumerate(shares, 1)
        ]
    if in_play:
        table = {"layout": random_layout(rng, size), "lines": random_lines(rng, size), "laid-face-down": True}
        recipe |= {key: table[key] for key in some(rng, table, 45)}
        recipe |= {"layout": "cross"} if size == 5 and chance(rng, 30) else {}
    if guts:
        recipe |= {"losers": rng.choice(["match", "match", "penalty"]), "dummy": size >= 3 and chance(rng, 70)}
        recipe |= {"legs": 2} if chance(rng, 20) else {}
    recipe |= {"unwon": "best"} if chance(rng, 20) else {}
    recipe |= {"must-show": True} if not guts and chance(rng, 12) else {}
    if chance(rng, 5):
        recipe["like"] = rng.choice(all_games()).id
    held = 0
    with contextlib.suppress(PokerError):
        held = len(read_deal(deal).faces) + in_play
    return recipe | {"options": recipe_options(rng, held, len(recipe.get("shares", [])))}


def random_rules(rng):
    while True:
        with contextlib.suppress(PokerError):
            rules = rules_for(find_game(random_recipe(rng)))
            check_players(rules, 2)
            return rules


def random_deal(rng, rules=None, watched=False):
    """Mostly among a few players, and sometimes at a full table, which runs the pack short."""
    rules = rules or random_rules(rng)
    players = rules.most_players if chance(rng, 20) else rng.randint(2, min(rules.most_players, 5))
    return play(rules, players, Choices(rng, folding=chance(rng, 70)), watched=watched)


def recipe_request(rng):
    """The last showdown of a random deal, perhaps with somebody all in."""
    played = random_deal(rng)
    request, still_in = played.request, {seat.name for seat in played.outcome.left}
    if played.table.rules.has_side_pots:
        stake(rng, request, [player for player in request["players"] if player["name"] in still_in])
    return request
