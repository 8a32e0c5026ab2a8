"""Following the scripts' imports, so that a page downloads what it needs, and all at once."""

import posixpath
import re
from collections.abc import Mapping

RELATIVE_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
LIBRARY_IMPORT = re.compile(r'^import \{([^}]+)\} from "([./]+)(js/\w+\.js)";', re.MULTILINE)
RE_EXPORT = re.compile(r'^export \{([^}]+)\} from "\./([^"]+)";', re.MULTILINE)


def without_detours(script: str, library: Mapping[str, bytes]) -> str:
    """Point each import from one of the library's doors at the module that defines the name.

    A browser fetches all that a door re-exports, which for one constant is the whole library.
    """

    def direct(statement: re.Match[str]) -> str:
        names, up, door = statement.groups()
        homes = {
            name: f"js/{module}"
            for passed_on, module in RE_EXPORT.findall(library[door].decode())
            for name in _listed(passed_on)
        }
        return "\n".join(
            f'import {{ {name} }} from "{up}{homes.get(name, door)}";' for name in _listed(names)
        )

    return LIBRARY_IMPORT.sub(direct, script)


def _listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def modules_behind(entry: str, code: Mapping[str, bytes]) -> list[str]:
    """A module and all that it imports, for a page to ask for at once and not level by level."""
    found = [entry]
    for module in found:
        for target in RELATIVE_IMPORT.findall(code[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return found
