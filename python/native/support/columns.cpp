#include "support/columns.h"

#include <cstring>

namespace pinch
{

Column::Column(nb::handle object, const char *name) : name_(name)
{
    take(object);
}

void Column::take(nb::handle object)
{
    PyObject *given = object.ptr();
    if (PySequence_Check(given) == 0 || PyBytes_Check(given) || PyByteArray_Check(given) ||
        PyUnicode_Check(given)) {
        fail_type(name_, "a sequence of bytes-like objects", object);
    }
    held_ = own(PySequence_Tuple(given));
    items_.reserve(nb::len(held_));
    for (const nb::handle item : nb::borrow<nb::tuple>(held_)) {
        if (PyBytes_CheckExact(item.ptr())) {
            const View view(item, name_);
            items_.emplace_back(view.data(), view.len());
        } else {
            const View &view = borrow(item, items_.size());
            items_.emplace_back(view.data(), view.len());
        }
    }
}

const View &Column::borrow(nb::handle item, size_t job)
{
    try {
        return borrowed_.emplace_front(item, name_);
    } catch (const std::exception &) {
        /* Again, under a name that would be too dear to make for every job. */
        const nb::str label = nb::str("{}[{}]").format(name_, job);
        const View refused(item, label.c_str());
        throw;
    }
}

void Column::match(const Column &first) const
{
    if (size() != first.size()) {
        fail(PINCH_ERR_ARGUMENT, "%s must have %zu items, as %s has, got %zu", name_, first.size(),
             first.name_, size());
    }
}

void Column::copy_to(uint8_t *flat, size_t item_len) const
{
    for (size_t job = 0; job < size(); job++) {
        if (items_[job].size() != item_len) {
            fail(PINCH_ERR_ARGUMENT, "%s[%zu] must be %zu bytes, got %zu", name_, job, item_len,
                 items_[job].size());
        }
        std::memcpy(flat + job * item_len, items_[job].data(), item_len);
    }
}

} // namespace pinch
