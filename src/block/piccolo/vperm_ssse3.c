#include "core/target.h"

#if PINCH_HAS_SSSE3
#include "core/word/ssse3.h"

#include "block/piccolo/vperm.inc"

#include "block/piccolo/vperm_lanes.inc"
#endif
