/* The vector-permute kernels for PINCH_PICCOLO_BITS of key. */

void PINCH_PICCOLO_KERNEL(vperm, encrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                          size_t blocks)
{
    word_clean_up(run_blocks(key, PINCH_PICCOLO.rounds, 0, out, in, blocks));
}

void PINCH_PICCOLO_KERNEL(vperm, decrypt)(const void *key, uint8_t *out, const uint8_t *in,
                                          size_t blocks)
{
    word_clean_up(run_blocks(key, PINCH_PICCOLO.rounds, 1, out, in, blocks));
}

void PINCH_PICCOLO_KERNEL(vperm, chain)(const void *key, uint8_t *chain, uint8_t *out,
                                        const uint8_t *in, size_t blocks)
{
    word_clean_up(run_chain(key, PINCH_PICCOLO.rounds, chain, out, in, blocks));
}
