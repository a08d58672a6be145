#!/usr/bin/env bash
# Fills a folder with the licences of the Debian packages that own some files, and with a list of those packages.
# Fails if a file has no package, or a package has no licence.
# Usage: licences.sh FOLDER FILE...
set -euo pipefail
folder=$1
shift
mapfile -t files < <(realpath -- "$@")

# dpkg knows some files of /usr/lib as files of /lib. It is asked once, because each question takes long.
declare -A owner_of
while IFS= read -r line; do
    path=/${line#*: /}
    owner_of[${path#/usr}]=${line%%: /*}
done < <(LC_ALL=C dpkg-query --search "${files[@]}" "${files[@]#/usr}" 2>/dev/null | grep -v 'diversion ')

declare -A files_of
for file in "${files[@]}"; do
    owners=${owner_of[${file#/usr}]:-}
    [[ $owners ]] || { echo "No Debian package owns $file, so its licence is unknown." >&2 && exit 1; }
    for package in ${owners//,/}; do
        files_of[${package%:*}]+=" ${file##*/}"
    done
done

mkdir -p "$folder"
# The packages' files refer to these texts.
cp --recursive --dereference /usr/share/common-licenses "$folder"
cat >"$folder/PACKAGES.txt" <<'TEXT'
The files below come from the packages of the system that ../README.txt names. The only change is that libraries and
programs were given an RPATH. Each package's licence is in PACKAGE/copyright, and where that refers to
/usr/share/common-licenses, the text is in common-licenses/. The licences of the grammars that are compiled into
Faultline are in ../share/doc/faultline/copyright.

The command under each package fetches its source on that system. Debian keeps replaced versions in its snapshot archive.
TEXT
for package in $(printf '%s\n' "${!files_of[@]}" | sort); do
    licence=/usr/share/doc/$package/copyright
    [[ -s $licence ]] || { echo "The package $package has no licence in $licence." >&2 && exit 1; }
    install -D -m 644 "$licence" "$folder/$package/copyright"
    # shellcheck disable=SC2016
    dpkg-query --show --showformat '\n${Package} ${Version}\n  Source: apt-get source ${source:Package}=${source:Version}\n' "$package"
    echo "  Files:${files_of[$package]}"
done >>"$folder/PACKAGES.txt"
