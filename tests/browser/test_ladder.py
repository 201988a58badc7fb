import pytest
from playwright.sync_api import expect

from pokerrules.hands.ladder import rungs
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options


def shown(page):
    return page.locator("#ladder .rung:visible .rung-name").all_inner_texts()


def names(options):
    return [rung.name for rung in rungs(combine(read_options(options)))]


@pytest.mark.main_path
def test_switches_slot_each_freak_into_the_cores_order(page):
    page.goto("hands/")
    assert shown(page) == names({})
    page.get_by_text("Add freak hands to the ladder").click()
    page.get_by_label("Big cat").check()
    expect(page.locator("#slotted")).to_have_text("Big cat slots in below flush, above straight.")
    page.get_by_role("button", name="Every freak").click()
    options = {"jokers": 1, "freaks": "all"}
    assert shown(page) == names(options)
    for switch in page.locator("[name=order]").all():
        switch.check()
        options[switch.get_attribute("value")] = True
        assert shown(page) == names(options)
    page.get_by_role("button", name="None").click()
    assert shown(page) == names({**options, "freaks": []})


def test_a_freaks_page_shows_it_on_the_ladder(page):
    page.goto("hands/skeet/#on-the-ladder")
    page.get_by_role("link", name="See the whole ladder").click()
    expect(page.locator("#ladder").get_by_role("link", name="Skeet", exact=True)).to_be_in_viewport()


def test_a_hands_page_numbers_its_rungs_as_the_whole_ladder_does(page):
    page.goto("hands/flush/")
    page.evaluate("document.body.replaceChildren(document.querySelector('.ladder'))")
    drawn = page.context.new_cdp_session(page).send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    texts = [drawn["strings"][at] for at in drawn["documents"][0]["layout"]["text"] if at >= 0]
    place = names({"jokers": 1}).index("Flush") + 1
    assert [int(text) for text in texts if text.isdecimal()] == [place - 1, place, place + 1]


def test_without_scripts_the_ladder_reads_and_links_to_every_freak(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("hands/")
    assert shown(page) == names({})
    expect(page.get_by_role("link", name="Big cat")).to_be_visible()


def test_the_switches_start_from_the_house_rules(page):
    options = {"freaks": ["big-cat", "little-dog"], "dogs-beat-cats": True}
    rules = {"options": options, "differences": ["cats and dogs"]}
    house = {"house": {}, "title": "Ours", "link": "house/night/", "games": {}, "ownGames": [], "anyGame": rules}
    page.goto("hands/")
    assert page.evaluate("async (house) => (await import('../assets/js/house.js')).houseStore.save(house)", house)
    page.reload()
    assert shown(page) == names(options)
    expect(page.locator("#house-ladder")).to_be_visible()
    page.get_by_text("Add freak hands to the ladder").tap()
    page.get_by_label("Big cat").tap()
    expect(page.locator("#house-ladder")).to_be_hidden()  # it is the house's ladder no longer


def test_back_finds_the_switches_as_they_were_left(page):
    page.goto("hands/?with=blaze")
    page.get_by_text("Add freak hands to the ladder").tap()
    for freak in ("Blaze", "Skeet", "Big cat"):
        page.get_by_label(freak, exact=True).tap()
    page.get_by_role("link", name="Back to the top").tap()
    page.locator("#ladder").get_by_role("link", name="Skeet", exact=True).tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Skeet")
    page.go_back()
    expect(page.get_by_label("Big cat")).to_be_visible()
    assert shown(page) == names({"freaks": ["skeet", "big-cat"]})
    page.goto("hands/")
    assert shown(page) == names({})
