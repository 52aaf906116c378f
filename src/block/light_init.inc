/* The `_init` of PRESENT, LED or Piccolo, after modes/calls.inc. A plain key has the layout that
 * its type shows. Thumb-2 keeps another. */
#if PINCH_HAS_THUMB2
#define PINCH_SCHEDULE PINCH_KERNEL_OF(PINCH_CIPHER, thumb2_init)
#else
#define PINCH_SCHEDULE PINCH_KERNEL_OF(PINCH_CIPHER, plain_init)
#endif

void PINCH_CALL(init)(cipher_key *key, const uint8_t *bytes)
{
    PINCH_SCHEDULE(&key->schedule, bytes);
}
