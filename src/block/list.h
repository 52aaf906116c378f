/* The one list of block ciphers. Look-up by name, the studies and the Python bindings are made from
 * it. An entry gives the stem of a cipher's calls, and that of its macros. */
#ifndef PINCH_BLOCK_LIST_H
#define PINCH_BLOCK_LIST_H

#include "pinch/hazmat/aes.h"
#include "pinch/hazmat/fantomas.h"
#include "pinch/hazmat/led.h"
#include "pinch/hazmat/piccolo.h"
#include "pinch/hazmat/present.h"
#include "pinch/research/led64.h"
#include "pinch/research/robin.h"

/* The forms of AES also have CCM and GCM. */
#define PINCH_FOR_EACH_CIPHER(AES, OTHER)                                                          \
    AES(aes128, AES128)                                                                            \
    AES(aes192, AES192)                                                                            \
    AES(aes256, AES256)                                                                            \
    OTHER(present80, PRESENT80)                                                                    \
    OTHER(present128, PRESENT128)                                                                  \
    OTHER(led64, LED64)                                                                            \
    OTHER(led128, LED128)                                                                          \
    OTHER(piccolo80, PICCOLO80)                                                                    \
    OTHER(piccolo128, PICCOLO128)                                                                  \
    OTHER(fantomas, FANTOMAS)                                                                      \
    OTHER(robin, ROBIN)

#endif
