"""PDFs are read back: their pages, their text, their type and their ink."""

import ctypes
import io
import json
import re
from math import comb
from pathlib import Path
from random import Random

import pypdf
import pypdfium2
import pytest
import zxingcpp
from PIL import ImageOps
from typer.testing import CliRunner

from generator.cli import make_app
from generator.sheets.games import game_sheet
from generator.sheets.ready_made import READY_MADE
from generator.sheets.typeset import pdf
from generator.tools.errors import BuildError
from pokerrules import PokerError, judge
from pokerrules.basics.cards import write_cards
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.links import house_link, read_file, read_link
from pokerrules.parts.option_text import read_options
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.sheet_ladder import pictured_rungs
from tests.random_recipes import random_rules

SIZES = {"a4": (595, 842), "letter": (612, 792)}
MARGIN = 34  # points: 12 mm
SITE = "https://example.org/poker/"
HOUSE = {
    "v": 1,
    "name": '#pagebreak() *Zoë’s* $x$ <b> "Друзья" \\',
    "options": {"freaks": ["cats-and-dogs"], "dogs-beat-cats": True, "low": "ace-to-five"},
    "ante": 25,
    "notes": "= Not a heading\n" + "W" * 150,
}


@pytest.fixture
def sheet(tmp_path):
    def make(*args):
        out = tmp_path / "sheet.pdf"
        CliRunner().invoke(make_app(), ["sheet", *args, "--out", str(out)], catch_exceptions=False)
        return out.read_bytes()

    return make


def link_to(house):
    return SITE + house_link(read_file(json.dumps(house).encode()))


def texts(document):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(document)]


def smallest_type(page):
    text, matrix, sizes = page.get_textpage(), pypdfium2.raw.FS_MATRIX(), []
    for at in range(text.count_chars()):
        if chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)).strip():
            pypdfium2.raw.FPDFText_GetMatrix(text, at, ctypes.byref(matrix))
            sizes.append(pypdfium2.raw.FPDFText_GetFontSize(text, at) * abs(matrix.d))
    return min(sizes)


def assert_fit_to_print(document, paper, pages):
    read = pypdfium2.PdfDocument(document)
    assert len(read) == pages
    for page in read:
        width, height = page.get_size()
        assert (round(width), round(height)) == SIZES[paper]
        left, top, right, bottom = ImageOps.invert(page.render(grayscale=True).to_pil()).getbbox()
        assert min(left, top, width - right, height - bottom) >= MARGIN
        assert smallest_type(page) >= 8.99
    for page in pypdf.PdfReader(io.BytesIO(document)).pages:
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def assert_in_order(text, *names):
    assert re.search(".*".join(rf"\b{name}\b" for name in names), text), text


