#include "model.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const flagtext_def *def;
    const char *text;
    size_t length;
    bool edit;
    unsigned flags;
    bool is_tag, is_part;
    uint64_t named;
} reader;

static bool among(const char *bytes, char c) {
    return c && strchr(bytes, c);
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool opens_with(const flagtext_def *def, const char *word, size_t length, const char *start) {
    for (size_t i = 0; start[i]; i++)
        if (i == length ||
            (def->flags & FLAGTEXT_DEF_IGNORE_CASE ? lower(word[i]) != lower(start[i]) : word[i] != start[i]))
            return false;
    return true;
}

static uint64_t rows_named(const flagtext_def *def, uint64_t rows, const char *word, size_t length) {
    uint64_t found = 0;
    for (size_t i = 0; i < def->count; i++)
        if (has_row(rows, i) && opens_with(def, word, length, def->entries[i].name) &&
            strlen(def->entries[i].name) == length)
            found |= UINT64_C(1) << i;
    return found;
}

uint64_t model_rows_for(const flagtext_def *def, uint64_t rows, const char *word, size_t length) {
    size_t skip = def->prefix ? strlen(def->prefix) : 0;
    uint64_t found =
        skip && def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? 0 : rows_named(def, rows, word, length);
    if (skip && opens_with(def, word, length, def->prefix))
        found |= rows_named(def, rows, word + skip, length - skip);
    return found;
}

static int first_of(uint64_t rows) {
    for (int row = 0; rows; row++, rows >>= 1)
        if (rows & 1)
            return row;
    return NO_ROW;
}

int model_row_named(const flagtext_def *def, uint64_t rows, const char *name) {
    return first_of(rows_named(def, rows, name, strlen(name)));
}

static int find_row(const reader *r, const char *word, size_t length) {
    return first_of((r->is_part ? rows_named : model_rows_for)(r->def, r->named, word, length));
}

/* The size of the white space or separator at `at`, or 0. */
static size_t gap_size(const reader *r, size_t at) {
    static const char *const others[] = {"\xc2\x85",     "\xc2\xa0",     "\xe1\x9a\x80",
                                         "\xe2\x80\xa8", "\xe2\x80\xa9", "\xe2\x80\xaf",
                                         "\xe2\x81\x9f", "\xe3\x80\x80", "\xef\xbb\xbf"};
    const char *here = r->text + at;
    size_t left = r->length - at;
    if (!left)
        return 0;
    if (among("\t\n\v\f\r\x1c\x1d\x1e\x1f ", *here) ||
        among(r->def->separators ? r->def->separators : ",|;", *here))
        return 1;
    for (size_t i = 0; (unsigned char)*here >= 0x80 && i < sizeof others / sizeof others[0]; i++)
        if (left >= strlen(others[i]) && memcmp(here, others[i], strlen(others[i])) == 0)
            return strlen(others[i]);
    return left >= 3 && memcmp(here, "\xe2\x80\x80", 3) >= 0 && memcmp(here, "\xe2\x80\x8a", 3) <= 0 ? 3 : 0;
}

static bool is_soft_space(const reader *r, size_t at) {
    return r->def->flags & FLAGTEXT_DEF_SPACES && at < r->length && r->text[at] == ' ';
}

static bool splits(const reader *r, size_t at) {
    return gap_size(r, at) && !is_soft_space(r, at);
}

bool model_splits(const flagtext_def *def, const char *text) {
    reader r = {def, text, strlen(text), .edit = false};
    for (size_t at = 0; at < r.length; at++)
        if (splits(&r, at))
            return true;
    return false;
}

static size_t past_gaps(const reader *r, size_t at) {
    while (gap_size(r, at))
        at += gap_size(r, at);
    return at;
}

static bool negates(const reader *r) {
    return r->edit && r->flags & FLAGTEXT_EDIT_NEGATIONS && !(r->flags & FLAGTEXT_EDIT_EXCEPT);
}

/* The sign that is reported for the byte at `at`, or 0. */
static char sign_at(const reader *r, size_t at) {
    if (!r->edit || at == r->length)
        return 0;
    if (among(r->flags & FLAGTEXT_EDIT_EQUALS ? "+-=" : "+-", r->text[at]))
        return r->text[at];
    return negates(r) && among("!~", r->text[at]) ? '-' : 0;
}

static bool takes_numbers(const reader *r) {
    return r->flags & (FLAGTEXT_PARSE_NUMBERS | FLAGTEXT_PARSE_ANY_BITS);
}

static void read_number(const reader *r, model_word *word) {
    const char *digits = r->text + word->offset;
    if (!takes_numbers(r) || !word->length || (r->def->flags & FLAGTEXT_DEF_LETTERS && *digits != '0'))
        return;
    int mark = word->length > 2 && *digits == '0' ? lower(digits[1]) : 0;
    unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : 10;
    bool negative = *digits == '-' && model_width(r->def) && !r->edit;
    for (size_t i = base == 10 ? negative : 2; i < word->length; i++) {
        static const char all[] = "0123456789abcdef";
        const char *digit = memchr(all, lower(digits[i]), base);
        if (!digit)
            return;
        word->too_big |= word->number > (UINT64_MAX - (uint64_t)(digit - all)) / base;
        word->number = word->number * base + (uint64_t)(digit - all);
    }
    if (negative && !word->number && !word->too_big)
        return;
    uint64_t most = negative ? UINT64_C(1) << (model_width(r->def) - 1) : model_field(r->def);
    word->too_big |= word->number > most;
    if (negative)
        word->number = (~word->number + 1) & model_field(r->def);
    word->is_number = word->row == NO_ROW || (base == 16 && !r->is_tag);
    if (word->is_number)
        word->row = NO_ROW;
}

/* Looks a word up if it is all in quotes, and says whether it is. */
static bool read_quoted(const reader *r, model_word *word) {
    const char *text = r->text + word->offset;
    char inside[256];
    size_t size = 0;
    if (!(r->def->flags & FLAGTEXT_DEF_QUOTES) || r->is_tag || word->length < 2 || text[0] != '"' ||
        text[word->length - 1] != '"')
        return false;
    for (size_t i = 1; i < word->length - 1; i++) {
        if (has_flag(r->def, FLAGTEXT_DEF_BACKSLASH)
                ? text[i] == '"' || (text[i] == '\\' && ++i == word->length - 1)
                : text[i] == '"' && (++i == word->length - 1 || text[i] != '"'))
            return false;
        if (size < sizeof inside)
            inside[size++] = text[i];
    }
    word->offset++;
    word->length -= 2;
    word->row = find_row(r, inside, size);
    return true;
}

static void look_up(const reader *r, model_word *word) {
    static const char *const nos[] = {"no-", "no_", "no"};
    const char *text = r->text + word->offset;
    word->row = NO_ROW;
    if (word->sign_alone || word->open_quote || read_quoted(r, word))
        return;
    word->row = find_row(r, text, word->length);
    read_number(r, word);
    bool has_quotes = r->def->flags & FLAGTEXT_DEF_QUOTES && !r->is_tag && memchr(text, '"', word->length);
    for (size_t i = 0; i < 3 && negates(r) && !word->has_sign && !has_quotes && word->row == NO_ROW; i++) {
        size_t size = strlen(nos[i]);
        if (opens_with(r->def, text, word->length, nos[i]))
            word->row = find_row(r, text + size, word->length - size);
        if (word->row != NO_ROW)
            *word = (model_word){word->offset + size, word->length - size, '-', true, .row = word->row};
    }
}

/* Adds the word from `start` to `end`. If that is nothing, the word is the sign at `sign_offset`. */
static void add_word(const reader *r, model_words *words, size_t sign_offset, char sign, size_t start,
                     size_t end, bool open_quote) {
    model_word word = {start, end - start, sign, sign != 0, .open_quote = open_quote};
    if (sign && start == end)
        word = (model_word){sign_offset, 1, .sign_alone = true};
    if (r->edit && !word.sign)
        word.sign = words->excepted ? '-' : '+';
    look_up(r, &word);
    words->at[words->count++] = word;
}

static size_t scan_word(const reader *r, model_words *words, size_t at) {
    char sign = sign_at(r, at);
    size_t start = at + (sign != 0);
    while (is_soft_space(r, start))
        start++;
    size_t end = start;
    bool open = false;
    for (; end < r->length; end++) {
        if (!open && (splits(r, end) || (r->flags & FLAGTEXT_EDIT_GLUED && sign_at(r, end))))
            break;
        if (open && has_flag(r->def, FLAGTEXT_DEF_BACKSLASH) && r->text[end] == '\\')
            end += end + 1 < r->length;
        else
            open ^= r->def->flags & FLAGTEXT_DEF_QUOTES && r->text[end] == '"';
    }
    while (!open && end > start && is_soft_space(r, end - 1))
        end--;
    add_word(r, words, at, sign, start, end, open);
    return end;
}

static size_t letter_size(const reader *r, size_t at) {
    static const unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)r->text + at;
    size_t size = 1;
    if (*bytes == '0') {
        bool runs_on = takes_numbers(r) || (at + 1 < r->length && lower(r->text[at + 1]) == 'x');
        while (runs_on && at + size < r->length &&
               among("0123456789abcdefghijklmnopqrstuvwxyz", (char)lower(r->text[at + size])))
            size++;
        return size;
    }
    size = *bytes >= 0xf8 ? 1 : *bytes >= 0xf0 ? 4 : *bytes >= 0xe0 ? 3 : *bytes >= 0xc0 ? 2 : 1;
    unsigned long c = *bytes & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (at + i == r->length || bytes[i] >> 6 != 2)
            return 1;
        c = c << 6 | (bytes[i] & 0x3f);
    }
    return c < least[size] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff) ? 1 : size;
}

