#!/usr/bin/env bash
# For each Debian release: in one fresh root, clones the committed project and runs the README's two commands and
# `./dev package`; in another, installs that package alone and has it find a bug. Needs root.
# Usage: test-install.sh [RELEASE...]    (bookworm, trixie)
set -euo pipefail
cd "$(dirname "$0")/.."
(($#)) || set -- bookworm trixie
packaging/dependencies.sh roots
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# Only ccache's folder outlives a root, so that a second run takes minutes.
compiled=$PWD/build/install-ccache
mkdir -p "$compiled"

# The mounts vanish with the command. Only what says how to reach packages passes in from this machine.
# Packages' scripts must leave the running system alone: /proc is read-only, and there is no PID namespace,
# which would hide from them that they are in a chroot.
inside() {
    local root=$1 passed
    mapfile -t passed < <(env | grep -iE '^(https?_proxy|no_proxy|npm_config_|pip_|goproxy|gosumdb|ssl_cert_|node_extra_ca_)' || true)
    # shellcheck disable=SC2016
    unshare --mount sh -ec '
        mount --bind -o ro /proc "$2/proc"
        mount --mkdir --bind "$1" "$2/root/.cache/ccache"
        shift 2 && exec "$@"' sh "$compiled" "$root" \
        chroot "$root" /usr/bin/env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/root DEBIAN_FRONTEND=noninteractive \
        "${passed[@]}" bash -euo pipefail -c "$2"
}

for release; do
    built=$work/$release-built
    installed=$work/$release-installed
    debootstrap --variant=minbase --include=ca-certificates "$release" "$built" >/dev/null
    # No service starts.
    install <(printf '#!/bin/sh\nexit 101\n') "$built/usr/sbin/policy-rc.d"
    # An installer would write this, and Vite looks the name up.
    echo "127.0.0.1 localhost" >"$built/etc/hosts"
    cp -r /usr/local/share/ca-certificates "$built/usr/local/share/"
    inside "$built" 'update-ca-certificates >/dev/null'
    cp -a "$built" "$installed"

    git clone --quiet --bare . "$built/faultline.git"
    inside "$built" '
        apt-get install -qq --no-install-recommends git >/dev/null
        git clone --quiet file:///faultline.git /faultline && cd /faultline
        ./dev run resources/examples/lending --screenshot /window.png
        ./dev test
        ./dev package
        packaging/check-package.sh'

    cp "$built"/faultline/build/*.deb "$installed/faultline.deb"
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
done
