"""The finder, and a page for each game."""

from generator.computed.quizzes import example_blocks, quiz_blocks
from generator.pages.games.facts import read_prose
from generator.pages.games.finder import finder_files
from generator.pages.games.game_page import deal_for_the_page, game_page
from generator.site.section import Section, Site
from generator.tools.cache import cached_map
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import FAMILIES


def build(site: Site) -> Section:
    paths = {game: f"games/{game.id}.md" for game in all_games()}
    for path in paths.values():
        site.claim(path)
    wanted = [game for game, path in paths.items() if site.wants(path)]
    with_finder = site.wants("games/index.md")
    written = {game: read_prose(site, game) for game in (paths if with_finder else wanted)}

    files = finder_files(site, written) if with_finder else {}
    ids = [game.id for game in wanted]
    dealt = cached_map(deal_for_the_page, [(id,) for id in ids], "Playing the games")
    examples, quizzes = example_blocks(ids), quiz_blocks(ids)
    for game, deals in zip(wanted, dealt, strict=True):
        files[paths[game]] = game_page(site, game, written[game], deals, examples[game.id], quizzes[game.id])
    nav = [(name, [path for game, path in paths.items() if game.family == id]) for id, name in FAMILIES.items()]
    return Section(files, nav)
