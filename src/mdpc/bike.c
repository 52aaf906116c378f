/* BIKE's three levels. Its threshold is floor((A + B S) / 10^8). Scaled to 2^32 and rounded up, A
 * and B give the same for every S up to r, which the suite checks. */
#include "pinch/hazmat/bike.h"
#include "mdpc/leave.h"
#include "mdpc/mdpc.h"

#if PINCH_MDPC_HAS_LARGE_SETS
#define PINCH_SCALED(number) (((UINT64_C(number) << 32) + 99999999) / 100000000)
#define PINCH_LINE(a, b)                                                                           \
    .slope = (uint32_t)PINCH_SCALED(b), .fraction = (uint32_t)PINCH_SCALED(a),                     \
    .whole = (uint8_t)(PINCH_SCALED(a) >> 32)

const mdpc_set pinch_i_bike_l1_set = {.r = 12323,
                                      .d = 71,
                                      .t = 134,
                                      .order = 12322,
                                      PINCH_LINE(1353000000, 697220),
                                      .least = 36,
                                      .passes = 7,
                                      .has_gray = 1,
                                      .work_len = sizeof(pinch_bike_l1_work)};

#define PINCH_BIKE(name) pinch_bike_l1_##name
#define PINCH_BIKE_LEN(name) PINCH_BIKE_L1_##name##_LEN
#define PINCH_SET pinch_i_bike_l1_set
#include "mdpc/bike_calls.inc"

const mdpc_set pinch_i_bike_l3_set = {.r = 24659,
                                      .d = 103,
                                      .t = 199,
                                      .order = 24658,
                                      PINCH_LINE(1525880000, 526500),
                                      .least = 52,
                                      .passes = 7,
                                      .has_gray = 1,
                                      .work_len = sizeof(pinch_bike_l3_work)};

#define PINCH_BIKE(name) pinch_bike_l3_##name
#define PINCH_BIKE_LEN(name) PINCH_BIKE_L3_##name##_LEN
#define PINCH_SET pinch_i_bike_l3_set
#include "mdpc/bike_calls.inc"

const mdpc_set pinch_i_bike_l5_set = {.r = 40973,
                                      .d = 137,
                                      .t = 264,
                                      .order = 40972,
                                      PINCH_LINE(1787850000, 402312),
                                      .least = 69,
                                      .passes = 7,
                                      .has_gray = 1,
                                      .work_len = sizeof(pinch_bike_l5_work)};

#define PINCH_BIKE(name) pinch_bike_l5_##name
#define PINCH_BIKE_LEN(name) PINCH_BIKE_L5_##name##_LEN
#define PINCH_SET pinch_i_bike_l5_set
#include "mdpc/bike_calls.inc"
#endif
