#!/usr/bin/env bash
# Tests what dependencies.sh says and does on each distribution, with stand-ins for the package managers.
set -euo pipefail
script=$(realpath "$(dirname "$0")/dependencies.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# No other program is on the PATH, so npm, cargo and the like count as missing.
for program in bash env dirname; do ln -s "$(command -v $program)" "$work"; done
stand_in() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"$work/$1" && chmod +x "$work/$1"; }
# shellcheck disable=SC2016
for program in dpkg-query rpm pacman; do stand_in $program '[[ ${!#} == $INSTALLED ]] && echo installed'; done
stand_in apt-get 'echo "RAN apt-get $*"'
stand_in sudo '"$@"'

# Usage: on OS_RELEASE GROUP...    INSTALLED is a pattern for the packages that are there.
on() {
    echo "$1" >"$work/os-release"
    said=$(PATH=$work FAULTLINE_OS_RELEASE=$work/os-release INSTALLED=${INSTALLED:-cmake} "$script" "${@:2}" 2>&1)
}
fail() { printf 'Line %s: %s in:\n%s\n' "${BASH_LINENO[1]}" "$1" "$said" >&2 && exit 1; }
says() { for text; do [[ "${said//$'\n'/ } " == *"$text"* ]] || fail "no \"$text\""; done; }
omits() { for text; do [[ "${said//$'\n'/ } " != *"$text"* ]] || fail "\"$text\""; done; }

on 'ID=debian VERSION_CODENAME=bookworm' build test
says 'RAN apt-get install' ' libqt6opengl6-dev ' ' cargo-web ' ' rust-web-gdb '
omits libkf6 ' cmake ' 'not been tried'
on 'ID=debian VERSION_CODENAME=trixie' build test
says 'RAN apt-get install' libkf6 ' cargo '
omits libqt6opengl6-dev

on 'ID=linuxmint ID_LIKE="ubuntu debian" VERSION_CODENAME=wilma UBUNTU_CODENAME=noble' build
says 'sudo apt install g++ ' ' libqt6opengl6-dev ' 'not been tried'
omits RAN libkf6

on 'ID=fedora PRETTY_NAME="Fedora Linux 42"' build test lint sanitize bench
says 'not been tried on Fedora Linux 42' 'sudo dnf install gcc-c++ ' ' qt6-qtbase-devel ' ' dejavu-sans-mono-fonts ' ' cargo '
omits RAN '-dev ' ' cmake ' ' - ' 'no package is known'
on 'ID=rocky ID_LIKE="rhel centos fedora"' build
says 'sudo dnf install'

on 'ID=manjaro ID_LIKE=arch' build test
says 'sudo pacman -S --needed gcc ' ' qt6-base ' ' rust ' 'known here: libxgboost-dev '
omits 'qt6-tools qt6-tools' ' cmake '

on 'ID=opensuse-tumbleweed ID_LIKE="opensuse suse"' build
says 'sudo zypper install gcc-c++ ' ' qt6-base-devel ' ' qt6-sql-sqlite '

INSTALLED='*' on 'ID=arch' build
omits install

for unknown in ID=alpine ''; do
    on "$unknown" build
    says equivalents ' qt6-base-dev '
    omits RAN sudo
done
