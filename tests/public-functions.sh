#!/bin/sh
# Lists the functions that the public headers declare, whether or not they are marked for export.
printf '#include "%s"\n' include/flagtext/*.h | cc -E -P -Iinclude -x c - |
    grep -oE '\bflagtext_[a-z0-9_]+\(' | tr -d '(' | LC_ALL=C sort -u
