/* The public calls of Fantomas from constant tables. */
#include "block/ls/lookup.h"

#include "modes/clean_up.h"
#include "pinch/research/fantomas_tables.h"

enum { BLOCK_LEN = PINCH_FANTOMAS_BLOCK_LEN };

typedef pinch_fantomas_key forward_key, inverse_key;

#if PINCH_HAS_THUMB2
#define PINCH_ENCRYPT pinch_i_fantomas_thumb2_encrypt_vartime
#define PINCH_DECRYPT pinch_i_fantomas_thumb2_decrypt_vartime
#define PINCH_CTR pinch_i_fantomas_thumb2_ctr_vartime
#define PINCH_CHAIN pinch_i_fantomas_thumb2_chain_vartime
#else
#define PINCH_ENCRYPT pinch_i_fantomas_portable_encrypt_vartime
#define PINCH_DECRYPT pinch_i_fantomas_portable_decrypt_vartime
#endif

#define PINCH_CALL(name) pinch_fantomas_##name
#define PINCH_CBC_END chain_end
#include "modes/vartime_calls.inc"
