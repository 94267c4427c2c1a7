"""Time `verify` against loading its checker, and the build of every proof.

Run: python benchmarks/certificates.py
"""

import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from timing import process_seconds, report

import holdout_sym as hs
from holdout_sym.coq.cache import checker_folder, compile_checker
from holdout_sym.coq.compiler import NAMESPACE, PROOFS, build
from holdout_sym.coq.statement import PREAMBLE


def build_seconds(paths: Iterable[Path], folder: Path) -> float:
    """CPU time of compiling these proofs, once."""
    before = os.times()
    build(sorted(path.stem for path in paths), folder)
    after = os.times()
    return sum(after[:4]) - sum(before[:4])


def measure(folder: Path) -> bool:
    os.environ["XDG_CACHE_HOME"] = str(folder)
    core = build_seconds(PROOFS.glob("*.v"), folder)
    every = build_seconds(PROOFS.rglob("*.v"), folder)
    met = [
        report("building the catalogue and the checker, in seconds", core, at_most=60),
        report("building every proof / building those", every / core, at_most=4),
    ]
    compile_checker()
    empty = folder / "Load.v"
    empty.write_text(PREAMBLE)
    load = process_seconds(["coqc", "-noglob", "-Q", str(checker_folder()), NAMESPACE, str(empty)])
    print(f"loading the checker takes {load:.2f} s")
    path = folder / "certificate.json"
    for n, target in ((10**4, 3), (10**6, 15)):
        for side in ("upper", "two-sided"):
            path.write_text(hs.certify(n, n // 20, side=side, digits=30).to_json())
            seconds = process_seconds([sys.executable, "-m", "holdout_sym", "verify", str(path)])
            label = f"verify / load, n = {n:,}, {side}"
            met.append(report(label, seconds / load, at_most=target))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if measure(Path(scratch)) else 1)
