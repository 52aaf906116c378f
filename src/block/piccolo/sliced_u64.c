#include "core/target.h"

#if PINCH_WORD_BITS == 64
#include "core/word/u64.h"

#include "block/piccolo/sliced.inc"
#endif
