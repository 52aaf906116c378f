// The bench of every core. `scenario=` picks what it does; it prints a line of JSON for each job
// that it has checked, and ends with status 1 at the first fault.
#include "core.h"

namespace
{

struct Bench {
    const Options &options;
    Random random{options["seed"]};
    Scheme scheme{options["R"], options["W"] / 2, options["T"], random};
    Core core{options, scheme};
    Simulation<StreamPins> &design =
        power_up<StreamPins>(static_cast<int>(options["seed"] % 1000000 + 1));
    Stream stream{design, random, core.width};

    std::vector<Answer> run(const std::vector<Packet> &packets, unsigned stalls)
    {
        const size_t limit = packets.size() * core.patience();
        std::vector<Answer> answers = stream.run(packets, stalls, limit);
        expect(stream.cycles < limit, "the core hangs");
        return answers;
    }

    void check_refusal(const Answer &answer, Status status) const
    {
        expect(answer.status == status, "wrong status");
        expect(answer.words == Words(core.words * (core.encrypts ? 2 : 1)),
               "a refusal is not all zeros");
        if (core.encrypts || core.constant_time) {
            expect(answer.latency == core.latency(0), "wrong latency");
        }
    }

    void check(const Key &key, const Sample &sample, const Answer &answer) const
    {
        Decoding model{};
        if (core.encrypts) {
            expect(answer.status == ok, "wrong status");
            expect(answer.words == core.to_words({sample.ciphertext[0], sample.ciphertext[1]}),
                   "wrong ciphertext");
        } else {
            model = core.decode(key, sample.ciphertext);
            if (model.succeeds(scheme.t)) {
                expect(answer.status == ok, "wrong status");
                expect(answer.words == core.to_words({sample.message}), "wrong message");
            } else {
                check_refusal(answer, undecodable);
            }
        }
        expect(answer.latency == core.latency(model.iterations), "wrong latency");
        if (!key.stored.empty() && core.constant_time) {
            const Bits message = answer.status == ok ? core.to_bits(answer.words, 0) : Bits{};
            expect(scheme.library_decrypt(key, sample.ciphertext) == message,
                   "the library decides otherwise");
        }
        std::printf("{\"status\": %u, \"iterations\": %zu, \"latency\": %zu}\n", answer.status,
                    model.iterations, answer.latency);
    }

    // Sends the key and the samples back to back, and checks each answer.
    std::vector<Answer> serve(const Key &key, const std::vector<Sample> &samples, unsigned stalls)
    {
        std::vector<Packet> packets{core.key_packet(key)};
        for (const Sample &sample : samples) {
            packets.push_back(core.job_packet(sample));
        }
        std::vector<Answer> answers = run(packets, stalls);
        for (size_t i = 0; i < samples.size(); i++) {
            check(key, samples[i], answers[i]);
        }
        return answers;
    }

    void agree()
    {
        for (size_t k = 0; k < options["keys"]; k++) {
            const Key key = scheme.keygen();
            std::vector<Sample> samples(options["jobs"]);
            for (Sample &sample : samples) {
                sample = core.sample(key);
            }
            const std::vector<Answer> answers = serve(key, samples, k % 3 * 40);
            if (!scheme.in_library() || !core.encrypts) {
                continue;
            }
            for (size_t i = 0; i < samples.size(); i++) {
                const Pair ciphertext{core.to_bits(answers[i].words, 0),
                                      core.to_bits(answers[i].words, 1)};
                expect(scheme.library_decrypt(key, ciphertext) == samples[i].message,
                       "the library does not decrypt it");
            }
        }
    }

    // Key bits and errors at the ends of the polynomials and of their words.
    void edges()
    {
        const size_t r = scheme.r, top = r - r % core.width;
        const Bits ends = dense(
            {0, uint16_t(core.width - 1), uint16_t(core.width), uint16_t(top - 1), uint16_t(r - 1)},
            r);
        const auto with_ends = [&](size_t weight) {
            for (;;) {
                Indices indices = sparse(ends ^ dense(random_indices(random, weight - 5, r), r));
                if (indices.size() == weight) {
                    return indices;
                }
            }
        };
        for (size_t k = 0; k < options["keys"]; k++) {
            const Key key{
                {with_ends(scheme.d), with_ends(scheme.d)}, k % 2 ? ends : Bits(r, 1), {}};
            const Pair e{dense(with_ends(scheme.t / 2), r),
                         dense(with_ends(scheme.t - scheme.t / 2), r)};
            std::vector<Sample> samples{scheme.noisy_codeword(key, e)};
            if (core.encrypts) {
                samples.clear();
                for (const Bits &m : {ends, Bits(r, 1), Bits(r, 0)}) {
                    samples.push_back({m, e, {m ^ e[0], times(key.q, sparse(m)) ^ e[1]}});
                }
            }
            serve(key, samples, 20);
        }
    }

