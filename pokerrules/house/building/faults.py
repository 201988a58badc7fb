"""Why a draft can't be played, in a dealer's words, and changes that have been tried and would mend it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital, number
from pokerrules.games.rules import rules_for
from pokerrules.house.advice import playable
from pokerrules.house.building.draft import Draft
from pokerrules.house.building.offers import POT_ASKS, Part, effect_asks, effect_label, share_label, step_label
from pokerrules.house.building.sections import kind_of, ranking_of, single_steps
from pokerrules.house.building.table import BET
from pokerrules.options.declared import DEFAULTS, LISTS, OPTIONS, value_of
from pokerrules.parts.deal import read_deal
from pokerrules.parts.deal_words import WORDS
from pokerrules.parts.effects import EFFECTS
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.option_layers import merge_layers
from pokerrules.parts.option_words import phrase
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.shares import Share
from pokerrules.parts.steps import out_of_place

_MOST_FIXES = 3
_FEW_CARDS = range(1, 6)
_CHANGED_TOGETHER = {"the deal": ("steps", "table"), "the pot": ("shares", "rest")}


class Fault(NamedTuple):
    words: str
    section: str = ""  # where it lies, if in one place
    at: int = 0
    is_unfinished: bool = False  # nothing is wrong yet: the dealer has more to say


class Fix(NamedTuple):
    label: str
    draft: Draft


def fault_in(draft: Draft, name: str = "This game") -> Fault | None:
    sections = draft.sections
    if fault := _in_the_deal(sections["steps"]) or _unanswered(sections["effects"]):
        return fault
    try:
        game = draft.bare
    except PokerError:
        return Fault("These parts don't go together.")
    try:
        rules_for(game, draft.asked)
    except PokerError as error:
        if error.why:  # or else options clash, and `playable` says which
            return _misfit(error, sections["effects"])
    try:
        playable(replace(game, options={}), merge_layers([game.options, draft.asked]), name)
    except PokerError as error:
        return Fault(error.message)
    return None


def _in_the_deal(steps: Sequence[Part]) -> Fault | None:
    if not steps:
        return Fault("Start by dealing some cards.", "steps", is_unfinished=True)
    singly, faces = single_steps(steps), ""
    for place, (at, step) in enumerate(singly):
        if reason := out_of_place(step, [each for _, each in singly[:place]], faces):
            return Fault(f"“{step_label(step.name)}” can't come there: {_without_notation(reason)}.", "steps", at)
        faces = step.leaves(faces)
    try:
        read_deal("".join(str(step) for _, step in singly), "")
    except PokerError as error:
        return Fault(capital(error.message.partition(": ")[0].removesuffix(".")) + ".")
    return None


def _without_notation(reason: str) -> str:
    named = re.sub(r"\{([a-z-]+)[^}]*\}", lambda step: f"“{step_label(step[1])}”", reason)
    for kind in EFFECTS:
        named = named.replace(f"{kind.do} effect", f"twist, “{effect_label(kind)}”")
    return named.replace("?", f"“{step_label('up-or-down')}”")


def _unanswered(effects: Sequence[Part]) -> Fault | None:
    for at, effect in enumerate(effects):
        for ask in effect_asks(kind_of(effect)):
            if not ask.answers and not effect.get(ask.key):
                return Fault(f"{effect_label(kind_of(effect))}. {ask.label}", "effects", at, is_unfinished=True)
    return None


def _misfit(error: PokerError, effects: Sequence[Part]) -> Fault:
    part = error.part
    if isinstance(part, Effect):
        at = next(at for at, each in enumerate(effects) if (each["on"], each["do"]) == (part.on, part.do))
        return Fault(
            f"“{effect_label(kind_of(effects[at]))}” can't work: {_without_notation(error.why)}.", "effects", at
        )
    if isinstance(part, Share):
        return Fault(f"Nobody could win {part.name}: {error.why}.")
    return Fault(f"{capital(error.why)}.")


def fixes_for(draft: Draft, fault: Fault) -> list[Fix]:
    """The first of each sort of change that leaves no fault. Failing any, the part at fault can always go."""
    tried = (next((fix for fix in sort if not fault_in(fix.draft)), None) for sort in _sorts_of_fix(draft, fault))
    found = [] if fault.is_unfinished else list(islice(filter(None, tried), _MOST_FIXES))
    if not found and fault.section and draft.sections[fault.section]:
        return [_without(draft, fault.section, fault.at)]
    return found


def _sorts_of_fix(draft: Draft, fault: Fault) -> Iterator[Iterator[Fix]]:
    """Those that keep what the dealer asked for come before those that take some of it away."""
    steps = draft.sections["steps"]
    if fault.section == "steps":
        yield _moving(draft, fault.at)
        yield _fewer(draft, [fault.at])
    has_a_hand_to_beat = "dummy" in draft.sections["rest"]
    for name in ("down", *["up"] * (fault.section == "effects"), "extra-hand" if has_a_hand_to_beat else "table"):
        yield (_dealing(draft, name, n) for n in _FEW_CARDS)
    sizes = (choice.value for choice in OPTIONS["hand-size"].choices)
    yield (
        Fix(f"Play {phrase('hand-size', n)}", replace(draft, options={**draft.options, "hand-size": n})) for n in sizes
    )
    yield _answering(draft)
    yield (
        Fix(f"{share_label(kind)} wins", _with_shares(draft, [{"ranking": kind.id}]))
        for kind in RANKINGS
        if kind.race and kind.race in (step["step"] for step in steps)
    )
    if fault.section:
        yield iter([_without(draft, fault.section, fault.at)])
        return
    yield _without_options(draft)
    yield (Fix(f"Play it without its {key}", draft.edited(without=[key])) for key in draft.fixed)
    for section in ("effects", "shares"):
        yield (_without(draft, section, at) for at in reversed(range(len(draft.sections[section]))))
    yield _fewer(draft, range(len(steps)))
    yield (_without(draft, "steps", at) for at in reversed(range(len(steps))) if steps[at] != BET)
    yield iter([Fix("Let the high hand win", _with_shares(draft, [{"ranking": "high"}]))])
    yield _putting_back(draft)


def _putting_back(draft: Draft) -> Iterator[Fix]:
    for words, sections in _CHANGED_TOGETHER.items():
        edits = {name: section for name, section in draft.edits.items() if name not in sections}
        yield Fix(
            f"Put {words} back as it was",
            replace(draft, edits=edits, leads=Draft.leads if "table" in sections else draft.leads),
        )


def _moving(draft: Draft, at: int) -> Iterator[Fix]:
    steps = draft.sections["steps"]
    others = [*steps[:at], *steps[at + 1 :]]
    for to in sorted(range(len(steps)), key=lambda to: abs(to - at)):
        moved = draft.edited(steps=[*others[:to], steps[at], *others[to:]])
        yield Fix(f"Move it {'earlier' if to < at else 'later'}", moved)


def _fewer(draft: Draft, places: Sequence[int]) -> Iterator[Fix]:
    steps = draft.sections["steps"]
    for at in sorted(places, key=lambda at: -steps[at]["n"])[:2]:
        for n in reversed(range(1, steps[at]["n"])):
            fewer = draft.edited(steps=[*steps[:at], steps[at] | {"n": n}, *steps[at + 1 :]])
            yield Fix(f"Cut “{step_label(steps[at]['step'])}” to {number(n)}", fewer)


def _dealing(draft: Draft, name: str, n: int) -> Fix:
    """Down cards join the first deal. Any others come last, with a bet."""
    steps, new = draft.sections["steps"], {"step": name, "n": n}
    more = " more" * any(step["step"] == name for step in steps)
    label = f"Deal {number(n)}{more} {WORDS[name].said.removeprefix('{n} ')}"
    if name != "down":
        return Fix(label, draft.edited(steps=[*steps, new, *[BET] * (BET in steps)]))
    at = next((at for at, step in enumerate(steps) if step["step"] == name), None)
    dealt = [new, *steps] if at is None else [*steps[:at], new | {"n": steps[at]["n"] + n}, *steps[at + 1 :]]
    return Fix(label, draft.edited(steps=dealt))


def _answering(draft: Draft) -> Iterator[Fix]:
    rest = draft.sections["rest"]
    for ask in POT_ASKS:
        for value, label in (answer for answer in ask.answers if answer[0] != rest.get(ask.key)):
            answers = {key: each for key, each in {**rest, ask.key: value}.items() if each is not None}
            yield Fix(f"{ask.label} {label[0].lower()}{label[1:]}", draft.edited(rest=answers))


def _with_shares(draft: Draft, shares: list[Part]) -> Draft:
    options = {id: value for id, value in draft.options.items() if id != "split"}
    return replace(draft, options=options).edited(shares=shares)


def _without(draft: Draft, section: str, at: int) -> Fix:
    parts = draft.sections[section]
    part, others = parts[at], [*parts[:at], *parts[at + 1 :]]
    if section == "shares":
        return Fix(f"Leave out “{share_label(ranking_of(part))}”", _with_shares(draft, others or parts))
    label = (
        f"“{step_label(part['step'])}”"
        if section == "steps"
        else "that twist"
        if len(parts) == 1
        else f"“{effect_label(kind_of(part))}”"
    )
    return Fix(f"Leave out {label}", draft.edited(**{section: others}))


def _without_options(draft: Draft) -> Iterator[Fix]:
    for id, value in reversed(list(draft.options.items())):
        fewer = {other: each for other, each in draft.options.items() if other != id}
        yield Fix(f"Play without {draft.start.phrase(id, value)}", replace(draft, options=fewer))
    for id, value in draft.built_in.items():
        if id in LISTS:
            emptied = draft.edited(builtIn={**draft.edits.get("builtIn", {}), id: []})
            yield Fix(f"Play without {phrase(id, value)}", emptied)
        else:
            usual = value_of(DEFAULTS, id)
            yield Fix(f"Play {phrase(id, usual)}", replace(draft, options={**draft.options, id: usual}))
