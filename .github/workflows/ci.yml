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
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
          cache: true
          cache-hash: ${{ hashFiles('deno.json', 'shared/preloaded.ts', 'shared/authoring/loading/preloads.ts') }}
      - run: deno task setup --strict
      - name: Format, lint and types
        run: deno task check
      - run: deno test
      - name: Start a kata, judge a wrong and a right solution, and export
        shell: bash
        run: |
          deno task kata start frog-jump
          echo 'export const canCross = () => true;' > practice/frog-jump/solution.ts
          status=0
          deno task kata judge frog-jump --json > verdict.json || status=$?
          test "$status" = 1
          grep '"verdict":"wrong-answer"' verdict.json
          cp problems/frog-jump/solution.ts practice/frog-jump/solution.ts
          deno task kata judge frog-jump
          deno task kata export frog-jump --format leetcode > paste.js
          node --check paste.js
          deno task kata export frog-jump --format node > main.js
          node main.js < problems/frog-jump/cases/sample-1.in | diff - problems/frog-jump/cases/sample-1.out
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
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
          cache: true
          cache-hash: ${{ hashFiles('deno.json', 'shared/preloaded.ts', 'shared/authoring/loading/preloads.ts') }}
      - run: deno task setup --strict
      - run: deno task test

  problems:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
          cache: true
          cache-hash: ${{ hashFiles('deno.json', 'shared/preloaded.ts', 'shared/authoring/loading/preloads.ts') }}
      - run: deno task setup --strict
      - name: Compare with the first commit, if a push has no base that we know
        run: |
          git cat-file -e "$BASE^{commit}" ||
            echo "BASE=$(git rev-list --max-parents=0 --max-count=1 HEAD)" >> "$GITHUB_ENV"
      # The Submissions and Rejudge workflows cover the submissions.
      - run: deno task kata verify --no-submissions --changed "$BASE"
      - run: deno task mutants --changed "$BASE"
