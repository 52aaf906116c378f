#include "mdpc/decoder.h"

#include <algorithm>
#include <string_view>

namespace pinch
{

int decoder_for(const char *name, size_t r, size_t d)
{
    const auto *found = std::ranges::find(DECODER_NAMES, std::string_view(name));
    if (found == DECODER_NAMES.end()) {
        fail(PINCH_ERR_ARGUMENT, "decoder must be A, B, C1, C2, C3, D1, D2 or D3, got '%.40s'",
             name);
    }
    const int decoder = static_cast<int>(found - DECODER_NAMES.begin());
    if (PINCH_MDPC_USES_TABLE(decoder) && (r != PINCH_MDPC_TABLE_R || d != PINCH_MDPC_TABLE_D)) {
        fail(PINCH_ERR_ARGUMENT,
             "the thresholds of %s are for r = %d and d = %d, got r = %zu and d = %zu: use A or C1 "
             "to C3",
             name, PINCH_MDPC_TABLE_R, PINCH_MDPC_TABLE_D, r, d);
    }
    return decoder;
}

} // namespace pinch
