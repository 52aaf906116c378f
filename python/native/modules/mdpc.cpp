#include "pinch/research/mdpc.h"

#include "mdpc/calls.h"

namespace pinch
{
namespace
{

using Size = OptionalInt<Int<"r">, 4801>;

#define PINCH_SET(r)                                                                               \
    struct Set##r {                                                                                \
        static constexpr size_t number = r;                                                        \
        static constexpr size_t len = PINCH_MDPC##r##_PUBLIC_KEY_LEN; /* of any polynomial */      \
        static constexpr size_t secret_len = PINCH_MDPC##r##_SECRET_KEY_LEN;                       \
        static constexpr size_t kem_len = PINCH_MDPC##r##_KEM_CIPHERTEXT_LEN;                      \
        static constexpr auto mceliece_keygen = pinch_mdpc##r##_mceliece_raw_keygen;               \
        static constexpr auto mceliece_encrypt = pinch_mdpc##r##_mceliece_raw_encrypt;             \
        static constexpr auto mceliece_decrypt = pinch_mdpc##r##_mceliece_raw_decrypt;             \
        static constexpr auto niederreiter_keygen = pinch_mdpc##r##_niederreiter_raw_keygen;       \
        static constexpr auto niederreiter_error = pinch_mdpc##r##_niederreiter_raw_error;         \
        static constexpr auto niederreiter_encrypt = pinch_mdpc##r##_niederreiter_raw_encrypt;     \
        static constexpr auto niederreiter_decrypt = pinch_mdpc##r##_niederreiter_raw_decrypt;     \
        static constexpr auto kem_keygen = pinch_mdpc##r##_kem_keygen;                             \
        static constexpr auto kem_encaps = pinch_mdpc##r##_kem_encaps;                             \
        static constexpr auto kem_decaps = pinch_mdpc##r##_kem_decaps;                             \
    }

PINCH_SET(4801);
PINCH_SET(9857);
PINCH_SET(32771);

template <typename Body> auto at(size_t r, Body body)
{
    return with_set<Set4801, Set9857, Set32771>("r", r, body);
}

Lengths lengths(Size r)
{
    return at(r, [](auto s) {
        nb::dict found;
        found["public_key"] = s.len;
        found["secret_key"] = s.secret_len;
        found["message"] = s.len;
        found["mceliece_ciphertext"] = 2 * s.len;
        found["error"] = 2 * s.len;
        found["niederreiter_ciphertext"] = s.len;
        found["kem_ciphertext"] = s.kem_len;
        return found;
    });
}

Pair mceliece_keygen(Size r, Rng rng)
{
    return at(r, [&](auto s) { return key_pair(s.mceliece_keygen, s.len, s.secret_len, rng); });
}

Written mceliece_encrypt(Bytes<"msg"> msg, PublicKey public_key, Size r, Rng rng, Out out)
{
    return at(r, [&](auto s) {
        Copy text(msg, s.len), key(public_key, s.len);
        Written ciphertext = out.reserve(2 * s.len);
        rng.check(with_work(s.mceliece_encrypt, ciphertext, text, key, rng));
        return ciphertext;
    });
}

Written mceliece_decrypt(Ciphertext ciphertext, SecretKey secret_key, Size r, Out out)
{
    return at(r, [&](auto s) {
        return result_of(s.mceliece_decrypt, s.len, out, Copy(ciphertext, 2 * s.len),
                         Copy(secret_key, s.secret_len));
    });
}

Pair niederreiter_keygen(Size r, Rng rng)
{
    return at(r, [&](auto s) { return key_pair(s.niederreiter_keygen, s.len, s.secret_len, rng); });
}

Written niederreiter_error(Size r, Rng rng, Out out)
{
    return at(r, [&](auto s) {
        Written error = out.reserve(2 * s.len);
        rng.check(with_work(s.niederreiter_error, error, rng));
        return error;
    });
}

Written niederreiter_encrypt(Bytes<"error"> error, PublicKey public_key, Size r, Out out)
{
    return at(r, [&](auto s) {
        return result_of(s.niederreiter_encrypt, s.len, out, Copy(error, 2 * s.len),
                         Copy(public_key, s.len));
    });
}

Written niederreiter_decrypt(Ciphertext ciphertext, SecretKey secret_key, Size r, Out out)
{
    return at(r, [&](auto s) {
        return result_of(s.niederreiter_decrypt, 2 * s.len, out, Copy(ciphertext, s.len),
                         Copy(secret_key, s.secret_len));
    });
}

Pair kem_keygen(Size r, Rng rng)
{
    return at(r, [&](auto s) { return key_pair(s.kem_keygen, s.len, s.secret_len, rng); });
}

Pair kem_encaps(PublicKey public_key, Size r, Rng rng)
{
    return at(
        r, [&](auto s) { return encapsulated(s.kem_encaps, s.kem_len, {public_key, s.len}, rng); });
}

Written kem_decaps(Ciphertext ciphertext, SecretKey secret_key, Size r, Out out)
{
    return at(r, [&](auto s) {
        return result_of(s.kem_decaps, PINCH_MDPC_SHARED_LEN, out, Copy(ciphertext, s.kem_len),
                         Copy(secret_key, s.secret_len));
    });
}

const Module mdpc("mdpc", "pinch.research.mdpc", [](nb::module_ &m) {
    const char *const keygen_doc = "Returns (public_key, secret_key), for this scheme alone.";
    m.attr("SHARED_LEN") = PINCH_MDPC_SHARED_LEN;
    define(m, "lengths", lengths, "The lengths of this size's keys and messages, by name.");
    define(m, "mceliece_raw_keygen", mceliece_keygen, keygen_doc);
    define(m, "mceliece_raw_encrypt", mceliece_encrypt,
           "Encodes the r bits of `msg` and adds an error. This DOES NOT HIDE the message.");
    define(m, "mceliece_raw_decrypt", mceliece_decrypt, "The message, or raises DecodingError.");
    define(m, "niederreiter_raw_keygen", niederreiter_keygen, keygen_doc);
    define(m, "niederreiter_raw_error", niederreiter_error, "Draws two blocks with t ones in all.");
    define(m, "niederreiter_raw_encrypt", niederreiter_encrypt,
           "The syndrome of `error`, which must have t ones.");
    define(m, "niederreiter_raw_decrypt", niederreiter_decrypt,
           "The error, or raises DecodingError.");
    define(m, "kem_keygen", kem_keygen, keygen_doc);
    define(m, "kem_encaps", kem_encaps, "Returns (ciphertext, shared), by BIKE's conversion.");
    define(m, "kem_decaps", kem_decaps,
           "The shared secret. A ciphertext that is wrong or fails to decode gives another.");
});

} // namespace
} // namespace pinch
