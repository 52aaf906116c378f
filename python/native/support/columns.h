/* The lists that a batch takes and returns, with an item for each job. */
#pragma once

#include <forward_list>
#include <span>

#include "support/input.h"

namespace pinch
{

/** A buffer for each job. While this lives they stay put, whatever becomes of the caller's list. */
class Column
{
  public:
    Column(nb::handle object, const char *name);

    size_t size() const
    {
        return items_.size();
    }

    std::span<const uint8_t> operator[](size_t job) const
    {
        return items_[job];
    }

    const char *name() const
    {
        return name_;
    }

    /** Raises ArgumentError unless `first` has as many items. */
    void match(const Column &first) const;

    /** Copies the items end to end. Raises ArgumentError unless each has `item_len` bytes. */
    void copy_to(uint8_t *flat, size_t item_len) const;

  protected:
    explicit Column(const char *name) : name_(name)
    {
    }

    void take(nb::handle object);

  private:
    const View &borrow(nb::handle item, size_t job);

    const char *name_;
    nb::object held_;
    std::forward_list<View> borrowed_;
    std::vector<std::span<const uint8_t>> items_;
};

template <Name label> struct Each : Column {
    static constexpr auto hint = nb::detail::const_name("Sequence[Buffer]");

    static auto arg()
    {
        return nb::arg(label.text);
    }

    explicit Each(nb::handle object) : Column(object, label.text)
    {
    }
};

/** For each job its message, or the exception that opening it alone would raise. */
struct Verdicts {
    nb::list list;
};

/** The same for jobs whose only result is None. */
struct Failures : Verdicts {
};

} // namespace pinch

template <> struct nanobind::detail::type_caster<pinch::Verdicts> {
    static constexpr auto Name = const_name("list[bytes | PinchError]");

    static handle from_cpp(const pinch::Verdicts &verdicts, rv_policy /*policy*/,
                           cleanup_list * /*cleanup*/) noexcept
    {
        return verdicts.list.inc_ref();
    }
};

template <> struct nanobind::detail::type_caster<pinch::Failures> : type_caster<pinch::Verdicts> {
    static constexpr auto Name = const_name("list[PinchError | None]");
};
