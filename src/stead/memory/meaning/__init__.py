"""Search by meaning: embeddings widen a search by words, and a reranker orders it. Needs `stead[embeddings]`."""
