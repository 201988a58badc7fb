"""Playing at play/ through the page's own calls."""

import json

from pokerrules import PokerError, browser


def call(name, **arguments):
    reply = json.loads(browser.call(f"play.{name}", json.dumps(arguments)))
    if "error" in reply:
        raise PokerError(reply["error"]["code"], reply["error"]["message"])
    return reply["result"]


def random_move(question, rng):
    """Any that the page offers, but seldom a fold, so that most hands are played out."""
    if "cards" in question:
        count = int(rng.choice(list(question["counts"])))
        return " ".join(map(str, rng.sample(range(len(question["cards"])), count)))
    moves = question["moves"]
    return rng.choices(moves, [0.15 if each["kind"] == "fold" else 1 for each in moves])[0]["answer"]


def played_out(view, rng):
    """Each view of a deal, from this one to its ending."""
    yield view
    while "question" in view:
        view = call("turn", hand=view["hand"], move=random_move(view["question"], rng), seed=rng.getrandbits(30))
        yield view