@pytest.mark.parametrize("paper", SIZES)
def test_every_sheet_of_the_site_is_fit_to_print(site_files, games, paper):
    longer = {"freaks": 2, "cards": -(-len(all_games()) // 4), "menu": 5} | {
        name: 2 for name in READY_MADE if name.startswith(("worksheet", "lesson"))
    }
    for name in (*READY_MADE, *(f"game-{game.id}" for game in games)):
        assert f"{name}.webp".encode() in site_files["print/index.html"]
        assert_fit_to_print(site_files[f"print/{name}-{paper}.pdf"], paper, longer.get(name, 1))


def test_the_menu_opens_with_the_best_known_and_has_every_game_in_large_type(sheet):
    document = sheet("--kind", "menu")
    first, *others = texts(document)
    assert_in_order(first, "The best known", "Texas Hold.em", "Five-Card Draw", "Follow the Queen")
    whole = " ".join([first, *others])
    assert [game.name for game in all_games() if game.name not in whole] == []
    assert min(map(smallest_type, list(pypdfium2.PdfDocument(document))[1:])) >= 11.99


def test_the_standard_ladder(sheet):
    document = sheet()
    (text,) = texts(document)
    assert_in_order(
        text, "Straight flush", "Four of a kind", "Full house", "Flush", "1 in 509", "Straight", "High card"
    )
    assert "Five of a kind" not in text
    assert sheet() == document


@pytest.mark.parametrize("kind", ["ladder", "house"])
def test_a_house_gets_its_own_classes_in_its_own_order(sheet, kind):
    (text,) = texts(sheet("--house", link_to(HOUSE), "--kind", kind))
    assert_in_order(text, "Flush", "Big dog", "Little dog", "Big cat", "Little cat", "Straight")
    assert "Skeet" not in text


@pytest.mark.parametrize(
    "options",
    [
        {"freaks": "all", "jokers": 2, "joker": "bug"},
        {"freaks": "all", "pack": "italian", "wild": "K"},
        {"pack": "pinochle", "flush-beats-full-house": True},
        {"hand-size": 3, "wild": "spades"},
        {"natural-royal-on-top": True, "royal-beats-five-of-a-kind": True, "trips-beat-straight": True, "jokers": 1},
        {"straights-and-flushes": False},
    ],
)
def test_each_picture_is_the_hand_that_it_is_labelled(options):
    rungs = pictured_rungs(rules_for(find_game("custom"), read_options(options)))
    assert len(rungs) > 4
    for rung, shown in rungs:
        verdict = judge({"options": options, "players": [{"cards": write_cards(each.card for each in shown)}]})
        assert verdict.hands["Player 1"]["high"].class_id == rung.id


def test_a_house_is_printed_as_typed_with_a_qr_code_of_its_link(sheet):
    link = link_to(HOUSE)
    document = sheet("--house", link, "--paper", "Letter")
    assert_fit_to_print(document, "letter", 1)
    (text,) = texts(document)
    assert HOUSE["name"] in text
    assert "= Not a heading" in text
    assert text.count("W") >= 150
    (code,) = zxingcpp.read_barcodes(pypdfium2.PdfDocument(document)[0].render(scale=3, grayscale=True).to_pil())
    assert code.text == link
    assert read_link(code.text).name == HOUSE["name"]


@pytest.mark.parametrize(("games", "shown"), [(["razz", "omaha"], False), (["razz", "baseball"], True)])
def test_a_house_has_five_of_a_kind_where_any_of_its_games_has_wild_cards(sheet, games, shown):
    link = link_to({"v": 1, "games": games})
    from_the_browser = [print_view(read_link(link)) for print_view in (rules_sheet, ladder_sheet)]
    as_pdfs = [texts(sheet("--house", link, "--kind", kind))[0] for kind in ("house", "ladder")]
    assert ["Five of a kind" in text for text in from_the_browser + as_pdfs] == [shown] * 4


def test_three_pairs_has_the_odds_of_six_cards(sheet):
    (text,) = texts(sheet("--option", "freaks=three-pairs", "--option", "wild=2"))
    three_ranks, sets_of_six = comb(13, 3) * comb(4, 2) ** 3, comb(52, 6)
    assert f"1 in {sets_of_six / three_ranks:.0f} with six cards" in text


def test_a_suit_as_a_phone_types_it_is_printed(sheet):
    (text,) = texts(sheet("--house", link_to({"name": "Friday ♠\ufe0f", "notes": "I ♥\ufe0f razz"})))
    assert "Friday ♠" in text and "I ♥ razz" in text


def test_a_house_may_come_from_a_file(sheet, tmp_path):
    (tmp_path / "house.json").write_text(json.dumps(HOUSE), "utf-16")
    assert sheet("--house", str(tmp_path / "house.json"), "--site-url", SITE) == sheet("--house", link_to(HOUSE))


def test_a_game_with_options_is_called_as_it_is_played(sheet):
    document = sheet(
        "baseball", "lowball", "--option", "low=ace-to-five", "--option", "freaks=all", "--paper", "letter"
    )
    assert_fit_to_print(document, "letter", 2)
    for text in texts(document):
        assert "five, four, three, two, ace" in text
        assert "six, four" not in text


THREE_SHARES = {
    "name": "Three Rivers",
    "deal": "ddddd|ttt|ttt|ttt|",
    "layout": ["1 2 3", "4 5 6", "7 8 9"],
    "lines": [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 5, 9], [3, 5, 7]],
    "effects": [{"on": "table", "spots": [9], "do": "kill"}],
    "shares": [
        {"ranking": "high", "options": {"trips-beat-straight": True}},
        {"ranking": "badugi"},
        {"ranking": "points", "goal": 21.5, "values": {"courts": 0.5}},
    ],
}


def test_a_recipe_is_printed_with_how_each_share_ranks(sheet, tmp_path):
    (tmp_path / "ours.json").write_text(json.dumps(THREE_SHARES))
    document = sheet(str(tmp_path / "ours.json"), "--paper", "letter")
    assert_fit_to_print(document, "letter", 1)
    (text,) = texts(document)
    assert_in_order(text, "three rows of three", "any one row or diagonal", "kills its rank", "each take a third")
    assert_in_order(text, "for the best badugi", "4-3-2-A badugi", "three-card", "total of 21½")
    assert_in_order(text, "for high", "Flush", "Three of a kind", "Straight", "Two pair")


def test_any_recipe_is_fit_to_print():
    rng = Random(12)
    games = [rules for _ in range(8) if not (rules := random_rules(rng)).has_own_ranking]
    document = pdf([game_sheet(rules) for rules in games], "letter")
    assert_fit_to_print(document, "letter", len(games))


def test_a_worksheet_keeps_its_answers_for_the_second_page(sheet):
    document = sheet("criss cross", "--kind", "worksheet", "--seed", "4")
    assert_fit_to_print(document, "a4", 2)
    questions, answers = texts(document)
    assert questions.count("?") == answers.count("is the center card") >= 2
    assert "beat" not in questions


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--house", link_to({"v": 1, "name": "Poker 🎉"})], "party popper"),
        (["--paper", "a3"], "a4 or letter"),
        (["omaha", "--kind", "lows"], "Leave out GAME"),
        (["--kind", "worksheet"], "needs a topic"),
        (["red-and-black", "--kind", "ladder"], "no ladder"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_earlier_file(sheet, tmp_path, args, words):
    (tmp_path / "sheet.pdf").write_bytes(b"earlier")
    with pytest.raises((PokerError, BuildError), match=words):
        sheet(*args)
    assert (tmp_path / "sheet.pdf").read_bytes() == b"earlier"


def test_a_full_disk_leaves_the_earlier_file(sheet, tmp_path, monkeypatch):
    earlier = sheet()

    write_bytes = Path.write_bytes

    def fill_up(path, content):
        if tmp_path not in path.parents:
            return write_bytes(path, content)
        write_bytes(path, content[:100])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(BuildError, match="No space left"):
        sheet("--paper", "letter")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [earlier]


def test_a_card_too_small_for_its_diagram_keeps_the_map_of_the_table(sheet):
    (text,) = texts(sheet("chowaha", "double-board-omaha", "tic-tac-toe", "scarney", "--kind", "cards"))
    assert text.count("The numbers give") + text.count("= a betting round") == 4
