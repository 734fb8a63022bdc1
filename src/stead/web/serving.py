"""`stead serve`, put together: a worker, the timers, the chat channels and the HTTP server, until a signal comes."""

import asyncio
import logging
import os
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn

from stead.channels.hub import Hub
from stead.config.errors import SteadError
from stead.config.whereabouts import Whereabouts, environment
from stead.runtime.chores import CHORES, enrol
from stead.runtime.home import Home
from stead.runtime.housekeeping import keep_house
from stead.runtime.links import LINK_MINUTES, address_of, sign_in_link
from stead.runtime.service import Service
from stead.runtime.ticker import Ticker
from stead.runtime.warming import warm
from stead.runtime.worker import open_worker
from stead.web.app import create_app
from stead.web.logs import start_logging, start_tracing

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}

log = logging.getLogger(__name__)


async def serve(home: Home, host: str, port: int, sandbox: str | None, say: Callable[[str], None]) -> None:
    start_logging()
    start_tracing()
    async with Service(home, log.info) as service:
        with _listening(host, port) as listener:
            _prepare(service, sandbox)
            server = _Server(service, sandbox)
            async with open_worker(service) as worker, asyncio.TaskGroup() as group:
                jobs = [worker.work(), Ticker(service, CHORES).run(), keep_house(service)]
                jobs.append(Hub(service, worker.id, sandbox).run())
                tasks = list(map(group.create_task, jobs))
                with _announced(home, _LOOPBACK_FOR.get(host, host), listener.getsockname()[1]) as address:
                    say(f"Stead is at {address}")
                    say(f"Sign in within {LINK_MINUTES} minutes: {sign_in_link(home, address)}")
                    log.info("started", extra={"worker": worker.id, "address": address})
                    await server.serve([listener])
                for task in tasks:
                    task.cancel()
    log.info("stopped")


def _prepare(service: Service, sandbox: str | None) -> None:
    for user in service.home.users.all():
        enrol(service.home.of(user.name).store())
    desk = service.desk(sandbox=sandbox)
    desk.now()  # A wrong persona or policy is reported now.
    if sandbox:
        enrol(desk.store)
    warm(desk)


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        raise SteadError(
            f"Cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}. Try --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _announced(home: Home, host: str, port: int) -> Iterator[str]:
    """Tell this home's commands where the service is. A killed service's token is ended by the next."""
    for other in Whereabouts.left(home.machine.home):
        if not other.is_running:
            home.users.revoke(other.token)
            other.take_down(home.machine.home)
    token = home.users.issue(home.user.name, "api", "commands")
    try:
        with Whereabouts(host, port, token, os.getpid(), environment()).posted(home.machine.home):
            yield address_of(host, port)
    finally:
        home.users.revoke(token)


class _Server(uvicorn.Server):
    def __init__(self, service: Service, sandbox: str | None) -> None:
        app = create_app(service, sandbox)
        super().__init__(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1))
        self._service = service

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again when it has stopped, before errands could be handed back."""

        def stop(*_: object) -> None:
            self.should_exit = self._service.is_stopping = True  # Open streams then end by themselves.

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        yield
