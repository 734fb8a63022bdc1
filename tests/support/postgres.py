"""A PostgreSQL server on loopback, for the length of a test session."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def postgres_server():
    """Gives a function that makes an empty database and returns its address."""
    import psycopg

    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)), os.environ["PATH"]]
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    if initdb is None:
        pytest.fail("PostgreSQL is not installed; .ci/install-postgres installs it")
    programs, port, numbers = Path(initdb).resolve().parent, free_port(), count()
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            subprocess.run(
                [programs / program, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        def create():
            name = f"test{next(numbers)}"
            with psycopg.connect(
                host="127.0.0.1", port=port, user="stead", dbname="postgres", autocommit=True
            ) as admin:
                admin.execute(f"CREATE DATABASE {name}")
            return f"postgresql://stead@127.0.0.1:{port}/{name}"

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "stead", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync=off -c max_connections=300"
        run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)
        try:
            yield create
        finally:
            run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
