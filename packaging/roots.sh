# shellcheck shell=bash
# Functions that make Debian roots and install into them, for the scripts that test the packages. They need root.

# Usage: make_bare_root RELEASE ROOT
make_bare_root() { debootstrap --variant=minbase "$1" "$2" >/dev/null; }

# Usage: inside ROOT SCRIPT [CCACHE_FOLDER]
# The mounts vanish with the command. Only what says how to reach packages passes in from this machine.
# Packages' scripts must leave the running system alone: /proc is read-only, and there is no PID namespace,
# which would hide from them that they are in a chroot.
inside() {
    local root=$1 passed
    mapfile -t passed < <(env | grep -iE '^(https?_proxy|no_proxy|npm_config_|pip_|goproxy|gosumdb|ssl_cert_|node_extra_ca_)' || true)
    # shellcheck disable=SC2016
    unshare --mount sh -ec '
        mount --bind -o ro /proc "$2/proc"
        [ -z "$1" ] || mount --mkdir --bind "$1" "$2/root/.cache/ccache"
        shift 2 && exec "$@"' sh "${3:-}" "$root" \
        chroot "$root" /usr/bin/env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/root DEBIAN_FRONTEND=noninteractive \
        "${passed[@]}" bash -euo pipefail -c "$2"
}

# Usage: prepare_for_packages ROOT
prepare_for_packages() {
    # No service starts.
    install <(printf '#!/bin/sh\nexit 101\n') "$1/usr/sbin/policy-rc.d"
    # An installer would write this, and Vite looks the name up.
    echo "127.0.0.1 localhost" >"$1/etc/hosts"
    cp -r /usr/local/share/ca-certificates "$1/usr/local/share/"
    inside "$1" 'apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates >/dev/null'
}
