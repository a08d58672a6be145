#!/usr/bin/env bash
# Builds the source view and runs its test in a Debian 13 root, where KSyntaxHighlighting exists. Needs root.
set -euo pipefail
cd "$(dirname "$0")/.."

root=${XDG_CACHE_HOME:-$HOME/.cache}/faultline-dev/debian13
if [[ ! -e $root/.ready ]]; then
    packaging/dependencies.sh roots
    rm -rf "$root"
    mkdir -p "$root"
    debootstrap --variant=minbase trixie "$root" >/dev/null
    touch "$root/.ready"
fi

rm -rf "$root/src"
mkdir "$root/src"
cp -a CMakeLists.txt packaging ui tests "$root/src"
chroot "$root" /usr/bin/env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/root bash -euc '
    /src/packaging/dependencies.sh source-view
    cmake -S /src -B /build -G Ninja -DFAULTLINE_SOURCE_VIEW_ONLY=ON -DFAULTLINE_WERROR=ON
    cmake --build /build
    ctest --test-dir /build --output-on-failure --no-tests=error'
