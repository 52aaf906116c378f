/* The three sizes of Misoczki, Tillich, Sendrier and Barreto. The decoder's thresholds and passes
 * are ours, from a coarse search. */
#include "core/flash.h"
#include "mdpc/leave.h"
#include "mdpc/mdpc.h"
#include "pinch/research/mdpc.h"

/* The threshold (b S + a) >> bits. */
#define PINCH_LINE(a, b, bits)                                                                     \
    .slope = UINT32_C(b) << (32 - (bits)), .fraction = (uint32_t)(UINT32_C(a) << (32 - (bits))),   \
    .whole = (a) >> (bits)

const mdpc_set pinch_i_mdpc4801_set PINCH_FLASH = {.r = 4801,
                                                   .d = 45,
                                                   .t = 84,
                                                   .order = 1200,
                                                   PINCH_LINE(1928, 3, 8),
                                                   .least = 24,
                                                   .passes = 7,
                                                   .work_len = sizeof(pinch_mdpc4801_work)};

#define PINCH_MDPC(name) pinch_mdpc4801_##name
#define PINCH_MDPC_LEN(name) PINCH_MDPC4801_##name##_LEN
#define PINCH_SET pinch_i_mdpc4801_set
#include "mdpc/research_calls.inc"

#if PINCH_MDPC_HAS_LARGE_SETS
const mdpc_set pinch_i_mdpc9857_set PINCH_FLASH = {.r = 9857,
                                                   .d = 71,
                                                   .t = 134,
                                                   .order = 4928,
                                                   PINCH_LINE(1562, 11, 10),
                                                   .least = 38,
                                                   .passes = 12,
                                                   .work_len = sizeof(pinch_mdpc9857_work)};

#define PINCH_MDPC(name) pinch_mdpc9857_##name
#define PINCH_MDPC_LEN(name) PINCH_MDPC9857_##name##_LEN
#define PINCH_SET pinch_i_mdpc9857_set
#include "mdpc/research_calls.inc"

const mdpc_set pinch_i_mdpc32771_set PINCH_FLASH = {.r = 32771,
                                                    .d = 137,
                                                    .t = 264,
                                                    .order = 32770,
                                                    PINCH_LINE(6656, 1, 8),
                                                    .least = 70,
                                                    .passes = 9,
                                                    .work_len = sizeof(pinch_mdpc32771_work)};

#define PINCH_MDPC(name) pinch_mdpc32771_##name
#define PINCH_MDPC_LEN(name) PINCH_MDPC32771_##name##_LEN
#define PINCH_SET pinch_i_mdpc32771_set
#include "mdpc/research_calls.inc"
#endif
