/* The three-way merge, alone and over many rounds with a server that keeps only some flags. */
#include "random.h"
#include "support.h"

#define JUNK     "junk:$Junk=1 junk:$NotJunk=2 Work=4"
#define ALL_BITS UINT64_MAX

static const struct {
    const char *spec;
    uint64_t base, ours, theirs, permanent;
    const char *plan;
} plans_rows[] = {
    {"imap", 2, 2, 2, ALL_BITS, "push +0 -0, pull +0 -0, base 2"},
    {"imap", 3, 0, 7, ALL_BITS, "push +0 -3, pull +4 -0, base 4"},
    {"imap", 1, 2, 2, ALL_BITS, "push +0 -0, pull +0 -0, base 2"},
    {"imap", 1, 3, 4, ALL_BITS, "push +2 -0, pull +4 -1, base 6"}, /* the first time */
    {"imap", 3, 0, 7, 0, "push +0 -0, pull +4 -0, base 7"},
    {"imap", 3, 0, 7, 1, "push +0 -1, pull +4 -0, base 6"},
    {"imap", 0x40, 0x82, 0x104, ALL_BITS, "push +2 -0, pull +4 -0, base 6"},
    {JUNK, 0, 1, 2, ALL_BITS, "push +1 -2, pull +0 -0, base 1"},
    {JUNK, 1, 0, 2, ALL_BITS, "push +0 -3, pull +0 -0, base 0"},
    {JUNK, 1, 1, 2, 0, "push +0 -0, pull +2 -1, base 2"},
    {JUNK, 0, 5, 0, 5, "push +4 -0, pull +0 -0, base 4"},
    {JUNK, 0, 1, 2, 0, "push +0 -0, pull +0 -0, base 2"},
    {"-W8 A=1 B=0x80", 0, ALL_BITS << 7, 1, ALL_BITS, "push +80 -0, pull +1 -0, base 81"},
    {"-w A B", 0, 1, 2, ALL_BITS, "push +0 -0, pull +0 -0, base 0"},
    {NULL, 0, 1, 2, ALL_BITS, "push +0 -0, pull +0 -0, base 0"},
};

START_TEST(plans) {
    char text[128];
    flagtext_sync_plan plan =
        flagtext_sync(plans_rows[_i].spec ? set_of(plans_rows[_i].spec) : NULL, plans_rows[_i].base,
                      plans_rows[_i].ours, plans_rows[_i].theirs, plans_rows[_i].permanent);
    int length = snprintf(text, sizeof text, "push %s", shown(plan.push));
    snprintf(text + length, sizeof text - (size_t)length, ", pull %s, base %" PRIx64, shown(plan.pull),
             plan.base);
    ck_assert_str_eq(text, plans_rows[_i].plan);
}
END_TEST

/* ---- A server. It knows names, and nothing of bits or groups. Its names are the set's, by their index. */

enum { MOST_NAMES = 16, TEXT = 256 };

typedef struct server {
    const flagtext_set *set;
    bool has[MOST_NAMES], keeps[MOST_NAMES];
    char list[TEXT]; /* its PERMANENTFLAGS, or "" if it sends none */
} server;

static const char *name_at(const server *s, size_t index) {
    return flagtext_member_at(s->set, index)->name;
}

static bool is_storable(const char *name) {
    return !strpbrk(name, "]%\xc3");
}

/* It keeps every name and sends no list; or none; or some, and perhaps any keyword. */
static void choose_what_is_kept(server *s) {
    size_t kind = below(6);
    bool any_keyword = kind == 2;
    snprintf(s->list, TEXT, "%s", !kind ? "" : any_keyword ? "(Other \\*" : "(");
    for (size_t i = 0; i < flagtext_count(s->set); i++) {
        bool listed = kind > 1 && below(4);
        s->keeps[i] = !kind || listed || (any_keyword && *name_at(s, i) != '\\');
        if (listed)
            snprintf(s->list + strlen(s->list), TEXT - strlen(s->list), " %s", name_at(s, i));
    }
    append(s->list, TEXT, kind ? ")" : "");
}

static uint64_t fetch(const server *s) {
    char list[TEXT] = "(";
    for (size_t i = 0; i < flagtext_count(s->set); i++)
        if (s->has[i])
            snprintf(list + strlen(list), TEXT - strlen(list), "%s ", name_at(s, i));
    append(list, TEXT, ")");
    uint64_t mask;
    flagtext_error error;
    EXPECT(!flagtext_imap_parse(s->set, list, strlen(list), NULL, &mask, &error), "%s: %s", list,
           error.message);
    return mask;
}

static void send_store(server *s, flagtext_edit edit, bool on) {
    char text[TEXT];
    if (!flagtext_imap_format_store(s->set, edit, on, text, TEXT))
        return;
    EXPECT(strncmp(text + 1, "FLAGS (", 7) == 0 && strchr(text, ')') == text + strlen(text) - 1, "%s", text);
    for (char *word = strtok(text + 8, " )"); word; word = strtok(NULL, " )")) {
        size_t index = member_of(s->set, word)->index;
        EXPECT(is_storable(word) && s->keeps[index], "the server got %s, which it cannot keep", word);
        s->has[index] = *text == '+';
    }
}

