"""What a house's pages and sheets say, against the rules that the checker is given for each of its games."""

import html
import re
from random import Random

import pytest

from generator.sheets.house import house_sheet
from generator.sheets.ladders import house_ladder_sheet
from pokerrules import PokerError, judge
from pokerrules.browser import house_editor, night, quiz, table
from pokerrules.browser.house import resolve
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.live_options import acts
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import FREAK_GROUPS
from pokerrules.house.advice import playable
from pokerrules.house.document import read_house
from pokerrules.house.links import house_link
from pokerrules.house.naming import KINDS
from pokerrules.house.reach import ladders, shared_rules, where
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_text import CHOICES, read_options
from pokerrules.play.dealer import play
from pokerrules.showdown.settle import settle
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.night import best_lows
from pokerrules.views.sheet_ladder import house_ladder

GAMES = {game.name: game for game in all_games()}
NAMES = re.compile("|".join(map(re.escape, sorted([*GAMES, "Mine", "Yours"], key=len, reverse=True))))
VALUES = {**CHOICES, "wild": (["2"], ["K"], ["lowest-rank"]), "freaks": (["cats-and-dogs"], ["three-pairs"], ["skeet"])}


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def random_options(rng, ids, count):
    return {id: rng.choice(VALUES[id]) for id in rng.sample(ids, count)}


def playable_options(rng, game):
    while True:
        split = {"split": rng.choice(CHOICES["split"])} if acts("split", rules_for(game)) else {}
        options = split | random_options(rng, list(VALUES), 3)
        try:
            playable(game, options)
        except PokerError:
            continue
        return options


def random_house(rng):
    shared = random_options(rng, [id for id in VALUES if not OPTIONS[id].per_game], 4)
    games = rng.sample(all_games(), rng.choice([1, 2, 5, 12, len(GAMES)]))
    deals = rng.sample([game for game in all_games() if not rules_for(game).has_own_ranking], rng.randint(0, 2))
    return {
        "options": shared | random_options(rng, ["wild", "freaks", "low"], 2),
        "games": [game.id for game in games],
        "by_game": {game.id: playable_options(rng, game) for game in games[: rng.randint(0, 3)]},
        "own_games": [
            {"name": name, "deal": deal.id, "options": playable_options(rng, deal)}
            for name, deal in zip(["Mine", "Yours"], deals, strict=False)
        ],
    }


def at_the_checker(plain):
    """By name, each game's rules from what the browser saves and puts in a request."""
    saved = resolve(plain)
    asked = [(find_game(id).name, id, saved["games"].get(id, {}).get("options")) for id in plain["games"]]
    asked += [(own["name"], own["deal"], own["options"]) for own in saved["ownGames"]]
    return {name: rules_for(find_game(id), read_options(options)) for name, id, options in asked}


def as_read(words, among, checked):
    """The games that a reader takes these words to cover."""
    if "none of our games" in words:
        return set()
    only, but_not = (re.search(f"{lead} [^;]*", words) for lead in ("^[Ii]n", "[Nn]ot in"))

    def covered(said):
        kinds = [is_one for kind, is_one in KINDS.items() if kind in said]
        of_a_kind = {name for name in among if any(is_one(checked[name]) for is_one in kinds)}
        return {*NAMES.findall(said), *of_a_kind} - set(re.findall(r"\(except (.*?)\)", said))

    return (covered(only[0]) if only else set(among)) - covered(but_not[0] if but_not else "")


def is_in_force(id, value, rules):
    options = rules.options
    if id == "freaks":
        return set(FREAK_GROUPS.get(value[0], value)) <= set(options.freaks)
    if id == "wild":
        return value[0] in options.wild and (value[0] != "2" or options.pack in ("standard", "italian"))
    heeding = [share.options for share in rules.shares if id in share.ranking.heeds]
    return any(value_of(each, id) == value for each in heeding or [options])


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(12, 40))]
)
def test_a_random_house_says_what_the_checker_does(seed):
    plain = random_house(Random(seed))
    house, checked = read_house(plain), at_the_checker(plain)
    for rule in shared_rules(house):
        among = [name for name, rules in checked.items() if rule.id in ("wild", "jokers") or acts(rule.id, rules)]
        among = [name for name in among if checked[name].is_high_low or "high-low games" not in rule.words]
        in_force = {name for name in among if is_in_force(rule.id, house.options[rule.id], checked[name])}
        assert as_read(rule.reach, among, checked) == in_force, rule

    high, low = ([name for name, rules in checked.items() if rules.poker_share(side)] for side in ("high", "low"))
    kinds = ladders(house)
    said = [
        (name, kind.rules.poker_share("high").ranking.classes)
        for kind, words in zip(kinds, where(kinds), strict=True)
        for name in as_read(words, high, checked)
    ]
    assert dict(said) == {name: checked[name].poker_share("high").ranking.classes for name in high}
    assert len(said) == len(high)
    usual, *others = best_lows(house)
    lows = {name: checked[name].as_in(checked[name].poker_share("low")) for name in low}
    said = [(name, best.cards) for best in others for name in as_read(best.where, low, lows)]
    unnamed = set(low) - set(dict(said))
    said += [(name, usual.cards) for name in (unnamed if "below" in usual.where else as_read(usual.where, low, lows))]
    assert dict(said) == {name: perfect_low(checked[name].poker_share("low").options).cards for name in low}
    assert len(said) == len(low)


def every_screen(plain):
    house = read_house(plain)
    return [text_of(night.page(house_link(house))["html"]), text_of(rules_sheet(house)), repr(house_sheet(house, None))]


