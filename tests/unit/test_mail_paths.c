/* Every maildir function against the model, on the paths where reading several bytes at a time goes wrong. */
#include "model_maildir.h"
#include "random.h"
#include "rules_mail.h"
#include "support.h"

static uint64_t sparse_bits(void) {
    static const uint64_t ranges[] = {0, 63, 63, UINT32_MAX, UINT64_MAX};
    uint64_t range = ranges[below(COUNT(ranges))];
    return below(4) ? random_bits() & range : UINT64_C(1) << below(64);
}

/* The path lies at any alignment, between bytes that would change the answer if they were taken for its own. */
static void check_path(const char *text) {
    static const char *const before[] = {":2,", ",:2", "2,:", "ew/n", "w/ne", "/new", "new/", "\\", "A"};
    static const char *const delimiters[] = {NULL, NULL, NULL, ":", ";!", "", "\xba", "2,", "S/-"};
    char room[400];
    char *path = room + 16 + below(16);
    const char *junk = before[below(COUNT(before))];
    for (size_t i = 1; i <= 16; i++)
        *(path - i) = junk[strlen(junk) - 1 - (i - 1) % strlen(junk)];
    size_t size = strlen(text) + 1;
    memcpy(path, text, size);
    memcpy(path + size, "/new/:2,T\\;2,az", 16);

    flagtext_edit edit = {.set = sparse_bits()};
    edit.clear = sparse_bits();
    const char *chosen = delimiters[below(COUNT(delimiters))];
    const char *fault = maildir_fault(path, edit, chosen);
    fault = fault ? fault : parts_fault(path, chosen, sparse_bits());
    EXPECT(!fault, "\"%s\": %s", path, fault);
}

/* Puts `head` before every string of up to `longest` of the bytes. */
static void check_endings(const char *head, const char *bytes, size_t longest) {
    char path[64];
    size_t start = (size_t)snprintf(path, sizeof path, "%s", head);
    for (size_t number = 0;; number++) {
        size_t end = start;
        for (size_t rest = number; rest; rest = (rest - 1) / strlen(bytes))
            path[end++] = bytes[(rest - 1) % strlen(bytes)];
        if (end - start > longest)
            return;
        path[end] = '\0';
        check_path(path);
    }
}

START_TEST(every_short_path_and_ending) {
    seed_random(1);
    check_endings("", ":2,S/\\", 5);
    check_endings("", "new/", 6);
    check_endings("new", "/\\1.", 5);
    check_endings("cur", "/\\.", 7);
    check_endings("cur/1:2,", "SFJ0a", 4);
    check_endings("cur/1", "%3a2,\xba", 5);
    check_endings("cur/1", "_:12,=a", 4);
    check_endings("cur/1:2,", "Sab,_", 4);
    check_endings("new/17.host", ":2,S/", 5);
    check_endings("cur/17.host:2,", ";2,Fa", 5);
}
END_TEST

/* One wrong byte anywhere, in names that end before, at and after 8 and 16 bytes from their info. */
static const char *const any_byte_rows[] = {
    ":2,S",      "./1:2,S",     "cur/1_2,S",      "././1:2,S",           "cur/.//./1:2,SF",
    "cur\\.\\1", "cur/1%3A2,S", "cur/1:1,x",      "cur/1:2,_x",          "a/cur\\1\\072",
    "new/1",     "new/1:2,",    "m\\new\\1;2,FS", "/cur/17,U=4:2,FRSaz", "new/17!2,DFPRSTabcdefgz",
};

START_TEST(any_byte) {
    seed_random(2);
    for (size_t at = 0; at <= strlen(any_byte_rows[_i]); at++) {
        for (int byte = 1; byte < 256; byte++) {
            char path[32] = "";
            append(path, sizeof path, any_byte_rows[_i]);
            path[at] = (char)byte;
            check_path(path);
        }
    }
}
END_TEST

/* Appends exactly `count` of the letters, in their order. */
static void append_letters(char *path, const char *letters, size_t count) {
    char *out = path + strlen(path);
    for (; count; letters++)
        if (below(strlen(letters)) < count) {
            *out++ = *letters;
            count--;
        }
    *out = '\0';
}

