"""The "Our night" page."""

from typing import Any

from pokerrules.browser.house import resolve
from pokerrules.house.document import write_house
from pokerrules.house.links import read_link
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.night import night


def page(link: str) -> dict[str, Any]:
    house = read_link(link)
    return {
        "resolved": resolve(write_house(house)),
        "html": night(house),
        "sheets": {"rules": rules_sheet(house), "ladder": ladder_sheet(house)},
    }
