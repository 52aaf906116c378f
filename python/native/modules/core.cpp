#include "support/module.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{
namespace
{

Written random_bytes(Int<"n"> n, Out out)
{
    Written result = out.reserve(n);
    check(run(n, [&] { return pinch_random(result, n, pinch_system_rng()); }));
    return result;
}

bool equal(Bytes<"a"> a, Bytes<"b"> b)
{
    return a.len() == b.len() &&
           run(a.len(), [&] { return pinch_compare(a.data(), b.data(), a.len()); }) == PINCH_OK;
}

void wipe(Writable<"buffer"> target)
{
    const Py_buffer *buffer = PyMemoryView_GET_BUFFER(target.view.ptr());
    const auto len = static_cast<size_t>(buffer->len);
    run(len, [&] { pinch_wipe(buffer->buf, len); });
}

const Module core("core", "pinch", [](nb::module_ &m) {
    m.attr("__version__") = pinch_version();
    define(m, "random_bytes", random_bytes, "`n` bytes from the operating system's random source.");
    define(m, "equal", equal,
           "Whether two byte strings are equal, in time that depends on their lengths alone.");
    define(m, "wipe", wipe, "Zeroes a writable buffer.");
});

} // namespace
} // namespace pinch
