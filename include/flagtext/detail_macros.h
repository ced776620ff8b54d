/* Private to flagtext.h: what its macros are made of. SPDX-License-Identifier: MIT */
#ifndef FLAGTEXT_DETAIL_MACROS_H
#define FLAGTEXT_DETAIL_MACROS_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct flagtext_constant_ {
    uint64_t value;
    unsigned char size;
    bool negative;
} flagtext_constant_;

/* These two build a set or abort. `names` is the list as it was written. */
FLAGTEXT_API flagtext_set *flagtext_of_def_(const char *function, const flagtext_def *def);
FLAGTEXT_API flagtext_set *flagtext_of_list_(const char *function, const char *noun, const char *prefix,
                                             unsigned flags, const char *names,
                                             const flagtext_constant_ *constants, size_t count);

/* For flagtext.hpp: as flagtext_new(), with the reader of a one-line set, and so without the fast path's code.
 */
FLAGTEXT_API flagtext_set *flagtext_new_small_(const flagtext_def *def, flagtext_error *error);

/* Stores `set` if the slot is empty, and else frees it. Returns what the slot has then. */
FLAGTEXT_API const flagtext_set *flagtext_keep_(flagtext_set **slot, flagtext_set *set);

/* `type` is the variable's size in bits, negated if it is signed. */
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_parse_into_(const flagtext_set *set, const char *text,
                                                                    void *variable, int type,
                                                                    flagtext_error *error);
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_edit_into_(const flagtext_set *set, const char *text,
                                                                   void *variable, int type,
                                                                   flagtext_error *error);
FLAGTEXT_API FLAGTEXT_CHECKED_ flagtext_status flagtext_load_into_(const flagtext_set *set, const char *text,
                                                                   void *variable, int type,
                                                                   flagtext_error *error);

/* `value` was widened with its sign, from a type of so many bytes. */
FLAGTEXT_API size_t flagtext_format_value_(const flagtext_set *set, uint64_t value, size_t bytes, char *buffer,
                                           size_t size);

/* clang-format off */
#if defined(__GNUC__) || defined(__clang__)
#define FLAGTEXT_KEPT_(slot) __atomic_load_n(slot, __ATOMIC_ACQUIRE)
#define FLAGTEXT_UNUSED_     __attribute__((unused))
#define FLAGTEXT_QUIET_      __extension__ /* for C11 under -std=gnu99, and strings of over 4,095 bytes */
#define FLAGTEXT_SIZE_(x)    sizeof(__typeof__(x)) /* clang-tidy objects to the size of a literal */
#else
#define FLAGTEXT_KEPT_(slot) flagtext_keep_(slot, FLAGTEXT_NULL_)
#define FLAGTEXT_UNUSED_
#define FLAGTEXT_QUIET_
#define FLAGTEXT_SIZE_(x)    sizeof(x)
#endif

