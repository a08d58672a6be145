#!/usr/bin/env bash
# Tests a relocatable archive in two roots of each Debian release: a bare one, and one that is furnished like a
# desktop, with its own Qt, fonts and graphics drivers. Needs root. Pictures of the window go to build/archive-pictures.
# Usage: test-archive.sh ARCHIVE [RELEASE...]    (bookworm, trixie)
# If FAULTLINE_ROOTS names a folder, the roots are kept there for the next run.
set -euo pipefail
archive=$(realpath -e "$1")
shift
cd "$(dirname "$0")/.."
(($#)) || set -- bookworm trixie
packaging/dependencies.sh roots archive-checks
# shellcheck source=/dev/null
. packaging/roots.sh

work=$(mktemp -d)
# shellcheck disable=SC2046
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf --one-file-system "$work"' EXIT
roots=${FAULTLINE_ROOTS:-$work/roots}
pictures=$PWD/build/archive-pictures
home=$work/home
unpacked="/opt/my programs"
top=$unpacked/$(basename "${archive%.tar.*}")
mkdir -p "$roots" "$pictures" "$work"/{runtime,certificates}

fail() { echo "${root##*/}: $*" >&2 && exit 1; }
has() { grep -qE -- "$1" "$2" || fail "no \"$1\" in:"$'\n'"$(cat "$2")"; }
lacks() { ! grep -E -- "$1" "$2" >&2 || fail "$3"; }
wait_until() {
    local end=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < end)) || return 1
        sleep 1
    done
}

servers_listen() { [[ -s $work/display && -S $work/runtime/wayland-test ]] && grep -qs ^ACCEPT "$work/tls.log"; }

start_servers() {
    Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>"$work/display" 2>"$work/x11.log" &
    # --debug lets weston-screenshooter work.
    XDG_RUNTIME_DIR=$work/runtime weston --backend=headless-backend.so --use-pixman --no-config --debug --idle-time=0 \
        --width=1600 --height=1000 --socket=wayland-test &>"$work/wayland.log" &
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
        -keyout "$work/key.pem" -out "$work/certificates/test.pem" 2>/dev/null
    openssl rehash "$work/certificates"
    # It prints what it is sent, for as long as its input stays open.
    mkfifo "$work/silence"
    openssl s_server -accept 127.0.0.1:0 -key "$work/key.pem" -cert "$work/certificates/test.pem" \
        <>"$work/silence" &>"$work/tls.log" &

    wait_until servers_listen || { cat "$work"/*.log >&2 && exit 1; }
    display=:$(<"$work/display")
    endpoint=https://$(sed -n 's/^ACCEPT //p' "$work/tls.log")/v1
    chmod 777 "$work/runtime/wayland-test"
}

# Runs a script in $root as an ordinary user, with the variables in $variables and the mounts in $mounts.
# A chroot would forbid the namespaces that Faultline's sandbox needs.
as_user() {
    bwrap --die-with-parent --bind "$root" / --bind /proc /proc --dev /dev --perms 1777 --tmpfs /tmp \
        --bind "$home" /home --chdir /home --ro-bind "$work/unpacked" "$unpacked" \
        --ro-bind "/tmp/.X11-unix/X${display#:}" "/tmp/.X11-unix/X${display#:}" --chmod 1777 /tmp/.X11-unix \
        --ro-bind "$work/runtime/wayland-test" /home/runtime/wayland-test "${mounts[@]}" \
        setpriv --reuid=nobody --regid=nogroup --clear-groups \
        env -i HOME=/home PATH=/home/bin:/usr/bin LANG=C.UTF-8 XDG_RUNTIME_DIR=/home/runtime "${variables[@]}" \
        bash -euo pipefail -c "$1" bash "$top"
}

# The root's own tar unpacks it, as the user. From then on it is read-only, and is reached through links on the PATH.
unpack() {
    rm -rf "$home" "$work/unpacked"
    install -d -m 700 "$home" "$home/runtime"
    mkdir "$home/bin" "$work/unpacked"
    cp -r resources/examples/lending "$home"
    chown -R nobody:nogroup "$home" "$work/unpacked"
    local mounts=(--bind "$work/unpacked" "$unpacked")
    as_user "tar -xz -C '$unpacked' && ln -s '$top'/bin/faultline{,-cli} bin" <"$archive"
    [[ $(ls -A "$work/unpacked") == "${top##*/}" ]] || fail "the archive does not hold one folder of its own name"
}

