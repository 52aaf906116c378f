/* What the bindings of BIKE and of the other QC-MDPC schemes share. */
#pragma once

#include <memory>

#include "support/module.h"
#include "support/output.h"
#include "support/rng.h"
#include "support/threads.h"

namespace pinch
{

using Ciphertext = Bytes<"ciphertext">;
using PublicKey = Bytes<"public_key">;
using SecretKey = Bytes<"secret_key">;
using Pair = Tuple<nb::bytes, nb::bytes>;
using Lengths = nb::typed<nb::dict, nb::str, int>;

/** Runs `body(set)` on the parameter set whose `number` the caller gave as `name`. */
template <typename A, typename B, typename C, typename Body>
auto with_set(const char *name, size_t number, Body body)
{
    if (number != A::number && number != B::number && number != C::number) {
        fail(PINCH_ERR_ARGUMENT, "%s must be %zu, %zu or %zu, got %zu", name, A::number, B::number,
             C::number, number);
    }
    return number == A::number ? body(A()) : number == B::number ? body(B()) : body(C());
}

/** As Fixed, for a length that the parameter set decides. */
class Copy
{
  public:
    Copy(const View &input, size_t len) : bytes_(len)
    {
        input.copy_to(bytes_.data(), len);
    }

    operator uint8_t *()
    {
        return bytes_.data();
    }

  private:
    WipedBytes bytes_;
};

/** Calls `function` without the interpreter lock. Its work area is on the heap, since a thread's
 *  stack may be small. */
template <typename Work, typename... Parameters, typename... Arguments>
pinch_status with_work(pinch_status (*function)(Work *, Parameters...), Arguments &...arguments)
{
    const std::unique_ptr<Work> work(new Work);
    return run_long([&] { return function(work.get(), arguments...); });
}

template <typename Call> Pair key_pair(Call call, size_t public_len, size_t secret_len, Rng &rng)
{
    const Written public_key(public_len), secret_key(secret_len);
    rng.check(with_work(call, public_key, secret_key, rng));
    return nb::make_tuple(public_key, secret_key);
}

template <typename Call> Pair encapsulated(Call call, size_t len, Copy public_key, Rng &rng)
{
    const Written ciphertext(len), shared(32);
    rng.check(with_work(call, ciphertext, shared, public_key, rng));
    return nb::make_tuple(ciphertext, shared);
}

/** The one output of a call that draws nothing. */
template <typename Call, typename... Inputs>
Written result_of(Call call, size_t len, const Out &out, Inputs &&...inputs)
{
    Written result = out.reserve(len);
    check(with_work(call, result, inputs...));
    return result;
}

} // namespace pinch
