/* The kernels of the LS-designs (Grosso, Leurent, Standaert and Varici, FSE 2014). */
#ifndef PINCH_BLOCK_LS_H
#define PINCH_BLOCK_LS_H

#include "block/kernels.h"

PINCH_DECLARE_TECHNIQUE(pinch_i_robin_portable);

PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_portable);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_portable64);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_thumb2); /* from the forge */
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_vperm_ssse3);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_vperm_neon);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_vperm_avx2);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_vperm_gfni);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_sliced_ssse3);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_sliced_neon);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_sliced_avx2);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_sliced_avx512);
PINCH_DECLARE_TECHNIQUE(pinch_i_fantomas_sliced_gfni);

#endif
