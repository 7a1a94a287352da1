"""A program written against the release finds all that it used. Additions are welcome."""

import json
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from released import list_surface
from released.comparing import missing
from wordcheck import Referee, UnknownCategoryError
from wordcheck.service.api import create_app

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text("utf-8"))


def broken_calls(released, today):
    """Released parameters keep their names, places, kinds and defaults. New ones are optional."""

    def by_name(parameters):
        return {
            each["name"]: each | ({} if each["kind"] == "KEYWORD_ONLY" else {"place": place})
            for place, each in enumerate(parameters)
        }

    old, new = by_name(released), by_name(today)
    needed = [
        f"/{name} is new and required"
        for name, each in new.items()
        if name not in old and "default" not in each and not each["kind"].startswith("VAR_")
    ]
    return missing(old, new) + needed


@pytest.mark.parametrize("name", RELEASED["library"])
def test_a_public_name(name):
    released, today = RELEASED["library"][name], list_surface.library()[name]
    assert missing(released.get("bases"), today.get("bases")) == []
    assert broken_calls(released.get("parameters", []), today.get("parameters", [])) == []
    for member, old in released.get("members", {}).items():
        new = today["members"][member]
        assert (new["is"], new.get("value")) == (old["is"], old.get("value")), member
        assert broken_calls(old.get("parameters", []), new.get("parameters", [])) == [], member


def test_commands_and_flags():
    today = list_surface.commands()
    for command, inputs in RELEASED["commands"].items():
        for name, new in today[command].items():
            assert not new["required"] or inputs.get(name, {}).get("required"), (command, name)
    kept = {
        command: {
            name: flag_contract(old, today[command].get(name)) for name, old in inputs.items()
        }
        for command, inputs in RELEASED["commands"].items()
    }
    assert missing(kept, today) == []


def flag_contract(old, new):
    """An input may become optional, and may come to be repeated."""
    kept = {"is_switch": old["is_switch"]}
    if old["repeats"]:
        kept["repeats"] = True
    # An input that takes any text takes every released choice.
    if new and new["choices"]:
        kept["choices"] = old["choices"]
    # None means that the command works the default out, which its own tests check.
    if new and "None" not in (old["default"], new["default"]):
        kept["default"] = old["default"]
    return kept


def test_the_json_that_commands_print():
    assert missing(RELEASED["printed"], list_surface.printed_json()) == []


def test_routes_and_their_json():
    with TestClient(create_app(None)) as client:
        spec = client.get("/openapi.json").json()
        assert missing(RELEASED["routes"], list_surface.routes(spec)) == []
        assert missing(RELEASED["replies"], list_surface.replies(client)) == []


def test_every_slug_finds_its_pack_and_every_name_finds_some_pack():
    shelf, lost = Referee().shelf, []
    assert [shelf.find(slug) for slug in RELEASED["categories"]] == list(RELEASED["categories"])
    for name in (name for names in RELEASED["categories"].values() for name in names):
        try:
            shelf.find(name)
        except UnknownCategoryError:
            lost.append(name)
    assert lost == []


@pytest.mark.parametrize(
    ("today", "fault"),
    [
        (lambda a, b=1, c=2: 0, None),
        (lambda a, b=1, *, c=2: 0, None),
        (lambda a: 0, "/b is gone"),
        (lambda a, b=2: 0, "/b/default is '2', not '1'"),
        (lambda a, b: 0, "/b/default is gone"),
        (lambda a, c=2, b=1: 0, "/b/place is 2, not 1"),
        (lambda a, *, b=1: 0, "/b/place is gone"),
        (lambda a, b=1, *, c: 0, "/c is new and required"),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(today, fault):
    faults = broken_calls(*map(list_surface.parameters, (lambda a, b=1: 0, today)))
    assert fault in faults if fault else faults == []
