#!/usr/bin/env bash
# Runs each fuzz target for SECONDS, one to a core. Corpora, logs and the inputs that failed stay in build-sanitize/fuzz.
# Usage: run.sh [SECONDS [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/../.."
export UBSAN_OPTIONS=print_stacktrace=1 seconds=${1:-600} work=$PWD/build-sanitize/fuzz
targets=("${@:2}")
((${#targets[@]})) || targets=(reports traces memory streams replies saved homework mcp llvm)

if [[ ! -e $work/words ]]; then
    seeds=$work/seeds
    FAULTLINE_SEEDS=$seeds ctest --test-dir build-sanitize --parallel "$(nproc)" --output-on-failure \
        -R 'tst_(readers|formats|traces|providers|searches|memfl|entries|solved|exports|mcp|llvmprofile)$'
    for example in resources/examples/*/; do
        build-sanitize/bin/faultline-cli locate --project "$example" --save "$seeds/$(basename "$example")" >/dev/null
    done
    # Each version of the stored files has the same names.
    cp --backup=numbered tests/teaching/version-1/* tests/stored/*/*.faultline tests/stored/*/project/.faultline/entries/*.md "$seeds"
    # Without the tests at hand, features come from the coverage.
    build-sanitize/bin/faultline-cli locate --project tests/stored/1/sources/a tests/stored/1/bugs/p/a --features \
        --save "$seeds/clues" >/dev/null
    tar -czf "$seeds/archive" -C resources/examples/marks .
    # shellcheck disable=SC2016
    printf '\fname\na$B#c():1\n\f1 -\n0 +\n\fname,outcome,runtime,stacktrace\nT#a,FAIL,1,E\nT#b,PASS,1,\n' >"$seeds/gzoltar"
    # Qt compares the text, out of libFuzzer's sight, so it is told the words that the parsers look for.
    grep -rohE '"[A-Za-z_:<.# -]{2,24}"' app/{reports,memory,llm,stages,teaching,cli/mcp} | sort -u >"$work/words"
fi

fuzz() {
    local status=0 length=4096
    [[ ! $1 =~ ^(reports|saved|homework|mcp|llvm)$ ]] || length=65536
    mkdir -p "$work/$1"
    FAULTLINE_FUZZ_TARGET=$1 build-sanitize/tests/faultline-fuzz -max_total_time="$seconds" -max_len=$length -timeout=20 \
        -dict="$work/words" -artifact_prefix="$work/$1-" "$work/$1" "$work/seeds" >"$work/$1.log" 2>&1 || status=1
    echo "$1: $(grep -E '^(Done|SUMMARY)|Test unit written' "$work/$1.log" || echo "see $work/$1.log")"
    return $status
}
export -f fuzz
printf 'fuzz %q\n' "${targets[@]}" | xargs -d '\n' -n 1 -P "$(nproc)" bash -c
