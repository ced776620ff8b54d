#!/bin/bash
# One commit gives one tarball, which holds the files as they stand.
. tests/install/common.sh

name=flagtext-$version
tarball=build/$name.tar.gz
packs() { quietly make -s -C "$1" dist; }
packs_the_same() { packs "$1" && cmp first.tar.gz "$1/$tarball"; }
listing() { TZ=UTC tar --numeric-owner --full-time -tvzf "$1"; }

# disturb TREE: gives it other times and modes and, if this user may, another owner.
disturb() {
    find "$1"/{src,include} -type f -exec touch -t 200102030405 {} + -exec chmod 700 {} +
    chmod 600 "$1/.ci/run"
    [ "$(id -u)" != 0 ] || chown -R 12:34 "$1/src"
}

small_tree tree
find tree/tests -mindepth 2 -type f ! -name '*.mk' -delete
find tree -type d -empty -delete
long=$(printf %080d 0)
mkdir "tree/src/$long"
for file in B a é '%s b' "$long/$long"; do echo "$file" >"tree/src/$file"; done
: >tree/src/empty
head -c 512 /dev/zero >tree/src/block
ln -s a tree/src/link
cp -R tree bare
git -C tree init -q
git -C tree add -f .
GIT_COMMITTER_DATE='2020-02-03 04:05:06 +0000' git -C tree -c user.name=A -c user.email=a@example.org \
    -c commit.gpgSign=false commit -q -m First
packs tree
cp "tree/$tarball" first.tar.gz

(umask 077 && git clone -q tree "another place")
disturb "another place"
(umask 077 && TZ=EAST-13 LC_ALL=C.UTF-8 GZIP=--rsyncable packs_the_same "another place")
test "$(listing first.tar.gz | awk '{ print $2, $4, $5 }' | sort -u)" = '0/0 2020-02-03 04:05:06'
test "$(od -An -tx1 -j4 -N4 first.tar.gz)" = ' 00 00 00 00' # gzip's own time
pass "a clone gives the same bytes, with root as the owner and the commit's time"

tar -xpzf first.tar.gz
diff -r --no-dereference -x .manifest -x .timestamp bare "$name"
test "$(cd "$name" && stat -c %a .ci/run Makefile src | xargs)" = '755 644 755'
disturb "$name"
packs_the_same "$name"
pass "the tarball holds each file, and packs itself again"

# Its gzip compresses in its own way.
mkdir applets && busybox --install -s applets
PATH=$scratch/applets:$PATH packs tree
cmp <(gzip -d <first.tar.gz) <(gzip -d <"tree/$tarball")
pass "BusyBox packs the same tar file"

# A file system chooses its own order, so this find stands in for another one.
mkdir backwards
printf '#!/bin/sh\n%s "$@" | tac\n' "$(command -v find)" >backwards/find && chmod +x backwards/find
packs bare
cp "bare/$tarball" first.tar.gz
disturb bare
PATH=$scratch/backwards:$PATH packs_the_same bare
pass "a bare copy gives the same bytes each time, in any order of its files"

echo changed >tree/src/a
packs tree
test "$(tar -xOzf "tree/$tarball" "$name/src/a")" = changed
pass "a change that is not committed is packed"

touch "bare/src/$long$long"
fails_with 'too long' make -C bare dist
rm tree/src/a
fails_with src/a make -C tree dist
echo broken >"another place/.git/HEAD"
fails_with 'not a git repository' make -C "another place" dist
pass "a name that is too long, a missing file and a checkout that git cannot read each stop it"
