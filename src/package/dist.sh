#!/bin/sh
# Packs the project's own files. Usage, from the top of the tree: dist.sh FOLDER/NAME.tar.gz
set -eu
name=$(basename "$1" .tar.gz)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/$name"
manifest=$scratch/$name/.manifest

# git knows which files are the project's, and a tarball carries that list. A bare copy can only give all it has.
top='include src examples tests Makefile README.md LICENSE .ci .clang-format .clang-tidy'
# shellcheck disable=SC2086
if [ -e .git ] && git ls-files --error-unmatch Makefile >/dev/null 2>&1; then
    git -c core.quotePath=false ls-files -- $top
elif [ -f .manifest ]; then
    cat .manifest
else
    echo "Neither git nor .manifest lists the files, so all are packed." >&2
    find $top ! -type d
fi >"$manifest"

# BusyBox's tar cannot read a list, so each line becomes an argument.
set -f
IFS='
'
# shellcheck disable=SC2046
tar -cf "$scratch/files.tar" $(cat "$manifest")
tar -xf "$scratch/files.tar" -C "$scratch/$name"
tar -czf "$1" -C "$scratch" "$name"
