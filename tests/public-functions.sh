#!/bin/sh
# Lists the functions that the public headers declare, whether or not they are marked for export.
# An inline one is no part of the library.
printf '#include "%s"\n' include/flagtext/*.h | cc -E -P -Iinclude -x c - | grep -v '^static ' |
    grep -oE '\bflagtext_[a-z0-9_]+\(' | tr -d '(' | LC_ALL=C sort -u
