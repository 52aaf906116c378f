#include "core/target.h"

#if PINCH_HAS_AVX512
#include "core/word/avx512.h"

#include "block/piccolo/sliced.inc"
#endif
