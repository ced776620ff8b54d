#!/bin/sh
# Writes a ustar archive to standard output. No option makes every tar write the same bytes, and BusyBox's cannot
# set an owner. Usage: tar.sh SECONDS <PATHS, with one path a line and a "/" after each folder.
# Only the paths and the files' contents count: root owns each file, and its time is SECONDS since 1970.
set -eu
export LC_ALL=C
time=$(printf %011o "$1")

zeros() { printf "%$1s" '' | tr ' ' '\000'; }

# header PATH TYPE MODE SIZE [LINK]. Not every awk can print a NUL, so this one writes a format for printf.
header() {
    format=$(awk '
    function field(text, size,    i, byte, escaped) {
        if (length(text) > size) {
            print "A name is too long for a tar file: " text | "cat >&2"
            exit 1
        }
        for (i = 1; i <= size; i++) {
            byte = i <= length(text) ? code[substr(text, i, 1)] : 0
            sum += byte
            escaped = escaped sprintf("\\%03o", byte)
        }
        return escaped
    }
    BEGIN {
        for (i = 1; i < 256; i++)
            code[sprintf("%c", i)] = i
        name = ARGV[2]
        if (length(name) > 100 && match(name, "/[^/]+/?$")) {
            folder = substr(name, 1, RSTART - 1)
            name = substr(name, RSTART + 1)
        }
        zero = "0000000"
        front = field(name, 100) field("0000" ARGV[4], 8) field(zero, 8) field(zero, 8) \
            field(sprintf("%011o", ARGV[5]), 12) field(ARGV[1], 12)
        back = field(ARGV[3], 1) field(ARGV[6], 100) field("ustar", 6) field("00", 2) field("root", 32) \
            field("root", 32) field(zero, 8) field(zero, 8) field(folder, 155) field("", 12)
        # The checksum counts its own eight bytes as spaces.
        print front field(sprintf("%07o", sum + 8 * 32), 8) back
    }' "$time" "$@")
    # shellcheck disable=SC2059
    printf "$format"
}

while IFS= read -r path; do
    if [ -L "$path" ]; then
        header "$path" 2 777 0 "$(readlink "$path")"
    elif [ -d "$path" ]; then
        header "$path" 5 755 0
    else
        size=$(wc -c <"$path")
        IFS= read -r first_line <"$path" || true
        case $first_line in '#!'*) mode=755 ;; *) mode=644 ;; esac
        header "$path" 0 $mode $((size))
        cat "$path"
        zeros $((-size & 511))
    fi
done
zeros 1024
