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
      - uses: ./.github/actions/setup
      # It fails, and runs nothing, if this runner cannot confine the submission's language.
      - name: Check the pull request
        run: >-
          deno task kata check-pr --author="$AUTHOR" --base="$BASE" --head="$GITHUB_SHA"
          --run-head --summary="$GITHUB_STEP_SUMMARY"
