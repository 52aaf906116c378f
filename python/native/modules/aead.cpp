#include "pinch/aead.h"

#include "pinch/ascon.h"
#include "support/module.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{
namespace
{

/** `DecryptsFirst` tells that a failed opening zeroes the message. */
template <size_t KeyLen, size_t NonceLen, size_t TagLen, auto Seal, auto Open, auto SealDetached,
          auto OpenDetached, bool DecryptsFirst = false>
struct Aead {
    using Key = Fixed<"key", KeyLen>;
    using Nonce = Fixed<"nonce", NonceLen>;
    using Ad = OptionalBytes<"ad">;

    static Written seal(Bytes<"msg"> msg, Nonce nonce, Key key, Ad ad, Out out)
    {
        Written sealed = out.reserve(msg.len() + TagLen);
        check(run(msg.len() + ad.len(), [&] {
            return Seal(sealed, msg.data(), msg.len(), ad.data(), ad.len(), nonce, key);
        }));
        return sealed;
    }

    /** Runs `work(destination)` so that a failure harms no input, wherever `out` lies. */
    template <typename Work>
    static Written opened(size_t len, const View &text, const View &ad, const Out &out, Work work)
    {
        Written msg = out.reserve(len);
        const bool clashes = DecryptsFirst && (msg.overlaps(len, text) || msg.overlaps(len, ad));
        write_to(msg, len, clashes,
                 [&](uint8_t *to) { check(run(text.len() + ad.len(), [&] { return work(to); })); });
        return msg;
    }

    static Written open(Bytes<"sealed"> sealed, Nonce nonce, Key key, Ad ad, Out out)
    {
        return opened(sealed.len_without(TagLen), sealed, ad, out, [&](uint8_t *msg) {
            return Open(msg, sealed.data(), sealed.len(), ad.data(), ad.len(), nonce, key);
        });
    }

    static Tuple<Written, nb::bytes> seal_detached(Bytes<"msg"> msg, Nonce nonce, Key key, Ad ad,
                                                   Out out)
    {
        const Written cipher = out.reserve(msg.len()), tag(TagLen);
        check(run(msg.len() + ad.len(), [&] {
            return SealDetached(cipher, tag, msg.data(), msg.len(), ad.data(), ad.len(), nonce,
                                key);
        }));
        return nb::make_tuple(cipher, tag);
    }

    static Written open_detached(Bytes<"cipher"> cipher, Fixed<"tag", TagLen> tag, Nonce nonce,
                                 Key key, Ad ad, Out out)
    {
        return opened(cipher.len(), cipher, ad, out, [&](uint8_t *msg) {
            return OpenDetached(msg, cipher.data(), cipher.len(), tag, ad.data(), ad.len(), nonce,
                                key);
        });
    }

    static void define_all(nb::module_ &m)
    {
        m.attr("KEY_LEN") = KeyLen;
        m.attr("NONCE_LEN") = NonceLen;
        m.attr("TAG_LEN") = TagLen;
        define(m, "seal", seal,
               "Encrypts `msg` and authenticates it with `ad`. Returns ciphertext, then tag.");
        define(m, "open", open, "Returns the message in `sealed`, or raises AuthenticationError.");
        define(m, "seal_detached", seal_detached, "As `seal`, but returns (cipher, tag).");
        define(m, "open_detached", open_detached, "As `open`, with the tag apart.");
    }
};

using ChaCha20Poly1305 =
    Aead<PINCH_CHACHA20POLY1305_KEY_LEN, PINCH_CHACHA20POLY1305_NONCE_LEN,
         PINCH_CHACHA20POLY1305_TAG_LEN, pinch_chacha20poly1305_seal, pinch_chacha20poly1305_open,
         pinch_chacha20poly1305_seal_detached, pinch_chacha20poly1305_open_detached>;

using XChaCha20Poly1305 = Aead<PINCH_XCHACHA20POLY1305_KEY_LEN, PINCH_XCHACHA20POLY1305_NONCE_LEN,
                               PINCH_XCHACHA20POLY1305_TAG_LEN, pinch_xchacha20poly1305_seal,
                               pinch_xchacha20poly1305_open, pinch_xchacha20poly1305_seal_detached,
                               pinch_xchacha20poly1305_open_detached>;

using AsconAead128 =
    Aead<PINCH_ASCON_AEAD128_KEY_LEN, PINCH_ASCON_AEAD128_NONCE_LEN, PINCH_ASCON_AEAD128_TAG_LEN,
         pinch_ascon_aead128_seal, pinch_ascon_aead128_open, pinch_ascon_aead128_seal_detached,
         pinch_ascon_aead128_open_detached, true>;

const Module ascon("ascon_aead128", "pinch.ascon_aead128", AsconAead128::define_all);
const Module chacha("chacha20poly1305", "pinch.chacha20poly1305", ChaCha20Poly1305::define_all);
const Module xchacha("xchacha20poly1305", "pinch.xchacha20poly1305", XChaCha20Poly1305::define_all);

} // namespace
} // namespace pinch
