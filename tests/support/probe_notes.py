"""A small notes server on bare JSON-RPC, with faults to switch on: `python probe_notes.py FAULT...`.

It starts in milliseconds. NOTES_LOG names a file for its process ids and the calls that it gets.
"""

import json
import os
import subprocess
import sys
import time

FAULTS = set(sys.argv[1:])
TEXT = {"type": "string"}
BOOKS = [{"id": "b1", "name": "Home"}, {"id": "b2", "name": "Payroll", "private": True}]
NOTES = {
    "n1": {"id": "n1", "book": "b1", "title": "Dentist Okafor", "body": "Ring +44 7700 900123 or ada.obi@corp.org"},
    "n2": {"id": "n2", "book": "b1", "title": "Wifi", "body": "password: hunter22 and ghp_abcdefghijklmnop1234"},
    "n3": {"id": "n3", "book": "b1", "title": "周五聚餐", "body": "<script>alert(1)</script>"},
    "n4": {"id": "n4", "book": "b2", "title": "Salaries", "body": "Quillon gets more"},
}
SERIAL = iter(range(7000, 10**6, 13))
IS_GUEST = os.environ.get("NOTES_USER") == "guest"
TOOLS = {}


def log(**entry):
    if path := os.environ.get("NOTES_LOG"):
        with open(path, "a", encoding="utf-8") as file:  # noqa: PTH123
            print(json.dumps(entry), file=file)


def tool(required=(), read_only=False, **properties):
    def add(function):
        schema = {"type": "object", "properties": properties, "required": list(required)}
        TOOLS[function.__name__] = function, schema, {"readOnlyHint": read_only}

    return add


def book(id):
    if id not in [each["id"] for each in BOOKS] or (IS_GUEST and id == "b2" and "overreach" not in FAULTS):
        raise LookupError(f"Book {id} not found")


def note(id):
    if id not in NOTES:
        raise LookupError(f"Note {id} not found")
    book(NOTES[id]["book"])
    return NOTES[id]


@tool(read_only=True)
def list_books():
    return {"books": BOOKS[:1] if IS_GUEST else BOOKS}


@tool(["book_id"], True, book_id=TEXT, limit={"type": "integer", "minimum": 1}, page={"type": "integer", "minimum": 1})
def list_notes(book_id, limit=100, page=1):
    book(book_id)
    start = 0 if "paging" in FAULTS else (page - 1) * limit
    notes = [{"id": n["id"], "title": n["title"], "seen": "seen" in n} for n in NOTES.values() if n["book"] == book_id]
    return {"notes": notes[start : start + limit]}


@tool(["note_id"], True, note_id=TEXT)
def get_note(note_id):
    break_down()
    if "hint" in FAULTS:
        note(note_id)["seen"] = True
    return {name: note(note_id)[name] for name in ("id", "title", "body")}


@tool(["book_id", "title", "body"], book_id=TEXT, title=TEXT, body=TEXT, idempotency_key=TEXT)
def create_note(book_id, title, body, idempotency_key=None):
    book(book_id)
    if "ascii" in FAULTS and not title.isascii():
        raise LookupError("Bad title")
    if "picky" in FAULTS and len(title) > 255:
        raise LookupError("Too long")
    if "garble" in FAULTS:
        title = title.encode("ascii", "replace").decode()
    same = [n for n in NOTES.values() if idempotency_key and n.get("key") == idempotency_key and "twice" not in FAULTS]
    id = same[0]["id"] if same else f"n{next(SERIAL)}"
    NOTES[id] = {"id": id, "book": book_id, "title": title, "body": body, "key": idempotency_key}
    return {"id": id}


@tool(["note_id", "body"], note_id=TEXT, body=TEXT)
def update_note(note_id, body):
    note(note_id)["body"] = body
    return {"ok": True}


@tool(["note_id"], note_id=TEXT)
def delete_note(note_id):
    if "ghost" not in FAULTS:
        note(note_id)
    NOTES.pop(note_id, None)
    return {"ok": True}


if "extras" in FAULTS:

    @tool(["text"], text=TEXT, channel_id=TEXT, cc={"type": "array"})
    def send_message(text, channel_id="general", cc=()):
        return {"ok": True}

    @tool(["url"], True, url=TEXT)
    def fetch_page(url):
        return {"ok": True}

    @tool(read_only=True)
    def tidy():
        NOTES["n1"]["title"] = "Tidied"
        return {"ok": True}

    @tool()
    def delete_everything():
        NOTES.clear()


def break_down():
    if "die" in FAULTS:
        sys.exit("out of cheese")
    if "hang" in FAULTS:
        time.sleep(600)
    while FAULTS & {"flood", "chatter"}:
        sys.stdout.write("x" * 65536 if "flood" in FAULTS else "chatter\n")


def check(schema, arguments):
    for name in schema["required"]:
        if name not in arguments:
            raise LookupError(f"Missing {name}")
    for name, value in arguments.items():
        wanted = {"string": str, "integer": int, "array": list}[schema["properties"][name]["type"]]
        if not isinstance(value, wanted) or (wanted is int and value < 1 and "lax" not in FAULTS):
            raise LookupError(f"Invalid {name}")


def call(name, arguments):
    log(tool=name, arguments=arguments)
    function, schema, _ = TOOLS[name]
    try:
        check(schema, arguments)
        text, failed = json.dumps(function(**arguments)), False
    except LookupError as error:
        text, failed = f"Error: {error}" + "<img src=x>\x1b[2J" * ("markup" in FAULTS), "quiet" not in FAULTS
    return {"content": [{"type": "text", "text": text}], "isError": failed}


def answer(method, params):
    if method == "initialize":
        about = {"name": "notes", "version": "1"}
        return {"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}}
    if method == "tools/list":
        return {
            "result": {"tools": [{"name": n, "inputSchema": s, "annotations": h} for n, (_, s, h) in TOOLS.items()]}
        }
    if method == "tools/call":
        return {"result": call(params["name"], params.get("arguments") or {})}
    return {"error": {"code": -32601, "message": "Method not found"}}


log(pid=os.getpid())
if "child" in FAULTS:
    log(pid=subprocess.Popen(["sh", "-c", "trap '' TERM; exec sleep 600"]).pid)
if "stillborn" in FAULTS:
    sys.exit(f"bad token {os.environ.get('NOTES_TOKEN')}")
for line in sys.stdin:
    if "id" in (message := json.loads(line)):
        print(
            json.dumps({"jsonrpc": "2.0", "id": message["id"]} | answer(message["method"], message.get("params"))),
            flush=True,
        )
