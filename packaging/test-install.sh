#!/usr/bin/env bash
# For each Debian release: in one fresh root, clones the committed project and runs the README's two commands and
# `./dev package`; in another, installs that package alone and has it find a bug. Then tests the archive that
# was built there, on that release and the later ones. Needs root.
# Usage: test-install.sh [RELEASE...]    (oldest first: bookworm, trixie)
set -Eeuo pipefail
cd "$(dirname "$0")/.."
(($#)) || set -- bookworm trixie
packaging/dependencies.sh roots
# shellcheck source=/dev/null
. packaging/roots.sh
work=$(mktemp -d)
trap 'echo "The roots are left in $work, so that the failure can be looked into." >&2' ERR

# Only ccache's folder outlives a root, so that a second run takes minutes.
compiled=$PWD/build/install-ccache
mkdir -p "$compiled"

while (($#)); do
    release=$1
    built=$work/$release-built
    installed=$work/$release-installed
    make_bare_root "$release" "$built"
    prepare_for_packages "$built"
    cp -a "$built" "$installed"

    git clone --quiet --bare . "$built/faultline.git"
    inside "$built" '
        apt-get install -qq --no-install-recommends git >/dev/null
        git clone --quiet file:///faultline.git /faultline && cd /faultline
        ./dev run resources/examples/lending --screenshot /window.png
        ./dev test
        ./dev package
        packaging/check-package.sh' "$compiled"

    cp "$built"/faultline/build/*.deb "$installed/faultline.deb"
    mkdir "$work/$release-archive"
    cp "$built"/faultline/build/faultline-*.tar.* "$work/$release-archive"
    cp -r "$built/faultline/resources/examples/lending" "$installed/project"
    rm -rf --one-file-system "$built"
    inside "$installed" '
        apt-get install -qq --no-install-recommends /faultline.deb >/dev/null
        faultline-cli locate --project /project --top 2 | grep fine_for
        faultline /project --screenshot /window.png
        test -s /root/.local/share/faultline/investigations.sqlite'
    mkdir -p build
    cp "$installed/window.png" "build/installed-on-$release.png"
    echo "$release: the README's commands and the package work. See build/installed-on-$release.png."

    FAULTLINE_ROOTS=${FAULTLINE_ROOTS:-$work/roots} packaging/test-archive.sh "$work/$release-archive"/* "$@"
    shift
done
rm -rf --one-file-system "$work"
