#include "pinch/hazmat/bike.h"

#include "mdpc/calls.h"

namespace pinch
{
namespace
{

using Level = OptionalInt<Int<"level">, 1>;

#define PINCH_LEVEL(n)                                                                             \
    struct Level##n {                                                                              \
        static constexpr size_t number = n;                                                        \
        static constexpr size_t public_len = PINCH_BIKE_L##n##_PUBLIC_KEY_LEN;                     \
        static constexpr size_t secret_len = PINCH_BIKE_L##n##_SECRET_KEY_LEN;                     \
        static constexpr size_t compact_len = PINCH_BIKE_L##n##_COMPACT_KEY_LEN;                   \
        static constexpr size_t ciphertext_len = PINCH_BIKE_L##n##_CIPHERTEXT_LEN;                 \
        static constexpr size_t hybrid_public_len = PINCH_BIKE_L##n##_HYBRID_PUBLIC_KEY_LEN;       \
        static constexpr size_t hybrid_secret_len = PINCH_BIKE_L##n##_HYBRID_SECRET_KEY_LEN;       \
        static constexpr size_t hybrid_ciphertext_len = PINCH_BIKE_L##n##_HYBRID_CIPHERTEXT_LEN;   \
        static constexpr auto keygen = pinch_bike_l##n##_keygen_with_work;                         \
        static constexpr auto encaps = pinch_bike_l##n##_encaps_with_work;                         \
        static constexpr auto decaps = pinch_bike_l##n##_decaps_with_work;                         \
        static constexpr auto keygen_compact = pinch_bike_l##n##_keygen_compact;                   \
        static constexpr auto decaps_compact = pinch_bike_l##n##_decaps_compact;                   \
        static constexpr auto compact_key = pinch_bike_l##n##_compact_key;                         \
        static constexpr auto expand_key = pinch_bike_l##n##_expand_key;                           \
        static constexpr auto hybrid_keygen = pinch_bike_l##n##_hybrid_keygen;                     \
        static constexpr auto hybrid_encaps = pinch_bike_l##n##_hybrid_encaps;                     \
        static constexpr auto hybrid_decaps = pinch_bike_l##n##_hybrid_decaps;                     \
    }

PINCH_LEVEL(1);
PINCH_LEVEL(3);
PINCH_LEVEL(5);

template <typename Body> auto at(size_t level, Body body)
{
    return with_set<Level1, Level3, Level5>("level", level, body);
}

Lengths lengths(Level level)
{
    return at(level, [](auto l) {
        nb::dict found;
        found["public_key"] = l.public_len;
        found["secret_key"] = l.secret_len;
        found["compact_key"] = l.compact_len;
        found["ciphertext"] = l.ciphertext_len;
        found["hybrid_public_key"] = l.hybrid_public_len;
        found["hybrid_secret_key"] = l.hybrid_secret_len;
        found["hybrid_ciphertext"] = l.hybrid_ciphertext_len;
        return found;
    });
}

Pair keygen(Level level, Flag<"compact"> compact, Rng rng)
{
    return at(level, [&](auto l) {
        return compact.set ? key_pair(l.keygen_compact, l.public_len, l.compact_len, rng)
                           : key_pair(l.keygen, l.public_len, l.secret_len, rng);
    });
}

Pair encaps(PublicKey public_key, Level level, Rng rng)
{
    return at(level, [&](auto l) {
        return encapsulated(l.encaps, l.ciphertext_len, {public_key, l.public_len}, rng);
    });
}

Written decaps(Ciphertext ciphertext, SecretKey secret_key, Level level, Out out)
{
    return at(level, [&](auto l) {
        const size_t len = secret_key.len();
        if (len != l.secret_len && len != l.compact_len) {
            fail(PINCH_ERR_ARGUMENT, "secret_key must be %zu bytes, or %zu if compact, got %zu",
                 l.secret_len, l.compact_len, len);
        }
        return result_of(len == l.secret_len ? l.decaps : l.decaps_compact, PINCH_BIKE_SHARED_LEN,
                         out, Copy(ciphertext, l.ciphertext_len), Copy(secret_key, len));
    });
}

Written compact_key(SecretKey secret_key, Level level, Out out)
{
    return at(level, [&](auto l) {
        return result_of(l.compact_key, l.compact_len, out, Copy(secret_key, l.secret_len));
    });
}

Written expand_key(Bytes<"compact_key"> compact, Level level, Out out)
{
    return at(level, [&](auto l) {
        return result_of(l.expand_key, l.secret_len, out, Copy(compact, l.compact_len));
    });
}

Tuple<nb::bytes, nb::bytearray> hybrid_keygen(Level level, Rng rng)
{
    return at(level, [&](auto l) {
        const Written public_key(l.hybrid_public_len);
        nb::bytearray secret_key;
        secret_key.resize(l.hybrid_secret_len);
        auto *const secret = static_cast<uint8_t *>(secret_key.data());
        rng.check(with_work(l.hybrid_keygen, public_key, secret, rng));
        return nb::make_tuple(public_key, secret_key);
    });
}

Pair hybrid_encaps(PublicKey public_key, Level level, Rng rng)
{
    return at(level, [&](auto l) {
        return encapsulated(l.hybrid_encaps, l.hybrid_ciphertext_len,
                            {public_key, l.hybrid_public_len}, rng);
    });
}

/* The key is taken while this thread holds the lock, so two threads cannot both use it. */
Written hybrid_decaps(Ciphertext ciphertext, Writable<"secret_key"> secret_key, Level level,
                      Out out)
{
    return at(level, [&](auto l) {
        Written shared = out.reserve(PINCH_BIKE_SHARED_LEN);
        Copy sent(ciphertext, l.hybrid_ciphertext_len);
        Copy key(View(secret_key.view, "secret_key"), l.hybrid_secret_len);
        const Written home(secret_key.view, l.hybrid_secret_len);
        pinch_wipe(home, l.hybrid_secret_len);
        const pinch_status status = with_work(l.hybrid_decaps, shared, sent, key);
        uint8_t *const kept = home;
        for (size_t i = 0; status != PINCH_OK && i < l.hybrid_secret_len; i++) {
            kept[i] |= static_cast<uint8_t *>(key)[i]; /* zeros must not undo another's return */
        }
        check(status);
        return shared;
    });
}

const Module bike("bike", "pinch.hazmat.bike", [](nb::module_ &m) {
    m.attr("SHARED_LEN") = PINCH_BIKE_SHARED_LEN;
    define(m, "lengths", lengths, "The lengths of this level's keys and ciphertexts, by name.");
    define(m, "keygen", keygen,
           "Returns (public_key, secret_key), for one use: as liboqs has them, unless `compact`.");
    define(m, "encaps", encaps, "Returns (ciphertext, shared): a new secret, and what carries it.");
    define(m, "decaps", decaps,
           "The shared secret, by a key of either form. A wrong ciphertext gives another secret.");
    define(m, "compact_key", compact_key, "The compact form of a key in the layout of liboqs.");
    define(m, "expand_key", expand_key, "A compact key in the layout of liboqs.");
    define(m, "hybrid_keygen", hybrid_keygen,
           "As `keygen`, for BIKE with X25519. The secret key is a bytearray, to be wiped.");
    define(m, "hybrid_encaps", hybrid_encaps, "As `encaps`, for BIKE with X25519.");
    define(m, "hybrid_decaps", hybrid_decaps,
           "As `decaps`, and wipes `secret_key`, which must be writable. An error keeps the key.");
});

} // namespace
} // namespace pinch
