"""House rules and invented games in links and files. A link holds everything after its #, so no server sees it."""

import base64
import json
import re
import zlib
from typing import Any
from urllib.parse import unquote

from pokerrules.basics.errors import PokerError
from pokerrules.games.game import Game
from pokerrules.house.document import (
    LARGEST_HOUSE,
    check_version,
    compact,
    game_version,
    house_version,
    read_house,
    read_own_game,
    write_house,
    write_own_game,
)
from pokerrules.house.house import House, OwnGame
from pokerrules.showdown.json_text import read_json, too_large

LARGEST_FILE = 4 * LARGEST_HOUSE  # or link: spaces, UTF-16 and percent signs all take room
_LINK, _FILE = "This link", "This file of house rules"

# Text that links are likely to hold, which deflate then need not spell out: it halves a QR code.
# Every version-1 link depends on these exact bytes. A new word needs no place here.
_COMMON_WORDS = (
    b'"beat-your-neighbour","butcher-boy","flush-poker","knock-poker","red-and-black","whisky-poker","zebra-poker",'
    b'"dynamite","hurricane","one-card-poker","two-card-poker","three-card-poker","four-card-poker","razz",'
    b'"two-card-stud-with-a-draw","blind-and-straddle","canadian-poker","pinochle-poker","short-pack-poker",'
    b'"twenty-card-poker","six-card-stud","stud-eight-or-better","omaha-high-low","texas-holdem","anaconda",'
    b'"pass-the-garbage","spit-in-the-ocean","five-card-draw","lowball","black-bottom-low-hole","five-card-stud",'
    b'"kings-and-little-ones","spades","dirty-schultz","follow-the-queen-high-chicago","follow-the-queen-star-trek",'
    b'"blind-baseball","chameleon","criss-cross","four-by-four","bloody-sevens","three-card-monty",'
    b'"pack":"stripped-32","hand-size":"use":"two-and-three","form":"stud","dogs-beat-cats":true,"loose-skeet":true,'
    b'"flush-beats-full-house":true,"straight-beats-flush":true,"ace-low-runs":false,"ace-is-lowest":true,'
    b'"piggy-ties":"share","lone-declarer":"must-qualify","centre-card":true,"centre-in-low":"face-value",'
    b'"wild-price":"change-price":"stake":"penalty":"royal-beats-five-of-a-kind":true,"wilds-in-low":false,'
    b'"jokers":1,"joker":"bug","wild":["one-eyed-jacks","lowest-hole-rank"],"freaks":["cats-and-dogs","skeet",'
    b'"round-the-corner","skip-straight","blaze","big-bobtail"],"natural-beats-wild":true,"queens-wild":true,'
    b'"deuce-to-seven","split":"high-low","low-limit":8,"declare":true},"by_game":{"games":["own_games":[{"name":"'
    b'","deal":"seven-card-stud","options":{"low":"ace-to-five"}],"ante":5,"min_bet":5,"max_bet":25,"raises":3,'
    b'"chip":5,"notes":"{"v":1,"name":"'
)
# Version 2 has these after them, and its links too depend on every byte.
_RECIPE_WORDS = (
    b'"losers":"match","dummy":true,"must-show":true,"unwon":"best","most-players":"line-words":"{hold-or-drop}{draw 3}'
    b'"do":"extra-card"},"do":"pay-or-fold","price":"pot"},{"on":"up","do":"follow","cards":["Q"]},"do":"kill",'
    b'{"ranking":"points","goal":"least"},{"ranking":"badugi","from":"own"},{"ranking":"card","of":"spades"}'
    b'"needs":"own":[2],"place":2,"effects":[{"on":"table","do":"wild","spots":[5]}],"laid-face-down":true,'
    b'"shares":[{"ranking":"high"},{"ranking":"low"}],"layout":["1 2 3","4 5 6","7 8 9"],"lines":[[1,2,3],[4,5,6],'
    b'"follows_house":true},{"v":2,"name":"","recipe":{"deal":"ddu|u|u|u|d|ddddd|ttt|t|t|",'
)
_DICTIONARIES = {1: _COMMON_WORDS, 2: _COMMON_WORDS + _RECIPE_WORDS}


def house_link(house: House) -> str:
    """The address of its "Our night" page, from the site's root."""
    version = house_version(house)
    return f"house/night/#v={version}&house={_pack(write_house(house), version)}"


