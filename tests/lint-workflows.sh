#!/bin/sh
# Runs actionlint from PATH or from conda-forge. On GitHub, test.yml runs its makers' image.
set -eu
PATH="$PATH:.cache/actionlint/bin"

if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --quiet --yes --prefix "$PWD/.cache/actionlint" --channel conda-forge actionlint
fi
if command -v actionlint >/dev/null; then
  actionlint
else
  echo "Neither actionlint nor micromamba is on PATH, so the workflows were not checked."
fi
