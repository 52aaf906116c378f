// Where the cycles went, instruction by instruction, and which memory was used.
#pragma once

#include <bitset>
#include <map>
#include <utility>
#include <vector>

#include "observer.h"

namespace engine
{

// Pages by number, made on first use.
template <class Page> class Paged
{
  public:
    Page &operator[](uint32_t number)
    {
        auto &[known, page] = recent_[(number ^ number >> 8) % recent_.size()];
        if (page == nullptr || known != number) {
            known = number;
            page = &all[number];
        }
        return *page;
    }

    std::map<uint32_t, Page> all;

  private:
    std::array<std::pair<uint32_t, Page *>, 64> recent_{};
};

class Profile : public Observer
{
  public:
    struct Tally {
        uint64_t count = 0;
        bool vector = false;
        ByCause<uint64_t> cycles{};
    };

    void see(const Step &step) override
    {
        Tally &tally = code_[step.pc / CODE_PAGE][step.pc % CODE_PAGE / 2];
        tally.count++;
        tally.vector = step.vector;
        for (size_t cause = 0; cause < tally.cycles.size(); cause++) {
            tally.cycles[cause] += step.cycles[cause];
        }
        for (const Access &access : step.accesses) {
            for (uint32_t at = access.address; at != access.address + access.width; at++) {
                data_[at / DATA_PAGE].set(at % DATA_PAGE);
            }
        }
    }

    // Calls `visit(address, tally)` for each instruction that ran, by address.
    template <class Visit> void each_instruction(Visit visit) const
    {
        for (const auto &[number, page] : code_.all) {
            for (uint32_t index = 0; index < page.size(); index++) {
                if (page[index].count != 0) {
                    visit(number * CODE_PAGE + 2 * index, page[index]);
                }
            }
        }
    }

    // The start and end of each run of bytes that were loaded or stored.
    std::vector<std::pair<uint64_t, uint64_t>> touched() const
    {
        std::vector<std::pair<uint64_t, uint64_t>> runs;
        for (const auto &[number, page] : data_.all) {
            for (uint32_t index = 0; index < DATA_PAGE; index++) {
                const uint64_t at = uint64_t{number} * DATA_PAGE + index;
                if (page[index] && !runs.empty() && runs.back().second == at) {
                    runs.back().second++;
                } else if (page[index]) {
                    runs.emplace_back(at, at + 1);
                }
            }
        }
        return runs;
    }

  private:
    static constexpr uint32_t CODE_PAGE = 512, DATA_PAGE = 4096;

    Paged<std::array<Tally, CODE_PAGE / 2>> code_;
    Paged<std::bitset<DATA_PAGE>> data_;
};

} // namespace engine
