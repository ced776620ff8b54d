/* What a contender that reads text does with its words, by the JOB_ that its generated file defines.
 *
 *   SIGNATURE     that of the flagtext function that it races, though it may rely on the text's NUL
 *   SUMS          its variables
 *   TAKE(value)   for a name; in an edit, `off` is all ones after a minus
 *   MISS          for an unknown word
 *   FINISH        stores the result */
#define PLAIN_ARGUMENTS const flagtext_set *set, const char *text
#define SIZED_ARGUMENTS PLAIN_ARGUMENTS, size_t size, const flagtext_options *options

#if defined(JOB_edit)
#define SIGNATURE   flagtext_status PEER(SIZED_ARGUMENTS, flagtext_edit *edit, flagtext_error *error)
#define SUMS        uint64_t bits = 0, touched = 0, off
#define TAKE(value) bits = (bits | (value)) ^ ((value)&off), touched |= (value)
#define FINISH                                                                                                 \
    *edit = (flagtext_edit) {                                                                                  \
        bits, touched & ~bits                                                                                  \
    }
#elif defined(JOB_lanes)
#define SIGNATURE   flagtext_status PEER(SIZED_ARGUMENTS, uint64_t *mask, size_t lanes, flagtext_error *error)
#define SUMS        uint64_t bits[CPU_LANES] = {0}
#define TAKE(value) bits[(value) / 64] |= UINT64_C(1) << (value) % 64
#define FINISH      memcpy(mask, bits, sizeof bits)
#else
#define SUMS        uint64_t bits = 0
#define TAKE(value) bits |= (value)
#endif

#if defined(JOB_skip)
#define SIGNATURE flagtext_status PEER(SIZED_ARGUMENTS, uint64_t *mask, flagtext_error *error)
#define MISS      (void)0
#define FINISH    *mask = bits ^ 1 /* \Seen is inverted */
#else
#define MISS return FLAGTEXT_ERR_UNKNOWN_WORD
#endif

#if defined(JOB_text)
#define SIGNATURE flagtext_status PEER(PLAIN_ARGUMENTS, uint64_t *mask, flagtext_error *error)
#define FINISH    *mask = bits
#endif
