"""main.py PROGRAMS NAME...: runs the named benchmarks, and prints a table and one line of JSON."""

import importlib
import json
import sys
from pathlib import Path


def main(programs: Path, names: list[str]) -> None:
    results: dict[str, dict[str, float]] = {}
    print(f"{'case':<12}{'ours ms':>10}{'peer ms':>10}{'ratio':>8}{'target':>8}")
    for name in names:
        for case, ours, peer, target in importlib.import_module(name).measure(programs):
            results[case] = {"ours_ms": round(ours, 2), "peer_ms": round(peer, 2)}
            print(f"{case:<12}{ours:>10.1f}{peer:>10.1f}{ours / peer:>8.3f}{target:>8.3f}")
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
