/* The rounds of vperm.inc with a key in each 32-bit lane, for a few keys at a time. */

/* Key words `first` and `first + 1` of every lane. Each quad has two lanes from each word. */
PINCH_WORD_INLINE word_lanes32 gather_pair(const uint8_t *keys, size_t key_len, size_t first)
{
    word_lanes32 pairs = {0};
    PINCH_UNROLL
    for (size_t lane = 0; lane < SET_BLOCKS; lane++) {
        const size_t block = lane / 2 % 2 * WORD_BLOCKS + lane / 4 * 2 + lane % 2;
        pairs[lane] = load32_le(keys + block * key_len + 2 * first);
    }
    return (word_lanes32)reorder((word)pairs, ODD_PARTNERS);
}

PINCH_VPERM_STEP load_keys(word *loaded, const uint8_t *keys, const piccolo_variant *v)
{
    word_lanes32 k[8];
    for (size_t i = 0; i < v->key_len / 2; i += 2) {
        const size_t first = min_size(i, v->key_len / 2 - 2);
        const word_lanes32 pair = gather_pair(keys, v->key_len, first);
        k[first] = pair >> 16;
        k[first + 1] = pair & 0xffff;
    }
    for (size_t i = 0; i < v->rounds; i++) {
        loaded[i] =
            (word)((k[v->order[2 * i]] << 16 | k[v->order[2 * i + 1]]) ^ (piccolo_count(i) ^ v->d));
    }
    loaded[PICCOLO_MAX_ROUNDS] = reorder((word)(k[0] << 16 | k[1]), LOW_BYTES_EXCHANGED);
    loaded[PICCOLO_MAX_ROUNDS + 1] = reorder((word)(k[4] << 16 | k[v->z]), LOW_BYTES_EXCHANGED);
    return stack_mark();
}

PINCH_VPERM_STEP run_rows(const void *loaded, size_t rounds, uint8_t *chain, uint8_t *out,
                          const uint8_t *in, size_t rows)
{
    const key_source keys = {loaded, rounds, 0, 1};
    for (; rows != 0; rows--, in += 2 * PINCH_WORD_LEN, out += 2 * PINCH_WORD_LEN) {
        word w[2] = {word_load(in), word_load(in + PINCH_WORD_LEN)};
        if (chain != NULL) {
            w[0] ^= word_load(chain);
            w[1] ^= word_load(chain + PINCH_WORD_LEN);
        }
        encipher(w, 1, keys);
        word_store(out, w[0]);
        word_store(out + PINCH_WORD_LEN, w[1]);
        if (chain != NULL) {
            word_store(chain, w[0]);
            word_store(chain + PINCH_WORD_LEN, w[1]);
        }
    }
    return stack_mark();
}

void PINCH_KERNEL(piccolo80_vperm, load)(void *loaded, const uint8_t *keys)
{
    word_clean_up(load_keys(loaded, keys, &piccolo80));
}

void PINCH_KERNEL(piccolo80_vperm, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                         const uint8_t *in, size_t rows)
{
    word_clean_up(run_rows(loaded, piccolo80.rounds, chain, out, in, rows));
}

void PINCH_KERNEL(piccolo128_vperm, load)(void *loaded, const uint8_t *keys)
{
    word_clean_up(load_keys(loaded, keys, &piccolo128));
}

void PINCH_KERNEL(piccolo128_vperm, rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                          const uint8_t *in, size_t rows)
{
    word_clean_up(run_rows(loaded, piccolo128.rounds, chain, out, in, rows));
}
