"""The builder of games, as its script calls it."""

import json
import re
import tomllib
from functools import cache
from random import Random

import pytest

from pokerrules import PokerError, browser
from pokerrules.browser import builder, invent, night
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.advice import cautions
from pokerrules.house.building.book_file import book_file
from pokerrules.house.building.likeness import likeness
from pokerrules.house.building.sections import changed_keys
from pokerrules.house.document import read_house, read_own_game
from pokerrules.house.links import game_link, house_link
from pokerrules.parts.effects import EFFECTS
from pokerrules.parts.rankings import RANKINGS
from pokerrules.play.dealer import play
from pokerrules.views.builder import builder_data
from tests.house.samples import MARKUP, SATURDAY, TYPED_RECIPE

HIGH = {"ranking": "high"}
NOTATION = re.compile(r'[{}=|\[\]"]|\bkey\b|\brecipe\b|None')


@cache
def offered():
    return json.loads(json.dumps(builder_data()))


def answer(start="custom", **draft):
    asked = json.dumps({"draft": {"name": "Mine", "start": start, **draft}})
    return json.loads(browser.call("builder.answer", asked))["result"]


def steps(text):
    return [{"step": name, "n": int(n or 1)} for name, _, n in (word.partition(":") for word in text.split())]


def rules_of(answered):
    return read_own_game(answered["game"]).rules


def twin(answered):
    return offered()["likenesses"].get(answered["likenesses"][0])


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_any_game_is_started_from_whole(game):
    book, untouched = rules_for(game), answer(game.id)
    assert twin(untouched) == [game.id, ""]
    assert answer(game.id, edits={"steps": untouched["sections"]["steps"]})["game"] == untouched["game"]

    # Every section written out again from what the builder shows, as if each had been changed.
    blank = {"steps": [], "table": {"rows": [], "lines": None}, "shares": [], "effects": [], "rest": {}}
    options = {id: value for id, value in game.options.items() if id != "split"}
    rewritten = {**game.stated, **changed_keys(blank, untouched["sections"]), "options": options}
    assert likeness(rules_for(find_game(rewritten))) == likeness(book)

    for options in ({}, *(variation.options for variation in game.variations)):
        file = book_file(read_own_game({"name": "Mine", "deal": game.id, "options": options}))
        saved, rules = rules_for(find_game(tomllib.loads(file))), rules_for(game, options)
        assert (likeness(saved), saved.most_players, saved.layout) == (
            likeness(rules),
            rules.most_players,
            rules.layout,
        )


def test_what_the_builder_cannot_edit_outlives_a_change_to_the_rest():
    follow = {"on": "up", "do": "follow", "cards": ["K"]}
    longer = steps("down:3 hold-or-drop down:2 hold-or-drop down hold-or-drop")
    assert "With six cards, we play sevens wild." in answer("three-five-seven", edits={"steps": longer})["preview"]
    assert rules_of(answer("baseball", edits={"effects": [follow]})).most_players == 7
    shares = answer("seven-twenty-seven")["sections"]["shares"]
    shares[0]["values"]["7"] = 0
    call = answer("seven-twenty-seven", edits={"shares": shares})["preview"]
    assert "a face card ½, a seven 0" in call and "nearest 27 splits with the total nearest 7" in call
    second = answer("lowball", edits={"shares": [{"ranking": "low", "place": 2}]})["game"]
    assert "u" in rules_for(find_game(second["recipe"]), {"form": "stud"}).deal.exposures
    as_stud = answer("lowball", options={"form": "stud"}, edits={"effects": [follow]})
    assert str(rules_of(as_stud).deal) == "ddu|u|u|u|d|"
    lift = answer("elevator", options={"variations": ["elevator-wild"]}, edits={"shares": [HIGH, {"ranking": "low"}]})
    assert "the middle card with any one row or diagonal" in lift["preview"] and rules_of(lift).deal_makes_wild


def test_a_games_own_wild_card_can_be_taken_out():
    assert rules_of(answer("dr-pepper", edits={"builtIn": {"wild": ["T"]}})).always_wild == ("T",)


def test_the_deal_and_the_table_follow_whichever_was_changed_last():
    grid = {"rows": [[0, 0, 0, 0], [0, 1, 2, 0], [0, 3, 4, 0]], "lines": [[1, 2, 4], [1, 3, 4]]}
    recipe = answer("texas-holdem", edits={"table": grid}, leads="table")["game"]["recipe"]
    assert (recipe["deal"][-9:], recipe["layout"], recipe["lines"]) == ("dd|ttt|t|", ["1 2", "3 4"], grid["lines"])
    six = answer("dramaha", edits={"table": {"rows": [[1, 2, 3, 4, 5, 6]], "lines": None}}, leads="table")
    assert six["game"]["recipe"]["deal"] == "ddddd|ttt|{draw 5}t|t|t|"
    assert (
        "No hand can use table card 6."
        in answer("criss-cross", edits={"steps": steps("down:4 table:6")})["form"]["cautions"]
    )
    fewer = answer("scarney", edits={"steps": steps("down:5 table:5 bet")})["game"]["recipe"]
    assert (fewer["lines"], fewer["effects"][0]["spots"]) == ([[1, 2, 3]], [4, 5])
    assert answer("texas-holdem", edits={"steps": steps("down:5 bet")})["game"]["recipe"] == {"deal": "ddddd|"}


