"""The process that holds llama.cpp. It reads its settings from standard input and lives until that closes."""

import json
import os
import sys

import xllamacpp  # type: ignore[import-untyped]

CONTEXT_TOKENS = 4096
MAX_THREADS = 8
LOG_ERRORS_ONLY = 1


def main() -> None:
    settings = json.loads(sys.stdin.readline())
    report = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    server = xllamacpp.Server(_parameters(**settings))
    print(server.listening_address, file=report, flush=True)
    sys.stdin.read()
    os._exit(0)  # an orderly end would first finish a request that nobody waits for


def _parameters(weights: str, slots: str, key: str) -> xllamacpp.CommonParams:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = weights
    parameters.slot_save_path = slots + os.sep
    parameters.hostnames, parameters.port, parameters.api_keys = ["127.0.0.1"], 0, [key]
    parameters.ui = parameters.warmup = parameters.fit_params = False
    parameters.offline = parameters.use_jinja = True
    parameters.verbosity = LOG_ERRORS_ONLY
    parameters.n_ctx, parameters.n_parallel, parameters.cache_ram_mib = CONTEXT_TOKENS, 1, 0
    parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = min(_cores(), MAX_THREADS)
    return parameters


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


if __name__ == "__main__":
    main()
