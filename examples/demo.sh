#!/bin/sh
# Runs the examples on the sample files. Usage: demo.sh FOLDER_OF_THE_BUILT_EXAMPLES
PATH="$(cd "$1" && pwd):$PATH" && cd "$(dirname "$0")/data" || exit 2

# show STATUS COMMAND: prints the command and its output, and stops unless it exits with STATUS.
show() {
    printf '\n$ %s\n' "$2"
    errors=$(eval "$2" 2>&1 >&3)
    status=$?
    [ -z "$errors" ] || printf '%s\n' "$errors"
    [ "$status" = "$1" ] || exit 1
} 3>&1

echo 'Two words below are misspelt on purpose, to show the errors.'
show 1 'collide-lint items.txt'
show 0 'collide-lint boxes.txt'
show 0 'mail-flags dump < notmuch.dump'
show 0 'mail-flags read < maildir.txt'
show 0 'mail-flags edit "+flagged -unread" < maildir.txt'
show 0 'mail-flags --keywords dovecot-keywords read < maildir.txt'
show 0 'mail-flags --keywords dovecot-keywords edit "+Work -\$Junk" < maildir.txt'
show 0 'mail-flags match "+flagged -trashed" < maildir.txt'
show 0 'flagcalc surfaces.txt "slick liquid" "-slime +ladder"'
show 0 'flagcalc spawnflags.txt "Not on Easy, Ambush" "+Not on Hard"'
show 0 'flagcalc --edit=replace collide solid "everything,-glass"'
show 1 'flagcalc collide "solid Glass decco"'
