"""What the builder offers, all read off the parts that a recipe may have."""

from collections.abc import Iterator
from typing import Any

from pokerrules.basics.cards import ACE, JACK, TWO
from pokerrules.basics.words import capital, number
from pokerrules.options.declared import DEFAULTS, OPTIONS
from pokerrules.parts.asks import Ask
from pokerrules.parts.deal_words import WORDS, step_in_words
from pokerrules.parts.effects import EFFECTS, MOST_EFFECTS
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.keys import MOST_LINES, MOST_SPOTS
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.rankings.ranking import ShareRanking
from pokerrules.parts.shares import LONGEST_NAME, MOST_SHARES
from pokerrules.parts.steps import KINDS, LETTERS, MOST_HELD

Part = dict[str, Any]  # a step, a share or an effect, as the builder holds it

TABLE_ASKS = (Ask("laid-face-down", "The table cards come", [(None, "Off the deck"), (True, "Laid out face down")]),)
POT_ASKS = (
    Ask("unwon", "If nobody qualifies", [(None, "The pot stays"), ("best", "The best hand wins")]),
    Ask("must-show", "The last player in", [(None, "Just wins"), (True, "Must show, and qualify")]),
    Ask(
        "losers",
        "Those who show and lose",
        [(None, "Owe nothing"), ("match", "Match the pot"), ("penalty", "Pay a penalty")],
    ),
    Ask("dummy", "The table cards are", [(None, "As usual"), (True, "A hand to beat")]),
    Ask("legs", "To take the pot, hold alone", [(None, "No need"), (2, "Twice"), (3, "Three times")]),
)

_SOURCES = {"any": "Own and table cards", "own": "Own cards only", "hole": "Hole cards only"}
_OWN = [
    (None, "Any number"),
    *(([count], f"Exactly {number(count)}") for count in range(1, 5)),
    *((list(range(count + 1)), f"At most {number(count)}") for count in (2, 3)),
]
_SHARE_OPTIONS = ("low", "hand-size")


def offers() -> dict[str, Any]:
    return {
        "steps": {name: _step(name) for name in KINDS},
        "shares": [_offer({"ranking": kind.id}, share_label(kind), kind.asks, *_more(kind)) for kind in RANKINGS],
        "effects": [_offer({"on": kind.on, "do": kind.do}, effect_label(kind), effect_asks(kind)) for kind in EFFECTS],
        "tableAsks": [ask._asdict() for ask in TABLE_ASKS],
        "potAsks": [ask._asdict() for ask in POT_ASKS],
        "most": {
            "shares": MOST_SHARES,
            "effects": MOST_EFFECTS,
            "spots": MOST_SPOTS,
            "lines": MOST_LINES,
            "text": LONGEST_NAME,
        },
    }


def _offer(kind: Part, label: str, asks: tuple[Ask, ...], *more: Ask) -> dict[str, Any]:
    """A part is of this kind if it has the keys of `is`."""
    return {
        "is": kind,
        "label": label,
        "fresh": fresh(kind, asks),
        "asks": [ask._asdict() for ask in asks],
        "more": [ask._asdict() for ask in more],
    }


def fresh(kind: Part, asks: tuple[Ask, ...]) -> Part:
    return kind | {ask.key: ask.answers[0][0] for ask in asks if ask.answers and ask.answers[0][0] is not None}


def step_label(name: str) -> str:
    return capital(name.replace("-", " "))


def is_counted(name: str) -> bool:
    """Whether several such steps in a row are one step to a dealer: "five down"."""
    return not KINDS[name].takes and "{n}" in WORDS[name].said


def _step(name: str) -> dict[str, Any]:
    kind, words = KINDS[name], WORDS[name]
    said, how = (
        words.said.replace("{stake}", "a stake"),
        words.how.replace("{price}", "a set price"),
    )  # options say how much
    most = MOST_SPOTS if kind.shared(1) and not kind.gains and is_counted(name) else MOST_HELD
    numbers = (
        range(TWO, ACE + 1) if kind.takes == "a rank" else range(1, most + 1 if kind.takes or is_counted(name) else 2)
    )
    return {
        "label": step_label(name),
        "says": {n: capital(step_in_words(words.of_one * (n == 1) or said, n, DEFAULTS) or name) for n in numbers},
        "how": step_in_words(how, 0, DEFAULTS),
        "first": JACK if kind.takes == "a rank" else 3 if kind.takes else 1,
        "isCounted": is_counted(name),
        "isCommon": (name in LETTERS.values() and kind.gains != "?") or name == "draw",
        "manner": kind.manner and {"value": kind.manner, "label": step_label(kind.manner)},
    }


def share_label(kind: type[ShareRanking]) -> str:
    return kind.label or capital(kind().winner)


def share_asks(kind: type[ShareRanking]) -> tuple[Ask, ...]:
    return (*kind.asks, *_more(kind))


def _more(kind: type[ShareRanking]) -> Iterator[Ask]:
    """What may be asked of any share."""
    usual, *others = kind.sources
    if others:
        yield Ask("from", "It is made of", [(None, _SOURCES[usual]), *((each, _SOURCES[each]) for each in others)])
    if usual == "any":
        yield Ask("own", "How many of a player's own cards?", _OWN, only_with=("from", [None]))
        yield Ask("lines", "Table cards for this share", kind="lines", only_with=("from", [None]))
    for id in (id for id in _SHARE_OPTIONS if id in kind.share_options):
        answers = [(choice.value, choice.label) for choice in OPTIONS[id].choices]
        yield Ask(f"options.{id}", OPTIONS[id].title, [(None, "As in the game"), *answers])
    if "wild" in kind.share_options:
        yield Ask("options.wild", "Wild for this share alone", kind="cards")
    yield Ask("place", "It goes to", [(None, "The best"), (2, "The second best")])
    yield Ask("name", "Call this share", kind="text")


def effect_label(kind: type[Effect]) -> str:
    return kind.label or kind(cards=("Q",), spots=(1,)).rule


def effect_asks(kind: type[Effect]) -> tuple[Ask, ...]:
    return tuple(ask for ask in kind.asks if ask.key in kind.keys)
