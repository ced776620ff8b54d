/* Ready-made collision types for Portal 2 level editors. SPDX-License-Identifier: MIT
 *
 * The editoritems set gives the same names other bits than the collide and bee2 sets do, so carry a mask across
 * only with flagtext_convert(). The values are the same in every release. */
#ifndef FLAGTEXT_COLLIDE_H
#define FLAGTEXT_COLLIDE_H

#include "flagtext.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FLAGTEXT_COLLIDE_NOTHING    UINT64_C(0)
#define FLAGTEXT_COLLIDE_SOLID      UINT64_C(1)
#define FLAGTEXT_COLLIDE_DECORATION UINT64_C(2) /* also DECO */
#define FLAGTEXT_COLLIDE_GRATING    UINT64_C(4) /* also GRATE */
#define FLAGTEXT_COLLIDE_GLASS      UINT64_C(8)
#define FLAGTEXT_COLLIDE_BRIDGE     UINT64_C(16)
#define FLAGTEXT_COLLIDE_FIZZLER    UINT64_C(32)
#define FLAGTEXT_COLLIDE_TEMPORARY  UINT64_C(64)
#define FLAGTEXT_COLLIDE_ANTLINES   UINT64_C(128) /* also ANTLINE */
#define FLAGTEXT_COLLIDE_PHYSICS    UINT64_C(65)  /* SOLID and TEMPORARY */
#define FLAGTEXT_COLLIDE_EVERYTHING UINT64_C(255)

/* "solid glass": any case, the default separators, and help text on each member. The definition is static;
 * pass it to flagtext_new(). */
FLAGTEXT_API const flagtext_def *flagtext_collide_def(void);

#define FLAGTEXT_BEE2_OOB        UINT64_C(256)
#define FLAGTEXT_BEE2_EVERYTHING UINT64_C(511)

/* The collide types as BEE2 has had them since 2.4.44, for the Type of a BBox. The names and bits are the ones
 * above, with OOB, which this set's EVERYTHING holds. Any case, and only white space between words. */
FLAGTEXT_API const flagtext_def *flagtext_bee2_def(void);

#define FLAGTEXT_EDITORITEMS_NOTHING    UINT64_C(0)
#define FLAGTEXT_EDITORITEMS_SOLID      UINT64_C(1)
#define FLAGTEXT_EDITORITEMS_GRATING    UINT64_C(2)
#define FLAGTEXT_EDITORITEMS_GLASS      UINT64_C(4)
#define FLAGTEXT_EDITORITEMS_BRIDGE     UINT64_C(8)
#define FLAGTEXT_EDITORITEMS_FIZZLER    UINT64_C(16)
#define FLAGTEXT_EDITORITEMS_PHYSICS    UINT64_C(32)
#define FLAGTEXT_EDITORITEMS_ANTLINES   UINT64_C(64)
#define FLAGTEXT_EDITORITEMS_EVERYTHING UINT64_C(127)

/* "COLLIDE_SOLID COLLIDE_GLASS", as BEE2 reads it in editoritems.txt: any case, the prefix required, and
 * only white space between words. */
FLAGTEXT_API const flagtext_def *flagtext_editoritems_def(void);

#ifdef __cplusplus
}
#endif

#endif
