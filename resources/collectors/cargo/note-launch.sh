#!/bin/sh
# Stands in for a test program or for rustdoc, and writes down how Cargo started it.
# Usage: note-launch.sh FOLDER program|rustdoc COMMAND...
notes=$1 kind=$2
shift 2
if [ "$kind" = rustdoc ]; then
    case " $* " in *" --test "*) ;; *) exec "$@" ;; esac
elif grep -q RUST_TEST_THREADS "$1"; then
    kind=harness
fi
echo >>"$notes/count"
note=$notes/$(wc -l <"$notes/count")
# The shell drops variables with a hyphen in their names, as those for a package's programs may have.
cat /proc/$$/environ >"$note.variables"
printf '%s\0' "$kind" "$PWD" "$@" >"$note.command"
