#include "core/target.h"

#if PINCH_HAS_AVX2
#include "core/word/avx2.h"

#include "block/piccolo/sliced.inc"
#endif
