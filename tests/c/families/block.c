/* The public calls of every block cipher. A case is named <cipher>_<call>:
 *
 *   call                       inputs                          outputs
 *   encrypt, decrypt           data, key                       data
 *   ctr, cbc_{en,de}crypt      data, key, counter or IV        data, the advanced counter or IV
 *   cmac                       message, key                    tag
 *   cmac_verify                message, key, tag
 *   eax_seal, eax_open         data, key, nonce, ad            data
 *   encrypt_each               blocks, keys                    blocks
 *   ..._many                   see block.h */
#include "block.h"
#include "block/ciphers.h"
#include "modes/keyed.h"

#define CIPHER aes128
#include "block_calls.inc"

#define CIPHER aes192
#include "block_calls.inc"

#define CIPHER aes256
#include "block_calls.inc"

#define CIPHER present80
#include "block_calls.inc"

#define CIPHER present128
#include "block_calls.inc"

#define CIPHER led64
#include "block_calls.inc"

#define CIPHER led128
#include "block_calls.inc"

#define CIPHER piccolo80
#include "block_calls.inc"

#define CIPHER piccolo128
#include "block_calls.inc"

#define CIPHER fantomas
#include "block_calls.inc"

#define CIPHER robin
#include "block_calls.inc"
