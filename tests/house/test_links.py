import base64
import json
import zlib
from random import Random
from urllib.parse import quote

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from generator.tools.folders import DOCS
from pokerrules import PokerError
from pokerrules.browser import house_editor, invent
from pokerrules.games.catalogue import all_games
from pokerrules.house.document import read_house, write_house, write_own_game
from pokerrules.house.links import game_link, house_link, read_file, read_game_link, read_link
from pokerrules.options.declared import OPTION_IDS
from pokerrules.parts.option_text import CHOICES
from tests.house.samples import CROWDED, FRIDAY, SATURDAY, TYPED, TYPED_RECIPE, WINDOW

# Made by version 1, and printed on paper somewhere: never change these.
FROZEN_HOUSE = (
    "house/night/#v=1&house=ePlDhSCPQ-O6FWWmJFYqJJYoOOblPWqYWUzIQbjjD0_wowYVvOAAspHTraEBZgjDykK4W9AirRaoBh70GCUpUhG"
    "FKFTRizZsxRDQL1jj0SU_HRRICi6ZeZB0SUyswnKHEchYjDRWS3kU-yQWlyiAikhQPOZmpuSBMoleTJ5TEbBaUICUBnpKtQBKkqtMAA"
)
FROZEN_GAME = "house/invent/#v=1&game=ePlDhSCPgzvJJT_9UcPMYgWXzDxIEBPjQFhEG4ECGyO4amsBCNogAAA"
# And these by version 2.
FROZEN_HOUSE_2 = (
    "house/night/#v=2&house=ePkVteeEQ9MeDMqWKYmVBFO7DiIfwasXoBOx5qlwYHEFThJYXAZ2DBjVKKGGjp4CqD7RA4aOHpA2BvJN0EIHGC7"
    "A0AGGEZCOJStOSYo9nCkuIzWxCGhoLSiZI4UariKuFmdMQsPLPydFwS0R2KIC1nOI8gjW2EBS6AsqGIpLMiFFOKwccS1LLapMAtbeChmZwJygU"
    "FqgUJKvAK5-9WLyQjJSFfJSQd4uUUgvTS0uVgBVOkASKA4MGz2QNwBO-q_kAA"
)
FROZEN_GAME_2 = (
    "house/invent/#v=2&game=ePkVteeEgyf8cGCZAo43LNrBOsCoRgnVC3oKoEJfD-gFPSBtDOSboHkB6HigF4AeAdKxZAU8SUGMM1lkpCYWAQ2"
    "tBaVFpIyMuxzCksVrAe1NYBIA"
)
PLAIN_HOUSE = f"house/night/#v=1&house={quote(json.dumps(FRIDAY))}"
BROKEN = "This link is broken or cut short: ask for it again, and copy all of it."
NO_LINK = "This is not a link to house rules: ask for it again, and copy all of it."


def packed(content):
    return "#v=1&house=" + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_version_1_links_still_open():
    assert write_house(read_link(f"https://example.org/poker/{FROZEN_HOUSE}")) == FRIDAY
    assert read_game_link(FROZEN_GAME) == read_house(FRIDAY).own_games[0]
    assert read_link(FROZEN_HOUSE).own_games[0].rules.options.low == "ace-to-six", "though its house plays the wheel"


def test_version_2_links_still_open():
    house = read_link(FROZEN_HOUSE_2)
    assert write_house(house) == SATURDAY
    assert [own.rules.options.low for own in house.judged_games] == ["ace-to-five", "ace-to-six"]
    assert write_own_game(read_game_link(FROZEN_GAME_2)) == {
        "name": "Window",
        "recipe": WINDOW["recipe"],
        "options": {"natural-beats-wild": True, "low": "ace-to-five"},
    }


def games(count, **fields):
    return {"own_games": [{"name": f"Game {n}", "deal": "razz", **fields} for n in range(count)]}


@pytest.mark.parametrize(
    ("plain", "version"),
    [
        ({"v": 2, "notes": "x" * 600, **games(12, notes="x" * 200)}, 1),
        ({"v": 1, "notes": "x" * 601}, 2),
        (games(13), 2),
        (games(1, notes="x" * 201), 2),
        (games(1, notes="Two\nlines"), 2),
        (games(1, follows_house=True), 2),
        (games(1, deal="butcher-boy"), 2),
        (games(1, deal=None, notes="In words."), 2),
        (games(1, deal=None, recipe={"like": "razz"}), 2),
    ],
)
def test_version_2_is_written_only_where_it_is_needed(plain, version):
    house = read_house(plain)
    assert write_house(house)["v"] == version and f"#v={version}&" in house_link(house)


def test_the_largest_house_fits_its_link_and_its_file():
    rng = Random(0)
    plain = games(100, deal=None, recipe=WINDOW["recipe"])
    for game in plain["own_games"]:
        game["notes"] = "".join(map(chr, rng.choices(range(0x4E00, 0x9FA0), k=2000)))
    house = read_house(plain)
    assert read_link(house_link(house)) == house
    assert read_file(json.dumps(write_house(house), indent=2).encode("utf-16")) == house


