#include "core/target.h"

#if PINCH_HAS_AVX2
#include "core/word/avx2.h"

#include "block/piccolo/vperm.inc"

#include "block/piccolo/vperm_lanes.inc"
#endif
