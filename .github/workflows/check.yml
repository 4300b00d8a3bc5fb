name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements-dev.txt
      # pip's default torch on Linux is a CUDA build of several GB. `make` keeps the one it finds.
      - name: Install the CPU build of torch
        run: |
          python -m venv .venv
          .venv/bin/pip install torch --constraint requirements-dev.txt --no-deps \
            --index-url https://download.pytorch.org/whl/cpu
      - name: make check
        run: .ci/run
      - name: Upload the report
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: reports/
