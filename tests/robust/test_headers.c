/* The system's own constants: #defines, enumerators that are #defined as themselves, octal and negative values,
 * aliases, and an unsigned bit 31. */
#include "robust.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

FLAGTEXT_FLAGS(open_flags, NULL, "O_", O_RDONLY, O_WRONLY, O_RDWR, O_ACCMODE, O_APPEND, O_CREAT, O_EXCL,
               O_NOCTTY, O_NONBLOCK, O_NDELAY, O_TRUNC, O_DSYNC, O_SYNC, O_CLOEXEC, O_DIRECTORY, O_NOFOLLOW);
FLAGTEXT_FLAGS(poll_events, NULL, "POLL", POLLIN, POLLPRI, POLLOUT, POLLERR, POLLHUP, POLLNVAL, POLLRDNORM,
               POLLWRNORM);
FLAGTEXT_FLAGS(protections, NULL, "PROT_", PROT_NONE, PROT_READ, PROT_WRITE, PROT_EXEC);
FLAGTEXT_FLAGS(map_flags, NULL, "MAP_", MAP_FILE, MAP_SHARED, MAP_PRIVATE, MAP_FIXED, MAP_ANONYMOUS, MAP_ANON,
               MAP_NORESERVE);
FLAGTEXT_FLAGS(modes, NULL, "S_I", S_IRWXU, S_IRUSR, S_IWUSR, S_IXUSR, S_IRWXG, S_IRGRP, S_IWGRP, S_IXGRP,
               S_IRWXO, S_IROTH, S_IWOTH, S_IXOTH, S_ISUID, S_ISGID, S_ISVTX);
FLAGTEXT_FLAGS(access_modes, NULL, "", F_OK, R_OK, W_OK, X_OK);
FLAGTEXT_FLAGS(actions, NULL, "SA_", SA_NOCLDSTOP, SA_SIGINFO, SA_ONSTACK, SA_RESTART, SA_NODEFER,
               SA_RESETHAND);
FLAGTEXT_FLAGS(message_flags, NULL, "MSG_", MSG_OOB, MSG_PEEK, MSG_DONTROUTE, MSG_TRUNC, MSG_DONTWAIT,
               MSG_WAITALL, MSG_NOSIGNAL);
FLAGTEXT_ENUM(errors, NULL, "E", EPERM, ENOENT, EINTR, EIO, E2BIG, EBADF, EAGAIN, EWOULDBLOCK, ENOMEM, EACCES,
              EEXIST, EINVAL, EDOM, ERANGE, ENOTSUP, EOPNOTSUPP);
FLAGTEXT_ENUM(signals, NULL, "SIG", SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGABRT, SIGKILL, SIGUSR1, SIGSEGV,
              SIGPIPE, SIGTERM, SIGCHLD);
FLAGTEXT_ENUM(file_types, NULL, "S_IF", S_IFREG, S_IFDIR, S_IFCHR, S_IFBLK, S_IFIFO, S_IFLNK, S_IFSOCK);
FLAGTEXT_ENUM(socket_types, NULL, "SOCK_", SOCK_STREAM, SOCK_DGRAM, SOCK_RAW, SOCK_SEQPACKET);
FLAGTEXT_ENUM(lookup_errors, NULL, "EAI_", EAI_AGAIN, EAI_BADFLAGS, EAI_FAIL, EAI_FAMILY, EAI_MEMORY,
              EAI_NONAME);
FLAGTEXT_ENUM(speeds, NULL, "B", B0, B50, B300, B9600, B38400);
FLAGTEXT_ENUM(origins, NULL, "SEEK_", SEEK_SET, SEEK_CUR, SEEK_END);

/* The same lists again, since a macro in between would expand the names. */
#define LIST(function, ...)                                                                                    \
    {                                                                                                          \
        function, #__VA_ARGS__, (const long long[]) {                                                          \
            __VA_ARGS__                                                                                        \
        }                                                                                                      \
    }

