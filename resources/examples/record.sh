#!/usr/bin/env bash
# Runs a Python example's tests, and keeps the reports that pytest and coverage.py write.
# Usage: record.sh [OUTPUT_FOLDER]    PYTHON names an interpreter that has pytest-cov, and EXAMPLE another example than lending.
set -euo pipefail
example=$(cd "$(dirname "$0")/${EXAMPLE:-lending}" && pwd)
out=$(realpath -m "${1:-$example/reports}")
mkdir -p "$out"
cd "$example"

# The example has a bug, so pytest's status 1 is the expected one.
# The output path stays off the command line, which coverage.py records.
export PYTHONDONTWRITEBYTECODE=1 COVERAGE_CORE=ctrace COVERAGE_FILE=$out/tests.coverage PYTEST_ADDOPTS="'--junitxml=$out/junit.xml'"
"${PYTHON:-/usr/bin/python3}" -m pytest -q -p no:cacheprovider --cov --cov-context=test --cov-report= || [[ $? == 1 ]]
sed -i 's/ hostname="[^"]*"//' "$out/junit.xml"
