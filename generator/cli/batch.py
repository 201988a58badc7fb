"""A file of requests, however it was saved, read one request at a time.

Whatever is sound JSON is taken whole. After a fault, quotes and brackets can't be trusted, so the next request is
found by how it opens: no player has a field of a request's name, and a recipe, which may, follows a colon.
"""

import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from pokerrules.basics.errors import PokerError
from pokerrules.parts.effects import EFFECT_KEYS
from pokerrules.parts.shares import SHARE_KEYS
from pokerrules.showdown.json_text import nesting, read_json, too_large
from pokerrules.showdown.limits import LARGEST_REQUEST
from pokerrules.showdown.request import PLAYER_FIELDS, REQUEST_FIELDS


def _opening_with(fields: Iterable[str]) -> str:
    return rf"\{{\s*[\"'“]?(?i:{'|'.join(fields).replace('_', '.?')})[\"'”]?\s*[:\"]"


# Files that were joined keep their byte-order marks, and one copied from a chat keeps its Markdown fence.
_FILLER = re.compile(r"(?:[\s,\ufeff]|```+[a-zA-Z]*|~~~+[a-zA-Z]*)*+")
_COMMENTS = {"#": "\n", "//": "\n", "/*": "*/"}
_OPENS_A_REQUEST = re.compile(rf'(?<!":)(?<!": ){_opening_with(REQUEST_FIELDS)}')
_IN_A_LIST = (*PLAYER_FIELDS, *EFFECT_KEYS, *(key for key in SHARE_KEYS if key not in REQUEST_FIELDS))
_OPENS_AN_ARRAY = re.compile(r"\[(?:[^\[\]\n]*\{|[ \t]*[\n#/])")
# A further field after the last brace means that the brace came too soon.
_AFTER_A_REQUEST = re.compile(r'[ \t]*(?:,(?![ \t]*"[^"\n]*"\s*:)|[\n{\[\]#/`\ufeff]|\Z)')
_UP_TO_THE_NEXT = re.compile(
    rf"(?={_OPENS_A_REQUEST.pattern})"
    rf"|(?:\n|\}}[\s,]*)(?=[{{\[])(?!{_opening_with(_IN_A_LIST)})"
    r'|\n(?=[^\s"\]{},#/`])(?![\w-]+"?:)'  # at the margin, and no part of any request
)
_ENOUGH_TO_TELL = 200  # characters, of how something opens
_SYNTAX_ONLY = json.JSONDecoder(parse_int=str)


class _Text:
    """Read a line at a time, so that a program can await each answer; and a long line in pieces, to bound memory."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self.ahead = ""
        self.line = 1  # on which `ahead` starts

    def read_on(self) -> str:
        piece = self._file.readline(LARGEST_REQUEST)
        self.ahead += piece
        return piece

    def look(self) -> str:
        """What is ahead: to the end of a line at least, or more than any request."""
        while not self.ahead.endswith("\n") and len(self.ahead) <= LARGEST_REQUEST and self.read_on():
            pass
        return self.ahead

    def take(self, length: int) -> str:
        taken, self.ahead = self.ahead[:length], self.ahead[length:]
        self.line += taken.count("\n")
        return taken

    def skip_past(self, sign: str) -> bool:
        while sign not in self.ahead:
            self.take(len(self.ahead) - 1)
            if not self.read_on():
                self.take(1)
                return False
        self.take(self.ahead.index(sign) + len(sign))
        return True


def read_requests(file: io.BufferedReader) -> Iterator[object]:
    """Each request as parsed JSON, or the PokerError that stands in its place."""
    encoding = json.detect_encoding(file.peek(4)[:4])
    text = _Text(io.TextIOWrapper(file, encoding, errors="surrogateescape" if "8" in encoding else "replace"))
    count, in_array = 0, False
    while ahead := text.look():
        line = text.line
        if (filler := _FILLER.match(ahead)) and filler.end():
            text.take(filler.end())
        elif comment := next(filter(ahead.startswith, _COMMENTS), None):
            if not text.skip_past(_COMMENTS[comment]) and comment == "/*":
                yield PokerError("bad-request", f'The comment on line {line} never ends: close it with "*/".')
        elif ahead[0] == "]" or _OPENS_AN_ARRAY.match(ahead):
            in_array = text.take(1) == "["
        else:
            count += 1
            if not (request := _sound(text) if in_array or ahead[0] == "{" else ""):
                request = _broken(text)
                in_array = in_array and bool(text.look()) and not request.endswith("]")
            yield _parsed(request, f"Request {count}, on line {line},")
    if in_array:
        yield PokerError("bad-request", f'The array breaks off after request {count}: check that it ends with "]".')


def _parsed(request: str, what: str) -> object:
    try:
        return too_large(what) if len(request) > LARGEST_REQUEST else read_json(request, what)
    except PokerError as error:
        return error


def _sound(text: _Text) -> str:
    """The JSON value that comes next, on however many lines; or nothing, and nothing is taken."""
    while True:
        try:
            end = _SYNTAX_ONLY.raw_decode(text.look())[1]
        except RecursionError:
            return ""
        except json.JSONDecodeError as error:
            if error.pos < len(text.ahead) or not _read_to_a_likely_end(text):
                return ""
        else:
            return text.take(end) if _AFTER_A_REQUEST.match(text.ahead, end) else ""


def _read_to_a_likely_end(text: _Text) -> bool:
    depth = nesting(text.ahead)[0]
    while len(text.ahead) <= LARGEST_REQUEST and (piece := text.read_on()):
        depth += nesting(piece)[0]
        if depth <= 0 or _OPENS_A_REQUEST.search(piece):
            return True
    return False


def _broken(text: _Text) -> str:
    """All that comes before the next request, or enough of it to be too large."""
    line, ended, _ = text.ahead.partition("\n")
    stands_alone = ended and nesting(line)[0] <= 0 and not line.rstrip().endswith("{")
    if stands_alone and not _UP_TO_THE_NEXT.search(line, 1):  # answered without waiting for another line
        return text.take(len(line)).rstrip(", \t")
    kept, more = "", True
    while more and not _shows_the_next_request(text.ahead):
        kept = (kept + text.take(max(0, len(text.ahead) - 2 * _ENOUGH_TO_TELL)))[: 2 * LARGEST_REQUEST]
        more = bool(text.read_on())
    found = _UP_TO_THE_NEXT.search(text.ahead, 1)
    return (kept + text.take(found.end() if found else len(text.ahead))).rstrip(", \t\n")


def _shows_the_next_request(ahead: str) -> bool:
    """Enough of it, that is, to tell it from a player."""
    found = _UP_TO_THE_NEXT.search(ahead, 1)
    opening = ahead[found.end() :] if found else ""
    return len(opening) >= _ENOUGH_TO_TELL or bool(re.search(r"[^\s{].*\n", opening))