static const struct {
    const flagtext_set *(*set)(void);
    const char *spellings;
    const long long *values;
} lists[] = {
    LIST(open_flags, O_RDONLY, O_WRONLY, O_RDWR, O_ACCMODE, O_APPEND, O_CREAT, O_EXCL, O_NOCTTY, O_NONBLOCK,
         O_NDELAY, O_TRUNC, O_DSYNC, O_SYNC, O_CLOEXEC, O_DIRECTORY, O_NOFOLLOW),
    LIST(poll_events, POLLIN, POLLPRI, POLLOUT, POLLERR, POLLHUP, POLLNVAL, POLLRDNORM, POLLWRNORM),
    LIST(protections, PROT_NONE, PROT_READ, PROT_WRITE, PROT_EXEC),
    LIST(map_flags, MAP_FILE, MAP_SHARED, MAP_PRIVATE, MAP_FIXED, MAP_ANONYMOUS, MAP_ANON, MAP_NORESERVE),
    LIST(modes, S_IRWXU, S_IRUSR, S_IWUSR, S_IXUSR, S_IRWXG, S_IRGRP, S_IWGRP, S_IXGRP, S_IRWXO, S_IROTH,
         S_IWOTH, S_IXOTH, S_ISUID, S_ISGID, S_ISVTX),
    LIST(access_modes, F_OK, R_OK, W_OK, X_OK),
    LIST(actions, SA_NOCLDSTOP, SA_SIGINFO, SA_ONSTACK, SA_RESTART, SA_NODEFER, SA_RESETHAND),
    LIST(message_flags, MSG_OOB, MSG_PEEK, MSG_DONTROUTE, MSG_TRUNC, MSG_DONTWAIT, MSG_WAITALL, MSG_NOSIGNAL),
    LIST(errors, EPERM, ENOENT, EINTR, EIO, E2BIG, EBADF, EAGAIN, EWOULDBLOCK, ENOMEM, EACCES, EEXIST, EINVAL,
         EDOM, ERANGE, ENOTSUP, EOPNOTSUPP),
    LIST(signals, SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGABRT, SIGKILL, SIGUSR1, SIGSEGV, SIGPIPE, SIGTERM,
         SIGCHLD),
    LIST(file_types, S_IFREG, S_IFDIR, S_IFCHR, S_IFBLK, S_IFIFO, S_IFLNK, S_IFSOCK),
    LIST(socket_types, SOCK_STREAM, SOCK_DGRAM, SOCK_RAW, SOCK_SEQPACKET),
    LIST(lookup_errors, EAI_AGAIN, EAI_BADFLAGS, EAI_FAIL, EAI_FAMILY, EAI_MEMORY, EAI_NONAME),
    LIST(speeds, B0, B50, B300, B9600, B38400),
    LIST(origins, SEEK_SET, SEEK_CUR, SEEK_END),
};

START_TEST(each_constant_reads_back) {
    const flagtext_set *set = lists[_i].set();
    const char *spelling = lists[_i].spellings;
    size_t count = 0;
    for (; *spelling; count++) {
        int value = (int)lists[_i].values[count]; /* as a program's variable has it */
        size_t length = strcspn(spelling, ",");
        uint64_t masks[3] = {1, 2, 3};
        const flagtext_member *member = flagtext_member_at(set, count);
        const char *text = FLAGTEXT_TEXT(set, value);
        ck_assert_msg(!flagtext_parse_n(set, spelling, length, NULL, &masks[0], NULL) &&
                          !flagtext_parse(set, member->name, &masks[1], NULL) &&
                          !flagtext_parse(set, text, &masks[2], NULL),
                      "%s does not parse", member->name);
        for (size_t i = 0; i < COUNT(masks); i++)
            ck_assert_uint_eq(masks[i], (unsigned)value);
        ck_assert_str_eq(text, (member->alias_of ? member->alias_of : member)->name);
        spelling += length + strspn(spelling + length, ", ");
    }
    ck_assert_uint_eq(count, flagtext_count(set));
}
END_TEST

START_TEST(they_print_as_a_log_would_have_them) {
    ck_assert_str_eq(FLAGTEXT_TEXT(open_flags(), O_WRONLY | O_CREAT | O_TRUNC), "WRONLY CREAT TRUNC");
    ck_assert_str_eq(FLAGTEXT_TEXT(open_flags(), O_RDWR | O_SYNC), "RDWR SYNC");
    ck_assert_str_eq(FLAGTEXT_TEXT(poll_events(), (struct pollfd){.revents = POLLIN | POLLHUP}.revents),
                     "IN HUP");
    ck_assert_str_eq(FLAGTEXT_TEXT(modes(), 0640), "RUSR WUSR RGRP");
    ck_assert_str_eq(FLAGTEXT_TEXT(actions(), (int)(SA_RESTART | SA_RESETHAND)), "RESTART RESETHAND");
    ck_assert_str_eq(FLAGTEXT_TEXT(errors(), E2BIG), "2BIG");
    ck_assert_str_eq(FLAGTEXT_TEXT(lookup_errors(), EAI_NONAME), "NONAME");
    ck_assert_str_eq(FLAGTEXT_TEXT(speeds(), B9600), "B9600");
}
END_TEST

void header_tests(TCase *tcase) {
    tcase_add_loop_test(tcase, each_constant_reads_back, 0, (int)COUNT(lists));
    tcase_add_test(tcase, they_print_as_a_log_would_have_them);
}
