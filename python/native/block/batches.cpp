#include "block/batches.h"

#include "support/threads.h"

namespace pinch
{

namespace
{

/** Keys or IVs, one for each item of `first`. */
struct Copies : WipedBytes {
    Copies(const Column &items, size_t item_len, const Column &first)
        : WipedBytes(items.size() * item_len), item_len(item_len)
    {
        items.match(first);
        items.copy_to(data(), item_len);
    }

    uint8_t *of(size_t job)
    {
        return data() + job * item_len;
    }

    size_t item_len;
};

/** Appends a new `bytes` to `results`, for the library to fill. */
uint8_t *add_result(nb::list &results, size_t len)
{
    const Written result(len);
    results.append(result.object());
    return result;
}

nb::object error_of_job(pinch_status verdict, const pinch_open_job &job, size_t tag_len,
                        const std::function<void(size_t, size_t)> &refuse)
{
    try {
        refuse(job.nonce_len, job.sealed_len - std::min(job.sealed_len, tag_len));
    } catch (const nb::python_error &error) {
        return nb::borrow(error.value());
    }
    return error_for(verdict);
}

} // namespace

BytesList run_cipher_jobs(size_t block_len, size_t key_len, const Column &data, const Column &ivs,
                          const Column &keys,
                          const std::function<pinch_status(const pinch_cipher_job *, size_t)> &run)
{
    Copies starts(ivs, block_len, data), raw_keys(keys, key_len, data);
    nb::list results;
    std::vector<pinch_cipher_job> jobs(data.size());
    for (size_t i = 0; i < jobs.size(); i++) {
        const size_t len = data[i].size();
        jobs[i] = {raw_keys.of(i), starts.of(i), add_result(results, len), data[i].data(), len};
    }
    size_t culprit = 0;
    const pinch_status status = run_long([&] {
        const pinch_status refusal = run(jobs.data(), jobs.size());
        /* The library does not say which job it refused. */
        while (refusal != PINCH_OK && culprit + 1 < jobs.size() &&
               run(&jobs[culprit], 1) == PINCH_OK) {
            culprit++;
        }
        return refusal;
    });
    if (status == PINCH_ERR_PARTIAL_BLOCK) {
        fail(status, "%s[%zu] must be whole blocks of %zu bytes, got %zu bytes", data.name(),
             culprit, block_len, jobs[culprit].len);
    }
    if (status == PINCH_ERR_LIMIT) {
        fail(status, "%s[%zu] would wrap within the %zu bytes of %s[%zu]", ivs.name(), culprit,
             jobs[culprit].len, data.name(), culprit);
    }
    check(status);
    return results;
}

BytesList run_mac_jobs(size_t tag_len, size_t key_len, const Column &msgs, const Column &keys,
                       void (*run)(const pinch_mac_job *, size_t))
{
    Copies raw_keys(keys, key_len, msgs);
    nb::list tags;
    std::vector<pinch_mac_job> jobs(msgs.size());
    for (size_t i = 0; i < jobs.size(); i++) {
        jobs[i] = {raw_keys.of(i), add_result(tags, tag_len), msgs[i].data(), msgs[i].size()};
    }
    run_long([&] { run(jobs.data(), jobs.size()); });
    return tags;
}

Verdicts run_open_jobs(
    size_t tag_len, size_t key_len, const Column &sealed, const Column &nonces, const Column &keys,
    const Ads &ads,
    const std::function<pinch_status(pinch_status *, const pinch_open_job *, size_t)> &run,
    const std::function<void(size_t, size_t)> &refuse)
{
    nonces.match(sealed);
    Copies raw_keys(keys, key_len, sealed);
    if (ads.given) {
        ads.match(sealed);
    }
    nb::list results;
    std::vector<pinch_open_job> jobs(sealed.size());
    for (size_t i = 0; i < jobs.size(); i++) {
        const size_t len = sealed[i].size();
        const std::span<const uint8_t> ad = ads.given ? ads[i] : sealed[i].first(0);
        jobs[i] = {raw_keys.of(i),   add_result(results, len - std::min(len, tag_len)),
                   sealed[i].data(), len,
                   ad.data(),        ad.size(),
                   nonces[i].data(), nonces[i].size()};
    }
    /* Should the library ever return without a verdict, no message counts as opened. */
    std::vector<pinch_status> verdicts(jobs.size(), PINCH_ERR_AUTH);
    if (run_long([&] { return run(verdicts.data(), jobs.data(), jobs.size()); }) != PINCH_OK) {
        /* Looked up once, since a flood of forgeries should cost little. */
        const nb::object forged = error_class(PINCH_ERR_AUTH);
        const nb::str why(pinch_status_message(PINCH_ERR_AUTH));
        for (size_t i = 0; i < jobs.size(); i++) {
            if (verdicts[i] == PINCH_ERR_AUTH) {
                results[i] = forged(why);
            } else if (verdicts[i] != PINCH_OK) {
                results[i] = error_of_job(verdicts[i], jobs[i], tag_len, refuse);
            }
        }
    }
    return {results};
}

} // namespace pinch
