import numpy as np
import pytest

from stead.config.settings import Settings
from stead.memory.meaning.sense import ModelSense
from stead.runtime.memories import configured_sense
from stead.store import tables
from tests.support.memory import found, memory_in, said


class Animals:
    """To this stand-in a text is about the sea or it is not, and the longer of two is the better."""

    def __init__(self):
        self.embedded = []

    def embed(self, text):
        self.embedded.append(text)
        return np.eye(2, dtype=np.float32)[int(any(word in text for word in ("walrus", "seal")))]

    def relevance(self, query, text):
        return len(text)


def with_models(store, model, name="animals", reranker=None):
    return memory_in(store, lambda shelf: ModelSense(shelf, name, model, reranker, print))


def test_an_item_is_found_by_meaning_embedded_once_and_forgotten_with_its_vector(store):
    memory = with_models(store, model := Animals())
    memory.shelf.put([said("sea", "a walrus"), said("land", "a camel")])
    assert found(memory, "seal") == found(with_models(store, model), "seal") == ["sea"]
    assert model.embedded.count("a walrus") == 1
    assert found(with_models(store, model, "another"), "seal") == ["sea"]
    assert model.embedded.count("a walrus") == 2
    memory.forget(["sea"])
    assert (found(memory, "seal"), len(store.select(tables.memory_vectors))) == ([], 1)


def test_the_reranker_shifts_the_order(memory):
    memory.shelf.put([said("long", "a walrus with tusks"), said("short", "a walrus")])
    assert found(with_models(memory.store, Animals()), "walrus") == ["short", "long"]
    assert found(with_models(memory.store, Animals(), reranker=Animals()), "walrus") == ["long", "short"]


@pytest.mark.model
def test_the_default_models_find_across_languages(memory):
    memory = memory_in(memory.store, configured_sense(Settings(embeddings=True), print))
    memory.shelf.put(
        [
            said("rain", "明天会下大雨，记得带伞"),
            said("tax", "The tax return is due"),
            said("bike", "My bicycle was stolen"),
        ]
    )
    assert [found(memory, query)[0] for query in ("Do I need an umbrella?", "谁偷了我的自行车")] == ["rain", "bike"]
