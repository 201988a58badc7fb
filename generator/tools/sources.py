"""The files that a piece of work stands on, so that a change to any other leaves its result good."""

import ast
import functools
import inspect
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.tools.fetch import digest
from generator.tools.folders import CORE, GENERATOR, read_tree

_PACKAGES = {folder.name: folder for folder in (CORE, GENERATOR)}


@functools.lru_cache(maxsize=64)
def code_behind(function: Callable[..., Any]) -> tuple[Path, ...]:
    """The function's file, and every module of the project that it imports, however indirectly."""
    found = [Path(inspect.getfile(function))]
    seen = set(found)
    for path in found:
        found += [each for each in _imported_by(path) if each not in seen]
        seen.update(_imported_by(path))
    return tuple(found)


def fingerprint(paths: Iterable[Path]) -> list[str]:
    """Of files and folders as they are now. It is the same in a checkout and in an installed copy."""
    return [digest(read_tree(path) if path.is_dir() else {path.name: path.read_bytes()}) for path in paths]


@functools.lru_cache(maxsize=2048)
def _imported_by(path: Path) -> tuple[Path, ...]:
    names = []
    for node in _statements(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which the cache would not follow"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    # A package that finds its modules by name may use any of them.
    by_name = path.name == "__init__.py" and "importlib.import_module" in names
    inside = sorted(path.parent.rglob("*.py")) if by_name else []
    return tuple(dict.fromkeys([*(file for name in names for file in _files_of(name)), *inside]))


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """`ast.walk`, without the expressions, where most of its time would go."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


@functools.lru_cache(maxsize=4096)
def _files_of(name: str) -> tuple[Path, ...]:
    """A module and the packages above it. The topmost only gathers the public names, so it counts only if asked for."""
    package, *parts = name.split(".")
    if package not in _PACKAGES:
        return ()
    path, files = _PACKAGES[package], []
    for part in parts:
        path /= part
        files += [file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()]
    return tuple(files) or (_PACKAGES[package] / "__init__.py",)
