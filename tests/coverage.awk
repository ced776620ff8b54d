# Reads gcov's summaries, and fails unless `least` percent of the lines ran. The last summary is the total.
/^File/ { file = $2 }
/^Lines executed/ {
    percent = substr($2, length("executed:") + 1) + 0
    printf "%7.2f%% of %4d lines  %s\n", percent, $4, file
    file = "in all"
}
END { exit !(percent >= least) }
