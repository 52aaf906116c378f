/* The kernels for the least latency: one set of up to four blocks in 128-bit words. */

enum { SET_BLOCKS = 4 };

PINCH_WORD_INLINE word load_half(const uint8_t *in)
{
    return (word)(word_lanes64){load64_le(in)};
}

PINCH_WORD_INLINE void store_half(uint8_t *out, word w)
{
    store64_le(out, ((word_lanes64)w)[0]);
}

/* `count` items of 8 bytes, 1 to 4, which lie `stride` apart. */
PINCH_WORD_INLINE set load_few(const uint8_t *in, size_t stride, size_t count)
{
    if (count == 1) {
        return (set){swap_cells((word)(word_lanes32){load32_le(in)}),
                     swap_cells((word)(word_lanes32){load32_le(in + 4)})};
    }
    word items[SET_BLOCKS];
    PINCH_UNROLL
    for (size_t i = 0; i < SET_BLOCKS; i++) {
        items[i] = load_half(in + min_size(i, count - 1) * stride);
    }
    return pack(word_zip64(items[0], items[1], 0), word_zip64(items[2], items[3], 0));
}

PINCH_WORD_INLINE void store_few(uint8_t *out, set s, size_t count)
{
    if (count == 1) {
        store_half(out, word_zip32(swap_cells(s.top), swap_cells(s.bottom), 0));
        return;
    }
    word_store(out, unpack(s, 0));
    if (count == 3) {
        store_half(out + 16, unpack(s, 1));
    } else if (count == 4) {
        word_store(out + 16, unpack(s, 1));
    }
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
narrow_encrypt(const void *key, size_t key_len, uint8_t *out, const uint8_t *in, size_t blocks)
{
    const set_keys keys = splat_key(key);
    for (size_t done = 0; done < blocks; done += SET_BLOCKS) {
        const size_t count = min_size(blocks - done, SET_BLOCKS);
        set s = load_few(in + 8 * done, 8, count);
        encrypt_sets(&s, 1, &keys, 0, key_len);
        store_few(out + 8 * done, s, count);
    }
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
narrow_decrypt(const void *key, size_t key_len, uint8_t *out, const uint8_t *in, size_t blocks)
{
    const set_keys keys = splat_key(key);
    for (size_t done = 0; done < blocks; done += SET_BLOCKS) {
        const size_t count = min_size(blocks - done, SET_BLOCKS);
        set s = load_few(in + 8 * done, 8, count);
        decrypt_sets(&s, 1, &keys, key_len);
        store_few(out + 8 * done, s, count);
    }
    return stack_mark();
}

/* Packing is linear, so the chain stays packed. */
PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t narrow_chain(const void *key, size_t key_len,
                                                               uint8_t *chain, uint8_t *out,
                                                               const uint8_t *in, size_t blocks)
{
    const set_keys keys = splat_key(key);
    set s = load_few(chain, 8, 1);
    for (size_t i = 0; i < blocks; i++) {
        s = set_xor(s, load_few(in + 8 * i, 8, 1));
        encrypt_sets(&s, 1, &keys, 0, key_len);
        if (out != NULL) {
            store_few(out + 8 * i, s, 1);
        }
    }
    store_few(chain, s, 1);
    return stack_mark();
}

PINCH_WORD_TARGET PINCH_NOINLINE static uintptr_t
narrow_each(uint8_t *out, const uint8_t *in, const uint8_t *raw_keys, size_t key_len, size_t blocks)
{
    for (size_t done = 0; done < blocks; done += SET_BLOCKS) {
        const size_t count = min_size(blocks - done, SET_BLOCKS);
        const uint8_t *const raw = raw_keys + key_len * done;
        const set_keys keys = {
            {load_few(raw, key_len, count), load_few(raw + key_len - 8, key_len, count)}};
        set s = load_few(in + 8 * done, 8, count);
        encrypt_sets(&s, 1, &keys, 0, key_len);
        store_few(out + 8 * done, s, count);
    }
    return stack_mark();
}

void PINCH_KERNEL(led64_vperm, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                        size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_encrypt(key, PINCH_LED64_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led64_vperm, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                        size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_decrypt(key, PINCH_LED64_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led64_vperm, chain)(const void *key, uint8_t *chain, uint8_t *out,
                                      const uint8_t *in, size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_chain(key, PINCH_LED64_KEY_LEN, chain, out, in, blocks));
}

void PINCH_KERNEL(led64_vperm, each)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                     size_t count)
{
    PINCH_LED_CLEAN_UP(narrow_each(out, in, keys, PINCH_LED64_KEY_LEN, count));
}

void PINCH_KERNEL(led128_vperm, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                         size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_encrypt(key, PINCH_LED128_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led128_vperm, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                         size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_decrypt(key, PINCH_LED128_KEY_LEN, out, in, blocks));
}

void PINCH_KERNEL(led128_vperm, chain)(const void *key, uint8_t *chain, uint8_t *out,
                                       const uint8_t *in, size_t blocks)
{
    PINCH_LED_CLEAN_UP(narrow_chain(key, PINCH_LED128_KEY_LEN, chain, out, in, blocks));
}

void PINCH_KERNEL(led128_vperm, each)(uint8_t *out, const uint8_t *in, const uint8_t *keys,
                                      size_t count)
{
    PINCH_LED_CLEAN_UP(narrow_each(out, in, keys, PINCH_LED128_KEY_LEN, count));
}
