name: Sheets

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where pip finds the program: a folder such as ./.tools/aberrant, or git+URL@COMMIT.
  ABERRANT_SOURCE: ""

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install aberrant
        run: pip install "${ABERRANT_SOURCE:?Set it at the top of this workflow.}"
      - name: Check every sheet
        run: aberrant validate . --rules aberrant.yaml --format github
