import os
import time
import uuid

import pytest

from generator.tools import cache
from generator.tools.cache import cached_map
from generator.tools.errors import BuildError
from pokerrules.basics.errors import PokerError

pytestmark = pytest.mark.usefixtures("empty_cache")


@pytest.fixture(autouse=True)
def one_job(monkeypatch):
    monkeypatch.setenv("POKERRULES_JOBS", "1")


def stamped(word):
    """A different stamp each time it really runs."""
    if word == "misdeal":
        raise PokerError("bad-card", "A misdeal.")
    return word, os.getpid(), uuid.uuid4()


def stamps(*words, depends=()):
    return cached_map(stamped, [(word,) for word in words], "Stamping", depends)


def test_only_misses_are_computed():
    first = stamps("a", "b")
    assert [word for word, *_ in first] == ["a", "b"]
    b, c, a, c_again = stamps("b", "c", "a", "c")
    assert ([a, b], c, c[0]) == (first, c_again, "c")


def test_a_change_to_what_it_depends_on_computes_again(tmp_path):
    rules = tmp_path / "rules"
    rules.mkdir()
    results = []
    for text in ("aces high", "aces high", "aces low"):
        (rules / "game.toml").write_text(text)
        cache._as_first_seen.cache_clear()  # as in a new build
        results.append(stamps("a", depends=[rules]))
    assert results[0] == results[1] != results[2]


def test_a_result_is_not_kept_if_its_source_was_edited_while_the_build_ran(tmp_path):
    rules = tmp_path / "game.toml"
    rules.write_text("aces high")
    stamps("a", depends=[rules])
    rules.write_text("aces low")
    of_either = stamps("b", depends=[rules])
    rules.write_text("aces high")
    assert stamps("b", depends=[rules]) != of_either


def test_a_corrupt_entry_mends_itself(empty_cache):
    stamps("flush")
    [entry] = (empty_cache / "results").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"flush", b"blush"))
    mended = stamps("flush")
    assert mended[0][0] == "flush"
    assert stamps("flush") == mended


def test_a_pool_keeps_the_order_and_passes_on_a_failure(monkeypatch):
    monkeypatch.setenv("POKERRULES_JOBS", "2")
    with pytest.raises(PokerError, match="A misdeal"):
        stamps("a", "b", "c", "misdeal")
    kept = stamps("a", "b", "c")
    assert [word for word, *_ in kept] == ["a", "b", "c"]
    assert os.getpid() not in {pid for _, pid, _ in kept}


def test_a_bad_number_of_jobs_is_refused(monkeypatch):
    monkeypatch.setenv("POKERRULES_JOBS", "lots")
    with pytest.raises(BuildError, match="POKERRULES_JOBS"):
        stamps("a")


def test_pruning_drops_the_old_and_the_least_used(empty_cache, monkeypatch):
    def age_all(seconds):
        for entry in (empty_cache / "results").iterdir():
            os.utime(entry, (time.time() - seconds,) * 2)

    a, b, c = stamps("a", "b", "c")
    age_all(cache.KEEP_SECONDS + 60)
    stamps("a", "b")
    cache.prune()
    assert len(list((empty_cache / "results").iterdir())) == 2
    age_all(60)
    stamps("a")
    monkeypatch.setattr(cache, "KEEP_BYTES", max(each.stat().st_size for each in (empty_cache / "results").iterdir()))
    cache.prune()
    assert [new == old for new, old in zip(stamps("a", "b", "c"), (a, b, c), strict=True)] == [True, False, False]
