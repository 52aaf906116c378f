#include "core/target.h"

#if PINCH_HAS_SSSE3
#include "core/word/ssse3.h"

#include "block/piccolo/sliced.inc"
#endif
