#include "core/target.h"

#if PINCH_HAS_AVX512
#include "core/word/avx512.h"

#include "block/piccolo/vperm.inc"

#include "block/piccolo/vperm_lanes.inc"
#endif
