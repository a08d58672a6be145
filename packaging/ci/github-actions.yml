# Copy to .github/workflows/faultline.yml. The variable FAULTLINE_ARCHIVE is the address of Faultline's archive.
name: Faultline
on: [pull_request]
defaults:
  run:
    shell: bash
env:
  FAULTLINE_ARCHIVE: ${{ vars.FAULTLINE_ARCHIVE }}

jobs:
  collect:
    runs-on: ubuntu-latest
    container: python:3.12-bookworm # or another image with glibc 2.36 or later, curl and git
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - name: Unpack Faultline
        run: |
          mkdir "$RUNNER_TEMP/faultline"
          curl -fsSL "$FAULTLINE_ARCHIVE" | tar -xz --strip-components=1 -C "$RUNNER_TEMP/faultline"
          echo "$RUNNER_TEMP/faultline/bin" >>"$GITHUB_PATH"
      - run: pip install -e . pytest # whatever your tests need
      - run: faultline-cli collect --shard ${{ matrix.shard }}/4 --out reports
      - uses: actions/upload-artifact@v4
        with:
          name: reports-${{ matrix.shard }}
          path: reports

  locate:
    needs: collect
    runs-on: ubuntu-latest
    container: python:3.12-bookworm
    permissions:
      actions: read # a private repository needs it to upload SARIF
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # Pinpoint searches the history
      - name: Unpack Faultline
        run: |
          mkdir "$RUNNER_TEMP/faultline"
          curl -fsSL "$FAULTLINE_ARCHIVE" | tar -xz --strip-components=1 -C "$RUNNER_TEMP/faultline"
          echo "$RUNNER_TEMP/faultline/bin" >>"$GITHUB_PATH"
      - run: pip install -e . pytest # Pinpoint runs the tests
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/download-artifact@v4
        with:
          pattern: reports-*
          merge-multiple: true
          path: reports
      # A pull request shows only the alerts inside its diff, so the job's summary has the proven cause and the whole ranking.
      - run: |
          faultline-cli locate reports --pinpoint --format markdown --save failure.faultline >>"$GITHUB_STEP_SUMMARY"
          [ -e failure.faultline ] && from=failure.faultline || from=reports
          faultline-cli locate "$from" --format sarif >faultline.sarif
      - uses: actions/upload-artifact@v4
        with:
          name: investigation
          path: failure.faultline
          if-no-files-found: ignore
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: faultline.sarif
