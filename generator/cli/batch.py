"""A file of requests, however it was saved, read one request at a time."""

import io
import json
import re
from collections.abc import Iterator
from typing import TextIO

from pokerrules.errors import PokerError
from pokerrules.showdown.json_text import nesting, read_json, too_large
from pokerrules.showdown.limits import DEEPEST_NESTING, LARGEST_REQUEST

_STARTS_A_REQUEST = re.compile(r'\s*\{.*"(players|game)"')
_CONTINUES = re.compile(r'\s*(["\]},]|$)|\s')
_SYNTAX = re.compile(r'[\\"\[\]{},\n]')


class _Lines:
    """Lines with some put back. One longer than any request comes in pieces, so memory stays bounded."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._back: list[str] = []
        self.number = 1  # of the line that comes next

    def take(self) -> str:
        piece = self._back.pop() if self._back else self._text.readline(LARGEST_REQUEST + 2)
        self.number += piece.endswith("\n")
        return piece

    def put_back(self, *pieces: str) -> None:
        self._back += reversed([piece for piece in pieces if piece])
        self.number -= sum(piece.endswith("\n") for piece in pieces)

    def finish_line(self, piece: str) -> None:
        while piece and not piece.endswith("\n"):
            piece = self.take()


def read_requests(file: io.BufferedReader) -> Iterator[object]:
    """Each request as parsed JSON, or the PokerError that stands in its place."""
    encoding = json.detect_encoding(file.peek(4)[:4])
    lines = _Lines(io.TextIOWrapper(file, encoding, errors="surrogateescape" if "8" in encoding else "replace"))
    first = True
    while True:
        what = f"The request on line {lines.number}"
        if not (line := lines.take()):
            return
        line = line.removeprefix("\ufeff")  # files that were joined keep their byte-order marks
        if not line.strip():
            continue
        if first and _opens_an_array(line):
            lines.put_back(line.lstrip()[1:])
            yield from _array(lines)
        else:
            yield _record(line, lines, what)
        first = False


def _opens_an_array(line: str) -> bool:
    depth, deepest = nesting(line)
    is_only_a_bad_line = deepest > DEEPEST_NESTING or (depth <= 0 and "{" not in line and line.strip() != "[]")
    return line.lstrip().startswith("[") and not is_only_a_bad_line


def _parsed(text: str, what: str) -> object:
    try:
        return read_json(text, what)
    except PokerError as error:
        return error


def _record(first: str, lines: _Lines, what: str) -> object:
    """One request, on this line or running on over the next."""
    taken, depth, size = [first], nesting(first)[0], len(first)
    while 0 < depth <= DEEPEST_NESTING and size <= LARGEST_REQUEST and (line := lines.take()):
        if _STARTS_A_REQUEST.match(line):
            lines.put_back(line)
            break
        taken.append(line)
        depth, size = depth + nesting(line)[0], size + len(line)
    request = _parsed("".join(taken).removesuffix("\n"), what)
    if isinstance(request, PokerError):
        lines.finish_line(taken[-1])
        if len(taken) > 1:
            lines.put_back(*taken[1:-1], taken[-1].removesuffix("\n") + "\n")
            _skip_the_rest(lines)
    return request


def _skip_the_rest(lines: _Lines) -> None:
    """A broken request costs its own lines, and none of the next request's."""
    while (line := lines.take()) and _CONTINUES.match(line) and not _STARTS_A_REQUEST.match(line):
        lines.finish_line(line)
    lines.put_back(line)


def _array(lines: _Lines) -> Iterator[object]:
    """The items of an array whose "[" has been read."""
    item, count = "", 0
    for text, end in _item_pieces(lines):
        item = (item + text).lstrip()[: LARGEST_REQUEST + 1]
        if end and item:
            count += 1
            what = f"Request {count} of the array"
            yield too_large(what) if len(item) > LARGEST_REQUEST else _parsed(item, what)
            item = ""
        if end == "]":
            return
    yield PokerError("bad-request", f'The array breaks off after request {count}: check that the file ends with "]".')


def _item_pieces(lines: _Lines) -> Iterator[tuple[str, str]]:
    """The array's text in pieces, each with the sign that ends its item, if one does."""
    depth, in_string, escaped = 0, False, -1
    while piece := lines.take():
        start = 0
        for mark in _SYNTAX.finditer(piece):
            sign, at = mark[0], mark.start()
            if at == escaped:
                continue
            if in_string:
                in_string = sign not in '"\n'
                escaped = at + 1 if sign == "\\" else -1
            elif (depth, sign) in ((0, ","), (0, "]"), (1, "}")):
                if sign == "]":
                    lines.put_back(piece[at + 1 :])
                yield piece[start : at + depth], sign
                start, depth = at + 1, 0
            else:
                in_string = sign == '"'
                depth = max(0, depth + (sign in "[{") - (sign in "]}"))
        escaped -= len(piece)
        yield piece[start:], ""
