/* The kernels for tens of blocks or keys: two sets side by side, which hide each other's latency.
 */

#define PINCH_PASS_LEN (4 * PINCH_WORD_LEN)

PINCH_WORD_INLINE set load_set(const uint8_t *pass, size_t i)
{
    return pack(word_load(pass + 2 * i * PINCH_WORD_LEN),
                word_load(pass + (2 * i + 1) * PINCH_WORD_LEN));
}

PINCH_WORD_INLINE void store_pass(uint8_t *pass, const set s[2])
{
    PINCH_UNROLL
    for (size_t i = 0; i < 4; i++) {
        word_store(pass + i * PINCH_WORD_LEN, unpack(s[i / 2], (int)(i % 2)));
    }
}

PINCH_WORD_INLINE uintptr_t wide_blocks(const void *key, size_t key_len, uint8_t *out,
                                        const uint8_t *in, size_t blocks, int inverse)
{
    const set_keys keys = splat_key(key);
    uint8_t tail[PINCH_PASS_LEN];
    for (size_t at = 0; at < 8 * blocks; at += PINCH_PASS_LEN) {
        const size_t len = 8 * blocks - at;
        const uint8_t *from = in + at;
        if (len < PINCH_PASS_LEN) {
            PINCH_UNROLL
            for (size_t i = 0; i < 4; i++) {
                word_store(tail + i * PINCH_WORD_LEN, word_splat64(0));
            }
            copy_bytes(tail, from, len);
            from = tail;
        }
        set s[2] = {load_set(from, 0), load_set(from, 1)};
        if (inverse) {
            decrypt_sets(s, 2, &keys, key_len);
        } else {
            encrypt_sets(s, 2, &keys, 0, key_len);
        }
        store_pass(len < PINCH_PASS_LEN ? tail : out + at, s);
        if (len < PINCH_PASS_LEN) {
            copy_bytes(out + at, tail, len);
        }
    }
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
wide_encrypt(const void *key, size_t key_len, uint8_t *out, const uint8_t *in, size_t blocks)
{
    return wide_blocks(key, key_len, out, in, blocks, 0);
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
wide_decrypt(const void *key, size_t key_len, uint8_t *out, const uint8_t *in, size_t blocks)
{
    return wide_blocks(key, key_len, out, in, blocks, 1);
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t wide_load(set_keys loaded[2], const uint8_t *keys,
                                                            size_t key_len)
{
    for (size_t half = 0; half < 2; half++) {
        uint8_t halves[PINCH_PASS_LEN];
        const uint8_t *from = keys;
        if (key_len != 8) {
            for (size_t at = 0; at < PINCH_PASS_LEN; at += 8) {
                copy_bytes(halves + at, keys + 2 * at + 8 * half, 8);
            }
            from = halves;
        }
        loaded[0].subkeys[half] = load_set(from, 0);
        loaded[1].subkeys[half] = load_set(from, 1);
    }
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t wide_rows(const set_keys loaded[2],
                                                            size_t key_len, uint8_t *chain,
                                                            uint8_t *out, const uint8_t *in,
                                                            size_t rows)
{
    const set zero = {word_splat64(0), word_splat64(0)};
    set s[2] = {zero, zero};
    if (chain != NULL) {
        s[0] = load_set(chain, 0);
        s[1] = load_set(chain, 1);
    }
    for (size_t at = 0; at != rows * PINCH_PASS_LEN; at += PINCH_PASS_LEN) {
        if (chain == NULL) {
            s[0] = s[1] = zero;
        }
        s[0] = set_xor(s[0], load_set(in + at, 0));
        s[1] = set_xor(s[1], load_set(in + at, 1));
        encrypt_sets(s, 2, loaded, 1, key_len);
        store_pass(out + at, s);
    }
    if (chain != NULL) {
        store_pass(chain, s);
    }
    return stack_mark();
}

void PINCH_KERNEL(led64_vperm, wide_encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                             size_t blocks)
{
    word_clean_up(wide_encrypt(key, PINCH_LED64_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led64_vperm, wide_decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                             size_t blocks)
{
    word_clean_up(wide_decrypt(key, PINCH_LED64_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led64_vperm, wide_load)(void *loaded, const uint8_t *keys)
{
    word_clean_up(wide_load(loaded, keys, PINCH_LED64_KEY_LEN));
}

void PINCH_KERNEL(led64_vperm, wide_rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                          const uint8_t *in, size_t rows)
{
    word_clean_up(wide_rows(loaded, PINCH_LED64_KEY_LEN, chain, out, in, rows));
}

void PINCH_KERNEL(led128_vperm, wide_encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                              size_t blocks)
{
    word_clean_up(wide_encrypt(key, PINCH_LED128_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led128_vperm, wide_decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                              size_t blocks)
{
    word_clean_up(wide_decrypt(key, PINCH_LED128_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led128_vperm, wide_load)(void *loaded, const uint8_t *keys)
{
    word_clean_up(wide_load(loaded, keys, PINCH_LED128_KEY_LEN));
}

void PINCH_KERNEL(led128_vperm, wide_rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                           const uint8_t *in, size_t rows)
{
    word_clean_up(wide_rows(loaded, PINCH_LED128_KEY_LEN, chain, out, in, rows));
}
