"""The Python library beside the JavaScript one in Node, each in a new process."""

import json
import subprocess
import sys

from bench.running import print_markdown

COUNT = 5000
PYTHON = f"""
import json, time
started = time.perf_counter()
import nonesuch
towns = nonesuch.load("germany")
towns.name(seed=1)
first = time.perf_counter()
names = towns.names({COUNT}, seed=2)
print(json.dumps([first - started, time.perf_counter() - first, names]))
"""
NODE = f"""
const now = () => performance.now() / 1000;
const started = now();
const towns = await (await import("./js/index.js")).load("germany");
towns.name({{ seed: 1 }});
const first = now();
const names = towns.names({COUNT}, {{ seed: 2 }});
console.log(JSON.stringify([first - started, now() - first, names]));
"""


def main() -> None:
    commands = [sys.executable, "-c", PYTHON], ["node", "--input-type=module", "-e", NODE]
    (*python, ours), (*node, theirs) = (json.loads(subprocess.check_output(c)) for c in commands)
    if ours != theirs:
        sys.exit("Python and Node gave different names.")
    jobs = "import to the first name", f"{COUNT:,} names"
    print_markdown(
        ["Job", "Python", "Node", "Ratio"],
        (
            [job, f"{here:.2f} s", f"{there:.2f} s", f"{here / there:.2f}"]
            for job, here, there in zip(jobs, python, node, strict=True)
        ),
    )


if __name__ == "__main__":
    main()
