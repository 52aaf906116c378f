#include "pinch/hazmat/x25519.h"

#include "support/columns.h"
#include "support/module.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{
namespace
{

using Secret = Fixed<"secret", PINCH_X25519_LEN>;

Written shared_secret(Secret secret, Fixed<"peer", PINCH_X25519_LEN> peer, Out out)
{
    Written shared = out.reserve(PINCH_X25519_LEN);
    check(run_long([&] { return pinch_x25519(shared, secret, peer); }));
    return shared;
}

Verdicts shared_secret_many(Each<"secrets"> secrets, Each<"peers"> peers)
{
    peers.match(secrets);
    const size_t count = secrets.size(), len = PINCH_X25519_LEN;
    WipedBytes keys(count * len), points(count * len);
    secrets.copy_to(keys.data(), len);
    peers.copy_to(points.data(), len);
    std::vector<pinch_x25519_job> jobs(count);
    for (size_t i = 0; i < count; i++) {
        jobs[i] = {&points[i * len], &keys[i * len], &points[i * len]};
    }
    std::vector<pinch_status> verdicts(count);
    run_long([&] { return pinch_x25519_many(verdicts.data(), jobs.data(), count); });
    nb::list results;
    for (size_t i = 0; i < count; i++) {
        results.append(verdicts[i] == PINCH_OK ? nb::bytes(jobs[i].shared, len)
                                               : error_for(verdicts[i]));
    }
    return {results};
}

Written public_key(Secret secret, Out out)
{
    Written key = out.reserve(PINCH_X25519_LEN);
    run_long([&] { pinch_x25519_public_key(key, secret); });
    return key;
}

const Module x25519("x25519", "pinch.hazmat.x25519", [](nb::module_ &m) {
    m.attr("KEY_LEN") = PINCH_X25519_LEN;
    define(m, "shared_secret", shared_secret,
           "The secret shared with `peer`. Raises PublicKeyError if `peer` has small order.");
    define(m, "shared_secret_many", shared_secret_many,
           "For each pair its secret, or the error that `shared_secret` would raise.");
    define(m, "public_key", public_key, "The public key of `secret`, any 32 random bytes.");
});

} // namespace
} // namespace pinch
