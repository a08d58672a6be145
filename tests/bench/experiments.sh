#!/usr/bin/env bash
# Times the recording of values beside one test's own run, and counts the mutants that fit the default budget.
# Usage: experiments.sh PROJECT COMMAND ONE    A test must fail. ONE is the command that runs only that test.
set -euo pipefail
cli=${CLI:-$(dirname "$0")/../../build/bin/faultline-cli}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/settings TIMEFORMAT="The test's own run: %1R s"

"$cli" collect --project "$1" --command "$2" --out "$scratch/reports" >/dev/null 2>&1
time env -C "$1" sh -c "$3; true" >/dev/null 2>&1
"$cli" locate "$scratch/reports" --project "$1" --values --mutants "${MUTANTS:-200}" --format json 2>/dev/null | python3 -c '
import json, sys
answer = json.load(sys.stdin)
found = answer["pinpoint"]
print(len(answer["values"]), "values in", round(found["valueSeconds"], 1), "s.", *found["notes"], *found["warnings"])'
