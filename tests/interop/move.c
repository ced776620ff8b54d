/* Runs the move recipe once for dovecot.sh. Usage: move PATH ITS_KEYWORDS FOLDER ITS_KEYWORDS */
#define main recipe_main
#include "../../examples/mail/move.c" // NOLINT(bugprone-suspicious-include)
#undef main

int main(int argc, char **argv) {
    if (argc != 5)
        return 2;
    move(argv[1], argv[2], argv[3], argv[4]);
}
