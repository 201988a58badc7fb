"""A game's name as card rooms write it: "NLHE", "Pot Limit Omaha", "Cincinnati hi-lo"."""

import re
from typing import NamedTuple

_BLINDS = r"\$[\d.]+(?:[/-]\$?[\d.]+)+"
_BETTING = re.compile(rf"\b(?:(?:no|pot|fixed|spread)[ -]?)?limit\b|\btable stakes\b|\b[npf]l\b|{_BLINDS}|[()]")
_SHORT_FORMS = (
    (re.compile(r"\b(?:[npf]?lhe?|he)\b"), "hold'em"),
    (re.compile(r"\b[npf]?lo[ -]?([56])\b"), r"\1 card omaha"),
    (re.compile(r"\b(?:[npf]lo4?\b|(?:[npf]?l)?o(?=/?8))"), "omaha "),
    (re.compile(r"\b([57])cs\b|\b([57]) stud\b"), r"\1\2 card stud"),
    (re.compile(r"\b5cd\b"), "5 card draw"),
    (re.compile(r"(?<![a-z])td\b"), " triple draw"),
    (re.compile(r"(?<![a-z])sd\b"), " single draw"),
    (re.compile(r"^27(?= )"), "2-7"),
    (re.compile(r"\b(?:6\+|(?:6|six)[ -]plus)(?= +hold|\s*$)"), "short deck"),
    (re.compile(r"\b((?:single|triple) draw) (2-7|a-5)"), r"\2 \1"),
    (re.compile(r"(?<=draw) lowball\b"), ""),
)
_HIGH_LOW = r"(?:hi(?:gh)?[ /-]*low?|h/?l)(?:[ -]split)?"
_EIGHT = r"(?:8|eight)(?:[ /-]*(?:or[ -]*better|o?b))?"
_ENDING = re.compile(rf"(?:[ ,/-]+(?:(?P<high_low>{_HIGH_LOW})|(?P<eight>{_EIGHT})|(?P<high>hi(?:gh)?)|poker))$")


class Loosened(NamedTuple):
    name: str
    split: str = ""  # as the option
    eight: bool = False  # its low must be eight or better


def loosened(text: str) -> list[Loosened]:
    """Each reading of a name, with less and less of its end: a game's own name may hold part of that."""
    text = _BETTING.sub(" ", text.lower().replace("_", " ").replace("\N{EN DASH}", "-"))
    for short, in_full in _SHORT_FORMS:
        text = short.sub(in_full, text)
    text = re.sub(rf"^({_HIGH_LOW}) (.*)", r"\2 \1", " ".join(text.split()).strip(" ,-"))
    readings = [Loosened(re.sub(r"[ -]split$", "", text) if _ENDING.search(text) else text)]
    split, eight = "", False
    while ending := _ENDING.search(text):
        text, eight = text[: ending.start()], eight or bool(ending["eight"])
        split = "high-low" if eight or ending["high_low"] else split or "high" * bool(ending["high"])
        if text == "stud" and split:  # by itself, it might be any stud
            text = "seven-card stud"
        own_name = [Loosened(f"{text} {'eight' if eight else split}")] if split == "high-low" else []
        readings += [*own_name, Loosened(text, split, eight)]
    return readings
