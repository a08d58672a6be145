#!/usr/bin/env bash
# Checks the .deb that `./dev package` left, and that the programs work from any other prefix.
set -euo pipefail
cd "$(dirname "$0")/.."
packaging/dependencies.sh package-checks
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT

lintian --allow-root --fail-on error,warning build/faultline_*.deb
cmake --install build --prefix "$prefix" >/dev/null
appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
desktop-file-validate "$prefix"/share/applications/*.desktop
"$prefix/bin/faultline-cli" locate --project resources/examples/lending --top 2 | grep fine_for
