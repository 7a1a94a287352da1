"""The signs are tested on small packs, so that a shipped pack may grow without hiding one."""

import random

import pytest

from referee_accuracy import made_up
from wordcheck import PackError, Referee
from wordcheck.judging import judge
from wordcheck.matching import Ground
from wordcheck.packs.category import card_with_no_pack
from wordcheck.packs.differences import remember, remember_meant

JOBS = "* chemist, technician, doctor, early childhood education"
PEOPLE = "* Lionel Messi = Messi, Carmelo Anthony = Anthony, Giannis Antetokounmpo, Serena Williams"
TOWNS = "kind = 'places'\ntowns = ['world']"
shipped = Referee()


def doubt(referee, answer, slug="mine"):
    judgement = judge(answer, referee.shelf.category(slug))
    assert judgement.verdict.unsure == bool(judgement.doubt)
    assert not judgement.verdict.accepted
    return judgement.doubt


@pytest.mark.parametrize(
    ("entries", "fields", "answer", "ground"),
    [
        (JOBS, "", "lab chemist", Ground.COMPOUND),
        (JOBS, "", "car technicians", Ground.COMPOUND),
        (JOBS, "", "early childhood ed", Ground.CLIPPED),
        ("bacon", "", "streaky bacon", Ground.KNOWN_KIND),
        ("mousse", "", "white chocolate mousse", Ground.COMPOUND),
        ("sofa", "", "couch", Ground.NOUN_TREE),
        ("cat", "arguable = 'dog'", "dogs", Ground.ARGUABLE),
        ("cat", "arguable_packs = ['fruits']", "mango", Ground.ARGUABLE),
        ("bus", "includes = ['car-makes']", "Ford Granada", Ground.MODEL),
        (PEOPLE, "kind = 'people'", "Wilfred Hargreaves", Ground.FULL_NAME),
        (PEOPLE, "kind = 'people'", "Hargreaves, Wilfred", Ground.FULL_NAME),
        (PEOPLE, "kind = 'people'", "Frank Anthony", Ground.FULL_NAME),
        ("Paris, Philadelphia, Rome", TOWNS, "New Philadelphia", Ground.TOWN),
        ("Paris, Philadelphia, Rome", TOWNS, "Hebden Bridge, England", Ground.TOWN),
        ("Jaws, Alien, Titanic", "kind = 'titles'", "The Lonely Harbour", Ground.TITLE),
        ("Giannis Antetokounmpo", "kind = 'people'", "Giannis Anktampo", Ground.NEAR_MISS),
    ],
)
def test_an_answer_that_may_belong_is_unsure(own, entries, fields, answer, ground):
    assert doubt(own(entries, fields), answer) is ground


def test_the_noun_tree_knows_kinds_of_the_category_itself(own):
    referee = own("cat", title="Animals")
    assert doubt(referee, "kinkajou") is Ground.NOUN_TREE
    assert doubt(referee, "tuba") is None


@pytest.mark.parametrize(
    ("entries", "fields", "answer"),
    [
        (JOBS, "", "tall chemist"),
        (JOBS, "", "flurbin chemist"),
        (JOBS, "", "cat and doctor"),
        (JOBS, "", "<@1234> doctor"),
        (JOBS, "refuse = 'car technician'", "car technicians"),
        ("dog", "", "hot dog"),
        ("drill", "", "fire drill"),
        ("cat", "arguable = 'dog'", "farm dog"),
        (PEOPLE, "kind = 'people'", "Tom Hanks"),
        (PEOPLE, "kind = 'people'", "Wilfred Flurbinzo"),
        (PEOPLE, "kind = 'people'", "fast Messi"),
        (PEOPLE, "", "Wilfred Hargreaves"),
        ("Paris, Rome, Oslo", TOWNS, "Texas"),
        ("Paris, Rome, Oslo", "kind = 'places'\ntowns = ['US']", "Hebden Bridge"),
        ("Jaws, Alien, Titanic", "kind = 'titles'", "Tom Hanks"),
        ("Jaws, Alien, Titanic", "kind = 'titles'", "lonely flurbin"),
    ],
)
def test_other_answers_are_plainly_refused(own, entries, fields, answer):
    assert doubt(own(entries, fields), answer) is None


def test_an_unsure_verdict_keeps_the_contract(own):
    verdict = own(JOBS).check("Lab chemist", "mine", "LM")
    assert list(verdict.as_dict().items())[2:] == [
        ("accepted", False),
        ("reason", "not-in-category"),
        ("entry", None),
        ("letter", "L"),
        ("message", '"Lab chemist" is not on the list, but chemist is.'),
        ("unsure", True),
    ]


@pytest.mark.parametrize(
    ("answer", "letters", "said", "reason"),
    [
        ("lab chemist", "C", [], "wrong-letter"),
        ("lab chemist", "", ["chemists"], "repeat"),
        ("chemist", "", ["lab chemist"], "repeat"),
        ("lab chemist", "", ["food chemist"], "repeat"),
        ("Wilfred Hargreaves", "", ["wilfred  hargreaves"], "repeat"),
    ],
)
def test_letters_and_repeats_come_before_doubt(own, answer, letters, said, reason):
    verdict = own(JOBS, "kind = 'people'").check(answer, "mine", letters, said)
    assert (verdict.reason, verdict.unsure) == (reason, False)