# Reads paths of libraries, and keeps those that belong neither to the archive nor to glibc.
foreign_libraries() {
    grep -vF "$top/" | grep -vE '/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv)\.so\.[0-9]+)$' || true
}

check_libraries() {
    # shellcheck disable=SC2016
    as_user 'ldd "$1"/bin/faultline* "$1"/libexec/*/* "$1"/lib/* "$1"/plugins/*/*' >"$work/said"
    lacks 'not found' "$work/said" "a library is unresolved"
    sed -n 's/.* => \(.*\) (0x.*/\1/p' "$work/said" | foreign_libraries >"$work/foreign"
    lacks . "$work/foreign" "these libraries come from the system"
}

check_command_line() {
    # A bare root has no git of its own with which to read this file.
    as_user 'echo "*.tmp" >lending/.gitignore; faultline-cli locate --project lending --top 2' &>"$work/said" || fail "$(cat "$work/said")"
    has fine_for "$work/said"
    # This word is from Qt's own catalogue.
    as_user 'LANGUAGE=de LANG=de_DE.UTF-8 faultline --help' >"$work/said"
    has '^Aufruf:' "$work/said"
}

check_tls() {
    local ask="faultline-cli locate --project lending --engine direct --provider openai --endpoint $endpoint"
    ask+=" --model ${root##*/} --timeout 2"
    as_user "$ask" &>"$work/said" || true
    has certificate "$work/said"
    local mounts=(--perms 755 --dir /etc/ssl --ro-bind "$work/certificates" /etc/ssl/certs)
    as_user "$ask" &>"$work/said" || true
    has "\"model\":\"${root##*/}\"" "$work/tls.log"
}

# Usage: hands_on_unchanged COMMAND [VARIABLE...]
hands_on_unchanged() {
    local variables=("${variables[@]}" "${@:2}") ignored='^(GIT_|_=|SHLVL=)'
    rm -f "$home/handed-on"
    as_user "env >given; $1" &>/dev/null || true
    diff <(grep -vE "$ignored" "$home/given" | sort) <(grep -vE "$ignored" "$home/handed-on" | sort) >&2 ||
        fail "$* changes the variables of the programs that it starts"
}

# Both programs start git, so a stand-in for it can tell which variables they hand on.
check_variables() {
    printf '#!/bin/sh\nenv >/home/handed-on\nexit 128\n' | install /dev/stdin "$home/bin/git"
    mkdir "$home/lending/.git"
    local window='faultline lending --screenshot window.png'
    hands_on_unchanged 'faultline-cli locate --project lending'
    hands_on_unchanged "$window"
    hands_on_unchanged "$window" "DISPLAY=$display"
    hands_on_unchanged "$window" WAYLAND_DISPLAY=wayland-test
    rm -r "$home/bin/git" "$home/lending/.git"
}

photograph_x11() { import -display "$display" -window root "$1"; }
photograph_wayland() {
    XDG_RUNTIME_DIR=$work/runtime WAYLAND_DISPLAY=wayland-test env -C "$work" weston-screenshooter
    mv "$work"/wayland-screenshot*.png "$1"
}
shows_suspect() {
    convert "$1" -colorspace Gray -resize 200% pgm:- | OMP_THREAD_LIMIT=1 tesseract - - --psm 11 2>/dev/null | grep 'fine.for' >/dev/null
}
screen_shows_suspect() { "photograph_$1" "$2" && shows_suspect "$2"; }

