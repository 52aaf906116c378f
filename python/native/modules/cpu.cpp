#include "pinch/cpu.h"

#include "support/module.h"
#include "support/output.h"

namespace pinch
{
namespace
{

NameList levels()
{
    return listed(pinch_cpu_level_name);
}

nb::typed<nb::dict, nb::str, nb::str> backends()
{
    nb::dict chosen;
    for (size_t i = 0; const char *primitive = pinch_primitive_name(i); i++) {
        chosen[primitive] = pinch_backend_name(primitive);
    }
    return chosen;
}

struct Level {
    static constexpr auto hint = nb::detail::const_name("str");

    static auto arg()
    {
        return nb::arg("level").none();
    }

    explicit Level(nb::handle object)
    {
        if (object.is_none()) {
            return;
        }
        if (!nb::isinstance<nb::str>(object)) {
            fail_type("level", "a str or None", object);
        }
        for (size_t i = 0; (name = pinch_cpu_level_name(i)) != nullptr; i++) {
            if (PyUnicode_CompareWithASCIIString(object.ptr(), name) == 0) {
                return;
            }
        }
        fail(PINCH_ERR_ARGUMENT, "level must be one of %R, got %.40R", levels().ptr(),
             object.ptr());
    }

    const char *name = nullptr;
};

void cap(Level level)
{
    check(pinch_cpu_cap(level.name));
}

const Module cpu("cpu", "pinch.cpu", [](nb::module_ &m) {
    define(m, "level", pinch_cpu_level,
           "The highest level that the CPU, the system, this build and the caps all allow.");
    define(m, "levels", levels, "The names that `cap` takes, whether or not this CPU has them.");
    define(m, "backends", backends, "The back end that each primitive now uses for long inputs.");
    define(m, "cap", cap,
           "Keeps the whole process at or below `level`. None lifts this cap, but not PINCH_CPU.");
});

} // namespace
} // namespace pinch
