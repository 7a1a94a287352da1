import re
from itertools import islice

import pytest

from wordcheck import InputError
from wordcheck.authoring import PackRequest, editing
from wordcheck.authoring.drafting import choices, draft, suggest
from wordcheck.authoring.linting import Severity, lint
from wordcheck.files import write_atomically
from wordcheck.languages import ENGLISH
from wordcheck.packs.differences import remember
from wordcheck.packs.refusals import note_refusal
from wordcheck.packs.shelf import Shelf


def marks(word):
    return {line.spellings[0]: line.well_known for line in choices(word)[0].lines}


def test_a_draft_is_ranked_by_familiarity_in_its_own_sense():
    fruits = marks("fruits")
    assert {"apple", "banana", "lemon"} <= set(list(fruits)[:10])
    assert (fruits["apple"], fruits["Jonathan"], fruits["loquat"]) == (True, False, False)


def test_side_names_and_latin_names_are_left_out():
    birds = marks("bird")
    assert "penguin" in birds
    assert not {"tom", "Passer domesticus", "bird"} & birds.keys()


def test_named_things_are_drafted_only_where_they_are_the_point():
    assert "Nile" in marks("river")
    assert "Secretariat" not in marks("horse")


def test_senses_with_nothing_under_them_are_not_offered():
    assert [choice.gloss[:27] for choice in choices("dog")] == ["a member of the genus Canis"]
    with pytest.raises(InputError, match="too few kinds"):
        choices("aardvark")


def test_no_draft_holds_a_slur_or_a_crude_word():
    texts = [text for line in choices("person")[0].lines for text in line.spellings]
    assert len(texts) > 5000
    unlabelled = re.compile("fuck|shit|whore|bimbo|Jewess|redneck|white trash|half-caste")
    assert not [text for text in texts if ENGLISH.is_crude(text) or unlabelled.search(text)]


def test_a_draft_has_no_lint_errors(home):
    pack = draft(choices("tree")[0], PackRequest(editing.own_path(home, "my-trees")))
    assert "WordNet" in pack.sources[0]
    assert not [each for each in lint(pack, Shelf(home), None) if each.severity is Severity.ERROR]


def offered(home, entries, language="en"):
    text = f'format = 1\ntitle = "Mine"\nlanguage = "{language}"\nentries = """\n{entries}"""'
    write_atomically(editing.own_path(home, "mine"), text.encode())
    return [each.text for each in islice(suggest(home, Shelf(home).category("mine")), 20)]


def test_neighbours_are_of_the_sense_that_the_entries_share(home):
    found = offered(home, "violin\npiano\nflute\ntrumpet\ndrum\nguitar\norgan")
    assert {"cello", "clarinet", "harp"} <= set(found)
    assert not {"violin", "liver", "heart"} & set(found)


def test_refused_answers_come_first_unless_settled_or_crude(home):
    for answer in ("kazoo", "spoons", "spoons", "violins", "shit", "tuba"):
        note_refusal(home, "mine", answer)
    remember(home, "mine", "tuba", accept=False)
    assert offered(home, "violin") == ["spoons", "kazoo"]


def test_wordnet_is_not_asked_about_other_languages(home):
    assert offered(home, "Horn\nOboe\nTuba\nCello", "de") == []
