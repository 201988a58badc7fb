"""Options in layers, a game's under a house's under a request's: adding them up, and taking one off again."""

from collections.abc import Iterable, Mapping
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.options.declared import DEFAULTS, LISTS, OPTION_IDS, Options, value_of


def combine(*layers: Mapping[str, Any], barring_three_pairs: str = "") -> Options:
    """Options from layers of `read_options`. Later layers override, except that lists add up.

    `barring_three_pairs` names a game whose table leaves no room for a six-card hand.
    """
    merged = merge_layers(layers)
    called = merged.pop("freaks", [])
    in_play = {id for entry in called for id in FREAK_GROUPS.get(entry, [entry])}
    if bar := barring_three_pairs or ("use=two-and-three" if merged.get("use") == "two-and-three" else ""):
        if "three-pairs" in called:
            raise conflict("the freak three-pairs", bar)
        in_play.discard("three-pairs")
    merged["freaks"] = [id for id in FREAKS if id in in_play]
    fields: dict[str, Any] = {id.replace("-", "_"): tuple(to) if id in LISTS else to for id, to in merged.items()}
    options = Options(**fields)
    _check(options)
    return options


def with_layer(options: Options, layer: Mapping[str, Any], has_three_pairs: bool) -> Options:
    """One more layer, on options that have been combined already."""
    if not layer:
        return options
    return combine(write_options(options), layer, barring_three_pairs="" if has_three_pairs else "this share")


def merge_layers(layers: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        for id, value in layer.items():
            merged[id] = list(dict.fromkeys([*merged.get(id, []), *value])) if id in LISTS else value
    return merged


def _check(options: Options) -> None:
    freaks = f"freaks ({listed(options.freaks)})" if len(options.freaks) < 5 else "freaks"
    if options.freaks and options.pack in ("twenty", "pinochle"):
        raise conflict(freaks, f"pack={options.pack}")
    if options.hand_size < 5:
        for part, present in (
            (freaks, options.freaks),
            ("pack=pinochle", options.pack == "pinochle"),
            ("use=two-and-three", options.use != "any"),
        ):
            if present:
                raise conflict(part, f"hand-size={options.hand_size}")
    if options.freaks and not options.straights_and_flushes:
        raise conflict(freaks, "straights-and-flushes=false")


def conflict(one: str, other: str, advice: str = "leave one of them out") -> PokerError:
    return PokerError("conflict", f"You can't have {one} together with {other}: {advice}.")


def write_options(options: Options, base: Options = DEFAULTS) -> dict[str, Any]:
    """What a request must say to get from `base` to these options."""
    written: dict[str, Any] = {}
    for id in OPTION_IDS:
        value, usual = value_of(options, id), value_of(base, id)
        if value != usual:
            written[id] = [entry for entry in value if entry not in usual] if isinstance(value, tuple) else value
    return written