def game_link(game: OwnGame) -> str:
    """It holds the game complete, so that it is the same game in any house."""
    version = game_version(game.complete)
    return f"house/invent/#v={version}&game={_pack(write_own_game(game.complete), version)}"


def play_link(night: str, game: Game) -> str:
    """From a house's link, the address of one of the book's games as that house plays it."""
    return f"{night}&play={game.id}"


def read_link(link: str, for_a_player: bool = False) -> House:
    """From a whole address, or the part after its #. A link to one invented game gives a house with only that."""
    kind, given = _held_by(link)
    return _house_in(given, kind, for_a_player)


def _house_in(given: object, kind: str, for_a_player: bool) -> House:
    try:
        return read_house(given) if kind == "house" else House(own_games=(read_own_game(given),))
    except PokerError as error:
        if for_a_player and (error.code == "bad-recipe" or "of the recipe" in error.message):  # it names keys
            raise PokerError(error.code, "This holds a game that the book can't play: ask for it again.") from None
        raise


def is_game_link(link: str) -> bool:
    return _held_by(link)[0] == "game"


def _held_by(link: str) -> tuple[str, object]:
    """A link comes in a message, which may wrap it, and put words before it and a full stop after."""
    if len(link) > LARGEST_FILE:
        raise too_large(_LINK, LARGEST_FILE)
    found = re.search(r"(?:^|#)v=([0-9]{1,6})&(house|game)=(.*)", link.strip(), re.DOTALL)
    if not found:
        raise PokerError("bad-request", "This is not a link to house rules: ask for it again, and copy all of it.")
    check_version(int(found[1]))
    held = unquote("".join(found[3].splitlines()))
    held = "".join(held.splitlines())  # an address bar may have encoded the line breaks
    text = held[: held.rfind("}") + 1] if held.startswith("{") else _unpack(held, int(found[1]))
    try:
        return found[2], read_json(text, _LINK, LARGEST_FILE)
    except PokerError as error:
        raise (_broken() if error.code == "bad-request" else error) from None


def read_game_link(link: str, for_a_player: bool = False) -> OwnGame:
    house = read_link(link, for_a_player)
    if len(house.own_games) != 1:
        raise PokerError("bad-request", "This link is not to an invented game: ask for it again.")
    return house.own_games[0]


def read_file(content: bytes, for_a_player: bool = False) -> House:
    """A file of JSON, or one that holds a link, in any of the encodings that editors save."""
    if len(content) > LARGEST_FILE:
        raise too_large(_FILE, LARGEST_FILE)
    try:
        text = content.decode(json.detect_encoding(content)).strip()
    except UnicodeError:
        raise PokerError("bad-request", f"{_FILE} is not text: save it as UTF-8.") from None
    if re.match(r"[^{]*#v=", text):
        return read_link(text, for_a_player)
    try:
        given = read_json(text, _FILE, LARGEST_FILE)
    except PokerError as error:
        if for_a_player and error.code == "bad-request":
            raise PokerError(error.code, "This is not a file of house rules, or it has been damaged.") from None
        raise
    return _house_in(given, "house", for_a_player)


def _pack(plain: dict[str, Any], version: int) -> str:
    packer = zlib.compressobj(9, zdict=_DICTIONARIES[version])
    packed = packer.compress(compact(plain)) + packer.flush()
    # The spare byte makes the link end in a letter: messaging apps leave a last hyphen out of it.
    return base64.urlsafe_b64encode(packed + b"\0").decode().rstrip("=")


def _unpack(text: str, version: int) -> str:
    """The stream knows its own end, so whatever follows it is ignored."""
    letters = re.sub("[^A-Za-z0-9_-]", "", text)
    unpacker = zlib.decompressobj(zdict=_DICTIONARIES[version])
    try:
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        unpacked = unpacker.decompress(packed, LARGEST_HOUSE + 1)
        if len(unpacked) <= LARGEST_HOUSE and unpacker.eof:
            return unpacked.decode()
    except (ValueError, zlib.error):
        raise _broken() from None
    raise too_large(_LINK, LARGEST_HOUSE) if len(unpacked) > LARGEST_HOUSE else _broken()


def _broken() -> PokerError:
    return PokerError("bad-request", "This link is broken or cut short: ask for it again, and copy all of it.")
