"""How well generated twins agree with three real servers, on calls held back from them.

    .ci/install-mail && .ci/install-probe-servers
    uv run python -m benchmarks.probe_fidelity [--seed N] [--calls N] [SERVER...]

Each twin is made from one server on scratch data, and tried against another with the next seed.
"""

import argparse

from stead.probe.fidelity import measure
from stead.probe.learning import learn
from tests.support.probe_servers import SERVERS, recorded


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("servers", nargs="*", default=SERVERS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--calls", type=int, default=200)
    options = parser.parse_args()
    for name in options.servers:
        recording = recorded(name, options.seed, 200, thorough=True)
        held_back = recorded(name, options.seed + 1, options.calls, thorough=False)
        scored = measure(learn(name, recording), held_back, options.calls)
        print(f"{name}: made from {len(recording.exchanges)} calls, tried on {scored.calls}")
        for title, score in (("twin", scored.twin), ("schemas alone", scored.schemas_only)):
            print(f"  {title:<14}", *(f"{figure} {share:.1%}" for figure, share in score), flush=True)


if __name__ == "__main__":
    main()
