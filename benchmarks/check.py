"""`check` on the bundled course, against an earlier release on its own.

python -m benchmarks.check PEER_PYTHON, which has that release installed.
"""

import resource
import subprocess
import sys

from benchmarks.measure import report, scratch_home

RUNS = 3


def processor_seconds(python: str, folder: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # Not from this folder, whose `course` the peer would import in place of its own.
    subprocess.run([python, "-m", "course", "check"], cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m benchmarks.check PEER_PYTHON")
    with scratch_home() as home:
        pythons = sys.executable, sys.argv[1]
        runs = [[processor_seconds(python, home) for python in pythons] for _ in range(RUNS)]
    ours, theirs = map(min, zip(*runs, strict=True))
    report("check", ours / theirs, f"{ours:.1f} s, the peer {theirs:.1f} s", at_most=0.5)
