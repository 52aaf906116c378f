// Both ends of a core's streams, with random stalls and a check of the protocol in every cycle.
#pragma once

#include "model.h"
#include "simulation.h"

using Words = std::vector<uint64_t>;

enum Status { ok, undecodable, padding, no_key };

struct Packet {
    bool key;
    Words words;
    size_t before_work; // the words of a job that come before the core computes
};

struct Answer {
    Words words;
    unsigned status;
    size_t latency; // the cycles for which the core was neither ready nor valid as it computed
};

class Stream
{
  public:
    Stream(Simulation<StreamPins> &core, Random &random, size_t width)
        : core_(core), random_(random), mask_(~uint64_t{0} >> (64 - width))
    {
    }

    // Offers the packets back to back, and stops after the last answer or after `limit` cycles.
    // Either side stalls for `stalls` percent of the time.
    std::vector<Answer> run(const std::vector<Packet> &packets, unsigned stalls, size_t limit)
    {
        std::vector<Answer> answers;
        Answer answer{};
        size_t jobs = 0, packet = 0, word = 0;
        bool computing = false;
        StreamPins pins{}, before{};
        for (const Packet &each : packets) {
            jobs += !each.key;
        }

        for (cycles = 0; cycles < limit && (packet < packets.size() || answers.size() < jobs);
             cycles++) {
            if (!pins.in_valid || pins.in_ready) {
                pins.in_valid = packet < packets.size() && !random_.percent(stalls);
                pins.in_data = pins.in_valid ? packets[packet].words[word] : random_.next() & mask_;
                pins.in_key =
                    pins.in_valid && word == 0 ? packets[packet].key : random_.percent(50);
            }
            pins.out_ready = !random_.percent(stalls);
            core_.cycle(pins);
            check(before, pins);
            before = pins;

            computing = computing && !pins.in_ready && !pins.out_valid;
            answer.latency += computing;
            if (pins.in_valid && pins.in_ready) {
                computing = ++word == packets[packet].before_work;
                if (word == packets[packet].words.size()) {
                    packet++;
                    word = 0;
                }
            }
            if (pins.out_valid && pins.out_ready) {
                expect(answer.words.empty() || answer.status == pins.out_status,
                       "the status changed within an answer");
                answer.status = pins.out_status;
                answer.words.push_back(pins.out_data);
                if (pins.out_last) {
                    answers.push_back(answer);
                    answer = {};
                }
            }
        }
        return answers;
    }

    // One cycle of reset or of clear. Returns the cycles until the core is ready again. Once that
    // time is known, the input carries noise until just before then: none of it may stay.
    size_t wipe(bool by_reset)
    {
        StreamPins pins = noise();
        (by_reset ? pins.reset : pins.clear) = true;
        core_.cycle(pins);
        for (size_t waited = 0;; waited++) {
            pins = waited + 2 < wipe_cycles_ ? noise() : StreamPins{};
            core_.cycle(pins);
            expect(!pins.out_valid && pins.out_data == 0, "the core gave output during a wipe");
            expect(waited < 10000, "the wipe never ended");
            if (pins.in_ready) {
                return wipe_cycles_ = waited;
            }
        }
    }

    // Holds the clear. No word may move meanwhile.
    void hold_clear(size_t length)
    {
        for (size_t held = 0; held < length; held++) {
            StreamPins pins{};
            pins.clear = pins.in_valid = pins.out_ready = true;
            core_.cycle(pins);
            expect(held == 0 || !(pins.in_ready || pins.out_valid), "a held clear let a word move");
        }
    }

    size_t cycles = 0; // of the last run

  private:
    StreamPins noise()
    {
        StreamPins pins{};
        pins.in_valid = random_.percent(50);
        pins.in_key = random_.percent(50);
        pins.out_ready = random_.percent(50);
        pins.in_data = random_.next() & mask_;
        return pins;
    }

    static void check(const StreamPins &before, const StreamPins &now)
    {
        expect(now.out_valid || now.out_data == 0, "data showed without valid");
        if (!before.out_valid || before.out_ready) {
            return;
        }
        expect(now.out_valid && now.out_data == before.out_data &&
                   now.out_last == before.out_last && now.out_status == before.out_status,
               "the output changed during a stall");
    }

    Simulation<StreamPins> &core_;
    Random &random_;
    uint64_t mask_;
    size_t wipe_cycles_ = 0;
};
