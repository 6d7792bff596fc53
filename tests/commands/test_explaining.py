import re

import pytest
from playing import game, refusal_of

from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.parser import full_help
from risuskit.wording.explanations import explanations, sections

EXPLANATIONS, SECTIONS = explanations(), sections()


def test_no_rule_is_explained_twice():
    assert sum(len(section.rules) for section in SECTIONS) == len(EXPLANATIONS)


@pytest.mark.parametrize("key", EXPLANATIONS)
def test_an_explanation_is_short_and_names_only_real_commands_and_options(key):
    rule = EXPLANATIONS[key]
    assert 1 <= len(re.findall(r"\.(?: |$)", rule.text)) <= 5
    assert not re.search("`|--", rule.text)
    assert rule.commands
    for words in map(str.split, rule.commands):
        usage = full_help(find(words)[0])
        assert {word for word in words if word.startswith("--")} <= set(re.findall(r"--[\w-]+", usage))


def test_with_no_rule_named_all_are_listed_under_their_authors():
    reply = game().run("explain")
    assert [rule["key"] for rule in reply.data] == list(EXPLANATIONS)
    assert set(reply.data[0]) == {"key", "title", "section", "text", "commands"}
    assert "Core Risus: by S. John Ross" in str(reply)


def test_a_rule_is_found_by_its_key_its_title_or_a_beginning():
    table = game()
    for key, rule in EXPLANATIONS.items():
        assert table.do("explain", key).data["key"] == table.do("explain", rule.title).data["key"] == key
    assert table.run("explain PUM").data["key"] == "pump"
    assert "Dylan Craig" in str(table.run("explain life points"))


def test_an_unknown_or_ambiguous_rule_is_refused():
    assert refusal_of(game(), "explain tennis") == 'There is no rule called "tennis". `explain` lists them.'
    assert refusal_of(game(), "explain spirit") == '"spirit" could be spiritual-combat, spirits or commands.'