def test_a_game_made_before_a_rule_keeps_its_own_and_every_screen_says_so():
    plain = {"options": {"freaks": "cats and dogs"}, "own_games": [{"name": "Mine", "deal": "five-card-draw"}]}
    hands = {"game": "five-card-draw", "players": [{"cards": "Ks Qd Jc 9h 8s"}, {"cards": "2s 2d 5c 6h 7s"}]}

    def winners(house):
        return judge({**hands, "options": resolve(house)["ownGames"][0]["options"]}).to_json()["winners"]["high"]

    assert winners(plain) == ["Player 2"]
    assert all("Not in Pinochle Poker, Twenty-Card Poker or Mine." in screen for screen in every_screen(plain))
    (behind,) = house_editor.behind(plain)
    updated = {**plain, "own_games": [behind["game"]]}
    assert (behind["lacks"], winners(updated), house_editor.behind(updated)) == ("cats and dogs", ["Player 1"], [])


def test_a_rule_names_the_games_that_have_it_from_the_book_too():
    plain = {"options": {"low": "wheel"}, "games": "lowball, razz, omaha high-low, stud eight or better, omaha"}
    words = "In Razz, Omaha High-Low, Lowball and Stud Eight or Better."
    assert all(words in screen for screen in every_screen(plain))


def test_a_game_that_takes_part_of_a_list_says_which():
    house = read_house({"options": {"wild": "2, K", "freaks": "all"}, "games": "omaha, twenty-card poker"})
    assert [rule.reach for rule in shared_rules(house)] == [
        "in Omaha and Twenty-Card Poker; without deuces in Twenty-Card Poker",
        "in Omaha; not in Twenty-Card Poker; without three pair in Omaha",
    ]


@pytest.mark.parametrize(
    "plain",
    [
        {"options": {"wild": "2", "jokers": 1, "low": "wheel"}},
        {"options": {"freaks": "all"}, "games": list(GAMES)[2:]},
    ],
)
def test_no_sheet_has_a_long_list_of_games(plain):
    house = read_house(plain)
    for sheet in (rules_sheet(house), ladder_sheet(house), repr(house_sheet(house, None))):
        assert max(len(NAMES.findall(each)) for each in re.split(r"[.;]", text_of(sheet))) <= 8
    assert not house.games or "Every game in the book but Texas Hold'em and Five-Card Draw." in text_of(
        rules_sheet(house)
    )


def test_our_ladder_is_that_of_the_games_that_we_play():
    house = read_house({"games": "canadian poker, short pack poker"})
    ladder = house_ladder(house)
    assert "Four-flush" in [rung.name for rung, _ in ladder.rungs] and ladder.where == "This order: in Canadian Poker."
    short_pack = "In Short Pack Poker, from the top: straight flush, four of a kind, flush, full house,"
    printed = [rules_sheet(house), ladder_sheet(house), repr(house_sheet(house, None)), repr(house_ladder_sheet(house))]
    assert all(words in sheet for sheet in printed for words in ("Four-flush", ladder.where, short_pack))
    _, canadian, short = text_of(night.page(house_link(house))["html"]).split("Our ladder")
    assert "Four-flush" in canadian and "Four-flush" not in short and short.index("Flush") < short.index("Full house")


def test_a_game_opened_from_a_night_is_played_the_hosts_way():
    link = house_link(
        read_house({"options": {"low": "wheel", "freaks": "cats and dogs"}, "games": "lowball, flush poker"})
    )
    assert f'href="~/{html.escape(link)}&amp;play=lowball"' in night.page(link)["html"]
    page = night.play(link, "lowball")
    assert page["options"] == night.check(link, "lowball")["about"]["options"] == {"low": "ace-to-five"}
    assert "cats and dogs" not in page["html"], "they count for nothing in a low"
    assert "The best low is five, four, three, two, ace." in page["html"] and "six, four" not in page["html"]
    assert "We play it by the book." in night.play(link, "flush-poker")["html"]
    with pytest.raises(PokerError, match="cut short"):
        night.play(link, "lowb")


@pytest.mark.parametrize("game", ["flush-poker", "zebra-poker"])
def test_a_low_of_poker_hands_is_never_hidden(game):
    options = {"split": "high-low", "low": "ace-to-five"}
    assert {"low", "low-limit"} <= {call["id"] for call in table.settings(game, options)["calls"]}
    assert "low" in house_editor.game_choices(game, {"split": "high-low"})["shown"]
    form = table.form(game, options)
    assert "best low 5-4-3-2-A" in form["terms"] and "the wheel" in form["called"][-1]


def test_the_checkers_terms_follow_the_pack():
    terms = table.form("lowball", {"pack": "stripped-32", "jokers": 1})["terms"]
    assert terms == "Low hand takes all; best low J-9-8-7-A; the joker wild."


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_an_option_that_no_screen_shows_decides_no_pot(game):
    rng = Random(game.id)
    for split in ("high", "low", "high-low", "high-low"):
        options = {"declare": False} | ({"split": split} if acts("split", rules_for(game)) else {})
        rules = rules_for(game, options)
        outcome = play(rules, min(4, rules.most_players), rng.randrange(1000)).outcome
        idle = [(id, value) for id in VALUES if not acts(id, rules) for value in VALUES[id]]
        for id, value in idle:
            try:
                other = rules_for(game, options, {id: value})
            except PokerError:
                continue
            assert settle(other, outcome.position).payouts == outcome.payouts, (split, id, value)


@pytest.mark.parametrize(("game", "is_said"), [("lowball", False), ("five-card-draw", True)])
def test_a_question_names_a_houses_freaks_only_where_they_count(game, is_said):
    options = resolve({"options": {"freaks": "cats and dogs"}})["games"][game]["options"]
    assert ("In play: cats and dogs" in quiz.deal(game, 1, options=options)["html"]) is is_said
