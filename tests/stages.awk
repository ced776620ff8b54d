# Checks that each file of src/ is in the table of stages, and calls no stage below its own.
# Usage: nm -A -P -g OBJECT... | awk -f stages.awk src/README.md -
function complain(text) { print "src/README.md: " text; failed = 1 }

FNR == NR {
    for (rest = /^\|/ ? $0 : ""; match(rest, /[a-z_]+\.c`/); rest = substr(rest, RSTART + RLENGTH))
        stage[substr(rest, RSTART, RLENGTH - 1)] = FNR
    next
}
{
    file = $1
    gsub(/.*\/|o:$/, "", file)
    files[file = file "c"]
    if ($3 == "U") calls[file, $2]; else home[$2] = file
}
END {
    for (file in files)
        if (!(file in stage)) complain("no stage has " file)
    for (call in calls)
        if (split(call, part, SUBSEP) && part[2] in home && ++checked && stage[home[part[2]]] > stage[part[1]])
            complain(part[1] " calls " part[2] " in " home[part[2]] ", which is below it")
    if (!checked) complain("no call was checked")
    exit failed
}
