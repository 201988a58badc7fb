from xml.etree import ElementTree

from generator.look.outlines import cropped
from generator.look.pack import art_files, card_svg
from pokerrules.basics.cards import COURTS, JOKER, STANDARD_PACK, UNSEEN

EVERY_CARD = (*STANDARD_PACK, JOKER, UNSEEN)


def test_every_card_has_its_own_standalone_picture():
    pictures = {card_svg(card) for card in EVERY_CARD}
    assert len(pictures) == len(EVERY_CARD)
    for picture in pictures:
        assert ElementTree.fromstring(picture).get("viewBox") == "0 0 100 140"
        assert "var(" not in picture
        assert "<text" not in picture


def test_the_style_sheet_draws_every_card_and_only_courts_fetch_a_portrait():
    files = art_files()
    for card in EVERY_CARD:
        assert f'.card[data-card="{card}"]' in files["pack.css"]
        assert (f"url({card}.svg)" in files["pack.css"]) == (f"{card}.svg" in files) == (card.rank in COURTS)
    king_alone = next(rule for rule in files["pack.css"].splitlines() if rule.startswith('.card[data-card="K"]'))
    assert ".svg" not in king_alone


def test_cropping_keeps_only_what_is_inside_the_box():
    straddling, outside = "M5 5h10v10H5z", "m40 40l5 0 0 5z"
    assert cropped(straddling + outside, 0j, 10 + 10j, 2) == "M10 10l10 0 0 10-10 0 0-10z"
