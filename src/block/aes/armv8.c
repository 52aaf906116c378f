/* ARMv8's AES instructions. 32-bit code has too few registers to rule out spills, so sized.inc
 * wipes the stack after each of these kernels. */
#include "core/target.h"

#if PINCH_HAS_ARM_AES
#include "core/word/armv8.h"

#include "block/aes/vector.inc"

#include "block/aes/serial.inc"
#endif
