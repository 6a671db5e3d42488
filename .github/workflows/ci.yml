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
      - run: deno task setup --strict
      - name: Format, lint and types
        run: deno task check
      - run: deno test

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
      - run: deno task setup --strict
      - run: deno task test
      # The Submissions and Rejudge workflows cover the submissions.
      - run: deno task kata verify --no-submissions
