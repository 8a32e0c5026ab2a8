"""The package as a stranger gets it: a wheel built from a git URL, run outside the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from nonesuch import load

ROOT = Path(__file__).parents[2]
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None; from nonesuch.cli.app import main; main()"


def run(*command, cwd, check=True):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return done


def test_the_installed_package_is_whole_and_builds_a_site_and_invents_without_torch(tmp_path):
    repository = tmp_path / "repository"
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    files = [Path(line) for line in listed.splitlines() if (ROOT / line).exists()]
    for file in files:
        (repository / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / file, repository / file, follow_symlinks=False)
    git = "git", "-c", "user.name=test", "-c", "user.email=test@example.org"
    for step in (["init"], ["add", "--all"], ["commit", "--message", "all"]):
        run(*git, *step, cwd=repository)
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
    refusal = run(python, "-c", WITHOUT_TORCH, "eval", "germany", cwd=tmp_path, check=False)
    assert "pip install '.[train]'" in refusal.stderr
