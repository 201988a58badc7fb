import io
import json
import os
import re
import subprocess
import sys
import tracemalloc
from subprocess import PIPE

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from generator.cli import make_app
from generator.cli.batch import read_requests
from pokerrules import PokerError, judge
from tests.showdown.requests import showdown

ONE = showdown("five-card-draw", {"name": 'Zoë "}], \\', "cards": "As Kd Qc Jh Ts"}, "9s 9d 4c 3h 2s")
TWO = showdown("lowball", "6s 4d 3c 2h As", "5s 4c 3d 2d Ah")
LINE = json.dumps(TWO)
COMMAND = [sys.executable, "-m", "generator"]


def read(data):
    data = data if isinstance(data, bytes) else data.encode()
    return [each.code if isinstance(each, PokerError) else each for each in read_requests(reader(data))]


def reader(data):
    return io.BufferedReader(io.BytesIO(data))


def run(*args, **how):
    return subprocess.run([*COMMAND, *args], capture_output=True, encoding="utf-8", check=False, **how)


def dump(value, indent=None):
    return json.dumps(value, indent=indent, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_however_it_was_saved(encoding, newline):
    for text in (
        f"\n{dump(ONE)}\n\n  \n{dump(TWO)}",
        f"{dump(ONE, 2)}\n{dump(TWO, 0)}\n",
        dump([ONE, TWO]),
        dump([ONE, TWO], 2) + "\n",
    ):
        assert read(text.replace("\n", newline).encode(encoding)) == [ONE, TWO]


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (LINE[:-20], "bad-request"),
        (LINE[:-2], "bad-request"),
        ("{", "bad-request"),
        ("hello", "bad-request"),
        (dump(ONE, 2).replace(",", "", 1), "bad-request"),
        (dump(ONE, 2)[:-1], "bad-request"),
        ("[" * 100_000, "limit"),
        ('{"a":' * 5_000, "limit"),
        (LINE.replace("Ann", "n" * 200_000), "limit"),
        (dump({"players": [{"cards": "As"}] * 3_000}, 1), "limit"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_request_costs_only_itself(bad, code):
    assert read(f"{LINE}\n{bad}\n{bad}\n{LINE}\n") == [TWO, code, code, TWO]
    assert read(f"{bad}\n{LINE}\n{LINE}") == [code, TWO, TWO]


WRAPPED = '{"game": "lowball", "players": [\n' + ",\n".join(map(json.dumps, TWO["players"])) + "]}"


@pytest.mark.parametrize(
    "layout",
    [
        "A\nB",
        "AB",
        "A B\n",
        "A,\nB,\n",
        "[A][B]",
        "[A]\n[\nB\n]\n",
        "[A]\nB",
        "A\n[B]",
        "[A, B,]",
        "// from friday\n[A, B]",
        '# {"game": "razz"}\nA\nB # the last',
        "/* from\n friday */ [ // two\n A, /* and */ B]",
        "```json\n[A, B]\n```\n",
        "```\nA\n```\n\n```jsonl\nB\n```",
        "[A]\ufeff[B]",
    ],
)
def test_requests_however_they_are_set_out(layout):
    for second in (LINE, dump(TWO, 2), WRAPPED, LINE.replace("[{", "\n[\n{"), LINE.replace("{", "{\n\n")):
        assert read("".join({"A": dump(ONE), "B": second}.get(each, each) for each in layout)) == [ONE, TWO]


def test_a_request_may_be_broken_before_any_line():
    request = {"options": {"jokers": 1}, **TWO}
    text = dump(request)
    for at in (found.start() for found in re.finditer(r"[{}\[\],]", text)):
        assert read(f"{text[:at]}\n{text[at:]}\n{LINE}") == [request, TWO]


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize(("opening", "between", "closing"), [("[", ", ", "]"), ("[\n", ",\n", "\n]"), ("", "\n", "")])
def test_any_one_sign_left_out_costs_only_its_request(indent, opening, between, closing):
    request = {"options": {"jokers": 1}, **TWO, "pot": 400}
    sound = dump(request, indent)
    for at in (found.start() for found in re.finditer(r'["{}\[\],:]', sound) if found.start()):
        for place in range(3):
            texts = [sound[:at] + sound[at + 1 :] if each == place else sound for each in range(3)]
            expected = ["bad-request" if each == place else request for each in range(3)]
            assert read(opening + between.join(texts) + closing) == expected, texts[place]


@pytest.mark.exhaustive
@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("between", [",", ",\n"])
def test_a_stray_sign_or_a_cut_never_loses_a_neighbour(indent, between):
    sound = dump(TWO, indent)
    for at in range(1, len(sound)):
        for spoilt in (sound[:at], *(sound[:at] + sign + sound[at:] for sign in '"{}[]\\')):
            found = read(f"[{between.join([dump(ONE, indent), spoilt, dump(ONE, indent)])}]")
            assert found.count(ONE) == 2, spoilt


@pytest.mark.parametrize("indent", [None, 2])
def test_a_fault_in_a_request_with_a_recipe_gets_one_answer(indent):
    effects = [{"on": "table", "spots": [1], "do": "wild"}, {"do": "kill", "on": "table", "spots": [2]}]
    recipe = {
        "options": {"jokers": 1},
        "shares": [{"ranking": "high"}, {"id": "b", "ranking": "low"}],
        "effects": effects,
    }
    request = showdown(recipe, "As Kd Qc Jh Ts", table="2c 3c")
    sound = json.dumps(request, indent=indent)
    answers = read(f"[{sound.replace('jokers', chr(34))},\n{sound}]".encode())
    assert len(answers) == 2 and answers[1] == request


def test_a_missing_quote_in_a_long_array_is_placed():
    texts = [LINE.replace('"cards"', '"cards', 1) if place % 7 == 6 else LINE for place in range(2_000)]
    found = list(read_requests(reader(f"[{','.join(texts)}]".encode())))
    assert [each == TWO for each in found] == [text == LINE for text in texts]
    assert found[13].message.startswith("Request 14, on line 1, is not valid JSON")


def test_a_brace_too_soon_never_gives_a_verdict_without_the_pot():
    assert read(f'{LINE}, "pot": 400}}\n{LINE}') == ["bad-request", TWO]


def test_a_line_that_is_no_request_gets_one_answer():
    assert read(f"[]\n[1, 2]\nnull\n5s 4d 3c\n[oops\n{LINE}") == [[], [1, 2], None, "bad-request", "bad-request", TWO]


def test_a_comment_that_never_ends_hides_nothing_in_silence():
    assert read(f"{LINE}\n/* and\n{LINE}") == [TWO, "bad-request"]


def test_a_program_gets_each_answer_before_it_asks_again():
    with subprocess.Popen([*COMMAND, "judge", "--json"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as process:
        for asked, field in ((LINE, "winners"), ("{oops}", "error"), (dump(TWO, 2), "winners")):
            print(asked, file=process.stdin, flush=True)
            assert field in json.loads(process.stdout.readline())


def test_a_file_with_no_request_is_refused():
    done = run("judge", "--json", input="\n// nothing yet\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Standard input holds no request")


def test_a_line_in_another_encoding_is_refused_not_misread():
    assert read(f"{dump(ONE)}\n{LINE}".encode("cp1252")) == ["bad-request", TWO]


def test_an_array_may_be_longer_than_a_request_and_hold_a_bad_one():
    assert read(dump([ONE] * 900)[:-1] + f", {{oops}}, {dump(['x' * 70_000])}, {LINE}]") == [
        *[ONE] * 900,
        "bad-request",
        "limit",
        TWO,
    ]


@pytest.mark.parametrize("cut", [1, 30])
def test_an_array_that_breaks_off_says_so(cut):
    assert read(dump([ONE, TWO])[:-cut]) == [ONE, *[TWO] * (cut == 1), "bad-request"]


@given(st.lists(st.sampled_from([b"{", b"}", b"[", b"]", b'"', b"\\", b",", b"\n", b"\xff", b"\0", b"/*", b" "])))
def test_any_bytes_are_read_to_their_end(pieces):
    assert len(read(b"".join(pieces))) <= len(pieces)


@pytest.mark.exhaustive
@pytest.mark.parametrize("layout", [lambda n: "\n".join([LINE] * n), lambda n: dump([TWO] * n)], ids=["lines", "array"])
def test_ten_times_the_requests_take_the_same_memory(layout):
    def peak(count):
        file = reader(layout(count).encode())
        tracemalloc.start()
        assert sum(1 for _ in read_requests(file)) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(10_000) < peak(1_000) * 1.5


def test_a_batch_answers_every_line_and_exits_2_if_any_was_bad():
    done = run("judge", "--json", input=f"{LINE}\n{{}}\n{LINE}\n")
    good, bad, last = map(json.loads, done.stdout.splitlines())
    assert good == last == judge(TWO).to_json()
    assert (bad["error"]["code"], done.returncode, done.stderr) == ("bad-request", 2, "")


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "many").write_text(f"{LINE}\n" * 5_000)
    command = [*COMMAND, "judge", "--json", tmp_path / "many"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_bad_hand_is_one_sentence_and_no_traceback():
    done = run("judge", "lowball", "Ann: 6s 4s 3s 2s A", "Bob: 9 7 5 4 2")
    asked = "Add the suit of Ann's A: there may be a flush, which counts against a low.\n"
    assert (done.returncode, done.stderr) == (2, asked)


def test_a_slash_parts_down_cards_from_up_or_starts_a_field():
    done = run(
        "judge", "razz", "Ann: A 2/3 4 K K/6 / put_in=75", "Bob: seven low / put_in: $2", "Cy: / folded / put_in=0"
    )
    assert "Ann takes $1.50. Bob takes $1.25." in done.stdout


def test_a_verdict_for_people_keeps_names_as_text():
    hands = ["[red]Ann\x1b[2J: Ah 9h 5h 3h 2c", "Bob: As Ks Ts 4s 3s / all_in=100", "7c / folded"]
    shown = CliRunner().invoke(make_app(), ["judge", "5 card draw", *hands, "--option", "wild=2", "--pot", "300"])
    assert "(2♣ as K♥)" in shown.output
    assert "[red]Ann\ufffd[2J takes $2.00. Bob takes $1.00." in shown.output


@pytest.mark.parametrize(("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_cards_are_coloured_on_a_terminal_unless_asked_not(setting, coloured):
    env = {**os.environ, "NO_COLOR": "", "TERM": "xterm", "FORCE_COLOR": "1", **setting}
    assert ("\x1b[" in run("judge", "custom", "Ah Kh Qh Jh Th", env=env).stdout) == coloured


def test_games_lists_each_game_once():
    listed = CliRunner().invoke(make_app(), ["games", "--json"]).output.splitlines()
    assert len({json.loads(line)["id"] for line in listed}) == 150
