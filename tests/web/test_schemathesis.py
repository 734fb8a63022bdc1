"""Generated requests, valid and not, against a served API that has one of everything."""

import asyncio
import json

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.filled import fill
from tests.support.scripted import Script
from tests.support.service import open_service

pytestmark = [pytest.mark.anyio, pytest.mark.server]

EXAMPLES = 20
ENDLESS = ("/api/v1/events",)


def cases_for(app):
    """Drawn before any is sent, since Hypothesis cannot await."""
    cases = []
    for operation in (each.ok() for each in schemathesis.openapi.from_dict(app.openapi()).get_all_operations()):
        ways = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]
        checks = list(HealthCheck)

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            phases=[Phase.generate],
            suppress_health_check=checks,
            deadline=None,
        )
        @given(st.one_of(ways))
        def draw(case):
            cases.append(case)

        if operation.path not in ENDLESS:
            draw()
    return sorted(cases, key=lambda case: case.method.upper() == "DELETE")


async def test_no_request_gets_a_server_error(tmp_path, database, sealed_off):
    async with open_service(tmp_path / "home", database, model=Script()) as served:
        ids, client, faults = await fill(served), served.client(), {}
        served.model.turns.append("Noted.")
        worker = asyncio.create_task(served.worker.work())
        cases = await asyncio.to_thread(cases_for, served.app)
        for number, case in enumerate(cases):
            if number % 2:
                case.path_parameters = {name: ids.get(name, value) for name, value in case.path_parameters.items()}
            request = case.as_transport_kwargs(base_url="http://localhost")
            headers = {k: v.encode("latin-1") for k, v in request["headers"].items() if k.lower() != "authorization"}
            body = {"params": request["params"], "content": json.dumps(request["json"]) if "json" in request else None}
            try:
                response = await client.request(request["method"], request["url"], headers=headers, **body)
                assert response.status_code < 500, response.text
            except Exception as error:  # noqa: BLE001 - all are reported together
                faults[f"{case.method} {case.path}"] = f"{error!r:.200} for {request['url']} {body!r:.300}"
        worker.cancel()
        await asyncio.wait([worker])
    assert (faults, len(cases) > 500) == ({}, True)
