#!/bin/sh
# Each random enum is either refused as in doubt, or prints and parses back. name() and find() serve them all.
# Usage: [SEED=1] [ENUMS=60] random.sh OUTPUT_FOLDER LIBRARY COMPILER...
set -eu
out=$1 library=$2 enums=${ENUMS:-60}
shift 2
export LC_ALL=C

awk -v seed="${SEED:-1}" -v enums="$enums" -f tests/cpp/random.awk >"$out/random.cpp"
set -- "$@" -Itests/cpp "$out/random.cpp"
if "$@" --version | grep -q clang; then limit=-ferror-limit=0; else limit=-fmax-errors=0; fi

# The second build shows that these were all of the errors.
"$@" $limit -DREFUSED= -fsyntax-only 2>"$out/errors" || true
refused=$(sed -nE 's/.*set_for_text(<|\(\) \[with E = )n([0-9]+)::.*/\2,/p' "$out/errors" | sort -u)
count=$(echo "$refused" | wc -w)
doubts=$(grep -c 'error.*may hold flags' "$out/errors" || true)
if [ "$count" != "$doubts" ] || [ "$count" = 0 ] || [ "$count" -gt $((enums / 2)) ]; then
    echo "random: of $enums enums, $count were refused and $doubts in doubt. See $out/errors" >&2
    exit 1
fi
"$@" -DREFUSED="$(echo "$refused" | tr -d '\n')" "$library" -o "$out/random"
"$out/random"
echo "random: $enums passed, 0 failed; $count were in doubt"
