import pytest
from playwright.sync_api import expect

from pokerrules.games.catalogue import find_game

KEY = "pokerrules:look"
VERSION_1 = '{"v":1,"theme":"dark","suits":"four"}'


def is_dark(page):
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    return int(paper.removeprefix("rgb(").split(",")[0]) < 128


def art(page, selector):
    return page.locator(selector).first.evaluate("card => getComputedStyle(card).backgroundImage")


@pytest.mark.main_path
def test_the_theme_follows_the_system_until_the_reader_chooses(new_page):
    page = new_page(color_scheme="dark")
    page.goto("hands/flush/")
    assert is_dark(page)
    page.get_by_role("button", name="Dark pages").click()
    page.goto("hands/")
    assert not is_dark(page)
    page.get_by_role("button", name="Dark pages").click()
    assert is_dark(page)
    page.emulate_media(color_scheme="light")
    assert not is_dark(page)


def test_four_colours_are_remembered_but_a_zebra_stays_red_and_black(page):
    page.goto("hands/flush/")
    red = art(page, '.card[data-card="8d"]')
    page.get_by_role("button", name="Four-color cards").click()
    page.reload()
    assert art(page, '.card[data-card="8d"]') != red
    page.goto("hands/zebra/")
    assert art(page, '.showpiece .card[data-card="8d"]') == red


@pytest.mark.parametrize(("saved", "chosen"), [(VERSION_1, True), ("{", False), ('{"v":1,"theme":7}', False)])
def test_a_saved_look_opens_and_a_corrupt_one_is_harmless(page, saved, chosen):
    page.add_init_script(f"localStorage.setItem({KEY!r}, {saved!r})")
    page.goto("hands/")
    assert is_dark(page) == chosen
    expect(page.get_by_role("button", name="Four-color cards")).to_have_attribute("aria-pressed", str(chosen).lower())


def test_search_forgives_spelling_and_knows_other_names(page):
    page.goto("./")
    page.get_by_role("searchbox").fill("big tigre")
    page.get_by_role("button", name="Search").click()
    first = page.locator("#search-results .tile-title").first
    expect(first).to_have_text("Big cat")
    for typed, title in (("dutch strait", "Skip straight"), ("ful house", "Full house"), ("3 pair", "Three pair")):
        page.get_by_role("searchbox").fill(typed)
        expect(first).to_have_text(title)
    page.get_by_role("searchbox").fill("the one where a queen makes the next card wild")
    expect(first).to_have_text("Follow the Queen")
    page.get_by_role("searchbox").fill("razz")
    razz = page.locator("#search-results .tile").first
    expect(razz).to_contain_text(find_game("razz").summary)
    expect(razz).to_have_attribute("href", "../games/razz/")
    page.get_by_role("searchbox").fill("<zzqqx>")
    expect(page.locator("#search-status")).to_contain_text("Nothing found")
