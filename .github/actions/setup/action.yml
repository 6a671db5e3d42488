name: Set up
description: Deno, the project's packages, and the toolchains of Python, C++ and Java.

runs:
  using: composite
  steps:
    - uses: denoland/setup-deno@v2
      with:
        deno-version: 2.9.6
        cache: true
        cache-hash: ${{ hashFiles('deno.json', 'shared/preloaded.ts', 'shared/authoring/loading/preloads.ts') }}
    - uses: actions/setup-python@v5
      with:
        python-version: "3.12"
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 21
    # The runners of Linux and macOS have g++ already. LeetCode has this package too.
    - run: python -m pip install --quiet sortedcontainers==2.4.0
      shell: bash
    - run: deno task setup --strict
      shell: bash
