#!/usr/bin/env bash
# On Debian, installs the packages that a job needs and the machine lacks. On other systems, names them.
# Usage: dependencies.sh GROUP...
#        (build, test, lint, sanitize, bench, package, package-checks, archive-checks, source-view, roots)
set -euo pipefail

os_release=${FAULTLINE_OS_RELEASE:-/etc/os-release}
# shellcheck source=/dev/null
[[ -r $os_release ]] && . "$os_release"

# Debian 12 and Ubuntu 24.04 have Qt 6.4. Their derivatives name the release that they are based on.
has_oldest_qt() { [[ ${UBUNTU_CODENAME:-${DEBIAN_CODENAME:-${VERSION_CODENAME:-}}} =~ ^(bookworm|noble)$ ]]; }

packages_of() {
    case $1 in
    source-view)
        echo g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins libgl-dev libqscintilla2-qt6-dev fonts-dejavu-core
        # KSyntaxHighlighting has no Qt 6 package before Debian 13.
        has_oldest_qt || echo libkf6syntaxhighlighting-dev
        ;;
    build)
        packages_of source-view
        echo ccache mold pkgconf git ca-certificates libqt6sql6-sqlite qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools \
            qt6-l10n-tools libtree-sitter-dev libarchive-dev libxgboost-dev qtkeychain-qt6-dev libyaml-cpp-dev \
            qt6-charts-dev qt6-translations-l10n zlib1g-dev libseccomp-dev libeigen3-dev bubblewrap qt6-wayland
        # Qt Charts needs these headers, which qt6-base-dev holds from Debian 13 on.
        ! has_oldest_qt || echo libqt6opengl6-dev
        command -v npm >/dev/null || echo npm
        ;;
    test)
        echo python3-pytest python3-pytest-cov python3-pytest-xdist python3-venv libgtest-dev catch2 clang libclang-rt-dev llvm gdb
        echo python3-statsmodels
        command -v javac >/dev/null || echo default-jdk-headless
        command -v mvn >/dev/null || echo maven
        command -v go >/dev/null || echo golang-go
        # Debian 12's usual Rust cannot measure coverage. The newer one that builds its browsers can.
        local newer=
        [[ ${VERSION_CODENAME:-} != bookworm ]] || newer=-web
        command -v cargo >/dev/null || echo "cargo$newer"
        command -v rust-gdb >/dev/null || echo "rust$newer-gdb"
        ;;
    lint)
        echo clang-format clang-tidy shellcheck python3-venv
        command -v go >/dev/null || echo golang-go
        ;;
    sanitize) echo clang libclang-rt-dev llvm ;;
    bench) echo zstd ;;
    package)
        echo dpkg-dev file patchelf fonts-wqy-microhei xkb-data libsecret-1-0
        has_oldest_qt || echo qt6-svg-plugins
        ;;
    package-checks) echo lintian appstream desktop-file-utils ;;
    archive-checks) echo bubblewrap xvfb weston imagemagick tesseract-ocr openssl ;;
    roots) echo debootstrap ;;
    *) echo "Unknown group: $1" >&2 && return 2 ;;
    esac
}

# The first of ID and ID_LIKE that is known decides. `column` is the one in package-names.txt.
for family in ${ID:-} ${ID_LIKE:-} unknown; do
    case $family in
    debian | ubuntu) family=debian install="apt install" ;;
    fedora) column=1 install="dnf install" ;;
    arch) column=2 install="pacman -S --needed" ;;
    suse | opensuse*) column=3 install="zypper install" ;;
    *) continue ;;
    esac
    break
done

is_installed() {
    case $family in
    debian) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed* ]] ;;
    arch) pacman -T "$1" ;;
    *) rpm -q --whatprovides "$1" ;;
    esac
} &>/dev/null

names_here() {
    local row
    [[ $family != debian ]] || { echo "$1" && return; }
    while read -r -a row; do
        [[ ${row[0]} != "$1" ]] || { echo "${row[column]//,/ }" && return; }
    done <"$(dirname "$0")/package-names.txt"
    echo "?"
}

listed=$(for group in "$@"; do packages_of "$group"; done)
read -r -d '' -a wanted <<<"$listed" || true

if [[ $family == unknown ]]; then
    echo "Faultline does not know this system's packages. You need the equivalents of these from Debian:" >&2
    echo "  ${wanted[*]}" >&2
    exit 0
fi

missing=()
nameless=()
for package in "${wanted[@]}"; do
    # Process substitution would need /proc, which a plain chroot lacks.
    read -r -a names <<<"$(names_here "$package")"
    for name in "${names[@]}"; do
        case $name in
        -) ;;
        \?) nameless+=("$package") ;;
        *) [[ " ${missing[*]} " == *" $name "* ]] || is_installed "$name" || missing+=("$name") ;;
        esac
    done
done
((${#missing[@]})) || exit 0

# The build goes on, since the user may have these from elsewhere.
if [[ ${ID:-} != debian ]]; then
    {
        echo "Faultline has not been tried on ${PRETTY_NAME:-this system}, so nothing is installed for you. This should add what is missing:"
        echo "  sudo $install ${missing[*]}"
        ((${#nameless[@]} == 0)) || echo "You also need what Debian has in these, for which no package is known here: ${nameless[*]}"
    } >&2
    exit 0
fi

echo "Installing with apt-get: ${missing[*]}" >&2
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq >&2 || echo "Some package lists could not be updated; trying with the others." >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
