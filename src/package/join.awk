# Joins the files named into one. A header that is included in quotes takes the place of its first #include, so that
# one must not be conditional if a later one is not. The caller brings in the public headers, and the #include
# of the one that `beside` names stays.
function join(path,    folder, line, part, status) {
    if (path in joined)
        return
    joined[path]
    folder = path
    sub("[^/]*$", "", folder)
    while ((status = getline line <path) > 0) {
        if (line ~ /^#include "/ && split(line, part, "\"") && part[2] != beside)
            join(folder part[2])
        else if (line !~ /^#include <flagtext\//)
            print line
    }
    if (status < 0) {
        print "Cannot read " path | "cat >&2"
        exit 1
    }
    close(path)
}

BEGIN {
    for (i = 1; i < ARGC; i++)
        join(ARGV[i])
}
