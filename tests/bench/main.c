/* The benchmark; README.md has the method. Arguments pick parts by name, and none runs them all. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void wrong_result(const char *what) {
    fprintf(stderr, "bench: wrong result from %s\n", what);
    exit(EXIT_FAILURE);
}

static bool wanted(char **argv, const char *part) {
    for (char **argument = argv + 1; *argument; argument++)
        if (strcmp(*argument, part) == 0)
            return true;
    return !argv[1];
}

int main(int argc, char **argv) {
    (void)argc;
    bool races[WORKLOADS];
    for (int which = 0; which < WORKLOADS; which++)
        races[which] = wanted(argv, workload_name(which));
    report_parsing(races);
    if (wanted(argv, "one-line"))
        report_one_line();
    if (wanted(argv, "labels"))
        report_labels();
    if (wanted(argv, "read"))
        report_reading();
    if (wanted(argv, "rename"))
        report_renaming();
    if (wanted(argv, "printing"))
        report_printing();
    if (wanted(argv, "failing"))
        report_slow_paths();
    if (wanted(argv, "building"))
        report_building();
    if (wanted(argv, "limits"))
        report_limits();
    return EXIT_SUCCESS;
}
