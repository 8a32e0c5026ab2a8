"""The package as a stranger gets it: a wheel built from a git URL, run outside the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from nonesuch import load

ROOT = Path(__file__).parents[2]
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None; from nonesuch.cli.app import main; main()"


def run(*command, cwd, check=True):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return done


def test_the_installed_package_is_whole_and_builds_a_site_and_invents_without_torch(
    tmp_path, monkeypatch
):
    repository = tmp_path / "repository"
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    files = [Path(line) for line in listed.splitlines() if (ROOT / line).exists()]
    for file in files:
        (repository / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / file, repository / file, follow_symlinks=False)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.org"
    for step in (["init"], ["add", "--all"], ["commit", "--message", "all"]):
        run(*git, *step, cwd=repository)
    as_on_windows = "'core.autocrlf=true' 'core.symlinks=false'"
    monkeypatch.setenv("GIT_CONFIG_PARAMETERS", as_on_windows)
    pip, offline = (sys.executable, "-m", "pip"), ("--no-deps", "--no-index")
    run(*pip, "wheel", *offline, "--no-build-isolation", f"git+{repository.as_uri()}", cwd=tmp_path)

    # The new environment borrows the dependencies, but not the editable install.
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    run(*pip, "install", *offline, "--target", packages, *tmp_path.glob("*.whl"), cwd=tmp_path)
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    for file in files:
        if file.parts[0] in ("train", "export", "site_src", "packs", "nonesuch"):
            assert (packages / "nonesuch" / str(file).removeprefix("nonesuch/")).exists(), file
    run(python, "-c", WITHOUT_TORCH, "site", cwd=tmp_path)
    assert (tmp_path / "site_dist/quiz.html").exists()
    sampled = run(python, "-c", WITHOUT_TORCH, "sample", "germany", "--seed", 1, cwd=tmp_path)
    assert sampled.stdout.splitlines() == load("germany").names(20, seed=1)
    (tmp_path / "list.txt").write_text("Aach\nUlm\n")
    assert "Ulm" in run(python, "-c", WITHOUT_TORCH, "names", "list.txt", cwd=tmp_path).stdout
    refusal = run(python, "-c", WITHOUT_TORCH, "eval", "germany", cwd=tmp_path, check=False)
    assert "pip install '.[train]'" in refusal.stderr


def test_nobody_is_sent_to_a_registry_for_our_unregistered_name():
    command = r"(pip3? install|npx|uvx|pipx (install|run)|npm (i|install|exec))"
    pattern = command + r"""( +-[-a-zA-Z]+)* +['"]?nonesuch"""
    found = run("git", "grep", "-nIE", pattern, cwd=ROOT, check=False)
    assert found.returncode == 1, found.stdout + found.stderr


@pytest.mark.parametrize("status", [0, 1], ids=["to be had", "out of reach"])
def test_make_tries_the_cpu_build_of_torch_first(tmp_path, status):
    for file in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / file, tmp_path)
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\necho "$*" >>calls\ncase "$*" in *torch) exit {status};; esac\n')
    python.chmod(0o755)
    unset = "env", "-u", "MAKEFLAGS", "-u", "TORCH_INDEX"
    said = run(*unset, "make", "--silent", ".venv/.dev", cwd=tmp_path).stdout
    torch, rest = (tmp_path / "calls").read_text().splitlines()
    assert re.search("whl/cpu --retries 0 .* torch$", torch) and rest.endswith(".[dev]")
    assert "--quiet" not in torch + rest
    assert ("3 GB" in said) == bool(status)
