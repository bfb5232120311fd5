"""Schemathesis over the whole OpenAPI document, with a token and some things that really exist."""

import json
from dataclasses import replace

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from play.bots.webhooks import Webhooks
from tests.support.players import refusal
from tests.support.rooms import Table

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def context(context):
    """No name resolves, so that no invented webhook address is ever looked up or called."""
    return replace(context, webhooks=Webhooks(resolve=lambda host: []))


@pytest.fixture
def existing(players):
    ann = players.account("ann")
    game = ann.finish("r")
    return ann, {
        "game_id": ann.start(mode="practice")["id"],
        "challenge_id": ann.post(f"/games/{game['id']}/challenge").json["id"],
        "code": Table(ann, "boggle").code,
        "bot_id": str(ann.post("/bots", name="Waddle", webhook_url="https://bot.test").json["id"]),
    }


def test_no_generated_request_gets_a_500_or_a_reply_outside_the_schema(app, existing):
    ann, ids = existing
    schema = schemathesis.openapi.from_wsgi("/openapi.json", app)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 40
    # Those that end a session or delete things come last.
    for operation in sorted(
        operations, key=lambda op: (op.method == "delete", op.path.count("/") < 4)
    ):
        modes = st.one_of(
            *(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
        )

        @given(modes, st.booleans())
        @settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        def check(case, is_real):
            # A real room's stream would never end.
            if is_real and not case.path.endswith("/events"):
                case.path_parameters |= {k: v for k, v in ids.items() if k in case.path_parameters}
            case.call_and_validate(headers={"Authorization": f"Bearer {ann.token}"}, checks=CHECKS)

        check()


def test_an_operator_object_in_any_field_and_a_huge_or_deep_body_are_refused(app, existing):
    ann, ids = existing
    document = app.test_client().get("/openapi.json").json
    tried = 0
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if "requestBody" in operation:
                name = operation["requestBody"]["content"]["application/json"]["schema"][
                    "$ref"
                ].split("/")[-1]
                fields = document["components"]["schemas"][name].get("properties") or {
                    "words": None
                }
                bodies = [json.dumps({field: {"$ne": None}}) for field in fields]
                for body in (*bodies, '{"a":' * 3000, " " * 5_000_000):
                    reply = ann.send(
                        method.upper(), path.removeprefix("/api/v1").format(**ids), data=body
                    )
                    assert 400 <= refusal(reply)[0] < 500, (path, body[:40])
                    tried += 1
    assert tried > 80
