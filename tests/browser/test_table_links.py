"""Links to the checker, and through them the core in Pyodide against the core in CPython."""

import json
import re
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from pokerrules import PokerError, judge
from pokerrules.browser import table
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import rules_for
from pokerrules.house.links import read_game_link
from pokerrules.showdown.json_text import read_json
from pokerrules.showdown.request import read_request
from pokerrules.views.wild_question import wild_at_first
from tests.browser.host import Host, link_to

CASES = Path(__file__).parents[1] / "cases"
WHEEL = {
    "Game": "Low Ball",
    "players": [{"name": "Zoë + <i>", "cards": "5♣ 4♥ 3♦ 2♣ ace of diamonds"}, {"cards": "8c6d4s3h2d"}],
}

# Opens each link in the running page, and reads the verdict that appears.
FOLLOW = """async (links) => {
  const verdicts = [];
  for (const link of links) {
    const old = document.getElementById("verdict");
    location.hash = link.split("#")[1];
    while ([null, old].includes(document.getElementById("verdict"))) await new Promise((go) => setTimeout(go));
    verdicts.push(document.getElementById("verdict").dataset.verdict);
  }
  return verdicts;
}"""

# The request that the form makes of each link's cards, untouched.
THROUGH_THE_FORM = """async (texts) => {
  const module = (name) => import(new URL(`../assets/js/${name}.js`, location.href));
  const modules = await Promise.all(["runtime", "table/slots", "table/laying", "table/laid"].map(module));
  const { asLaid, call, requestOf, sheetOfLink } = Object.assign({}, ...modules);
  const opened = await Promise.all(texts.map((text) => call("table.link", { text })));
  const again = (sheet, form) => requestOf(sheet, asLaid(sheet, form), sheet);
  return opened.map(({ answer, sheet, form }) => [answer.json, sheet && again(sheetOfLink(sheet, form), form)]);
}"""

# Clicks the buttons with these selectors, each once it is there.
CLICK = """async (selectors) => {
  for (const selector of selectors) {
    for (let tries = 0; !document.querySelector(selector); tries++) {
      if (tries > 2000) throw new Error(`The form has no ${selector}`);
      await new Promise((go) => setTimeout(go, 5));
    }
    document.querySelector(selector).click();
    await null;
  }
}"""


def requests_in(name):
    return [json.loads(line)["request"] for line in (CASES / name).read_text("utf-8").splitlines()]


def printed(text):
    """The line that `pokerrules judge --json` prints."""
    try:
        return json.dumps(judge(read_json(text)).to_json())
    except PokerError as error:
        return json.dumps(error.to_json())


@pytest.mark.main_path
def test_pyodide_rules_as_cpython_does_and_the_form_loses_nothing(page):
    texts = [
        json.dumps(request)
        for request in requests_in("rulings.jsonl") + requests_in("recipes.jsonl")[::4] + requests_in("asked.jsonl")
    ]
    page.goto("table/")
    answers = page.evaluate(THROUGH_THE_FORM, texts)
    for text, (verdict, request) in zip(texts, answers, strict=True):
        assert verdict == printed(text)
        if "error" not in (expected := json.loads(verdict)):
            again = judge(request).to_json()
            assert {**again, "why": None} == {**expected, "why": None}, text


