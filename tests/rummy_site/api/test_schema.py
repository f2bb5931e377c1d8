"""Schemathesis sends good and bad requests to every endpoint that the schema lists."""

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

PATHS = SchemaGenerator().get_schema(public=True)["paths"]
OPERATIONS = [(path, method) for path, methods in PATHS.items() for method in methods]


def checked_reply(case):
    # Schemathesis asks for gzip, but doesn't unpack it when it calls a WSGI app.
    return case.call_and_validate(checks=CHECKS, headers={"Accept-Encoding": "identity"})


@pytest.fixture
def served(transactional_db):
    return schemathesis.openapi.from_wsgi("/api/schema/", WSGIHandler())


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gets_a_500_or_a_reply_outside_the_schema(served, path, method):
    operation = served[path][method]
    cases = operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE)

    @given(cases)
    @settings(max_examples=40, derandomize=True, suppress_health_check=list(HealthCheck))
    def send(case):
        checked_reply(case)

    send()


def test_documented_requests_succeed_within_the_schema(served):
    """Random text is never a whole hand, so the examples are what reach the real replies."""
    sent = 0
    for path, method in OPERATIONS:
        body = PATHS[path][method].get("requestBody", {"content": {}})["content"]
        examples = body.get("application/json", {}).get("examples", {})
        for example in examples.values() if "{" not in path else ():
            case = served[path][method].Case(body=example["value"], media_type="application/json")
            assert checked_reply(case).status_code in (200, 201)
            sent += 1
    assert sent
