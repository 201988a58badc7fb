"""A game as a dealer is building it: another game, and what they have changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pokerrules.games.catalogue import find_game
from pokerrules.games.game import Game
from pokerrules.games.recipe import restated
from pokerrules.house.advice import completed
from pokerrules.house.building.sections import MANAGED, Sections, changed_keys, sections_of, with_split, within
from pokerrules.house.building.table import resized, size_of, streets_of, turning
from pokerrules.house.house import Layer
from pokerrules.options.declared import DEFAULTS, LISTS, OPTIONS, value_of
from pokerrules.parts.option_layers import merge_layers


@dataclass(frozen=True)
class Draft:
    start: Game
    options: Layer = field(default_factory=dict)  # on top of the game's own
    # The sections that were changed; as "builtIn", the game's own lists; and as "without", keys to leave out.
    edits: Sections = field(default_factory=dict)
    leads: str = "steps"  # or "table": which of the two says how many table cards there are
    shared: Layer = field(default_factory=dict)  # the house's choices for all games

    def edited(self, **sections: Any) -> "Draft":
        if "steps" in sections:
            return replace(self, edits={**self.edits, "table": self.sections["table"], **sections}, leads="steps")
        return replace(self, edits={**self.edits, **sections})

    @cached_property
    def _varied(self) -> Game:
        return written_out(self.start, self.options)

    @cached_property
    def _dealt(self) -> Game:
        """In the form that the options choose."""
        game = self._varied
        options = {**self.shared, **game.options, **self.options}
        for form in game.forms:
            if all(options.get(id, value_of(DEFAULTS, id)) == to for id, to in form.when.items()):
                return find_game({**game.stated, **form.stated, "forms": None, "options": game.options})
        return game

    @cached_property
    def _before(self) -> Sections:
        return sections_of(self._dealt)

    @cached_property
    def sections(self) -> Sections:
        """With the edits, and with the deal and the table in step."""
        now = self._before | {name: section for name, section in self.edits.items() if name in self._before}
        if self.leads == "table":
            now["steps"] = turning(now["steps"], now["table"])
        else:
            now["table"] = resized(now["table"], sum(streets_of(now["steps"])))
        size = size_of(now["table"]) or self._dealt.recipe.deal.total("extra-hand")
        return now | {name: [within(part, size) for part in now[name]] for name in ("shares", "effects")}

    @property
    def shown(self) -> Sections:
        """A dealer sees a split pot as its shares, however it is stated."""
        split = {**self.built_in, **self.options}.get("split", DEFAULTS.split)
        return self.sections | {"shares": with_split(self.sections["shares"], split)}

    @cached_property
    def built_in(self) -> dict[str, Any]:
        """The options that came with the game, but for those that went with its shares or were taken out."""
        options = {**self._varied.options, **self.edits.get("builtIn", {})}
        if "shares" in self.edits:
            options.pop("split", None)
            if len(self.edits["shares"]) != 2 and self.options.get("split") != "high-low":
                options.pop("declare", None)
        return {id: value for id, value in options.items() if value != []}

    @property
    def fixed(self) -> dict[str, Any]:
        """The keys that the builder can't edit. They stay until they are at fault and the dealer leaves them out."""
        return {key: value for key, value in self._dealt.stated.items() if key not in MANAGED}

    @cached_property
    def bare(self) -> Game:
        """The game before the dealer's options. It may need them, as a short deal needs a short hand."""
        changes = changed_keys(self._before, self.sections) | dict.fromkeys(self.edits.get("without", ()))
        if not changes and self.built_in == self._varied.options:
            return self.start
        # Other ways to deal it stay, unless one has been chosen or the changes overrule them.
        forms = self._dealt.forms
        is_overruled = "deal" in changes or any(form.stated.keys() & changes.keys() for form in forms)
        keys = restated(self._dealt.stated, self.fixed | changes | ({"forms": None} if is_overruled else {}))
        return find_game({**keys, "options": self.built_in})

    @cached_property
    def asked(self) -> dict[str, Any]:
        """The dealer's options. Where the game has been written out, its variations are in it already."""
        options = completed(self.bare, self.options)
        return {id: value for id, value in options.items() if id != "variations" or self.bare is self.start}

    @property
    def written(self) -> dict[str, Any]:
        """The fields of an own game that state its rules. A recipe holds the options that it can't do without."""
        game, options = self.bare, self.asked
        if game.in_the_book:
            return {"deal": game.id, "options": options}
        own = {
            id: value
            for id, value in options.items()
            if id not in LISTS and (OPTIONS[id].per_game or id in game.options)
        }
        assert not isinstance(game.written, str)
        recipe = {**game.written, "options": {**game.options, **own}}
        return {
            "recipe": {key: value for key, value in recipe.items() if value != {}},
            "options": {id: value for id, value in options.items() if id not in own},
        }


def written_out(game: Game, options: Mapping[str, Any]) -> Game:
    """The game as a recipe that leans on no other, with the variations that these options choose made part of it."""
    stated, own = dict(game.stated), dict(game.options)
    chosen = [*own.pop("variations", ()), *options.get("variations", ())]
    for variation in (each for each in game.variations if each.id in chosen):
        stated |= ({"line-words": None} if "lines" in variation.stated else {}) | dict(variation.stated)
        if "shares" in variation.stated:
            own.pop("split", None)
        own = merge_layers([own, variation.brings])
    return find_game({**stated, "options": own})
