"""`pokerrules deal`: play deals of a game."""

from random import Random, randrange
from typing import Annotated

import typer
from rich.console import Console

from generator.cli.flags import JsonFlag, OptionFlags, count_from, options_from, whole_number
from generator.cli.recipe_file import GAME_HELP, name_or_recipe
from generator.cli.terminal import cards_text, console, print_json, print_verdict, sentence, tallied
from pokerrules.games.catalogue import as_called
from pokerrules.games.rules import rules_for
from pokerrules.play.dealer import Played, check_players, play
from pokerrules.play.tally import USUAL_PLAYERS
from pokerrules.views.commentary import commentary

EXAMPLES = (
    "pokerrules deal follow-the-queen --players 5 --seed 7",
    "pokerrules deal lowball --option form=stud --seed 1 --count 1000 --json",
)
MOST_DEALS = 1_000_000


def deal(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    players: Annotated[str | None, typer.Option(metavar="N", help="Five, unless the game takes fewer.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed gives the same deals.")] = None,
    count: Annotated[str, typer.Option(metavar="N", help="How many deals to play.")] = "1",
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a game from the shuffle to the showdown."""
    options = options_from(option)
    called = name_or_recipe(game, options)
    found, in_its_name, _ = as_called(called)
    rules = rules_for(found, in_its_name, options)
    seats = min(USUAL_PLAYERS, rules.most_players) if players is None else whole_number("--players", players)
    check_players(rules, seats)
    deals = count_from(count, MOST_DEALS)
    seed = str(randrange(1_000_000) if seed is None else whole_number("--seed", seed))  # Random drops a number's sign
    rng, out = Random(seed), console()
    for place in tallied(range(1, deals + 1), "Dealt"):
        played = play(rules, seats, rng, watched=not as_json)
        if as_json:
            print_json(played.to_json())
        else:
            out.print(sentence(f"{rules.game.name}, seed {seed}{f', deal {place}' * (deals > 1)}", "bold"))
            _tell(played, out)


def _tell(played: Played, out: Console) -> None:
    held = 0
    for moment in commentary(played):
        if moment.outcome:
            out.print()
            print_verdict(moment.outcome, out)
            out.print()
            continue
        out.print(sentence(moment.words))
        were_held, held = held, sum(len(player.hand) for player in moment.table.players)
        if held > were_held and not moment.new_cards:  # the commentary doesn't read out cards dealt face down
            for player in moment.table.still_in:
                out.print(sentence(f"  {player.name:4}"), cards_text(player.cards, player.seat.down))
