import pytest

from wordcheck import Referee

LIST = "der Hund - dog\ndie Katze - cat\ndas Pferd - horse\n"


@pytest.fixture
def ask(server):
    def ask(method, path="", **given):
        owner = {"Authorization": f"Bearer {server.owner}"}
        return server.client.request(method, f"/v1/packs{path}", headers=owner, **given)

    return ask


def read(ask, text=LIST, **options):
    (pack,) = ask("POST", "/preview", content=text, params=options).json()["packs"]
    return pack | {"slug": ""}


def pairs(pack):
    return [(entry["word"], entry["meaning"]) for entry in pack["entries"]]


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
@pytest.mark.parametrize("route", ["GET ", "GET /tiere", "POST /preview", "POST "])
def test_only_the_owner_is_served(server, route, headers):
    method, path = route.split(" ")
    reply = server.client.request(method, f"/v1/packs{path}", headers=headers)
    assert reply.status_code == 403
    assert "owner's key" in reply.json()["error"]


def test_a_list_is_read_mended_saved_and_opened_again(ask):
    pack = read(ask, title="Woche 3", language="de")
    assert "woche-3" not in ask("GET").text
    expected = [*pairs(pack), ("Maus = die Maus", "mouse")]
    pack["entries"].append({"word": "die Maus", "meaning": "mouse"})
    assert ask("POST", json={"packs": [pack]}).json()["slugs"] == ["woche-3"]
    listed = {"slug": "woche-3", "title": "Woche 3", "entries": 4, "meanings": 4}
    assert listed in ask("GET").json()["packs"]
    assert sorted(pairs(ask("GET", "/woche-3").json())) == sorted(expected)


def test_a_pasted_lists_title_is_the_packs(ask):
    assert read(ask, f"Woche 3: Tiere\n\n{LIST}")["title"] == "Woche 3: Tiere"


def test_notes_name_no_flag(ask):
    notes = ask("POST", "/preview", content=LIST).json()["notes"]
    assert 'Took the language to be "de".' in notes


def test_a_pack_is_replaced_only_when_asked(ask):
    first, second = read(ask, title="Twice"), read(ask, "otter\nstoat\n", title="Twice")
    ask("POST", json={"packs": [first]})
    assert ask("POST", json={"packs": [second]}).status_code == 409
    assert len(ask("GET", "/twice").json()["entries"]) == 3
    assert ask("POST", json={"packs": [second], "replace": True}).status_code == 201
    assert pairs(ask("GET", "/twice").json()) == [("otter", ""), ("stoat", "")]


def test_a_title_never_hides_a_shipped_pack(ask, server):
    saved = ask("POST", json={"packs": [read(ask, title="Fruits")], "replace": True})
    assert saved.json()["slugs"] == ["my-fruits"]
    assert Referee(home=server.log.parent / "home").check("apple", "fruits").accepted
    assert ask("GET", "/fruits").status_code == 404


def test_a_files_bytes_and_options_reach_the_reader(ask):
    table = "dog;Hund\nbear;Bär\n".encode("cp1252")
    pack = read(ask, table, name="Week 4.csv", column="2", meanings="1", header="false")
    assert (pack["title"], sorted(pairs(pack))) == ("Week 4", [("Bär", "bear"), ("Hund", "dog")])


@pytest.mark.parametrize(
    ("path", "given", "status", "words"),
    [
        ("/preview", {"content": "a\n" * 500_001}, 413, "1 MB"),
        ("/preview", {"content": "\n".join(f"word{n}" for n in range(2_001))}, 422, "2,000"),
        ("/preview", {"content": LIST, "params": {"header": "maybe"}}, 422, "true or false"),
        ("/preview", {"content": LIST, "params": {"colour": "red"}}, 422, "no option"),
        ("", {"json": {"packs": [{"entries": [{"word": "", "meaning": "a"}]}]}}, 422, "no word."),
        ("", {"json": []}, 422, "JSON object"),
        ("", {"json": {"packs": [{"title": "Empty", "entries": []}]}}, 422, "no "),
        ("", {"json": {"packs": [{"entries": [{"word": "a"}] * 2_001}]}}, 422, "2,000"),
    ],
    ids=[
        "bytes",
        "entries",
        "header",
        "option",
        "lone meaning",
        "no object",
        "no words",
        "entries saved",
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, path, given, status, words):
    reply = ask("POST", path, **given)
    assert (reply.status_code, words in reply.json()["error"]) == (status, True), reply.text
