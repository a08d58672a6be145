#!/bin/sh
# Adds flags for the workspace's own crates, apart from those that run as a part of the build.
# Usage: add-flags.sh FLAGS RUSTC ARGUMENT...
flags=$1
shift
case " $* " in *" --crate-name build_script_"* | *" --crate-type proc-macro "* | *" --print"* | *" -vV "*) flags= ;; esac
# shellcheck disable=SC2086
exec "$@" $flags
