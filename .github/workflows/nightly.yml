name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  nightly:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v7
      # The last one listed is the default. `make floors` needs the other.
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.10
            3.11
      # pip's default torch on Linux is a CUDA build of several GB. `make` keeps the one it finds.
      - name: Install the CPU build of torch
        run: |
          python -m venv .venv
          .venv/bin/pip install torch --constraint requirements-dev.txt --no-deps \
            --index-url https://download.pytorch.org/whl/cpu
      - name: make nightly
        run: make nightly
      - name: Upload the reports
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: nightly
          path: reports/
