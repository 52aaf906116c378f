#include <nanobind/stl/tuple.h>

#include "avr/avr.h"
#include "bindings.h"

namespace engine
{

using namespace nb::literals;

void bind_avr(nb::module_ &module)
{
    nb::class_<avr::Avr, Core>(module, "Avr", "An ATmega's processor. Registers are r0 to r31.")
        .def(nb::init<Memory &, uint32_t, unsigned, uint8_t>(), "memory"_a, "flash_size"_a,
             "pc_bits"_a, "features"_a, nb::keep_alive<1, 2>(),
             "`memory` has flash from 0, and 64 KiB of data from 0x800000.");
    module.def(
        "decode_avr",
        [](uint16_t first, uint16_t second) {
            const auto [i, syntax] = avr::decode(first, second);
            return std::tuple(syntax, i.words, i.d, i.r, i.k);
        },
        "first"_a, "second"_a, "An instruction's syntax, length in words, and fields d, r and k.");
}

} // namespace engine
