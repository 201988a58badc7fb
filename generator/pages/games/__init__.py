"""The finder, and a page for each game."""

from generator.pages.games.facts import read_prose
from generator.pages.games.finder import finder_files
from generator.pages.games.game_page import game_page
from generator.site.section import Content, Section, Site
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import FAMILIES


def build(site: Site) -> Section:
    paths = {game: f"games/{game.id}.md" for game in all_games()}
    for path in paths.values():
        site.claim(path)
    wanted = [game for game, path in paths.items() if site.wants(path)]
    with_finder = site.wants("games/index.md")
    written = {game: read_prose(site, game) for game in (paths if with_finder else wanted)}

    files: dict[str, Content] = {paths[game]: game_page(site, game, written[game]) for game in wanted}
    if with_finder:
        files |= finder_files(site, written)
    nav = [(name, [path for game, path in paths.items() if game.family == id]) for id, name in FAMILIES.items()]
    return Section(files, nav)
