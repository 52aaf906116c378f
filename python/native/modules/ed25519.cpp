#include "pinch/sign.h"
#include "support/columns.h"
#include "support/module.h"
#include "support/rng.h"
#include "support/state.h"

namespace pinch
{
namespace
{

/* It never changes once made, so threads share it without a lock. */
using SigningKey = Wiped<pinch_ed25519_key>;
using Verifier = Guarded<pinch_ed25519_verifier>;
using Signer = Guarded<pinch_ed25519_signer>;
using Signature = Fixed<"sig", PINCH_ED25519_SIGNATURE_LEN>;
using PublicKey = Fixed<"public_key", PINCH_ED25519_PUBLIC_KEY_LEN>;
using KeyPair = Fixed<"pair", PINCH_ED25519_KEY_PAIR_LEN>;

void key_init(SigningKey *self, Fixed<"seed", PINCH_ED25519_SEED_LEN> seed)
{
    /* Made apart, so that the object is only touched under the interpreter lock. */
    SigningKey key;
    run_long([&] { pinch_ed25519_init(&key.value, seed); });
    new (self) SigningKey(key);
}

SigningKey generate(Rng rng)
{
    SigningKey key;
    rng.check(run_long([&] { return pinch_ed25519_keygen(&key.value, rng); }));
    return key;
}

SigningKey from_key_pair(KeyPair pair)
{
    SigningKey key;
    check(run_long([&] { return pinch_ed25519_import_key_pair(&key.value, pair); }));
    return key;
}

template <auto Export, size_t Len> nb::bytes exported(const SigningKey &self)
{
    const Written part(Len);
    Export(&self.value, part);
    return nb::borrow<nb::bytes>(part.object());
}

constexpr auto public_key_of = exported<pinch_ed25519_public_key, PINCH_ED25519_PUBLIC_KEY_LEN>;

nb::str key_repr(const SigningKey &self)
{
    return nb::str("<SigningKey for public key {}>").format(public_key_of(self).attr("hex")());
}

pinch_status sign_in_two_passes(const pinch_ed25519_key *key, uint8_t *sig, const View &msg)
{
    Wiped<pinch_ed25519_signer> signer;
    pinch_ed25519_sign_init(&signer.value, key);
    pinch_ed25519_sign_update(&signer.value, msg.data(), msg.len());
    if (const pinch_status status = pinch_ed25519_sign_rewind(&signer.value); status != PINCH_OK) {
        return status;
    }
    pinch_ed25519_sign_update(&signer.value, msg.data(), msg.len());
    return pinch_ed25519_sign_final(&signer.value, sig);
}

Written sign(const SigningKey &self, Bytes<"msg"> msg, Out out)
{
    Written sig = out.reserve(PINCH_ED25519_SIGNATURE_LEN);
    if (msg.can_change()) {
        check(run_long([&] { return sign_in_two_passes(&self.value, sig, msg); }));
    } else {
        run_long([&] { pinch_ed25519_sign(&self.value, sig, msg.data(), msg.len()); });
    }
    return sig;
}

void define_signing_key(nb::module_ &m)
{
    auto type = define_class<SigningKey>(m, "SigningKey", "A secret key with its public key.");
    define(type, "__init__", key_init, "From a seed: the secret key of RFC 8032 and of PKCS#8.");
    type.def_static("generate", generate, nb::kw_only(), Rng::arg(), "Draws a new key.");
    type.def_static(
        "from_key_pair", from_key_pair, KeyPair::arg(),
        "From libsodium's 64-byte secret key. Raises KeyPairError if its halves clash.");
    type.def_prop_ro("seed", exported<pinch_ed25519_export_seed, PINCH_ED25519_SEED_LEN>,
                     "The 32 secret bytes to store.");
    type.def_prop_ro("key_pair",
                     exported<pinch_ed25519_export_key_pair, PINCH_ED25519_KEY_PAIR_LEN>,
                     "libsodium's 64-byte secret key: the seed, then the public key.");
    type.def_prop_ro("public_key", public_key_of, "The 32 bytes that `verify` takes.");
    type.def("__repr__", key_repr);
    define(type, "sign", sign,
           "The signature on `msg`. Raises MessageChangedError if `msg` changes meanwhile.");
}

void signer_init(Signer *self, const SigningKey &key)
{
    pinch_ed25519_sign_init(Signer::create(self), &key.value);
}

void signer_rewind(Signer &self)
{
    self.use(LONG_WORK, pinch_ed25519_sign_rewind);
}

Written signer_final(Signer &self, Out out)
{
    Written sig = out.reserve(PINCH_ED25519_SIGNATURE_LEN);
    self.finish(LONG_WORK, [&](auto *signer) { return pinch_ed25519_sign_final(signer, sig); });
    return sig;
}

void define_signer(nb::module_ &m)
{
    auto type = define_class<Signer>(
        m, "Signer", "Signs a message in pieces: `update`..., `rewind`, `update`..., `final`.");
    type.def("__init__", signer_init, nb::arg("key"), "Starts the first pass over the message.");
    define(type, "update", absorb<Signer, pinch_ed25519_sign_update>, "Adds the next piece.");
    define(type, "rewind", signer_rewind,
           "Starts the second pass, whose pieces may differ in size.");
    define(type, "final", signer_final,
           "The signature. Raises MessageChangedError if the passes saw different messages.");
}

Failures verify_many(Each<"sigs"> sigs, Each<"msgs"> msgs, Each<"public_keys"> public_keys)
{
    msgs.match(sigs);
    public_keys.match(sigs);
    const size_t count = sigs.size();
    std::vector<uint8_t> all_sigs(64 * count), keys(32 * count);
    sigs.copy_to(all_sigs.data(), 64);
    public_keys.copy_to(keys.data(), 32);
    std::vector<pinch_ed25519_verify_job> jobs(count);
    for (size_t i = 0; i < count; i++) {
        jobs[i] = {&all_sigs[64 * i], msgs[i].data(), msgs[i].size(), &keys[32 * i]};
    }
    std::vector<pinch_status> verdicts(count, PINCH_ERR_SIGNATURE);
    run_long([&] { return pinch_ed25519_verify_many(verdicts.data(), jobs.data(), count); });
    nb::list results;
    for (const pinch_status verdict : verdicts) {
        results.append(verdict == PINCH_OK ? nb::none() : error_for(verdict));
    }
    return {{results}};
}

void verify(Signature sig, Bytes<"msg"> msg, PublicKey public_key)
{
    check(run_long([&] { return pinch_ed25519_verify(sig, msg.data(), msg.len(), public_key); }));
}

void verifier_init(Verifier *self, Signature sig, PublicKey public_key)
{
    pinch_ed25519_verify_init(Verifier::create(self), sig, public_key);
}

void verifier_final(Verifier &self)
{
    self.finish(LONG_WORK, pinch_ed25519_verify_final);
}

void define_verifier(nb::module_ &m)
{
    auto type = define_class<Verifier>(
        m, "Verifier", "Verifies a message in pieces. Trust no piece until `final` returns.");
    define(type, "__init__", verifier_init, "Starts the one pass over the message.");
    define(type, "update", absorb<Verifier, pinch_ed25519_verify_update>, "Adds the next piece.");
    define(type, "final", verifier_final, "Returns or raises as `verify` would.");
}

const Module ed25519("ed25519", "pinch.ed25519", [](nb::module_ &m) {
    m.attr("SEED_LEN") = PINCH_ED25519_SEED_LEN;
    m.attr("PUBLIC_KEY_LEN") = PINCH_ED25519_PUBLIC_KEY_LEN;
    m.attr("KEY_PAIR_LEN") = PINCH_ED25519_KEY_PAIR_LEN;
    m.attr("SIGNATURE_LEN") = PINCH_ED25519_SIGNATURE_LEN;
    define_signing_key(m);
    define_signer(m);
    define_verifier(m);
    define(m, "verify_many", verify_many,
           "For each signature None if it is valid, or the error that `verify` would raise.");
    define(m, "verify", verify,
           "Returns None if `sig` is valid. Raises SignatureError or PublicKeyError if not.");
});

} // namespace
} // namespace pinch