check_offscreen() {
    rm -rf "$home/.local"
    as_user 'faultline lending --screenshot window.png' 2>"$work/said" || fail "$(cat "$work/said")"
    cp "$home/window.png" "$pictures/${root##*/}-offscreen.png"
    shows_suspect "$home/window.png" || fail "the suspect cannot be read in the picture"
    [[ -s $home/.local/share/faultline/investigations.sqlite ]] || fail "SQLite saved nothing"
}

# The picture is the display server's, so the window has really reached it.
# Usage: check_window SERVER VARIABLE FONT_FOLDER
check_window() {
    as_user "echo \$\$ >pid; $2 exec faultline lending" 2>"$work/said" &
    local job=$! pid
    wait_until screen_shows_suspect "$1" "$pictures/${root##*/}-$1.png" ||
        fail "the suspect cannot be read under $1:"$'\n'"$(cat "$work/said")"
    pid=$(<"$home/pid")
    grep -o ' /.*' "/proc/$pid/maps" | cut -c 2- | sort -u >"$work/mapped"
    kill "$pid"
    wait "$job" || true
    lacks . "$work/said" "the window complains under $1"

    grep -E '\.so(\.|$)' "$work/mapped" | foreign_libraries >"$work/foreign"
    lacks . "$work/foreign" "under $1, these libraries come from the system"
    has "/imageformats/libqsvg" "$work/mapped"
    has "^$3/.*DejaVuSansMono" "$work/mapped"
}

check_both_programs() {
    unpack
    check_libraries
    check_command_line
    check_tls
    check_variables
    check_offscreen
    check_window x11 "DISPLAY=$display" "$1"
    check_window wayland WAYLAND_DISPLAY=wayland-test "$1"
    # Weston leaves the title bar to the window, as GNOME does.
    has /wayland-decoration-client/ "$work/mapped"
}

# It takes the helpers for pytest and, as the root has none, the archive's bubblewrap.
check_pinpoint() {
    # shellcheck disable=SC2016
    as_user '
        mkdir shop && cd shop && git init --quiet
        commit() { git add . && git -c user.name=Test -c user.email=test@example.org commit --quiet -m "$1"; }
        printf "def fee(days):\n    return days * 2\n" >fees.py
        printf "from fees import fee\n\ndef test_fee():\n    assert fee(3) == 6\n" >test_fees.py
        commit "Charge a fee"
        sed -i "s/\* 2/+ 2/" fees.py
        commit "Break the fee"
        QT_LOGGING_RULES="faultline.sandbox.debug=true" faultline-cli locate --run --no-fetch --pinpoint' &>"$work/said" ||
        fail "$(cat "$work/said")"
    has 'Proven.*Break the fee' "$work/said"
    has 'bubblewrap with' "$work/said"
}

# Usage: furnish BARE_ROOT ROOT
furnish() {
    cp -a "$1" "$2"
    prepare_for_packages "$2"
    inside "$2" 'apt-get install -qq --no-install-recommends git python3-pytest python3-coverage \
        fonts-dejavu-core qt6-qpa-plugins libqt6sql6-sqlite libglx-mesa0 libegl-mesa0 >/dev/null'
}

# Usage: use_root NAME COMMAND...    The command makes the root at one more argument, unless an earlier run has.
use_root() {
    root=$roots/$1
    [[ -e $root ]] || { rm -rf --one-file-system "$root.new"; "${@:2}" "$root.new"; mv "$root.new" "$root"; }
}

start_servers
mounts=()
for release; do
    use_root "$release" make_bare_root "$release"
    variables=()
    check_both_programs "$top/share/faultline/fonts"
    echo "$release: the archive works in a bare root."

    use_root "$release-furnished" furnish "$root"
    system=/usr/lib/$(uname -m)-linux-gnu
    variables=("LD_LIBRARY_PATH=$system" "QT_PLUGIN_PATH=$system/qt6/plugins" "QT_QPA_PLATFORM_PLUGIN_PATH=$system/qt6/plugins/platforms")
    check_both_programs /usr/share/fonts
    check_pinpoint
    echo "$release: the archive works beside the system's Qt, fonts and drivers."
done
echo "The pictures are in $pictures."