START_TEST(every_count_of_letters) {
    static const char *const alphabets[] = {"DFPRST", "DFPRSTabcdefghijklmnopqrstuvwxyz", MAILDIR_LETTERS};
    static const char *const endings[] = {"", "", ",U=4", "\xd3", ":2", "/", ":2,", "2,S"};
    seed_random(3);
    for (size_t a = 0; a < COUNT(alphabets); a++) {
        for (size_t count = 0; count <= strlen(alphabets[a]); count++) {
            for (int head = 0; head < 36; head++) {
                char path[128];
                snprintf(path, sizeof path, "%.*s%c2,", head / 2, "new/1700000000.a.h", ":;!"[below(3)]);
                char *letters = path + strlen(path);
                append_letters(path, alphabets[a], count);
                check_path(path);
                if (head % 2 && count) {
                    char letter = letters[below(count)];
                    letters[below(count)] = letter;
                } else {
                    append(path, sizeof path, endings[below(COUNT(endings))]);
                }
                check_path(path);
            }
        }
    }
}
END_TEST

START_TEST(every_mask_of_the_six_flags) {
    for (uint64_t before = 0; before < 64; before++) {
        char path[MODEL_GROWTH];
        model_join(&(flagtext_maildir_name){.mask = before, .unique = {"new/17.host", 11}}, path);
        for (uint64_t after = 0; after < 64; after++) {
            const char *fault = maildir_fault(path, (flagtext_edit){after, ~after}, NULL);
            fault = fault ? fault : parts_fault(path, NULL, after);
            EXPECT(!fault, "%s to 0x%" PRIx64 ": %s", path, after, fault);
        }
    }
}
END_TEST

/* Among the pieces are an info and the letters with one bit wrong, and the bytes beside the letters in ASCII.
 */
static void random_path(char *path, size_t size, size_t most_pieces) {
    static const char *const pieces[] = {"new/",   "cur/",     "tmp/",  "new\\",  "/",
                                         "\\",     ":2,",      ":2,",   ";2,",    "!2,",
                                         ":",      "2",        ",",     ":2",     "2,",
                                         ":3,",    ":2-",      " 2,",   "\2722,", ":\262,",
                                         ":2\254", "S",        "F",     "RT",     "PD",
                                         "DFPRST", "a",        "zb",    "Z",      "7",
                                         "@",      "[",        "`",     "{",      "\323",
                                         "\257",   "\303\251", ".gz",   ",U=4",   "1700000000.a.host",
                                         "./",     ".\\",      "%3A2,", "%3a",    "\357\200\2722,"};
    *path = '\0';
    for (size_t count = below(most_pieces + 1); count; count--)
        append(path, size, pieces[below(COUNT(pieces))]);
}

START_TEST(random_paths) {
    seed_random(4);
    for (int round = 0; round < 12000; round++) {
        char path[300];
        random_path(path, sizeof path, round % 16 ? 9 : 80);
        check_path(path);
        char in_cur[sizeof "cur/" + sizeof path];
        snprintf(in_cur, sizeof in_cur, "cur/%s", path);
        check_path(in_cur);
    }
}
END_TEST

START_TEST(names_made_by_hand) {
    seed_random(5);
    for (int round = 0; round < 3000; round++) {
        char texts[5][64];
        flagtext_maildir_name name = {.mask = sparse_bits()};
        flagtext_span *spans[] = {&name.folder, &name.unique, &name.fields, &name.letters, &name.tail};
        for (size_t i = 0; i < COUNT(spans); i++) {
            random_path(texts[i], sizeof texts[i], 4);
            spans[i]->length = below(strlen(texts[i]) + 1);
            spans[i]->text = spans[i]->length ? texts[i] : NULL;
        }
        name.place = (flagtext_maildir_place)below(6);
        name.slash = "/\\"[below(3)];
        name.delimiter = ":;!\xba"[below(5)];
        name.regular = below(2);
        const char *fault = join_fault(&name);
        EXPECT(!fault, "round %d: %s", round, fault);
    }
}
END_TEST

void mail_paths_tests(TCase *tcase) {
    tcase_add_test(tcase, every_short_path_and_ending);
    ADD_TABLE(tcase, any_byte);
    tcase_add_test(tcase, every_count_of_letters);
    tcase_add_test(tcase, every_mask_of_the_six_flags);
    tcase_add_test(tcase, random_paths);
    tcase_add_test(tcase, names_made_by_hand);
}
