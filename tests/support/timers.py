"""A site on loopback whose answers a test sets, and news that arrives in the office's apps."""

import threading
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from stead.runtime.ticker import Ticker
from stead.runtime.watches.checking import check_watch
from stead.sandbox.records import Mail, Message
from tests.support.office import ME


class Site:
    def __init__(self):
        self.url, self.status, self.body, self.requests = "", 200, "<p>Hello</p>", []
        self.headers = {"Content-Type": "text/html; charset=utf-8"}


@contextmanager
def open_site():
    site = Site()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            is_same = self.headers.get("If-None-Match", "-") == site.headers.get("ETag")
            body = b"" if is_same else site.body.encode() if isinstance(site.body, str) else site.body
            site.requests.append(304 if is_same else site.status)
            self.send_response(site.requests[-1])
            for name, value in (site.headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        site.url = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield site
        finally:
            server.shutdown()


def rss(*titles):
    items = "".join(
        f"<item><guid isPermaLink='false'>id-{title}</guid><title>{title}</title></item>" for title in titles
    )
    return f'<?xml version="1.0"?>\n<rss version="2.0"><channel><title>News</title>{items}</channel></rss>'


def say(world, channel, text, author="UBOB", **more):
    world.now += timedelta(seconds=1)
    id = f"{world.now.timestamp():.6f}"
    return world.put(Message(app="slack", id=id, parent=channel, at=world.now, author=author, text=text, **more))


def receive(world, sender, subject):
    world.now += timedelta(seconds=1)
    id = str(50 + len(world.all(Mail, "email")))
    fields = {"folder": "INBOX", "sender": sender, "to": (ME,), "subject": subject, "body": "Here."}
    return world.put(Mail(app="email", id=id, parent=ME.email, at=world.now, message_id=f"<{id}@x.example>", **fields))


async def look(served, minutes=30):
    """Let the watches that are due look, and run no errand. Gives the material of each errand that they start."""
    before = len(served.desk.errands.latest())
    served.world.now += timedelta(minutes=minutes)
    await Ticker(served.service, {"watch": check_watch}).tick()
    return [errand.options.material for errand in served.desk.errands.latest()[::-1][before:]]
