"""A preset's variables and proof, with the real server in place of the command that would fetch it."""

import pytest

from stead.runtime.connecting.presets import presets
from tests.support.mail_server import mail_server

pytestmark = [pytest.mark.anyio, pytest.mark.server]

ME = "me@example.test"


async def test_the_mail_preset_tells_a_wrong_password_from_the_right_one(mine):
    with mail_server([ME]) as server:
        local, found = server.environment(ME), []
        values = {field.name: local[field.name] for field in presets()["email"].fields if not field.optional}
        ports = {name: value for name, value in local.items() if name.endswith(("HOME", "_PORT", "_SSL"))}
        for change in ({}, {"MCP_EMAIL_SERVER_PASSWORD": "mistyped"}):
            spec = presets()["email"].spec("email", values | change)
            await mine.add(
                spec.model_copy(update={"command": tuple(server.command), "env": spec.env | ports}), replace=True
            )
            found.append(await mine.test("email"))
    assert [(checkup.ok, checkup.proved) for checkup in found] == [(True, True), (False, False)]
