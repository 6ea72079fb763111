# This workflow passes actionlint, but has not yet run on GitHub.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: make lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install the system libraries that Qt needs
        if: runner.os == 'Linux'
        run: sh tools/system_libraries.sh python
      - name: Install the studio
        run: python -m pip install --constraint constraints.txt --editable ".[test]"
      - name: Run the tests
        run: python -m pytest --numprocesses=auto --dist=worksteal
      - name: Try a plain install
        run: python -m tools.try_install