/* Reads a sign, if there is one, and the letters that it holds for. */
static size_t scan_letters(const reader *r, model_words *words, size_t at) {
    char sign = sign_at(r, at);
    size_t end = at + (sign != 0);
    while (end < r->length && !splits(r, end) && !sign_at(r, end)) {
        add_word(r, words, at, sign, end, end + letter_size(r, end), false);
        end += letter_size(r, end);
        if (sign == '=')
            sign = '+';
    }
    if (sign && end == at + 1)
        add_word(r, words, at, sign, end, end, false);
    return end;
}

static model_words scan_text(const reader *r) {
    model_words words = {malloc((r->length + 1) * sizeof(model_word)), 0, false};
    size_t at = past_gaps(r, 0);
    words.excepted = r->edit && r->flags & FLAGTEXT_EDIT_EXCEPT && at < r->length && among("!~", r->text[at]);
    at += words.excepted;
    while ((at = past_gaps(r, at)) < r->length)
        at = r->def->flags & FLAGTEXT_DEF_LETTERS ? scan_letters(r, &words, at) : scan_word(r, &words, at);
    return words;
}

model_words model_scan(const flagtext_def *def, const char *text, size_t length, bool edit, unsigned flags) {
    return scan_text(&(reader){def, text, length, edit, flags, false, false, model_named(def)});
}

