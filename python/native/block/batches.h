/* A block cipher's batches: lists of buffers become the library's jobs, which run in one call
 * without the interpreter lock. */
#pragma once

#include <functional>

#include "pinch/hazmat/block.h"
#include "support/columns.h"
#include "support/output.h"

namespace pinch
{

/** The parameter `ads=None`. */
struct Ads : Column {
    static constexpr auto hint = Each<"ads">::hint;

    static auto arg()
    {
        return nb::arg("ads") = nb::none();
    }

    explicit Ads(nb::handle object) : Column("ads"), given(!object.is_none())
    {
        if (given) {
            take(object);
        }
    }

    bool given;
};

using BytesList = nb::typed<nb::list, nb::bytes>;

/** CTR or CBC. */
BytesList run_cipher_jobs(size_t block_len, size_t key_len, const Column &data, const Column &ivs,
                          const Column &keys,
                          const std::function<pinch_status(const pinch_cipher_job *, size_t)> &run);

BytesList run_mac_jobs(size_t tag_len, size_t key_len, const Column &msgs, const Column &keys,
                       void (*run)(const pinch_mac_job *, size_t));

/** `refuse(nonce_len, len)` raises for a job whose sizes the mode does not take. */
Verdicts run_open_jobs(
    size_t tag_len, size_t key_len, const Column &sealed, const Column &nonces, const Column &keys,
    const Ads &ads,
    const std::function<pinch_status(pinch_status *, const pinch_open_job *, size_t)> &run,
    const std::function<void(size_t, size_t)> &refuse);

} // namespace pinch
