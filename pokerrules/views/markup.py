"""Builds HTML and SVG. Plain strings are always escaped; only `Html` passes through as markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = frozenset({"br", "hr", "img", "input"})


class Html(str):
    """Markup that is safe as it stands. Adding or formatting gives a plain `str` again, so use `join`."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


Child: TypeAlias = str | int | Iterable["Child"] | None
Attribute: TypeAlias = str | int | float | bool | None


def join(*children: Child, between: str = "") -> Html:
    """The children in a row. Lists are flattened, and None is left out."""
    return Html(_escaped(between).join(_flat(children)))


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Html:
    """`tag("p.note.small", "Hi", data_seat=1, hidden=True)`. A keyword such as `for_` drops its last underscore."""
    element, *classes = name.split(".")
    if more := attributes.pop("class_", None):
        classes.append(str(more))
    written = "".join(
        _attribute(key, value) for key, value in {"class": " ".join(classes) or None, **attributes}.items()
    )
    if element in _VOID:
        return Html(f"<{element}{written}>")
    return Html(f"<{element}{written}>{join(children)}</{element}>")


def classes(*names: str | None, **flags: bool) -> str:
    """`classes("big", is_wild=True, dim=False)` is "big is-wild"."""
    return " ".join([*filter(None, names), *(name.replace("_", "-") for name, on in flags.items() if on)])


def _flat(children: Iterable[Child]) -> Iterable[str]:
    for child in children:
        if isinstance(child, str | int):
            yield _escaped(child)
        elif child is not None:
            yield from _flat(child)


def _escaped(text: str | int) -> str:
    return str(text) if hasattr(text, "__html__") else escape(str(text), quote=False)


def _attribute(key: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    name = key.rstrip("_").replace("_", "-")
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'
