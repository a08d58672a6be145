#!/usr/bin/env bash
# The checks behind `./dev lint`, or with the argument `format` the fixes behind `./dev format`.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=build/lint-tools
if ! cmp -s packaging/lint-requirements.txt $tools/installed; then
    /usr/bin/python3 -m venv $tools
    $tools/bin/pip install --quiet --requirement packaging/lint-requirements.txt
    cp packaging/lint-requirements.txt $tools/installed
fi

node_tools=$tools/node
if ! cmp -s packaging/lint-node/package.json $node_tools/installed; then
    install -D -t $node_tools packaging/lint-node/package.json
    npm install --prefix $node_tools --silent --ignore-scripts --no-audit --no-fund
    cp packaging/lint-node/package.json $node_tools/installed
fi

files() { git ls-files --cached --others --exclude-standard -- "$@"; }
mapfile -t cpp < <(files '*.cpp' '*.h')
mapfile -t python < <(files '*.py')
mapfile -t typed_python < <(files '*.py' ':!*/tests/*' ':!tests/*')
mapfile -t javascript < <(files '*.js' '*.cjs' '*.mjs' ':!*/dist/*')
mapfile -t shell < <(files '*.sh' dev .ci/run)

update_catalogues() {
    local update=(/usr/lib/qt6/bin/lupdate -silent -locations none -no-obsolete -I app -I ui app ui)
    # English needs a catalogue only for its plural forms.
    "${update[@]}" -pluralonly -ts "$1/faultline_en.ts"
    "${update[@]}" -ts "$1"/faultline_{de,zh_CN}.ts
}

if [[ ${1:-} == format ]]; then
    clang-format -i "${cpp[@]}"
    $tools/bin/ruff format --quiet "${python[@]}"
    gofmt -w resources/collectors/go
    update_catalogues translations
    exit
fi

clang-format --dry-run --Werror "${cpp[@]}"
shellcheck "${shell[@]}"
$tools/bin/ruff check --quiet "${python[@]}"
$tools/bin/ruff format --quiet --check "${python[@]}"
$tools/bin/mypy --strict --cache-dir build/mypy "${typed_python[@]}"
NODE_PATH=$node_tools/node_modules $node_tools/node_modules/.bin/eslint --config packaging/lint-node/eslint.config.cjs \
    --max-warnings 0 "${javascript[@]}"
$node_tools/node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2022 --module node16 \
    --typeRoots $node_tools/node_modules/@types --types node packaging/lint-node/vitest.d.ts resources/collectors/node/*
gofmt -d resources/collectors/go | (! grep .)
for helper in resources/collectors/go/*/; do go vet "$helper"*.go; done

mkdir -p build/catalogues
cp translations/*.ts build/catalogues
update_catalogues build/catalogues
$tools/bin/python packaging/catalogues.py build/catalogues/*.ts

# A folder may use only the folders before it. Some names are in both programs, so a header is looked up.
check_layers() {
    local top=$1 folder header
    shift
    for folder; do
        shift
        while read -r header; do
            if [[ -e $top/$header && " $* " == *" ${header%%/*} "* ]]; then
                echo "$top/$folder uses $header, which comes after it in the order of layers" >&2
                exit 1
            fi
        done < <(grep -rhoP '#include "\K[^"]+' "$top/$folder")
    done
}
check_layers app support platform git evidence reports source bug ranking llm memory collect experiments stages \
    investigation learning teaching evaluation workflows cli
check_layers ui theme source common session stages triage heatmap spectrum insights memory profiles import run \
    navigation exports teaching help welcome

# Usage: forbid PATTERN ALLOWED_PATHS MESSAGE
forbid() {
    if grep -rnE "$1" app ui | grep -vE "^($2)" >&2; then
        echo "$3" >&2
        exit 1
    fi
}
# The Models page tries a model with a fixed question. All else goes through the consent gate.
forbid 'make(Server|Exchange|Command)?Provider\(' 'app/llm/|app/workflows/Consent|ui/profiles/ProfileForm' \
    "These lines reach a model without providerForProject."
forbid '#include <(csignal|(sys|linux)/|(unistd|elf|signal|fcntl|malloc|sched|poll|wordexp|seccomp)\.h)|"/(proc|dev)/' \
    'app/platform/linux/' "What is particular to Linux belongs in app/platform/linux."
forbid '"\.(py|java|kt|cs|go|rs|c|cpp|h|js|ts)"' 'app/source/languages/|app/collect/runners/|app/reports/' \
    "Ask languageOf for a trait, and do not test an extension."
forbid '(runner|\bid) [!=]= "(pytest|unittest|maven|gradle|cmake|go|cargo|jest|vitest|mocha|node|custom)"' 'app/collect/runners/' \
    "Ask the Runner what it can do, and do not test its id."
forbid 'runGit\(' 'app/git/' "Ask the Repository."

$tools/bin/python packaging/tidy.py build
echo "Lint found nothing."
