"""The puzzles on the site's pages."""

import re

import pytest

from generator.computed import quizzes
from generator.tools.errors import BuildError
from pokerrules import reference
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.topics import find_topic, topic_ids


def test_a_disagreement_with_the_reference_fails_the_build(monkeypatch, tmp_path):
    monkeypatch.setenv("POKERRULES_CACHE", str(tmp_path))
    monkeypatch.setenv("POKERRULES_JOBS", "1")
    monkeypatch.setattr(reference, "judge", lambda request: {"winners": {"high": ["Nobody we know"]}})
    with pytest.raises(BuildError, match="but the reference"):
        quizzes.quiz_block("two-card-poker")


def test_every_game_and_hand_page_has_five_puzzles(site_files, left_out):
    for id in topic_ids():
        if f"{find_topic(id).address}index.html" in left_out:
            continue
        page = site_files[f"{find_topic(id).address}index.html"].decode()
        assert len(set(re.findall(rf'class="puzzle" data-id="(\w+)" data-topic="{id}"', page))) == 5, id


def test_every_mistake_links_to_a_rule_that_is_there(site_files, left_out):
    topics = [*map(find_topic, topic_ids()), find_topic("dirty-schultz", read_options({"centre-card": True}))]
    addresses = {
        each.address for topic in topics for rules in topic.all_rules for each in misreadings(rules, topic.focus)
    }
    for path, _, anchor in (address.partition("#") for address in addresses):
        if f"{path}index.html" in left_out:
            continue
        assert not anchor or f'id="{anchor}"' in site_files[f"{path}index.html"].decode(), (path, anchor)
        assert f"{path}index.html" in site_files
