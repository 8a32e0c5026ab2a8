name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: docker://rhysd/actionlint:1.7.7
      - run: bash .ci/run

  commands:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash # stops at the first command that fails, which PowerShell does not
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: python -m pip install --constraint constraints.txt ".[train]"
      - run: bash "$GITHUB_WORKSPACE/tests/main-commands.sh"
        working-directory: ${{ runner.temp }}
