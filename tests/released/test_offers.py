"""Every route, field, flag and public name of a release is still there."""

import json
from pathlib import Path

import pytest

from tests.released.offered import offered

RELEASES = sorted(Path(__file__).parent.glob("format-*"))
UPPER_LIMITS, LOWER_LIMITS = (
    ("maximum", "maxLength", "maxItems"),
    ("minimum", "minLength", "minItems"),
)


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def released(request):
    return lambda name: json.loads((request.param / f"{name}.json").read_text("utf-8"))


@pytest.fixture
def database(real_database):
    return real_database


class Comparison:
    """Of two OpenAPI documents. A request may only get looser, and a reply only gain fields."""

    def __init__(self, old, new):
        self._old, self._new = old, new

    def breaks(self):
        for path, operations in self._old["paths"].items():
            for method, old in operations.items():
                new = self._new["paths"].get(path, {}).get(method)
                faults = self._of_operation(old, new) if new else ["is gone"]
                yield from (f"{method} {path} {fault}" for fault in faults)

    def _of_operation(self, old, new):
        if {} in old.get("security", [{}]) and {} not in new.get("security", [{}]):
            yield "needs a token"
        yield from self._of_schema(_parameters(old), _parameters(new), True)
        bodies = [(old.get("requestBody", {}), new.get("requestBody", {}), True)]
        for status, reply in old["responses"].items():
            if status not in new["responses"]:
                yield f"lost the status {status}"
            bodies.append((reply, new["responses"].get(status, {}), False))
        for was, now, is_request in bodies:
            for kind, content in was.get("content", {}).items():
                if kind not in now.get("content", {}):
                    yield f"lost {kind}"
                else:
                    schema = now["content"][kind]["schema"]
                    yield from self._of_schema(content["schema"], schema, is_request)

    def _of_schema(self, old, new, is_request):
        """Each form that is sent must fit a form that its receiver knows."""
        olds, news = _forms(old, self._old), _forms(new, self._new)
        news = [form for form in news if not _is_for_a_new_mode(form, olds)]
        for form in olds if is_request else news:
            pairs = [(form, o) if is_request else (o, form) for o in (news if is_request else olds)]
            yield from min((list(self._of_form(*pair, is_request)) for pair in pairs), key=len)

    def _of_form(self, old, new, is_request):
        if old.get("type") != new.get("type") and (new if is_request else old).get("type"):
            yield f"changed from {old.get('type')} to {new.get('type')}"
            return
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        if is_request:
            yield from _tightenings(old, new)
            # An object of any fields was checked further on, and is now described.
            yield from (f"requires {name}" for name in now - was if old.get("properties"))
        else:
            yield from (f"may leave out {name}" for name in was - now)
        for name, field in old.get("properties", {}).items():
            kept = new.get("properties", {}).get(name)
            faults = ["is gone"] if kept is None else self._of_schema(field, kept, is_request)
            yield from (f"{name} {fault}" for fault in faults)
        if "items" in old:
            yield from self._of_schema(old["items"], new.get("items", {}), is_request)


def _is_for_a_new_mode(form, olds):
    """An old program cannot ask for one, so its reply may have a shape of its own."""
    mode = form.get("properties", {}).get("mode", {}).get("const")
    return mode and all(mode not in old["properties"]["mode"]["enum"] for old in olds)


def _tightenings(old, new):
    if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
        yield "lost a choice"
    if old.get("default", new.get("default")) != new.get("default"):
        yield "has another default"
    for limits, looser in ((UPPER_LIMITS, max), (LOWER_LIMITS, min)):
        for limit in set(limits) & new.keys():
            if limit not in old or looser(old[limit], new[limit]) != new[limit]:
                yield f"has a tighter {limit}"


def _parameters(operation):
    parameters = operation.get("parameters", [])
    return {
        "properties": {p["name"]: p["schema"] for p in parameters} | {"": {}},
        "required": [p["name"] for p in parameters if p["required"]],
    }


def _forms(schema, document):
    if "$ref" in schema:
        named = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        return _forms(named, document)
    choices = schema.get("anyOf") or schema.get("oneOf")
    rest = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
    return [rest | form for c in choices for form in _forms(c, document)] if choices else [schema]


def test_every_route_and_field_is_still_offered(released, app):
    today = app.test_client().get("/openapi.json").json
    assert list(Comparison(released("openapi"), today).breaks()) == []


def test_the_comparison_notices_what_would_break_a_program(released):
    spoiled = released("openapi")
    schemas = spoiled["components"]["schemas"]
    del spoiled["paths"]["/api/v1/packs"]
    del schemas["MoveOut.ResultView"]["properties"]["bonus"]
    schemas["NewGameIn"]["properties"]["mode"]["enum"].remove("daily")
    schemas["ReportIn"]["required"].append("note")
    assert sorted(Comparison(released("openapi"), spoiled).breaks()) == [
        "get /api/v1/packs is gone",
        "post /api/v1/games mode lost a choice",
        "post /api/v1/games/{game_id}/guesses result bonus is gone",
        "post /api/v1/games/{game_id}/reports requires note",
    ]


def test_every_page_is_still_served(released, app):
    for page in released("facts")["pages"]:
        assert app.test_client().get(page.replace("<_id>", "x")).status_code == 200, page


def test_every_command_flag_and_setting_is_still_taken(released):
    old, new = released("offered"), offered()
    assert set(old["settings"]) <= set(new["settings"])
    for command, flags in old["commands"].items():
        now = new["commands"][command]
        assert flags.keys() <= now.keys(), command
        for flag, about in now.items():
            was = flags.get(flag, {"required": False, "choices": []})
            assert was["required"] or not about["required"], (command, flag)
            assert set(was["choices"]) <= set(about["choices"]), (command, flag)


def test_every_public_name_takes_the_arguments_that_it_took(released):
    today = offered()["names"]
    for name, arguments in released("offered")["names"].items():
        kept, added = today[name][: len(arguments)], today[name][len(arguments) :]
        assert [a["name"] for a in kept] == [a["name"] for a in arguments], name
        required = {a["name"] for a in (*kept, *added) if a["required"]}
        assert required <= {a["name"] for a in arguments if a["required"]}, name
