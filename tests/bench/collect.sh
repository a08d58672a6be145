#!/usr/bin/env bash
# Times `collect` and `locate --features` beside a run of the same tests with ordinary coverage:
# the median of three, after a warm-up. Features are recorded in the same tests only if at most 200 pass.
# Usage: collect.sh PROJECT 'ORDINARY COMMAND' [OPTION OF COLLECT...]
set -euo pipefail
cli=${FAULTLINE_CLI:-$(realpath "$(dirname "$0")/../../build/bin/faultline-cli")}
cd "$1"
ordinary=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

record() {
    local name=$1 start
    shift
    start=$(date +%s%N)
    "$@" >"$scratch/log" 2>&1 || [[ $name == ordinary ]] || { cat "$scratch/log" && exit 1; }
    echo $((($(date +%s%N) - start) / 1000000)) >>"$scratch/$name"
}
median() { tail -n 3 "$scratch/$1" | sort -n | sed -n 2p; }

for _ in 1 2 3 4; do
    record ordinary sh -c "$ordinary"
    record collect "$cli" collect --out "$scratch/out" "$@"
    cp "$scratch/log" "$scratch/collected"
    record features "$cli" locate --features "$scratch/out" "$@"
done
cat "$scratch/collected"
grep -E '^(Warning|Features):' "$scratch/log" || true
echo "Ordinary coverage: $(median ordinary) ms. Collecting: $(median collect) ms, or $((100 * $(median collect) / $(median ordinary)))% of that."
echo "Ranking with features: $(median features) ms, or $((100 * $(median features) / $(median ordinary)))% of that."
