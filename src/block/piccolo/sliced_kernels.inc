/* The bitsliced kernels for PINCH_PICCOLO_BITS of key. */

PINCH_WORD_TARGET static uintptr_t PINCH_PICCOLO_LOCAL(prepare_forward)(void *masks,
                                                                        const void *key)
{
    return prepare(masks, key, &PINCH_PICCOLO, 0);
}

PINCH_WORD_TARGET static uintptr_t PINCH_PICCOLO_LOCAL(prepare_backward)(void *masks,
                                                                         const void *key)
{
    return prepare(masks, key, &PINCH_PICCOLO, 1);
}

PINCH_WORD_TARGET static uintptr_t PINCH_PICCOLO_LOCAL(under_one_key)(word *state,
                                                                      const void *masks)
{
    return rounds_under_one_key(state, &PINCH_PICCOLO,
                                (const int32_t *)((const key_masks *)masks)->round_keys);
}

static const sliced_shortcuts PINCH_PICCOLO_LOCAL(shortcuts) = {
    .whitened = 1, .exchanged = PINCH_PICCOLO_BITS == 128};
static const sliced_cipher PINCH_PICCOLO_LOCAL(forward) = {
    sizeof(key_masks), PINCH_PICCOLO_LOCAL(prepare_forward), PINCH_PICCOLO_LOCAL(under_one_key)};
static const sliced_cipher PINCH_PICCOLO_LOCAL(backward) = {
    sizeof(key_masks), PINCH_PICCOLO_LOCAL(prepare_backward), PINCH_PICCOLO_LOCAL(under_one_key)};

void PINCH_PICCOLO_KERNEL(sliced, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    sliced_passes(&PINCH_PICCOLO_LOCAL(forward), &PINCH_PICCOLO_LOCAL(shortcuts), key, NULL, out,
                  in, blocks);
}

void PINCH_PICCOLO_KERNEL(sliced, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                           size_t blocks)
{
    sliced_passes(&PINCH_PICCOLO_LOCAL(backward), &PINCH_PICCOLO_LOCAL(shortcuts), key, NULL, out,
                  in, blocks);
}

void PINCH_PICCOLO_KERNEL(sliced, ctr)(const void *key, const uint8_t *counter, uint8_t *out,
                                       const uint8_t *in, size_t blocks)
{
    sliced_passes(&PINCH_PICCOLO_LOCAL(forward), &PINCH_PICCOLO_LOCAL(shortcuts), key, counter, out,
                  in, blocks);
}

PINCH_SLICED_STEP PINCH_PICCOLO_LOCAL(schedule)(word *loaded)
{
    schedule(loaded, &PINCH_PICCOLO);
    return stack_mark();
}

void PINCH_PICCOLO_KERNEL(sliced, load)(void *loaded, const uint8_t *keys)
{
    sliced_load(PINCH_PICCOLO_LOCAL(schedule), loaded, keys, PINCH_PICCOLO.key_len);
}

PINCH_SLICED_STEP PINCH_PICCOLO_LOCAL(in_lanes)(word *state, const void *loaded)
{
    in_lanes(state, loaded, &PINCH_PICCOLO);
    return stack_mark();
}

void PINCH_PICCOLO_KERNEL(sliced, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                        const uint8_t *in, size_t rows)
{
    sliced_rows(PINCH_PICCOLO_LOCAL(in_lanes), loaded, chain, out, in, rows);
}

PINCH_WORD_TARGET static uintptr_t PINCH_PICCOLO_LOCAL(once)(word *state, word *room)
{
    const uintptr_t mark = PINCH_PICCOLO_LOCAL(schedule)(room);
    return min_size(mark, PINCH_PICCOLO_LOCAL(in_lanes)(state, room));
}

void PINCH_PICCOLO_KERNEL(sliced, each_rows)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                             size_t count)
{
    static const sliced_once cipher = {
        PINCH_PICCOLO_BITS / 8, 0, PINCH_PICCOLO_BITS == 80 ? 96 : 128, PINCH_PICCOLO_LOCAL(once)};
    sliced_each(&cipher, out, in, keys, count);
}
