"""Describes the public surface as plain values. Run as a script, it writes surface.json."""

import dataclasses
import enum
import inspect
import json
import os
import tempfile
import typing
from importlib import import_module
from pathlib import Path

import typer
from starlette.testclient import TestClient
from typer.testing import CliRunner

from wordcheck.service.api import create_app
from wordrush.main import app

MODULES = ("wordcheck", "wordrush.rushi")
CAT = {"answer": "cat", "category": "animals"}


def is_ours(value):
    return getattr(value, "__module__", "").startswith(("wordcheck", "wordrush"))


def default_of(value):
    if dataclasses.is_dataclass(value):
        return {name: default_of(each) for name, each in dataclasses.asdict(value).items()}
    if isinstance(value, enum.Enum):
        value = value.value
    return value.__name__ if callable(value) else repr(value)


def parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name}
        | ({} if each.default is each.empty else {"default": default_of(each.default)})
        for each in inspect.signature(function).parameters.values()
    ]


def members(cls):
    """Its own and inherited ones, with special methods such as `__str__` where we define them."""
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    found = {field.name: {"is": "attribute"} for field in fields}
    for owner in filter(is_ours, reversed(cls.__mro__)):
        for name in vars(owner):
            value = getattr(cls, name, None)
            if name.startswith("_"):
                if name in ("__str__", "__eq__", "__hash__", "__iter__", "__len__") and value:
                    found[name] = {"is": "special"}
            elif isinstance(value, cls) and isinstance(value, enum.Enum):
                found[name] = {"is": "choice", "value": repr(value.value)}
            elif inspect.isroutine(value):
                found[name] = {"is": "method", "parameters": parameters(value)}
            else:
                found[name] = {"is": "attribute"}
    return found


def described(value, public):
    if not inspect.isclass(value):
        return {"parameters": parameters(value)}
    bases = [base for base in value.__mro__[1:] if base in public or base.__module__ == "builtins"]
    found = {"bases": {base.__name__: True for base in bases}, "members": members(value)}
    if not issubclass(value, enum.Enum | Exception):
        found["parameters"] = parameters(value)
    return found


def library():
    found = {}
    for module in map(import_module, MODULES):
        public = {name: getattr(module, name) for name in module.__all__}
        for name, value in public.items():
            found[f"{module.__name__}.{name}"] = described(value, list(public.values()))
    return found


def choices(annotation):
    if isinstance(annotation, enum.EnumType):
        return {str(each.value): True for each in annotation}
    return {name: True for each in typing.get_args(annotation) for name in choices(each)}


def commands(command=None, path="wordrush"):
    """Arguments are known by their place, and options by each of their flags."""
    command, inputs, place = command or typer.main.get_command(app), {}, 0
    for each in command.params:
        is_argument = each.param_type_name == "argument"
        place += is_argument
        for name in [f"argument {place}"] if is_argument else each.opts + each.secondary_opts:
            inputs[name] = {
                "required": each.required,
                "is_switch": getattr(each, "is_flag", False),
                "repeats": each.multiple or each.nargs == -1,
                "default": default_of(each.default),
                "choices": choices(each.type_descriptor.annotation),
            }
    found = {path: inputs}
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        found |= commands(command.get_command(None, name), f"{path} {name}")
    return found


def fields(schema, spec):
    """The names in a JSON schema, nested as they are there."""
    if "$ref" in schema:
        return fields(spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]], spec)
    found = {name: fields(each, spec) for name, each in schema.get("properties", {}).items()}
    for each in [*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]:
        found |= fields(each, spec)
    return found | {f"={choice}": {} for choice in schema.get("enum", ())}


def routes(spec):
    def body(part):
        return fields(part.get("content", {}).get("application/json", {}).get("schema", {}), spec)

    return {
        f"{method.upper()} {path}": {
            "takes": {
                each["name"]: {"in": each["in"], "default": each["schema"].get("default")}
                for each in route.get("parameters", ())
            },
            "body": body(route.get("requestBody", {})),
            "replies": {status: body(reply) for status, reply in route["responses"].items()},
        }
        for path, methods in spec["paths"].items()
        for method, route in methods.items()
    }


def shape(value):
    """JSON with each plain value replaced by its type, and each list by its first item."""
    if isinstance(value, dict):
        return {name: shape(each) for name, each in value.items()}
    return {"[]": shape(value[0])} if isinstance(value, list) and value else type(value).__name__


def printed_json():
    """The fields of `stats --json` and of exports are pinned with their values, in printed.json."""

    def printed(*arguments, typed=None):
        return shape(json.loads(CliRunner().invoke(app, arguments, input=typed).stdout))

    batch = ("check", "--batch", "-", "--json")
    return {
        "check": printed("check", "cat", "-c", "animals", "--json"),
        "check, refused": printed("check", "cat", "-c", "animals", "-l", "B", "--json"),
        "check --batch": printed(*batch, typed=json.dumps(CAT)),
        "check --batch, a faulty row": printed(*batch, typed='{"answer": "cat"}'),
        "categories": printed("categories", "--tag", "adult", "--json"),
    }


def replies(client):
    return {
        "check": shape(client.post("/v1/check", json=CAT).json()),
        "batch": shape(client.post("/v1/batch", json={"rows": [CAT]}).json()),
        "error": shape(client.post("/v1/check", json={}).json()),
        "category": shape(client.get("/v1/categories/months").json()),
        "answers": shape(client.get("/v1/categories/months/answers").json()),
        "health": shape(client.get("/v1/health").json()),
    }


def categories(client):
    """Each slug, with the title and the other names that find it."""
    slugs = [each["slug"] for each in client.get("/v1/categories").json()]
    details = (client.get(f"/v1/categories/{slug}").json() for slug in slugs)
    return {each["slug"]: [each["title"], *each["names"]] for each in details}


def main():
    with tempfile.TemporaryDirectory() as home, TestClient(create_app(None)) as client:
        os.environ["WORDRUSH_HOME"] = home
        surface = {
            "library": library(),
            "commands": commands(),
            "routes": routes(client.get("/openapi.json").json()),
            "printed": printed_json(),
            "replies": replies(client),
            "categories": categories(client),
        }
    text = json.dumps(surface, ensure_ascii=False, indent=1)
    Path(__file__).with_name("surface.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