def test_a_game_built_from_nothing_is_known_if_the_book_has_it():
    assert twin(answer(edits={"steps": steps("down:5 bet" + " table bet" * 5)})) == ["cincinnati", ""]
    square = next(each["table"] for each in offered()["layouts"] if each["name"] == "Tic-Tac-Toe")
    edits = {"steps": steps("down:4"), "table": square, "effects": [{"on": "table", "do": "wild", "spots": [9]}]}
    assert twin(answer(edits=edits, leads="table")) == ["tic-tac-toe", "the center card wild"]
    assert twin(answer(edits=edits, leads="table", options={"wild": ["7"]})) is None
    spade = {"ranking": "card", "of": "spades"}
    assert twin(answer("seven-card-stud", edits={"shares": [spade, HIGH]})) == ["chicago", ""]


def test_shares_of_a_kind_are_told_apart():
    spade = {"ranking": "card", "of": "spades"}
    shares = [HIGH, HIGH, spade, spade | {"best": "lowest"}]
    names = [share.name for share in rules_of(answer("seven-card-stud", edits={"shares": shares})).shares]
    assert names == ["high", "the second high", "the high spade", "the low spade"]


@pytest.mark.parametrize(
    ("start", "edits", "words", "fix"),
    [
        ("custom", {"steps": steps("down:3")}, "a player has only three cards", "Play three-card hands"),
        ("custom", {"steps": steps("draw:3 down:5")}, "“Draw” can't come there", "Move it later"),
        ("custom", {"steps": steps("down:5 hit down")}, "after “Hit” the hands don't change", "Leave out “Down”"),
        ("custom", {"steps": steps("down:11 up:2")}, "13 cards, and the limit is 11", "Cut “Down” to nine"),
        ("custom", {"steps": steps("down table:20 table")}, "21 cards, and the limit is 20", "Cut “Table” to 19"),
        ("custom", {"steps": steps("down:5" + " bet" * 60)}, "65 steps, and the limit is 60", None),
        ("custom", {"steps": steps("down:5 hold-or-drop")}, "must pay", "Those who show and lose match the pot"),
        ("custom", {"steps": steps("down:5 beat-the-card")}, "its own way to win", "Highest card turned wins"),
        ("lowball", {"effects": [{"on": "pair", "do": "follow"}]}, "nobody a card face up", "Deal one up"),
        ("dr-pepper", {"shares": [{"ranking": "longest-suit"}]}, "no poker hands", "Let the high hand win"),
        ("three-five-seven", {"steps": steps("down:5 hold-or-drop")}, "A game of rounds", "Play it without its rounds"),
        ("screw-your-neighbour", {"steps": steps("down")}, "a deal of its own", "Put the deal back as it was"),
        ("guts", {"rest": {"losers": "match", "dummy": True}}, "needs two cards", "Deal two to an extra hand"),
    ],
)
def test_a_fault_is_said_plainly_and_each_fix_mends_it(start, edits, words, fix):
    found = answer(start, edits=edits)
    assert words in found["fault"]["words"] and "link" not in found
    assert fix in [each["label"] for each in found["fixes"]] if fix else not found["fixes"]
    assert all("link" in answer(start, **each["changes"]) for each in found["fixes"])


