"""What the site's scripts may ask of the core. Each public function of a module here is a call."""

import importlib
import json
import re
from collections.abc import Callable
from typing import Any

from pokerrules.basics.errors import PokerError


def call(name: str, arguments: str) -> str:
    """Run "module.function" with a JSON object as its keyword arguments: `{"result": ...}` or `{"error": ...}`."""
    function = _function_named(name)
    try:
        return json.dumps({"result": function(**_read(arguments))}, default=lambda value: value.to_json())
    except PokerError as error:
        at_fault = {"players": error.players, "cards": [card.text for card in error.cards]}
        return json.dumps({"error": {"code": error.code, "message": error.message, **at_fault}})


def _read(arguments: str) -> Any:
    try:
        return json.loads(arguments)
    except RecursionError:
        raise PokerError("limit", "That is nested too deeply to read.") from None


def _function_named(name: str) -> Callable[..., Any]:
    """A module is imported at its first call, so that a page pays only for what it uses."""
    if re.fullmatch(r"[a-z]\w*\.[a-z]\w*", name):
        module_name, function_name = name.split(".")
        module = importlib.import_module(f"{__name__}.{module_name}")
        function: Callable[..., Any] | None = getattr(module, function_name, None)
        if function and getattr(function, "__module__", None) == module.__name__:
            return function
    raise LookupError(f"The browser has no call named {name!r}.")
