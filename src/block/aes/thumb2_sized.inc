/* The Thumb-2 kernels for one key size, for sized_kernels.inc. */

static void thumb2_encrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_thumb2_encrypt(key, out, in, blocks, ROUNDS);
}

static void thumb2_decrypt(const void *key, uint8_t *out, const uint8_t *in, size_t blocks)
{
    pinch_i_aes_thumb2_decrypt(key, out, in, blocks, ROUNDS);
}

static void thumb2_ctr(const void *key, const uint8_t *counter, uint8_t *out, const uint8_t *in,
                       size_t blocks)
{
    (blocks < AES_CACHED_FROM_BLOCKS ? pinch_i_aes_thumb2_ctr : pinch_i_aes_thumb2_long_ctr)(
        key, counter, out, in, blocks, ROUNDS);
}

/* For GCM, where caching would add a fifth to the flash and save a smaller share of the time. */
static void thumb2_uncached_ctr(const void *key, const uint8_t *counter, uint8_t *out,
                                const uint8_t *in, size_t blocks)
{
    pinch_i_aes_thumb2_ctr(key, counter, out, in, blocks, ROUNDS);
}

static void thumb2_chain(const void *key, uint8_t *chain, uint8_t *out, const uint8_t *in,
                         size_t blocks)
{
    pinch_i_aes_thumb2_chain(key, chain, out, in, blocks, ROUNDS);
}

static void thumb2_ccm(const void *key, const pinch_i_ccm_work *work)
{
    pinch_i_aes_thumb2_ccm(key, work, ROUNDS);
}