@pytest.mark.parametrize(
    "plain",
    [
        {},
        FRIDAY,
        SATURDAY,
        {"own_games": [TYPED_RECIPE]},
        TYPED,
        CROWDED,
        {"name": "金曜日 🃏", "ante": 0, "raises": 0},
    ],
)
def test_a_link_holds_the_whole_house(plain):
    house = read_house(plain)
    link = house_link(house)
    assert read_link(link) == house == read_house(write_house(house))
    assert link[-1].isalnum()
    assert all(read_game_link(game_link(game)) == game.complete for game in house.own_games)


def test_a_usual_house_makes_a_code_that_a_phone_can_scan():
    link = "https://example.org/poker/" + house_link(read_house(FRIDAY))
    assert segno.make_qr(link, error="L", boost_error=False).version <= 12


def test_any_program_can_link_with_plain_json():
    assert read_link(PLAIN_HOUSE) == read_house(FRIDAY)


def test_a_link_that_mail_wrapped_opens():
    assert read_link(f"{FROZEN_HOUSE[:70]}\r\n{FROZEN_HOUSE[70:]}\n") == read_house(FRIDAY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [json.dumps(FRIDAY, indent=2, ensure_ascii=False), FROZEN_HOUSE])
def test_a_file_in_any_editors_encoding(text, encoding):
    assert read_file(f"\n{text}\n".replace("\n", "\r\n").encode(encoding)) == read_house(FRIDAY)


def opened(read, given):
    """The house, or the words of its refusal."""
    try:
        return read(given)
    except PokerError as error:
        return error.message


def test_a_damaged_link_is_never_taken_for_other_rules():
    start = FROZEN_HOUSE.index("house=") + len("house=")
    for at in range(start, len(FROZEN_HOUSE) - 3):
        changed = f"{FROZEN_HOUSE[:at]}{'y' if FROZEN_HOUSE[at] == 'x' else 'x'}{FROZEN_HOUSE[at + 1 :]}"
        assert opened(read_link, changed) in (BROKEN, read_house(FRIDAY))


