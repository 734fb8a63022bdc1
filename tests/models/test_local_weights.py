"""Finding weights, against a stand-in for the hub on loopback."""

import errno
import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants, hf_api

from stead.config.errors import BadInputError, SteadError
from stead.models.local import convert
from stead.models.local.hub import SAFETENSORS, Repository
from stead.models.local.weights import DEFAULT, FALLBACK, derived_folder, find_weights

CONTENT = b"GGUF and so on"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.asked.append(self.path)
        name = next((name for name in self.server.models if name in self.path), None)
        listing = {"id": name, "siblings": [{"rfilename": file} for file in self.server.models.get(name, ())]}
        body = json.dumps(listing).encode() if self.path.startswith("/api/") else CONTENT
        self.send_response(200 if name else self.server.otherwise)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return body

    def log_message(self, *_):
        """Keeps the test's output clean."""


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.models, server.asked, server.otherwise = {}, [], 403
        address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(hf_api.api, "endpoint", address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "assets"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def conversions(monkeypatch):
    made = []

    def record(source, target):
        made.append(source)
        target.write_bytes(CONTENT)

    monkeypatch.setattr(convert, "convert", record)
    return made


def test_the_default_is_downloaded_once_with_its_size_stated(hub):
    hub.models[DEFAULT.id] = ["m-Q8_0.gguf", "m-Q4_K_M.gguf", "mmproj-Q4_K_M.gguf"]
    said = []
    path = find_weights(None, said.append)
    assert (path.name, path.read_bytes()) == ("m-Q4_K_M.gguf", CONTENT)
    hub.asked.clear()
    assert find_weights(None, said.append) == path
    assert (said, hub.asked) == ([f"Downloading {DEFAULT.id} (1 MB). This is done once."], [])


def test_a_refused_default_is_named_and_the_fallback_taken_for_good(hub, conversions):
    hub.models[FALLBACK.id] = SAFETENSORS
    said = []
    path = find_weights(None, said.append)
    assert said[0] == f"Hugging Face will not give {DEFAULT.id} (HTTP 403). Taking {FALLBACK.id} instead."
    hub.asked.clear()
    assert find_weights(None, said.append) == path
    assert (len(conversions), hub.asked) == (1, [])


def test_a_failing_hub_is_not_taken_for_a_refusal(hub):
    hub.models[FALLBACK.id], hub.otherwise = SAFETENSORS, 500
    with pytest.raises(SteadError, match="HTTP 500"):
        find_weights(None, print)


def test_a_named_model_is_never_swapped_for_another(hub):
    hub.models[FALLBACK.id] = SAFETENSORS
    with pytest.raises(SteadError, match="will not give some/model"):
        find_weights("some/model", print)


def test_a_repository_with_nothing_to_run_is_refused(hub):
    hub.models["some/model"] = ["README.md", "m-Q4_K_M-00001-of-00002.gguf"]
    with pytest.raises(BadInputError, match="no single GGUF file"):
        find_weights("some/model", print)


def test_two_at_once_convert_once(hub, conversions):
    hub.models[FALLBACK.id] = SAFETENSORS
    FALLBACK.download(print)
    with ThreadPoolExecutor() as pool:
        paths = set(pool.map(lambda _: find_weights(FALLBACK.id, print), range(2)))
    assert (len(paths), len(conversions)) == (1, 1)


@pytest.mark.parametrize(
    ("fault", "seen"),
    [(OSError(errno.ENOSPC, "No space left on device"), SteadError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_broken_off_conversion_leaves_nothing(hub, monkeypatch, fault, seen):
    def break_off(source, target):
        target.write_bytes(b"GG")
        raise fault

    hub.models[FALLBACK.id] = SAFETENSORS
    monkeypatch.setattr(convert, "convert", break_off)
    with pytest.raises(seen):
        find_weights(FALLBACK.id, print)
    assert [path for path in derived_folder("weights").iterdir() if path.suffix != ".lock"] == []


def test_a_damaged_download_is_reported(hub):
    hub.models[FALLBACK.id] = SAFETENSORS
    with pytest.raises(SteadError, match="is damaged"):
        find_weights(FALLBACK.id, print)


def test_a_quantisation_can_be_named():
    assert Repository.parse("some/model:q8_0").choose(["m-Q4_K_M.gguf", "m-Q8_0.gguf"]) == ("m-Q8_0.gguf",)


@pytest.mark.parametrize(
    ("name", "message"), [("qwen", "not a model's name"), ("gone.gguf", "Cannot read"), ("text.gguf", "not a GGUF")]
)
def test_a_bad_name_or_file_is_refused(tmp_path, monkeypatch, name, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.gguf").write_text("hello")
    with pytest.raises(BadInputError, match=message):
        find_weights(name, print)