def test_links_are_judged_as_they_stand_and_leave_the_table_alone(page):
    host = Host(page)
    page.goto("table/#v=1&game=razz")
    host.name_players("Ann", "Bob")
    host.start_at("Ann")
    host.enter("As 2d")
    adopt = "import('../assets/js/house.js').then((house) => house.adoptOptions('lowball', {low: 'ace-to-five'}))"
    assert page.evaluate(adopt)

    good = json.dumps(WHEEL)
    texts = [good[:-9], "", "[]", "[" * 5000, json.dumps({**WHEEL, "pot": "x" * 70_000}), '{"game": "snap"}', good]
    assert page.evaluate(FOLLOW, [link_to(text) for text in texts]) == [printed(text) for text in texts]
    expect(page.locator(".verdict-headline")).to_have_text("Player 2 wins.")
    expect(page.locator("#verdict")).to_contain_text("Zoë + <i>")

    for fragment, words in {
        "v=2&request={}": "newer edition",
        "request={}": "which version",
        "v=1": "no hand and no game",
        "v=1&request={}&pot=5": "doesn't belong",
        "v=1&game=constructor": "not in this book",
        "v=1&game=razz&options=[1": "can't be read",
        'v=1&game=bloody-sevens&options={"stake":1.00}': "cents",
        "v=1&game=razz&name=" + "x" * 41: "too long",
    }.items():
        (verdict,) = page.evaluate(FOLLOW, [f"#{fragment}"])
        assert words in json.loads(verdict)["error"]["message"]
        expect(page.get_by_role("alert")).to_contain_text(words)

    # A message may cut a link short, or run its punctuation into it.
    for cut in (link_to(good)[:-20], "#v=1&request=%E0%A4%A"):
        (verdict,) = page.evaluate(FOLLOW, [cut])
        assert json.loads(verdict)["error"]["code"] == "bad-request"
        expect(page.get_by_role("alert")).to_have_text(re.compile("^This link is damaged or cut short"))
    assert page.evaluate(FOLLOW, [link_to(good) + end for end in (".", ").")]) == [printed(good)] * 2

    # A linked mistake is shown on its card and mended there; the address then holds the mended hand.
    page.evaluate(FOLLOW, [link_to(good.replace("8c6d", "5c6d"))])
    host.tap(page.locator(".slot:has(.fault)").last)
    host.enter("7c")
    page.reload()
    verdict = host.settle()
    assert verdict["hands"]["Player 2"]["low"]["name"] == "7-6-4-3-2"
    page.wait_for_url(lambda address: "7c" in address)
    assert json.loads(printed(unquote(page.url.split("request=")[1]))) == verdict

    host.press("Go to my table")
    expect(page.get_by_role("heading", name="Razz")).to_be_visible()
    assert (host.names(), host.cards_on_the_felt()) == (["Ann", "Bob"], "As 2d")
    invented = "table/#v=1&game=five-card-stud&name=Ann's+<b>&options=" + quote('{"wild": ["named-rank"]}')
    page.goto(invented)
    host.press("Keep them")
    assert host.cards_on_the_felt() == "As 2d"
    page.goto(invented + ".")
    host.press("Clear them and start Ann's <b>")
    expect(page.get_by_label("Named as wild")).to_have_count(2)
    assert (host.names(), host.cards_on_the_felt()) == (["Ann", "Bob"], "")
    invention = read_game_link(page.get_by_role("link", name="Rules", exact=True).last.get_attribute("href"))
    assert (invention.name, invention.deal.id) == ("Ann's <b>", "five-card-stud")
    page.goto("table/#v=1&game=omaha,")
    expect(page.get_by_role("heading", name="Omaha")).to_be_visible()


def clicks_for(rules, position):
    """What a host would press to enter a position in its game's empty form."""
    if rules.takes_wild_now and not wild_at_first(rules):
        yield ".wild-choices > :last-child"
    yield from [".table-app > .buttons > :first-child"] * (len(position.seats) - 2)
    for row, cards in [("table", position.table), *enumerate(seat.cards for seat in position.seats)]:
        for at, card in enumerate(cards, 1):
            yield f'[data-row="{row}"] .slot:nth-child({at})'
            yield f'[data-key="{card}"]' if card.rank else ".pad-tool:nth-child(2)"
    faces = table.form(rules.game.id, {})["hand"]["faces"] or ""
    for row, seat in enumerate(position.seats):
        place = f'[data-row="{row}"]'
        for card in seat.unpaid:
            yield f'{place} [aria-label="Payment for the {card.name}"] > :last-child'
        if "?" in faces and "lowest-hole-rank" in rules.options.wild and not seat.folded and not seat.down[-1]:
            yield f'{place} [aria-label^="Side of"] > :last-child'
        if seat.declare:
            yield f'{place} [aria-label="Declared"] > :nth-child({["high", "low", "both"].index(seat.declare) + 1})'
    yield ".table-dock .primary"


def a_game_of_each_shape():
    """Games that differ only in how the cards rank are entered alike."""
    shapes = {}
    # Those of several hands are in test_table_pots.py.
    for game in [*(game.id for game in all_games() if not rules_for(game).series), CUSTOM]:
        asked = table.form(game, {})
        shapes.setdefault(json.dumps([asked[part] for part in ("hand", "table", "wild", "payFor", "declare")]), game)
    return shapes.values()


def test_every_shape_of_form_takes_a_dealt_showdown(page):
    def is_plain(request):
        extras = {"options", "common", "wild_now"} & set(request) or any(
            player.get("folded") or player.get("all_in") for player in request["players"]
        )
        return not extras and len(request["players"]) > 1

    files = ("dealt.jsonl", "rulings.jsonl", "more-games.jsonl")
    plain = [request for name in files for request in requests_in(name) if is_plain(request)]
    host = Host(page)
    for game in a_game_of_each_shape():
        dealt = min((each for each in plain if each.get("game", CUSTOM) == game), key=lambda each: len(each["players"]))
        request = {"game": game, "table": dealt.get("table")}
        request["players"] = [{**player, "name": None} for player in dealt["players"]]
        page.goto(f"table/#v=1&game={game}")
        page.wait_for_url(lambda address: "#" not in address)
        page.evaluate(CLICK, list(clicks_for(*read_request(request))))
        shown, expected = host.verdict(), judge(request).to_json()
        assert (shown["hands"], shown["winners"]) == (expected["hands"], expected["winners"]), game
        page.evaluate("localStorage.clear()")