    // Noise, then errors that decode but have the wrong weight, then a good ciphertext.
    void fail()
    {
        const Key key = scheme.keygen();
        std::vector<Sample> samples;
        for (const size_t weight : {scheme.r, size_t{0}, size_t{1}, scheme.t - 1, scheme.t + 1}) {
            samples.push_back(scheme.noisy_codeword(key, random_error(random, weight, scheme.r)));
        }
        samples.push_back(core.sample(key));
        const std::vector<Answer> answers = serve(key, samples, 30);
        for (size_t i = 0; i + 1 < samples.size(); i++) {
            check_refusal(answers[i], undecodable);
        }
    }

    // No key, a bad key, and a padding bit in each part of a job. None harms the next job.
    void refuse()
    {
        const Key key = scheme.keygen();
        const Sample sample = core.sample(key);
        const Packet good_key = core.key_packet(key), job = core.job_packet(sample);
        const auto padded = [&](Packet packet, size_t part) {
            const size_t used = scheme.r % core.width;
            packet.words[(part + 1) * core.words - 1] |= uint64_t{1}
                                                         << (part % 2 ? used : core.width - 1);
            return packet;
        };
        check_refusal(run({job}, 30)[0], no_key);
        for (size_t part = 0; part < (core.encrypts ? 1 : 2); part++) {
            Packet bad_key = core.constant_time ? good_key : padded(good_key, part);
            if (core.constant_time) {
                bad_key.words[part * (2 * scheme.d - 1)] =
                    part ? scheme.r : uint64_t{1} << (core.width - 1);
            }
            check_refusal(run({good_key, bad_key, job}, 30)[0], no_key);
        }
        run({good_key}, 30);
        for (size_t part = 0; part < job.words.size() / core.words; part++) {
            check_refusal(run({padded(job, part)}, 30)[0], padding);
        }
        check(key, sample, run({job}, 30)[0]);
    }

    // Reset or clear while the core loads, computes, sends or idles. It must then be, bit for bit,
    // as it was before it saw any secret.
    void interrupt()
    {
        const Bytes pristine = design.state();
        const Key key = scheme.keygen();
        const Sample sample = core.sample(key);
        const std::vector<Packet> packets{core.key_packet(key), core.job_packet(sample)};
        run(packets, 0);
        const size_t whole = stream.cycles, ends = 6 * core.words;
        for (size_t i = 0; i < options["jobs"]; i++) {
            expect(design.state() != pristine, "the bench cannot see the core's state");
            const size_t waited = stream.wipe(i % 2);
            expect(waited == 1026 || scheme.r != 4801 || core.width != 32, "wrong time to wipe");
            expect(design.state() == pristine, "a secret outlived the wipe");
            const std::array stops{1 + ends + random.below(whole - ends), 2 + random.below(ends),
                                   whole - random.below(core.words)};
            stream.run(packets, 0, stops[i % 3]);
        }
        hold(packets);
        check_refusal(run({packets[1]}, 0)[0], no_key);
        serve(key, {sample}, 30);
    }

    // While a clear is still held, the core must come to the same state with a key as without.
    void hold(const std::vector<Packet> &packets)
    {
        const size_t length = stream.wipe(false) + 2;
        stream.hold_clear(length);
        const Bytes without = design.state();
        stream.wipe(true);
        run(packets, 0);
        stream.hold_clear(length);
        expect(design.state() == without, "a secret outlived a held clear");
        stream.hold_clear(length / 2);
    }
};

} // namespace

int main(int count, char **arguments)
{
    const Options options{count, arguments};
    Bench bench{options};
    bench.stream.wipe(true);
    if (options.is("scenario", "agree")) {
        bench.agree();
    } else if (options.is("scenario", "edges")) {
        bench.edges();
    } else if (options.is("scenario", "fail")) {
        bench.fail();
    } else if (options.is("scenario", "refuse")) {
        bench.refuse();
    } else if (options.is("scenario", "interrupt")) {
        bench.interrupt();
    } else {
        expect(false, "there is no such scenario");
    }
}
