"""Which data files the work on a game reads, so that editing one game leaves the others' work in the cache."""

import tomllib
from pathlib import Path

from generator.tools.folders import GAMES
from pokerrules.games.catalogue import find_game
from pokerrules.games.game import CUSTOM, Game


def data_files(*topics: str) -> list[Path]:
    """Those of these games and of the games that they are `like`. A hand or a low is played in the dealer's own."""
    files: list[Path] = []
    for id in (CUSTOM, *topics):
        while (file := GAMES / f"{id}.toml").is_file() and file not in files:
            files.append(file)
            if parent := parent_of(id):
                id = parent.id
    return files


def parent_of(id: str) -> Game | None:
    """The game that this one is `like`."""
    like = tomllib.loads((GAMES / f"{id}.toml").read_text("utf-8")).get("like")
    return find_game(like) if like else None