LINKS = [FROZEN_HOUSE, FROZEN_GAME, PLAIN_HOUSE, f"#v=1&game={quote(json.dumps(FRIDAY['own_games'][0]))}"]


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:28])
def test_a_link_cut_short_says_so(link):
    cuts = [link[:at] for at in range(len(link) - 3)]
    assert {opened(read_link, cut) for cut in cuts} == {BROKEN, NO_LINK}


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:28])
@pytest.mark.parametrize("after", [".", ",", ").", "!", "…", "”", "%E2%80%A6", ". See you at 8", "&play=razz."])
def test_the_sentence_around_a_link_is_forgiven(link, after):
    assert read_link(f"Our #1 rules (https://example.org/{link}{after}") == read_link(link)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("https://example.org/", "not a link to house rules"),
        (FROZEN_HOUSE[:60], "cut short"),
        (FROZEN_HOUSE.replace("v=1", "v=3"), "newer edition"),
        (packed(b" " * 20_000_000), "too large"),
        ("#v=1&house=" + "A" * 4_200_000, "too large"),
        (packed(b"[" * 5000), "nested"),
        (packed(b"\xff\xfe"), "broken"),
        (packed(b"[]"), "must be an object"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_says_what_is_wrong(link, words):
    with pytest.raises(PokerError, match=words):
        read_link(link)


@pytest.mark.parametrize(
    ("plain", "words"),
    [
        ({"v": 3, "chairs": 6}, "newer edition"),
        ({"v": True}, "version"),
        ({"antes": 5}, 'did you mean "ante"'),
        ({"name": "x" * 41}, "40 characters"),
        ({"name": "a\x1b[2J"}, "control characters"),
        ({"notes": ["a"]}, "must be text"),
        ({"ante": 0.05}, "whole number of cents"),
        ({"ante": 5, "chip": 25}, "The ante, 5¢, can't be paid when the smallest chip is 25¢"),
        ({"min_bet": 50, "max_bet": 25}, "more than the largest"),
        ({"raises": -1}, "from 0 to 99"),
        ({"options": {"split": "low"}}, "under by_game"),
        ({"games": ["basebal"]}, 'did you mean "baseball"'),
        ({"by_game": {"razz": {"lo": 1}}}, "Razz: "),
        ({"by_game": {"razz": {}, "RAZZ": {}}}, "twice"),
        ({"by_game": {"red and black": {"wild": "2"}}}, "Red and Black can't be played with deuces wild"),
        ({"own_games": [{"name": "A"}]}, "needs a name, and a deal"),
        ({"own_games": [{"name": "A", "deal": "custom"}]}, "no deal"),
        (games(1, recipe={"like": "razz"}), "needs a name, and a deal"),
        (games(1, deal=None, notes="In words.", options={"wild": "2"}), "in words only"),
        (games(1, notes="x" * 2001), "2000 characters"),
        (games(1, deal=None, recipe=[]), "must be an object"),
        (games(1, deal=None, recipe={"shares": [{"ranking": "low"}]}), "has no deal"),
        (games(1, deal=None, recipe={"deal": "ddddd" + "|" * 60}), "limit is 60"),
        (games(1, deal=None, recipe={"deal": "dd" + "t" * 21}), "limit is 20"),
        (games(1, deal=None, recipe={"deal": "ddttt", "lines": [[1]] * 41}), "limit is 40"),
        (games(1, deal=None, recipe={"deal": "dd"}), "Game 0: In the recipe, no hand could win"),
        (games(1, deal=None, recipe={"like": "razz", "variations": [{"name": "x" * 2000}] * 20}), "too large"),
        ({"own_games": [{"name": name, "deal": "razz"} for name in ("My game", "my-game")]}, "rename one"),
        ({"own_games": [{}] * 101}, "limit is 100"),
    ],
)
def test_bad_rules_say_what_is_wrong(plain, words):
    with pytest.raises(PokerError, match=words):
        read_house(plain)


@pytest.mark.parametrize("recipe", [{"deal": "dd"}, {"deal": "d" * 12}, {"deal": "ddddd", "shares": [{"rank": 1}]}])
def test_a_guest_hears_nothing_of_a_recipes_keys(recipe):
    with pytest.raises(PokerError, match=r"^This holds a game that the book can't play: ask for it again\.$"):
        invent.page(f"#v=2&game={quote(json.dumps({'name': 'Mine', 'recipe': recipe}))}")


def test_rules_as_people_type_them():
    typed = {
        "By game": {"7 card stud": {"Wild cards": "deuces"}},
        "games": "hold'em",
        "max-bet": "25",
        "name": " A  B ",
    }
    plain = {"by_game": {"seven-card-stud": {"wild": ["2"]}}, "games": ["texas-holdem"], "max_bet": 25, "name": "A B"}
    assert read_house(typed) == read_house(plain)


def test_a_file_as_people_and_programs_save_it():
    saved = b'{"v": 1.0, "games": "baseball, Red and Black; razz", "raises": 3.0, "ante": 400.0}'
    plain = {"v": 1, "games": ["baseball", "red-and-black", "razz"], "ante": 400, "raises": 3}
    assert write_house(read_file(saved)) == plain
    assert 'did you mean "razz"' in opened(read_house, {"games": "baseball, raz"})
    assert "whole number from 0" in opened(read_house, {"raises": 2.5})


@pytest.mark.parametrize(
    "text", ['{"ante": 1.00}', '{"chip": 4.35}', '{"max_bet": 2.00}', '{"by_game": {"baseball": {"wild-price": 1.00}}}']
)
def test_dollars_in_a_file_or_a_link_are_never_read_as_cents(text):
    assert "whole number of cents" in opened(read_file, text.encode())
    assert "whole number of cents" in opened(read_link, f"#v=1&house={quote(text)}")


def test_a_damaged_file_is_explained_to_a_player_and_to_a_programmer():
    assert "not valid JSON" in opened(read_file, b'{"name": "Fri')
    assert (
        opened(house_editor.open_file, b'{"name": "Fri') == "This is not a file of house rules, or it has been damaged."
    )


WORDS = st.sampled_from([*FRIDAY, "deal", *OPTION_IDS, *(game.id for game in all_games())])
VALUES = st.sampled_from([value for values in CHOICES.values() for value in values])
ANYTHING = st.recursive(
    WORDS | VALUES | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


def opens_or_is_refused(read, given):
    if not isinstance(house := opened(read, given), str):
        assert read_link(house_link(house)) == house


@given(
    st.sampled_from(list(FRIDAY)),
    st.sampled_from(["name", "deal", "recipe", "options", "follows_house", "notes"]),
    ANYTHING,
)
def test_fuzzed_fields(field, game_field, value):
    own_games = [{**FRIDAY["own_games"][0], game_field: value}, {**WINDOW, game_field: value}]
    for plain in (
        value,
        {**FRIDAY, field: value},
        *({"own_games": [own]} for own in own_games),
        {"by_game": {"omaha": value}},
    ):
        opens_or_is_refused(read_file, json.dumps(plain).encode())


@given(st.binary(max_size=60), st.text(st.characters(), max_size=40))
def test_fuzzed_links_and_files(content, text):
    opens_or_is_refused(read_file, content)
    for link in (text, f"#v={text}", f"#v=1&house={text}", f"#v=1&game={{{text}", packed(content)):
        opens_or_is_refused(read_link, link)


def test_the_manuals_example_is_in_the_plain_form():
    example = (DOCS / "manual/house-rules.md").read_text("utf-8").split("```")[1].removeprefix("json")
    assert write_house(read_file(example.encode())) == json.loads(example)
