"""Gateways over the small office, in this process, with a home on disk and a clock that a test can move."""

import re
from contextlib import asynccontextmanager
from datetime import timedelta

from mcp import Client, types

from stead.config.secrets import Secrets
from stead.config.settings import Settings
from stead.connectors.policy import load_policy
from stead.runtime import assembly, gateway
from stead.runtime.home import Home
from stead.runtime.reports import Report, all_waiting
from stead.runtime.service import Service
from stead.runtime.surroundings import Surroundings, in_process
from stead.sandbox.faults import Fault, Faults
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server
from stead.store.database import Database
from tests.support.office import Office, office_world


class Site:
    """Each `host` is to a new gateway, which shares only the home and the apps with those before it."""

    def __init__(self, folder, monkeypatch):
        self.home = Home.over(Settings(home=folder), Database.in_memory())
        self.apps = Office(office_world(), None, None)
        self.passed, self.faults, self.secrets, self.log = timedelta(), Faults(), Secrets(), []
        for module in (assembly, gateway):
            monkeypatch.setattr(module, "surroundings_of", self._surroundings)

    def _surroundings(self, home, sandbox):
        world = self.apps.world
        found = [each for app in world.apps(Connection) for each in world.all(Connection, app)]
        connectors = in_process((each.id, each.twin, twin_server(world, each, self.faults)) for each in found)
        policy = load_policy(home.policy_path())
        return Surroundings(connectors, world.zone, lambda: world.now + self.passed, "", policy, self.secrets)

    def suffer(self, *faults):
        self.faults = Faults([Fault.parse(fault) for fault in faults], hang=0)

    def set_policy(self, text):
        self.home.policy_path().write_text(text)

    def wait(self, **time):
        self.passed += timedelta(**time)

    def server(self, request=None):
        return gateway.open_gateway(self.home, None, request, self.log.append)

    @asynccontextmanager
    async def host(self, request=None, **options):
        async with self.server(request) as server, Client(server, cache=None, **options) as client:
            yield client

    async def call(self, name, arguments, request=None):
        async with self.host(request) as host:
            return await host.call_tool(name, arguments)

    async def answer(self, result, choice, always=False):
        """`choice` is an id, or the start of a label."""
        [asked] = [each.asked for each in self.waiting if each.asked.id == question_in(result)]
        labelled = [c.id for c in asked.question.choices if c.label.split(" · ")[0] == choice]
        return await self.answer_by_id(asked.id, labelled[0] if labelled else choice, always)

    async def answer_by_id(self, question, given, always=False):
        async with Service(self.home, surroundings=gateway.surroundings_of) as service:
            return Report(service.desk().answer(question, given, always=always), None)

    @property
    def waiting(self):
        return all_waiting(self.home.store())


class FormFiller:
    """A user at a host that shows forms. Each answer is an action, or the fields to fill."""

    def __init__(self, *answers):
        self.answers, self.forms = list(answers), []

    async def __call__(self, context, form):
        self.forms.append(form)
        answer = self.answers.pop(0)
        if isinstance(answer, dict):
            return types.ElicitResult(action="accept", content=answer)
        return types.ElicitResult(action=answer) if isinstance(answer, str) else answer


def text_of(result):
    return result.content[0].text


def question_in(result):
    assert result.is_error, text_of(result)
    return re.search(r"stead answer (\w+)", text_of(result))[1]
