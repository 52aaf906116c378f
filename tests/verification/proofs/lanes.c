/* The part of the link's batches that lays frames out for the x86 kernels, which are stubs here. */
#include "eva.h"
#include "link/batch.h"
#include "mac/poly1305/poly1305.h"
#include "stream/chacha20/chacha20.h"
#include "stream/salsa20/salsa20.h"

/* The longest message that takes a lane, and as many jobs as fill the lanes once and a bit. */
enum { MOST_LEN = 256, MOST_JOBS = PINCH_PLANE_LANES + 1 };

pinch_i_features pinch_i_cpu_usable = PINCH_CPU_KNOWN | PINCH_CPU_AVX2;

/* The planes share one object, within which Eva sees no overrun. The keys follow the text. */
static const pinch_i_plane *cipher_key;

void pinch_i_salsa20_avx2_each(pinch_i_plane *out, const pinch_i_plane key[2],
                               const pinch_i_plane *nonce, size_t count, size_t blocks)
{
    PROVE(count <= PINCH_PLANE_LANES);
    reads(key, 2 * sizeof *key);
    reads(nonce, sizeof *nonce);
    cipher_key = key;
    writes_anything(out, (blocks == PINCH_EACH_SUBKEY ? 2 : 4 * blocks) * sizeof *out);
}

void pinch_i_chacha20_avx2_each(pinch_i_plane *out, const pinch_i_plane key[2],
                                const pinch_i_plane *nonce, size_t count, size_t blocks)
{
    pinch_i_salsa20_avx2_each(out, key, nonce, count, blocks);
}

void pinch_i_poly1305_avx2_each(pinch_i_plane *tags, const pinch_i_plane key[2],
                                const pinch_i_plane *text, size_t steps,
                                const pinch_i_plane *padded, size_t count)
{
    PROVE(count <= PINCH_PLANE_LANES);
    reads(key, 2 * sizeof *key);
    reads(text, steps * sizeof *text);
    PROVE(text + steps <= cipher_key);
    cipher_key = NULL;
    reads(padded, sizeof *padded);
    writes_anything(tags, sizeof *tags);
}

/* The first job has a message of `len` bytes, in buffers that are just long enough. The others'
 * are empty, at the start of theirs. */
static void open_lanes(uint8_t suite, size_t len, size_t count)
{
    static uint8_t frames[MOST_LEN + 1 + PINCH_LINK_MAX_OVERHEAD_LEN], messages[MOST_LEN + 1];
    pinch_link_peer peer;
    pinch_link_job jobs[MOST_JOBS];
    pinch_status verdicts[MOST_JOBS];
    uint16_t chosen[MOST_JOBS];
    writes_anything(frames, sizeof frames);
    writes_anything(&peer, sizeof peer);
    for (size_t i = 0; i < count; i++) {
        const size_t frame_len = (i == 0 ? len : 0) + PINCH_LINK_MAX_OVERHEAD_LEN;
        const pinch_link_job job = {&peer, PLACED(messages, len, i == 0),
                                    PLACED(frames, frame_len, i == 0), frame_len};
        jobs[i] = job;
        chosen[i] = (uint16_t)i;
    }
    pinch_i_link_group group = {verdicts, jobs, chosen, count, suite};
    pinch_i_link_open_lanes(&group);
    PROVE(group.count == (len > MOST_LEN));
}

void prove_longest(void)
{
    open_lanes(PINCH_LINK_CHACHA20POLY1305, MOST_LEN, 4);
}

void prove_all(void)
{
    for (uint8_t suite = PINCH_LINK_XSALSA20POLY1305; suite <= PINCH_LINK_CHACHA20POLY1305;
         suite++) {
        for (size_t len = 0; len <= 17; len++) {
            open_lanes(suite, len, 4);
        }
        for (size_t len = MOST_LEN - 1; len <= MOST_LEN + 1; len++) {
            open_lanes(suite, len, 4);
        }
        open_lanes(suite, 1, MOST_JOBS);
    }
}
