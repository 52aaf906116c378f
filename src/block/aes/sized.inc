/* One vector back end's kernels for one key size, named PINCH_AES_SIZED(verb). */

#define PINCH_AES_KERNEL(verb) PINCH_JOIN(pinch_i_, aes_, PINCH_AES_SIZED(verb))

static void PINCH_AES_SIZED(encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                     size_t blocks)
{
    PINCH_AES_KERNEL(encrypt)(key, out, in, blocks, ROUNDS);
    aes_wipe_spills();
}

static void PINCH_AES_SIZED(decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                     size_t blocks)
{
    PINCH_AES_KERNEL(decrypt)(key, out, in, blocks, ROUNDS);
    aes_wipe_spills();
}

static void PINCH_AES_SIZED(ctr)(const void *key, const uint8_t *counter, uint8_t *out,
                                 const uint8_t *in, size_t blocks)
{
    PINCH_AES_KERNEL(ctr)(key, counter, out, in, blocks, ROUNDS);
    aes_wipe_spills();
}

static void PINCH_AES_SIZED(load)(void *loaded, const uint8_t *keys)
{
    PINCH_AES_KERNEL(load)(loaded, keys, ROUNDS);
}

static void PINCH_AES_SIZED(rows)(const void *loaded, uint8_t *chain, uint8_t *out,
                                  const uint8_t *in, size_t rows)
{
    PINCH_AES_KERNEL(rows)(loaded, chain, out, in, rows, ROUNDS);
}

static void PINCH_AES_SIZED(gcm)(const void *key, const pinch_i_gcm_work *work)
{
    PINCH_AES_KERNEL(gcm)(key, work, ROUNDS);
}

#undef PINCH_AES_SIZED