#ifdef __cplusplus
#define FLAGTEXT_ASSERT_ static_assert
#define FLAGTEXT_C_ONLY_(macro, function, result) \
    [] { \
        static_assert(false, #macro " is for C. In C++, include flagtext.hpp, and call flagtext::" #function); \
        return result; \
    }()
#else
#define FLAGTEXT_ASSERT_ FLAGTEXT_QUIET_ _Static_assert

/* An enum is compatible with one of these. There is no default, so that any other pointer does not compile. */
#define FLAGTEXT_TYPED_(variable) \
    (variable), FLAGTEXT_QUIET_ _Generic((variable), \
        char *: (char)-1 > 0 ? 8 : -8,       signed char *: -8,      unsigned char *: 8, \
        short *: -FLAGTEXT_IN_BITS_(short),           unsigned short *: FLAGTEXT_IN_BITS_(short), \
        int *: -FLAGTEXT_IN_BITS_(int),               unsigned *: FLAGTEXT_IN_BITS_(int), \
        long *: -FLAGTEXT_IN_BITS_(long),             unsigned long *: FLAGTEXT_IN_BITS_(long), \
        long long *: -FLAGTEXT_IN_BITS_(long long),   unsigned long long *: FLAGTEXT_IN_BITS_(long long))
#define FLAGTEXT_IN_BITS_(type) (8 * (int)sizeof(type))

/* A bit-field has no size until it is promoted. The | refuses a float or a pointer, and the array a type of
 * over 64 bits. Promotion adds no bit to an unsigned type. */
#define FLAGTEXT_SIZED_(mask) \
    (uint64_t)(mask), FLAGTEXT_QUIET_ _Generic((mask), char: 1, signed char: 1, short: sizeof(short), \
        default: sizeof(char[FLAGTEXT_SIZE_((mask) | 0) <= 8 ? (int)FLAGTEXT_SIZE_((mask) | 0) : -1]))

/* With this, Clang warns of returning the text, as GCC does. An old Clang has it only for C++. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wattributes"
#define FLAGTEXT_RETURNED_ __attribute__((lifetimebound))
#else
#define FLAGTEXT_RETURNED_
#endif
static inline FLAGTEXT_UNUSED_ const char *flagtext_text_(const flagtext_set *set, uint64_t value, size_t bytes,
                                                          char *text FLAGTEXT_RETURNED_) {
    flagtext_format_value_(set, value, bytes, text, 1024);
    return text;
}
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#endif

/* The last assertion only takes the caller's semicolon. */
#define FLAGTEXT_ONCE_(function, prepare, build) \
    static inline FLAGTEXT_UNUSED_ const flagtext_set *function(void) { \
        static flagtext_set *flagtext_slot_; \
        const flagtext_set *flagtext_kept_ = FLAGTEXT_KEPT_(&flagtext_slot_); \
        if (!flagtext_kept_) { \
            prepare; \
            flagtext_kept_ = flagtext_keep_(&flagtext_slot_, build); \
        } \
        return flagtext_kept_; \
    } \
    FLAGTEXT_ASSERT_(true, "")

/* Without the &*, a constant of 0 would pass for a prefix that was left out. */
#define FLAGTEXT_LIST_(function, noun, prefix, flags, names, ...) \
    FLAGTEXT_ONCE_(function, FLAGTEXT_CONSTANTS_(__VA_ARGS__), \
                   flagtext_of_list_(__func__, noun, &*(prefix), flags, FLAGTEXT_QUIET_ names, flagtext_list_, \
                                     sizeof flagtext_list_ / sizeof *flagtext_list_))
#define FLAGTEXT_CONSTANTS_(...) \
    const flagtext_constant_ flagtext_list_[] = {__VA_ARGS__}; \
    FLAGTEXT_ASSERT_(sizeof flagtext_list_ <= 120 * sizeof *flagtext_list_, \
                     "flagtext: a list takes up to 120 constants. For more, use a table and FLAGTEXT_STATIC")

/* A flagtext_constant_ for each of the first 125 arguments. They are taken five at a time, and the list is
 * filled up with PADs. A PAD, and the empty argument after a last comma, give nothing: they are told by the
 * comma that `PAD argument ()` then expands to. An argument in brackets must not meet that test. */
#define FLAGTEXT_EACH_(...)     FLAGTEXT_125_(__VA_ARGS__, FLAGTEXT_PADS_)
#define FLAGTEXT_125_(...)      FLAGTEXT_25_(__VA_ARGS__) FLAGTEXT_100_(FLAGTEXT_SKIP_25_(__VA_ARGS__))
#define FLAGTEXT_100_(...)      FLAGTEXT_50_(__VA_ARGS__) FLAGTEXT_50_(FLAGTEXT_SKIP_25_(FLAGTEXT_SKIP_25_(__VA_ARGS__)))
#define FLAGTEXT_50_(...)       FLAGTEXT_25_(__VA_ARGS__) FLAGTEXT_25_(FLAGTEXT_SKIP_25_(__VA_ARGS__))
#define FLAGTEXT_25_(...)       FLAGTEXT_5_(__VA_ARGS__) FLAGTEXT_20_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_20_(...)       FLAGTEXT_10_(__VA_ARGS__) FLAGTEXT_10_(FLAGTEXT_SKIP_10_(__VA_ARGS__))
#define FLAGTEXT_10_(...)       FLAGTEXT_5_(__VA_ARGS__) FLAGTEXT_5_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_5_(...)        FLAGTEXT_CALL_(FLAGTEXT_HEAD_, (__VA_ARGS__))
#define FLAGTEXT_SKIP_25_(...)  FLAGTEXT_SKIP_10_(FLAGTEXT_SKIP_10_(FLAGTEXT_SKIP_5_(__VA_ARGS__)))
#define FLAGTEXT_SKIP_10_(...)  FLAGTEXT_SKIP_5_(FLAGTEXT_SKIP_5_(__VA_ARGS__))
#define FLAGTEXT_SKIP_5_(...)   FLAGTEXT_CALL_(FLAGTEXT_TAIL_, (__VA_ARGS__))
#define FLAGTEXT_HEAD_(a, b, c, d, e, ...) FLAGTEXT_1_(a) FLAGTEXT_1_(b) FLAGTEXT_1_(c) FLAGTEXT_1_(d) FLAGTEXT_1_(e)
#define FLAGTEXT_TAIL_(a, b, c, d, e, ...) __VA_ARGS__, FLAGTEXT_PADS_
#define FLAGTEXT_PADS_          FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_, FLAGTEXT_PAD_
#define FLAGTEXT_PAD_()         ~, FLAGTEXT_NOTHING_
#define FLAGTEXT_BRACKETS_(...) ~, FLAGTEXT_CONSTANT_, ~
#define FLAGTEXT_1_(c)          FLAGTEXT_PICK_((FLAGTEXT_BRACKETS_ c, FLAGTEXT_UNLESS_PAD_, ~))(c)
#define FLAGTEXT_UNLESS_PAD_(c) FLAGTEXT_PICK_((FLAGTEXT_PAD_ c(), FLAGTEXT_CONSTANT_, ~))(c)
#define FLAGTEXT_PICK_(list)    FLAGTEXT_SECOND_ list
#define FLAGTEXT_CALL_(f, list) f list
#define FLAGTEXT_SECOND_(a, b, ...) b
#define FLAGTEXT_NOTHING_(c)
#define FLAGTEXT_CONSTANT_(c)   {FLAGTEXT_CAST_(uint64_t, c), FLAGTEXT_SIZE_(c), FLAGTEXT_CAST_(double, c) < 0},
/* clang-format on */

#ifdef __cplusplus
}
#endif

#endif
