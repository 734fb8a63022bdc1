import asyncio
import os
from http.client import HTTPConnection

import pytest
from huggingface_hub import constants

from stead.config.errors import SteadError
from stead.models.local import LocalModel
from stead.models.local.openings import prune
from stead.models.local.weights import derived_folder, find_weights
from stead.models.structured import Turn

TURNS = [Turn("system", "Name the capital city, in JSON.", stable=True), Turn("user", "The capital of France?")]
SCHEMA = {"type": "object", "properties": {"city": {"enum": ["Oslo", "Paris"]}}, "required": ["city"]}
SCHEMA["additionalProperties"] = False


@pytest.fixture
def said():
    return []


@pytest.fixture
def model(tmp_path, monkeypatch, said):
    weights = find_weights("HuggingFaceTB/SmolLM2-135M-Instruct", lambda _: None)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path))
    model = LocalModel(str(weights), said.append)
    yield model
    model.close()


def city(model):
    return asyncio.run(model.fill(TURNS, SCHEMA)).value["city"]


def test_a_damaged_model_gives_an_error_and_no_logs(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path))
    (tmp_path / "cut.gguf").write_bytes(b"GGUF\x03\0\0\0")
    with pytest.raises(SteadError, match=r"Cannot load .*cut\.gguf"):
        city(LocalModel(str(tmp_path / "cut.gguf"), print))
    assert capfd.readouterr() == ("", "")


def test_pruning_keeps_the_most_recently_used(tmp_path):
    for used, name in enumerate("abc"):
        (tmp_path / name).write_bytes(bytes(10))
        os.utime(tmp_path / name, (used, used))
    prune(tmp_path, 25)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b", "c"]


@pytest.mark.model
def test_an_opening_is_read_once_across_restarts_and_again_if_damaged(model, said, capfd):
    capfd.readouterr()
    for _ in range(2):
        assert city(model) == "Paris"
        model.close()
    assert len(said) == 1
    (saved,) = derived_folder("openings").iterdir()
    saved.write_bytes(saved.read_bytes()[:1000])
    assert (city(model), len(said)) == ("Paris", 2)
    assert capfd.readouterr() == ("", "")


@pytest.mark.model
def test_the_port_is_on_loopback_and_needs_the_key(model):
    city(model)
    connection = HTTPConnection(model._running[0]._address)
    connection.request("POST", "/completion", '{"prompt": "a"}')
    assert (connection.host, connection.getresponse().status) == ("127.0.0.1", 401)


@pytest.mark.model
def test_a_prompt_that_is_too_long_is_refused_and_the_model_carries_on(model):
    with pytest.raises(SteadError, match="cannot take this request"):
        asyncio.run(model.fill([Turn("user", "word " * 5000)], SCHEMA))
    assert city(model) == "Paris"


@pytest.mark.model
def test_cancelling_ends_the_engine_and_the_next_call_starts_another(model):
    async def cancel():
        task = asyncio.create_task(model.fill([Turn("user", "word " * 3000)], SCHEMA))
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])

    city(model)
    engine = model._running[0]
    asyncio.run(cancel())
    assert not engine.alive
    assert city(model) == "Paris"