def random_part(rng, kinds):
    kind = rng.choice(kinds)
    part = dict(kind["fresh"])
    for ask in (ask for ask in kind["asks"] + kind["more"] if ask in kind["asks"] or rng.random() < 0.2):
        others = {"cards": [rng.choice("2Q7")], "spots": [rng.randint(1, 3)], "lines": [[1, 2]], "text": "Ours"}
        value = rng.choice(ask["answers"])[0] if ask["answers"] else others[ask["kind"]]
        key, _, inner = ask["key"].partition(".")
        if value is not None:
            part[key] = part.get(key, {}) | {inner: value} if inner else value
    return part


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_tapped_is_explained_or_can_be_played(seed):
    rng, offers = Random(seed), offered()
    for _ in range(20):
        start = rng.choice(all_games()).id
        now = answer(start)["sections"]
        name, step = rng.choice(list(offers["steps"].items()))
        at, ask = rng.randint(0, len(now["steps"])), rng.choice(offers["potAsks"])
        possible = {
            "steps": [*now["steps"][:at], {"step": name, "n": step["first"]}, *now["steps"][at:]],
            "table": rng.choice(offers["layouts"])["table"],
            "shares": [*now["shares"][: rng.randint(0, 2)], random_part(rng, offers["shares"])],
            "effects": [*now["effects"], random_part(rng, offers["effects"])],
            "rest": now["rest"] | {ask["key"]: ask["answers"][-1][0]},
        }
        edits = dict(rng.sample(list(possible.items()), 2))
        found = answer(start, edits=edits, leads="table" if "table" in edits else "steps")
        if "fault" in found:
            said = [found["fault"]["words"], *(fix["label"] for fix in found["fixes"])]
            assert not NOTATION.search(" ".join(said)), said
        else:
            assert "Mine." in invent.page(found["link"])["html"]
            outcome = play(rules_of(found), 2, seed).outcome
            assert sum(outcome.payouts.values()) + outcome.carried == outcome.position.pot


def test_every_key_of_every_part_is_asked_for():
    for kinds, offers in ((RANKINGS, offered()["shares"]), (EFFECTS, offered()["effects"])):
        for kind, offer in zip(kinds, offers, strict=True):
            assert {ask["key"].partition(".")[0] for ask in offer["asks"]} == set(kind.keys), kind
        assert len({offer["label"] for offer in offers}) == len(offers)


def tried(recipe):
    while not (result := builder.trial({"name": "Mine", "recipe": recipe})):
        pass
    return " ".join(result["warnings"])


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ({"deal": "ddddddd|", "options": {"wild": "2, 3, 4, 5"}}, "Five of a kind wins the pot"),
        ({"deal": "d" + "t" * 14, "shares": [{"ranking": "low"}]}, "The pot is tied"),
        ({"deal": "ddddd|", "shares": [HIGH, {"ranking": "low", "needs": 6}]}, "Low is rarely won"),
        ({"deal": "ddddd|", "shares": [{**HIGH, "needs": "flush"}]}, "The pot is rarely taken"),
    ],
)
def test_trial_deals_warn_of_a_poor_game(recipe, words):
    assert words in tried(recipe)


def test_a_trial_can_be_put_down_after_any_event(monkeypatch):
    monkeypatch.setattr(builder, "_SLICE", -1)
    calls = iter(lambda: builder.trial({"name": "Slowly", "deal": "straight-poker"}), {"never": None})
    count, result = next((count, result) for count, result in enumerate(calls) if result)
    assert count > 100 * 5 and result["warnings"] == []


def test_a_surprise_is_new_playable_and_sensible():
    names = set()
    for seed in range(60):
        draft = builder.surprise(seed)
        rules = read_own_game({"name": draft["name"], "recipe": draft["start"]}).rules
        assert rules.most_players >= 6 and not cautions(rules) and likeness(rules) not in offered()["likenesses"]
        assert seed >= 2 or tried(draft["start"]) == ""
        names.add(draft["name"])
    assert len(names) > 50


def test_a_saved_recipe_opens_again_in_the_builder():
    own = read_own_game(TYPED_RECIPE | {"notes": 'Say "when".\nC:\\new'})
    draft = builder.open_file(list(invent.page(game_link(own))["file"].encode()))
    assert (draft["name"], draft["notes"]) == (own.name, own.notes)
    assert likeness(rules_of(answer(**draft))) == likeness(own.rules)
    with pytest.raises(PokerError, match="no deal"):
        builder.open_file(list(b'name = "Free"'))


def test_a_strangers_text_stays_text_on_every_page_and_sheet():
    house = read_house({"name": MARKUP, "own_games": [TYPED_RECIPE, {"name": MARKUP[:30], "notes": MARKUP}]})
    link, pages = house_link(house), [invent.page(game_link(own)) for own in house.own_games]
    shown = [night.menu(link), night.cards(link), night.page(link)["html"], answer(**pages[0]["draft"])["preview"]]
    for markup in (*shown, *(page[part] for page in pages for part in ("html", "sheet"))):
        assert "&lt;img src=x" in markup and "<img" not in markup


def test_a_game_in_words_is_listed_and_printed_but_not_judged():
    link = house_link(read_house(SATURDAY))
    page = night.page(link)
    assert all(
        "nearest guess" in markup
        for markup in (page["html"], page["sheets"]["rules"], night.menu(link), night.cards(link))
    )
    assert [game["name"] for game in page["resolved"]["ownGames"]] == ["Window", "Old Faithful"]
    (words,) = page["resolved"]["wordGames"]
    assert {"rules", "file"}.isdisjoint(invent.page(words["link"]))
