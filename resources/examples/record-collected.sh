#!/usr/bin/env bash
# Has Faultline run the tests of some examples, or of those in EXAMPLES, and keeps the reports without this machine's paths.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for example in ${EXAMPLES:-bills hotel parcels timetable}; do
    rm -rf "$example/reports"
    cp -r "$example" "$scratch"
    ../../dev cli collect --project "$scratch/$example" --out "$example/reports"
    rm "$example/reports/collect.log"
    sed -i -E "s#$scratch/$example/##g; s#\(/[^)]*/([^/)]+)\)#(\1)#" "$example/reports/junit.xml"
done