/* ---- What should happen, told for each flag or group by itself. Its scope stands for it. */

typedef struct message {
    server server;
    uint64_t ours, base;
    uint64_t last_fetched; /* the server's flags after the last sync */
} message;

static bool can_push(const server *s, uint64_t scope) {
    for (size_t i = 0; i < flagtext_count(s->set); i++)
        if (flagtext_member_at(s->set, i)->scope == scope && !(s->keeps[i] && is_storable(name_at(s, i))))
            return false;
    return true;
}

/* Turns a name on or off, and takes the other choices of its group off. */
static void change_something(message *m) {
    const flagtext_set *set = m->server.set;
    const flagtext_member *member = flagtext_member_at(set, below(flagtext_count(set)));
    bool on = below(2);
    if (below(2)) {
        m->ours = (m->ours & ~member->scope) | ((on ? member->value : flagtext_blank(set)) & member->scope);
        return;
    }
    for (size_t i = 0; i < flagtext_count(set); i++)
        if (flagtext_member_at(set, i)->scope == member->scope)
            m->server.has[i] = on && i == member->index;
}

static bool sync_once(message *m) {
    server *s = &m->server;
    uint64_t permanent = flagtext_imap_permanent(s->set, *s->list ? s->list : NULL, strlen(s->list));
    flagtext_sync_plan plan = flagtext_sync(s->set, m->base, m->ours, fetch(s), permanent);
    send_store(s, plan.push, true);
    send_store(s, plan.push, false);
    m->ours = flagtext_apply(plan.pull, m->ours);
    m->base = plan.base;
    return plan.push.set || plan.push.clear || plan.pull.set || plan.pull.clear;
}

static void check_round(message *m) {
    const flagtext_set *set = m->server.set;
    uint64_t theirs = fetch(&m->server);
    uint64_t want_here = m->ours, want_there = theirs;
    for (size_t i = 0; i < flagtext_count(set); i++) {
        uint64_t scope = flagtext_member_at(set, i)->scope;
        if (!((m->ours ^ m->last_fetched) & scope))
            want_here = (want_here & ~scope) | (theirs & scope);
        else if (can_push(&m->server, scope))
            want_there = (want_there & ~scope) | (m->ours & scope);
    }
    sync_once(m);
    m->last_fetched = fetch(&m->server);
    EXPECT(m->ours == want_here, "we have 0x%" PRIx64 ", not 0x%" PRIx64, m->ours, want_here);
    EXPECT(m->last_fetched == want_there, "the server has 0x%" PRIx64 ", not 0x%" PRIx64, m->last_fetched,
           want_there);
    EXPECT(m->base == want_there, "the base is not what the server has");
    EXPECT(!sync_once(m) && m->base == want_there, "a second round did something");
}

static const char *const no_change_is_lost_or_invented_rows[] = {
    "imap",
    "-b \\Seen=~1 Work=2 Home=4",
    "0 $Junk\n1 2024\n2 +todo\n25 0xdead\n",
    "-s() \\Seen=~1 junk:$Junk=2 junk:$NotJunk=4 level:low=0 level:mid=8 level:high=16 level:top=24 quiet=~32",
    "-s() -q Work Th\xc3\xa9 50% a]=~8 g:one=16 g:caf\xc3\xa9=32 h:\\Big=64 h:small=128",
};

START_TEST(no_change_is_lost_or_invented) {
    const flagtext_set *set = set_of(no_change_is_lost_or_invented_rows[_i]);
    seed_random(1);
    for (int life = 0; life < 100; life++) {
        uint64_t blank = flagtext_blank(set);
        message m = {.server.set = set, .base = blank, .last_fetched = blank};
        m.ours = blank | (random_bits() & ~flagtext_known_bits(set));
        for (int round = 0; round < 30; round++) {
            if (!round || !below(4))
                choose_what_is_kept(&m.server);
            for (size_t count = below(5); count; count--)
                change_something(&m);
            check_round(&m);
        }
    }
}
END_TEST

START_TEST(a_flag_that_the_server_holds_under_an_alias_stays_off) {
    message m = {.server = {set_of("Spam $Junk=Spam"), .has = {false, true}, .keeps = {true, true}}};
    ck_assert(sync_once(&m));
    ck_assert_uint_eq(m.ours, 1);
    m.ours = 0;
    ck_assert(sync_once(&m));
    ck_assert(!sync_once(&m));
    ck_assert_uint_eq(m.ours | fetch(&m.server), 0);
}
END_TEST

void mail_sync_tests(TCase *tcase) {
    ADD_TABLE(tcase, plans);
    ADD_TABLE(tcase, no_change_is_lost_or_invented);
    tcase_add_test(tcase, a_flag_that_the_server_holds_under_an_alias_stays_off);
}
