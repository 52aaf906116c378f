#include <algorithm>

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "bindings.h"
#include "cortex_a/cortex_a.h"

namespace engine
{

using namespace nb::literals;

void bind_cortex_a(nb::module_ &module)
{
    using cortex_a::CortexA;
    nb::class_<CortexA, Core>(module, "CortexA",
                              "Runs on Unicorn, and numbers registers as it does.")
        .def(nb::init<Memory &, const std::string &, int, std::vector<int>, int>(), "memory"_a,
             "library"_a, "model"_a, "general"_a, "status"_a, nb::keep_alive<1, 2>(),
             "`status` is the CPSR's number, or 0 for AArch64.")
        .def("share", &CortexA::share, "base"_a, "size"_a, "writable"_a, "executable"_a,
             "Lets the core reach whole pages of one region.")
        .def(
            "read",
            [](const CortexA &core, int number) { return nb::bytes(core.read(number).data(), 16); },
            "number"_a, "A register of any width, padded to 16 bytes.")
        .def(
            "write",
            [](CortexA &core, int number, const nb::bytes &value) {
                CortexA::Bytes bytes{};
                std::copy_n(value.c_str(), std::min(value.size(), bytes.size()), bytes.begin());
                core.write(number, bytes);
            },
            "number"_a, "value"_a);
}

} // namespace engine
