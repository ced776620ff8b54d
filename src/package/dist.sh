#!/bin/sh
# Packs the project's own files as they stand, committed or not. One commit gives one tarball.
# Usage, from the top of the tree: dist.sh FOLDER/NAME.tar.gz
set -eu
export LC_ALL=C
unset GZIP TAR_OPTIONS
name=$(basename "$1" .tar.gz)
tree=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# git knows which files are the project's and when it last changed, and a tarball carries both. A bare copy can only
# give all it has. If git cannot read the checkout, as when another user owns it, this stops.
top='include src examples tests Makefile README.md LICENSE .ci .clang-format .clang-tidy'
tracked=
if [ -e .git ] && [ -n "$(command -v git)" ]; then tracked=$(git ls-files Makefile); fi
seconds=
# shellcheck disable=SC2086
if [ -n "$tracked" ]; then
    git -c core.quotePath=false ls-files -- $top
    if commit=$(git rev-parse -q --verify HEAD); then
        commit=$(git cat-file commit "$commit")
        seconds=$(printf '%s\n' "$commit" | awk '/^committer / && !seen++ { print $(NF - 1) }')
    fi
elif [ -f .manifest ]; then
    cat .manifest
    seconds=$(cat .timestamp)
else
    echo "Neither git nor .manifest lists the files, so all are packed." >&2
    find $top ! -type d
fi >"$scratch/files"
seconds=${seconds:-946684800} # with no commit, the start of 2000

mkdir "$scratch/$name"
manifest=$scratch/$name/.manifest
sort -u "$scratch/files" >"$manifest"
echo "$seconds" >"$scratch/$name/.timestamp"

# BusyBox's tar cannot read a list, so each line becomes an argument.
set -f
IFS='
'
# shellcheck disable=SC2046
tar -cf "$scratch/files.tar" $(cat "$manifest")
tar -xf "$scratch/files.tar" -C "$scratch/$name"
(cd "$scratch" && find "$name" -type d | sed 's|$|/|' && find "$name" ! -type d) | sort >"$scratch/paths"
(cd "$scratch" && sh "$tree/src/package/tar.sh" "$seconds" <paths >packed.tar)
gzip -9n <"$scratch/packed.tar" >"$1"
