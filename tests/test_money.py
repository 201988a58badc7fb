"""Money in JSON text, in every field that holds some."""

import json

import pytest

from pokerrules import PokerError, judge
from pokerrules.house.links import read_file
from pokerrules.parts.option_text import PRICES
from pokerrules.showdown.json_text import read_json

ANN, BOB = {"name": "Ann", "cards": "As Ks Qs Js Ts"}, {"name": "Bob", "cards": "9s 9d 4c 3h 2s"}
REQUESTS = {
    "pot": {"players": [ANN, BOB], "pot": "X"},
    "chip": {"players": [ANN, BOB], "pot": 1200, "chip": "X"},
    "all_in": {"players": [{**ANN, "all_in": "X"}, BOB], "pot": 1200},
    **{price: {"players": [ANN, BOB], "options": {price: "X"}} for price in PRICES},
}
HOUSES = {
    "ante": {"ante": "X"},
    "smallest bet": {"min_bet": "X"},
    "largest bet": {"max_bet": "X"},
    "smallest chip": {"chip": "X"},
    "wild-price": {"by_game": {"baseball": {"wild-price": "X"}}},
}


def judged(text):
    return judge(read_json(text)).to_json()


def opened(text):
    return read_file(text.encode())


@pytest.fixture(
    params=[(judged, *each) for each in REQUESTS.items()] + [(opened, *each) for each in HOUSES.items()],
    ids=lambda param: f"{param[0].__name__} {param[1]}",
)
def field(request):
    """A field's name in messages, and what comes of a file that has a number there."""
    read, name, document = request.param
    return name, lambda number: read(json.dumps(document).replace('"X"', number))


@pytest.mark.parametrize("number", ["4.35", "4.00", "4.50", "400.00"])
def test_dollars_are_never_read_as_cents(field, number):
    name, read = field
    with pytest.raises(PokerError, match=rf"{name} must be a whole number of cents.* not {number}\.$"):
        read(number)


def test_a_programs_whole_number_is_cents(field):
    _, read = field
    for number in ("400.0", "4e2", "4.0E2", "4.00e2", "400.000000", '"$4.00"'):
        assert read(number) == read("400"), number


def test_a_huge_sum_is_refused_by_its_name(field):
    name, read = field
    for number in ("1" + "0" * 30, "9" * 5000, f'"{"9" * 31}"', "1e400"):
        with pytest.raises(PokerError, match=f"{name} is too large") as refusal:
            read(number)
        assert refusal.value.code == "limit"


def test_two_places_are_no_fault_where_they_leave_no_doubt():
    assert opened('{"ante": 0.00, "options": {"jokers": 1.00}}') == opened('{"ante": 0, "options": {"jokers": 1}}')
