"""Data files inside installed packages."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from nonesuch.core.errors import NonesuchError


def package_file(package: str, file: str) -> Path:
    """Found without importing the package: zeyrek would import all of NLTK."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise NonesuchError(f"No {package}. In nonesuch's folder, run: pip install '.[packs]'")
    return Path(spec.origin).parent / file


def package_text(package: str, file: str) -> str:
    return package_file(package, file).read_text("utf-8")


@cache
def package_module(package: str) -> ModuleType:
    package_file(package, "")  # which says how to install it
    return import_module(package)
