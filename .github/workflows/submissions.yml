name: Submissions

on: pull_request

permissions:
  contents: read

concurrency:
  group: submissions-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check-pr:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      AUTHOR: ${{ github.event.pull_request.user.login }}
      BASE: origin/${{ github.base_ref }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Take the tool from the base branch
        run: git switch --detach "$BASE"
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
          cache: true
          cache-hash: ${{ hashFiles('deno.json', 'shared/preloaded.ts', 'shared/authoring/loading/preloads.ts') }}
      - run: deno task setup --strict
      - name: Check the pull request
        run: >-
          deno task kata check-pr --author="$AUTHOR" --base="$BASE" --head="$GITHUB_SHA"
          --run-head --summary="$GITHUB_STEP_SUMMARY"
