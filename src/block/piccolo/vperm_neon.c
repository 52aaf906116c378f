#include "core/target.h"

#if PINCH_HAS_NEON
#include "core/word/neon.h"

#include "block/piccolo/vperm.inc"

#include "block/piccolo/vperm_lanes.inc"
#endif
