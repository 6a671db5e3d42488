name: CI

on:
  push:
    branches: [main]
  pull_request:
    # A solution changes nothing that these jobs test. The Submissions workflow judges it.
    paths-ignore: ["problems/*/submissions/**"]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: deno test
      - name: Judge a wrong and a right solution in each language, export and sync
        shell: bash
        run: .ci/smoke
      - name: Run an installed kata, from a path that is not ASCII
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          git clone --quiet . "$env:RUNNER_TEMP/învăț"
          Set-Location "$env:RUNNER_TEMP/învăț"
          deno task install --root "$env:RUNNER_TEMP"
          & "$env:RUNNER_TEMP/bin/kata.cmd" list

  end-to-end:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      KATA_NO_SKIP: 1
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: python -m pip install --quiet ruff==0.16.9 mypy==2.3.0
      - run: deno task check
      - run: deno task test

  problems:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    env:
      KATA_NO_SKIP: 1
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Compare with the first commit, if a push has no base that we know
        run: |
          git cat-file -e "$BASE^{commit}" ||
            echo "BASE=$(git rev-list --max-parents=0 --max-count=1 HEAD)" >> "$GITHUB_ENV"
      # The Submissions and Rejudge workflows cover the submissions.
      - run: deno task kata verify --no-submissions --changed "$BASE"
      - run: deno task mutants --changed "$BASE"