def test_the_sentence_says_who_is_known_for_something_else():
    assert "known for something else" in shipped.check("Tom Hanks", "athletes").message


def test_an_arguable_word_overrides_an_include_and_is_never_shown(own):
    referee = own("* cat", "includes = ['months']\narguable = 'June'")
    assert referee.check("May", "mine").accepted
    assert referee.check("June", "mine").unsure
    category = referee.shelf.category("mine")
    assert len(category) == 12
    assert "June" not in [entry.text for shown in category.showable().values() for entry in shown]


def test_a_borrowed_arguable_word_gives_way_to_a_plural_or_short_form(own):
    own("ham, jelly snake = snakes, toffee", slug="other", title="Other")
    referee = own("ham sandwich, snake", "implied = ['sandwich']\narguable_packs = ['other']")
    assert referee.check("ham", "mine").entry == "ham sandwich"
    assert referee.check("snakes", "mine").entry == "snake"
    assert referee.check("toffee", "mine").unsure


@pytest.mark.parametrize("accept", [True, False])
@pytest.mark.parametrize("word", ["dog", "farm cat"])
def test_a_remembered_ruling_ends_the_doubt(own, home, word, accept):
    assert own("cat", "arguable = 'dog'").check(word, "mine").unsure
    remember(home, "mine", word, accept)
    verdict = Referee(home).check(word, "mine")
    assert (verdict.accepted, verdict.unsure) == (accept, False)


def test_a_remembered_misspelling_is_its_entry_for_letters_and_repeats(own, home):
    own("giraffe")
    remember_meant(home, "mine", "jruf", "giraffe")
    referee = Referee(home)
    assert referee.check("jruf", "mine", "G").entry == "giraffe"
    assert referee.check("jruf", "mine", "J").reason == "wrong-letter"
    assert referee.check("giraffe", "mine", said=["jruf"]).reason == "repeat"
    remember(home, "mine", "jruf", accept=False)
    assert not Referee(home).check("jruf", "mine").accepted
    assert Referee(home).check("giraffe", "mine").accepted


def test_only_a_file_that_needs_the_second_format_is_written_in_it(own, home):
    own("giraffe")
    path = home / "differences" / "mine.toml"
    remember(home, "mine", "okapi", accept=True)
    assert "format = 1" in path.read_text()
    remember_meant(home, "mine", "jruf", "giraffe")
    assert "format = 2" in path.read_text()


def test_a_new_field_needs_the_new_format(own, home):
    own("cat", "endings = ['music']")
    path = home / "packs" / "mine.toml"
    path.write_text(path.read_text().replace("format = 2", "format = 1"))
    with pytest.raises(PackError, match="line 3: `endings` needs the line `format = 2`"):
        Referee(home).check("cat", "mine")


def test_an_ending_may_be_added_but_not_dropped(own):
    referee = own("jazz, guitar music", "endings = ['music']")
    assert referee.check("jazz music", "mine").accepted
    assert not referee.check("guitar", "mine").accepted
    assert own("jazz, guitar music", "implied = ['music']").check("guitar", "mine").accepted


@pytest.mark.parametrize("slug", ["animals", "athletes", "jobs"])
def test_made_up_phrases_are_never_unsure(slug):
    rng = random.Random(1)
    phrases = [f"{made_up(6, rng)} {made_up(7, rng)}" for _ in range(200)]
    assert [each for each in phrases if shipped.check(each, slug).unsure] == []


class TestACardWithNoPack:
    card = card_with_no_pack("Things in a wizard's attic", "en")

    @pytest.mark.parametrize("answer", ["broom", "Snorlax", "crystal ball", "strengths", "R2-D2"])
    def test_any_word_is_unsure(self, answer):
        verdict = judge(answer, self.card).verdict
        assert (verdict.unsure, verdict.category, verdict.letter) == (True, "", answer[0].upper())

    @pytest.mark.parametrize("answer", ["asdfgh", "xkcdqz", "aaaaaaa", "b", "blahblahblah"])
    def test_gibberish_is_refused(self, answer):
        verdict = judge(answer, self.card).verdict
        assert (verdict.reason, verdict.unsure) == ("not-in-category", False)

    def test_letters_and_repeats_are_checked(self):
        assert judge("broom", self.card, "AC").verdict.reason == "wrong-letter"
        assert judge("Brooms", self.card, said=["a broom"]).verdict.reason == "repeat"
        assert judge("ball", self.card, said=["crystal ball"]).verdict.reason == "repeat"

    def test_a_describing_word_is_pointed_out(self):
        assert '"dusty" may only describe' in judge("dusty broom", self.card).verdict.message
        assert "describe" not in judge("blue whale", self.card).verdict.message
