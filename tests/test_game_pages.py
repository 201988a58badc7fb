"""Every game's page is whole, and a new game needs only its two files."""

import re
from html import unescape

import pytest

from generator.computed.data_files import parent_of
from generator.pages.games.game_page import gist
from pokerrules.play.tally import halfway, tally
from pokerrules.puzzles.examples import plain_showdown
from pokerrules.puzzles.topics import find_topic
from tests.following_the_manual import follow

SECTIONS = ("how-to-play", "watch-a-deal", "examples", "what-usually-wins-here", "quiz", "the-fine-print", "variations")


def check_page(html, id):
    assert not [section for section in SECTIONS if not re.search(f'<h2 [^>]*?id="{section}"', html)], id
    assert 'class="felt diagram"' in html and re.search("From 100 deals|These figures are exact", html), id
    assert html.count("data-example=") >= 3, id
    assert f"table/#v=1&amp;game={id}" in html and f"print/game-{id}-a4.pdf" in html, id


def test_every_game_has_a_whole_page(site_files, games):
    for game in games:
        html = site_files[f"games/{game.id}/index.html"].decode()
        check_page(html, game.id)
        words = unescape(re.sub("<[^>]+>", "", html))
        assert not [each for each in (game.call, game.wild, game.wins, game.trap, *game.aliases) if each not in words]


@pytest.mark.usefixtures("site_dir")  # whose build leaves the art and the bytecode in the cache
@pytest.mark.exhaustive
def test_the_manuals_new_game_takes_two_files_and_no_code(tmp_path):
    changed, run = follow("adding-a-game.md", tmp_path)
    assert changed == ["pokerrules/games/data/last-call.toml", "docs/games/last-call.md"]
    assert "Last Call" in run("deal", "closing time", "--players", "9", "--seed", "1")
    hands = ("Ann: 7c 7d Ah Kd 2c", "Bob: As Ac Qh Jd 3c")
    assert run("judge", "last-call", *hands, "--table", "9c 9h 4s 5d 7h").startswith("Ann wins")
    run("build", "--out", "site", "--only", "games/last-call,games/index")
    check_page((tmp_path / "site/games/last-call/index.html").read_text("utf-8"), "last-call")
    assert 'data-game="last-call"' in (tmp_path / "site/games/index.html").read_text("utf-8")


def test_a_page_leads_with_how_it_differs_folds_the_rest_and_keeps_its_old_anchors(site_files, games):
    for game in games:
        html = site_files[f"games/{game.id}/index.html"].decode()
        assert html.count("data-advice=") == 3 and "mark source" not in html, game.id
        assert re.split("<details", html)[0].count("data-example=") == 1, game.id
        assert f'<h1 id="{game.id}"' in html and 'id="take-it-to-the-table"' in html, game.id
        if parent := parent_of(game.id):
            assert re.search(f'class="lede">Like <a href="../../games/{parent.id}/">[^<]+</a>, but ', html), game.id


def test_a_fold_says_what_it_holds_in_a_line_with_no_link():
    section = "**[In the hole](~/rules/x/).** Words, **bold**.\n\n**Ties.** More.\n\n**If the deck runs short.** More."
    assert gist(section) == "In the hole · Ties · one more"
    assert gist("Try [Razz](~/games/razz/).") == ""


@pytest.mark.parametrize("id", ["dr-pepper", "straight-poker", "razz", "omaha-high-low"])
def test_the_plain_showdown_is_won_by_the_median_hand(id):
    topic = find_topic(id)
    counted = tally(topic.rules, 60, 5)
    outcome = plain_showdown(topic, [counted]).outcome
    assert len(outcome.left) == 2
    for share in topic.rules.shares:
        (winner,) = outcome.winners[share.id]
        assert share.ranking.band(outcome.hands[winner][share.id]) == halfway(counted.sides[share.id])
