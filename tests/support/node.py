"""The JavaScript side, for tests that are written in Python."""

import json
import subprocess
import weakref
from pathlib import Path

ROOT = Path(__file__).parents[2]
PRELUDE = """
    import { readFileSync } from "node:fs";
    const answer = (value) => console.log(JSON.stringify(value));
"""


def node(code, given=None):
    """Run a module from the project's root. It reads `given`, and returns through `answer()`."""
    code = f'{PRELUDE} const given = JSON.parse(readFileSync(0, "utf8")); {code}'
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", code],
        input=json.dumps(given),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Checks:
    """The library's checks, on whichever of their files a folder holds."""

    SERVER = """
        import { existsSync } from "node:fs";
        import { createInterface } from "node:readline";
        import { CHECK_FILES, createChecks } from "./js/checks/checks.js";
        const path = (name) => `${process.argv[1]}/${name}`;
        const there = CHECK_FILES.filter((name) => existsSync(path(name)));
        const files = there.map((name) => [name, readFileSync(path(name))]);
        const checks = createChecks(Object.fromEntries(files));
        for await (const line of createInterface(process.stdin)) {
          const [method, ...values] = JSON.parse(line);
          answer(checks[method](...values));
        }
    """

    def __init__(self, pack):
        code, folder = PRELUDE + self.SERVER, pack.folder.resolve()
        command = ["node", "--input-type=module", "--eval", code, folder]
        pipe = subprocess.PIPE
        self.server = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT)
        weakref.finalize(self, self.server.communicate)

    def ask(self, *question):
        print(json.dumps(question), file=self.server.stdin, flush=True)
        return json.loads(self.server.stdout.readline())

    def is_known(self, name):
        return self.ask("isKnown", name)

    def may_be_real(self, name):
        return self.ask("mayBeReal", name)

    def is_blocked(self, name, *more):
        return self.ask("isBlocked", name, *more)
