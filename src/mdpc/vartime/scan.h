/* The kernel of the variable-time decoders: find the next position to flip.
 *
 * The syndrome lies in a window that slides with the position j:
 *
 *     0            j                r           r + j
 *     | spent      | s[j] ... s[r-1] | s[0] ... s[j-1] | unused
 *
 * So column j lies at j + h[k] without wrapping, for counting and for flipping. Place p is stored
 * twice, as bit 0 of byte p and as bit 4 of byte p - REACH, and all other bits are zero. The sum of
 * the REACH bytes at each j + h[k] then has the counts of SPAN positions in its nibbles. */
#ifndef PINCH_MDPC_VARTIME_SCAN_H
#define PINCH_MDPC_VARTIME_SCAN_H

#include "core/bytes.h"

enum { REACH = 64, SPAN = 2 * REACH };

typedef struct {
    uint8_t *window; /* has REACH bytes before it, and 2 * (r + REACH) from it on */
    const uint16_t *h;
    size_t r, d;
} pinch_i_mdpc_sweep;

/* Slides the window from j to the first position whose count is at least `threshold`, and returns
 * that position and its count. Without one it slides to the end, and returns at least r. */
typedef size_t pinch_i_mdpc_scan(const pinch_i_mdpc_sweep *sweep, uint8_t *count, size_t j,
                                 uint8_t threshold);

pinch_i_mdpc_scan pinch_i_mdpc_avx2_scan_vartime, pinch_i_mdpc_portable_scan_vartime;

#endif