model_words model_parts(const flagtext_def *def, size_t row) {
    const char *of = def->entries[row].of ? def->entries[row].of : "";
    return scan_text(&(reader){def, of, strlen(of), .is_part = true, .named = *of ? model_named(def) : 0});
}

model_words model_scan_tags(const flagtext_def *def, const char *const *tags, size_t count, bool edit,
                            unsigned flags) {
    model_words words = {malloc((count + 1) * sizeof(model_word)), 0, false};
    uint64_t named = model_named(def);
    for (size_t i = 0; i < count; i++) {
        reader r = {def, tags[i], strlen(tags[i]), edit, flags, true, false, named};
        add_word(&r, &words, 0, sign_at(&r, 0), sign_at(&r, 0) != 0, r.length, false);
    }
    return words;
}

void model_append_name(const flagtext_def *def, size_t row, char *text, size_t size) {
    char name[256] = "";
    append(name, sizeof name, def->prefix && def->flags & FLAGTEXT_DEF_PREFIX_REQUIRED ? def->prefix : "");
    append(name, sizeof name, def->entries[row].name);
    bool awkward = among("+- ", name[0]) || name[strlen(name) - 1] == ' ' ||
                   (name[0] == '0' && among("xX", name[1])) || strchr(name, '"') || model_splits(def, name);
    (awkward ? quoter_of(def) : append)(text, size, name);
}
