/* Where a call writes: a new `bytes`, or the caller's buffer. */
#pragma once

#include <cstring>

#include "support/input.h"

namespace pinch
{

/** A flat memoryview of the bytes of `object`, which must be writable and C-contiguous. */
nb::object writable_bytes(nb::handle object, const char *name);

/** A buffer that the call changes where it lies. */
template <Name name> struct Writable {
    static constexpr auto hint = Bytes<name>::hint;

    static auto arg()
    {
        return nb::arg(name.text);
    }

    explicit Writable(nb::handle object) : view(writable_bytes(object, name.text))
    {
    }

    nb::object view;
};

/** Room for a result, and the object that the call returns. */
class Written
{
  public:
    /** A new `bytes`, which the call must fill. */
    explicit Written(size_t len);

    /** The first `len` bytes of a result of writable_bytes(). */
    Written(nb::object view, size_t len);

    operator uint8_t *() const
    {
        return data_;
    }

    const nb::object &object() const
    {
        return object_;
    }

    /** Whether the first `len` bytes of this share any with `input`. */
    bool overlaps(size_t len, const View &input) const;

    /** Raises ArgumentError unless this and `input`, of the same length, are equal or disjoint. */
    void refuse_partial_overlap(const View &input) const;

  private:
    nb::object object_;
    uint8_t *data_;
};

/** The parameter `out=None`. */
class Out
{
  public:
    static constexpr auto hint = nb::detail::const_name("Buffer");

    static auto arg()
    {
        return nb::arg("out") = nb::none();
    }

    explicit Out(nb::handle object) : object_(object)
    {
    }

    /** Whatever can go wrong with `out` goes wrong here, so call this before changing a state. */
    Written reserve(size_t len) const
    {
        return object_.is_none() ? Written(len) : Written(writable_bytes(object_, "out"), len);
    }

  private:
    nb::handle object_;
};

/** Runs `work(destination)`, which writes `len` bytes or raises. If `result` clashes with an input,
 *  it is filled by way of a buffer, and only on success. */
template <typename Work> void write_to(const Written &result, size_t len, bool clashes, Work work)
{
    WipedBytes buffer(clashes ? len : 0);
    work(buffer.empty() ? result : buffer.data());
    if (!buffer.empty()) {
        std::memcpy(result, buffer.data(), len);
    }
}

/** Results in several parts. Only a first part can go to `out`; the others are `bytes`. */
template <typename... Parts> using Tuple = nb::typed<nb::tuple, Parts...>;

using NameList = nb::typed<nb::tuple, nb::str, nb::ellipsis>;

/** The names that the library counts from 0, up to the first null. */
template <typename NameAt> NameList listed(NameAt name_at)
{
    nb::list names;
    for (size_t i = 0; const char *name = name_at(i); i++) {
        names.append(name);
    }
    return nb::tuple(names);
}

} // namespace pinch

template <> struct nanobind::detail::type_caster<pinch::Written> {
    /* write_stubs.py turns this into one overload with `out` and one without. */
    static constexpr auto Name = const_name("bytes | memoryview");

    static handle from_cpp(const pinch::Written &result, rv_policy /*policy*/,
                           cleanup_list * /*cleanup*/) noexcept
    {
        return result.object().inc_ref();
    }
};
