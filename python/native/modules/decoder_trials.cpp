#include <algorithm>
#include <ctime>

#include "mdpc/decoder.h"
#include "mdpc/trials.h"
#include "support/module.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{
namespace
{

constexpr size_t BATCH = 25, MAX_TRIALS = size_t{1} << 24;

/* An outcome is the iterations of a right decoding, or one of these. */
constexpr uint8_t FAILED = 255, WRONG = 254;

double thread_seconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/** Clears `error` if it is the one with these positions. */
bool cancels(std::span<uint8_t> error, std::span<const uint32_t> positions, size_t r)
{
    for (const uint32_t position : positions) {
        const size_t bit = position < r ? position : position - r + 4 * error.size();
        error[bit / 8] ^= uint8_t(1U << bit % 8);
    }
    return error[0] == 0 && std::equal(error.begin() + 1, error.end(), error.begin());
}

/** Returns the time in the decoder. Trials go in batches, since reading that clock is slow. */
double try_key(std::span<uint8_t> outcomes, Draws &draws, int decoder, size_t r, size_t d, size_t t)
{
    TrialKey key(draws, r, d);
    const pinch_mdpc_code code = key.code();
    const size_t room = key.padded_len(), error_len = 2 * ((r + 7) / 8);
    std::vector<uint8_t> syndromes(BATCH * room), errors(BATCH * error_len);
    std::vector<uint8_t> work(PINCH_MDPC_VARTIME_WORK_LEN(r));
    std::vector<uint32_t> drawn(BATCH * t);
    const auto positions = [&](size_t i) { return std::span(drawn).subspan(i * t, t); };
    double seconds = 0;
    for (size_t first = 0; first < outcomes.size(); first += BATCH) {
        const auto batch = outcomes.subspan(first, std::min(BATCH, outcomes.size() - first));
        for (size_t i = 0; i < batch.size(); i++) {
            draws.different(positions(i), static_cast<uint32_t>(2 * r));
            key.syndrome(&syndromes[i * room], positions(i));
        }
        const double start = thread_seconds();
        for (size_t i = 0; i < batch.size(); i++) {
            unsigned iterations = 0;
            const pinch_status status =
                pinch_mdpc_decode_vartime(&code, decoder, &errors[i * error_len], &iterations,
                                          &syndromes[i * room], work.data(), work.size());
            batch[i] = status == PINCH_OK ? static_cast<uint8_t>(iterations) : FAILED;
        }
        seconds += thread_seconds() - start;
        for (size_t i = 0; i < batch.size(); i++) {
            const std::span error(&errors[i * error_len], error_len);
            if (batch[i] != FAILED && !cancels(error, positions(i), r)) {
                batch[i] = WRONG;
            }
        }
    }
    return seconds;
}

Tuple<nb::bytes, double> run_trials(Fixed<"seed", 32> seed, DecoderName name, BlockBits r,
                                    Int<"d", size_t, 1, PINCH_MDPC_CODE_MAX_D> d, Int<"t"> t,
                                    Int<"trials", size_t, 0, MAX_TRIALS> trials,
                                    Int<"per_key", size_t, 1> per_key)
{
    if (d > r || t > 2 * r) {
        fail(PINCH_ERR_ARGUMENT, "d must be at most r, and t at most 2r");
    }
    const int decoder = decoder_for(name.text, r, d);
    const Written outcomes(trials);
    const double seconds = run_long([&] {
        Draws draws(seed);
        double sum = 0;
        for (size_t first = 0; first < trials; first += per_key) {
            const size_t count = std::min<size_t>(per_key, trials - first);
            sum += try_key({outcomes + first, count}, draws, decoder, r, d, t);
        }
        return sum;
    });
    return nb::make_tuple(outcomes.object(), seconds);
}

const Module decoder_trials("decoder_trials", "pinch.lab.decoders.trials", [](nb::module_ &m) {
    m.attr("FAILED") = FAILED;
    m.attr("WRONG") = WRONG;
    m.attr("MAX_TRIALS") = MAX_TRIALS;
    define(
        m, "run_trials", run_trials,
        "Decodes seeded errors of weight `t`, with a new key for each `per_key` of them.\n\n"
        "Gives a byte for each trial, and the CPU seconds in the decoder. The byte is the\n"
        "iterations, or FAILED, or WRONG if the decoder found another error than the one drawn.");
});

} // namespace
} // namespace pinch
