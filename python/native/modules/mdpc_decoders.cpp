#include <nanobind/stl/optional.h>

#include "mdpc/decoder.h"
#include "support/module.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{
namespace
{

template <Name name> struct Exponents : std::vector<uint16_t> {
    static constexpr auto hint = nb::detail::const_name("Sequence[int]");

    static auto arg()
    {
        return nb::arg(name.text);
    }

    explicit Exponents(nb::handle object)
    {
        if (PySequence_Check(object.ptr()) == 0 || PyBytes_Check(object.ptr()) ||
            PyByteArray_Check(object.ptr())) {
            fail_type(name.text, "a sequence of exponents", object);
        }
        const size_t d = nb::len(object);
        if (d == 0 || d > PINCH_MDPC_CODE_MAX_D) {
            fail(PINCH_ERR_ARGUMENT, "%s must have 1 to %u exponents, got %zu", name.text,
                 PINCH_MDPC_CODE_MAX_D, d);
        }
        for (size_t k = 0; k < d; k++) {
            const nb::object item = object[k];
            push_back(static_cast<uint16_t>(
                integer_within(item, "an exponent", 0, PINCH_MDPC_CODE_MAX_R - 1)));
        }
    }

    void require_a_set_below(size_t r) const
    {
        std::vector<bool> seen(r);
        for (size_t k = 0; k < size(); k++) {
            if (at(k) >= r) {
                fail(PINCH_ERR_ARGUMENT, "%s[%zu] is not below r = %zu", name.text, k, r);
            }
            if (seen[at(k)]) {
                fail(PINCH_ERR_ARGUMENT, "%s[%zu] repeats an earlier exponent", name.text, k);
            }
            seen[at(k)] = true;
        }
    }
};

Tuple<std::optional<nb::bytes>, int> decode(Bytes<"syndrome"> syndrome, Exponents<"h0"> h0,
                                            Exponents<"h1"> h1, DecoderName name,
                                            OptionalInt<BlockBits, PINCH_MDPC_TABLE_R> r)
{
    if (h0.size() != h1.size()) {
        fail(PINCH_ERR_ARGUMENT, "h0 has %zu exponents, but h1 has %zu", h0.size(), h1.size());
    }
    const int decoder = decoder_for(name.text, r, h0.size());
    h0.require_a_set_below(r);
    h1.require_a_set_below(r);
    const size_t len = (r + 7) / 8;
    std::vector<uint8_t> s(len), work(PINCH_MDPC_VARTIME_WORK_LEN(r));
    syndrome.copy_to(s.data(), len);
    if (s.back() >> (r - 1) % 8 > 1) {
        fail(PINCH_ERR_ARGUMENT, "syndrome has a padding bit set, past its %zu bits", size_t{r});
    }
    const pinch_mdpc_code code = {r, h0.size(), h0.data(), h1.data()};
    const Written error(2 * len);
    unsigned iterations = 0;
    const pinch_status status = run_long([&] {
        return pinch_mdpc_decode_vartime(&code, decoder, error, &iterations, s.data(), work.data(),
                                         work.size());
    });
    if (status == PINCH_ERR_DECODE) {
        return nb::make_tuple(nb::none(), iterations);
    }
    check(status);
    return nb::make_tuple(error.object(), iterations);
}

const Module mdpc_decoders("mdpc_decoders", "pinch.research.mdpc_decoders", [](nb::module_ &m) {
    define(m, "decode_vartime", decode,
           "The error with this syndrome, or None if decoding fails, and the iterations begun.\n\n"
           "`h0` and `h1` list the exponents of the secret key, and `decoder` is one of DECODERS.\n"
           "The syndrome has (r + 7) // 8 bytes, lowest bit first, as has each half of the error.");
});

} // namespace
} // namespace pinch
