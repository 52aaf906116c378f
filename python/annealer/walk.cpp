#include "walk.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <utility>

namespace forge
{
namespace
{

uint64_t split_mix(uint64_t &state)
{
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

bool holds(const Ids &ids, Id id)
{
    return std::ranges::find(ids, id) != ids.end();
}

void require(bool condition)
{
    if (!condition) {
        throw std::invalid_argument("the annealer was given an inconsistent problem");
    }
}

void check(const Problem &problem, const Ids &start)
{
    const auto within = [](const Ids &ids, size_t bound) {
        return std::ranges::all_of(ids, [=](Id id) { return id < bound; });
    };
    const size_t kinds = problem.stalls.size();
    const size_t pairs = size_t{problem.register_values} * problem.register_values;
    require(within(start, problem.recipes.size()) && problem.edge < kinds);
    require(within(problem.inputs, problem.values) && within(problem.outputs, problem.values));
    for (const auto &row : problem.stalls) {
        require(row.size() == 2 * kinds);
    }
    for (const Recipe &r : problem.recipes) {
        require(r.kind < kinds && !r.writes.empty());
        require(r.drives.empty() || (r.drives.size() == BUSES && problem.clashes.size() == pairs));
        for (const int value : r.drives) {
            require(std::cmp_less(value, problem.register_values));
        }
        for (const Ids *ids : {&r.writes, &r.reads, &r.overwritten, &r.rivals}) {
            require(within(*ids, problem.values));
        }
    }
}

} // namespace

Walk::Walk(Problem problem, const Ids &start, uint64_t seed)
    : problem_(std::move(problem)), makers_(problem_.values), is_input_(problem_.values),
      random_(seed), fine_(problem_.cycle / 4.0), marks_(problem_.values)
{
    check(problem_, start);
    for (Id value = 0; value < problem_.values; value++) {
        hashes_.push_back(split_mix(random_));
    }
    for (const Id value : problem_.inputs) {
        is_input_[value] = 1;
    }
    for (Id id = 0; id < problem_.recipes.size(); id++) {
        if (problem_.recipes[id].repeatable) {
            makers_[problem_.recipes[id].writes[0]].push_back(id);
        }
    }
    reset_cursor();
    patch_.assign(start.rbegin(), start.rend());
    require(settle(HUGE_VAL));
}

Ids Walk::state() const
{
    Ids ids;
    for (const Item &item : items_) {
        ids.push_back(item.recipe);
    }
    return ids;
}

size_t Walk::below(size_t bound)
{
    return static_cast<size_t>((split_mix(random_) >> 32) * bound >> 32);
}

// ---- Scoring ----

void Walk::toggle(Id value)
{
    live_.has[value] ^= 1;
    live_.hash ^= hashes_[value];
    live_.registers += value < problem_.register_values ? 2 * live_.has[value] - 1 : 0;
    toggled_.push_back(value);
}

void Walk::reset_cursor()
{
    top_ = items_.size();
    live_ = {.has = std::vector<uint8_t>(problem_.values)};
    for (const Id value : problem_.outputs) {
        if (!live_.has[value]) {
            toggle(value);
        }
    }
    made_.assign(is_input_.begin(), is_input_.end());
    for (const Item &item : items_) {
        for (const Id value : problem_.recipes[item.recipe].writes) {
            made_[value]++;
        }
    }
}

// Takes the buses back across a recipe. Returns how many instructions must clear them after it.
int Walk::drive(const Recipe &recipe)
{
    std::array<bool, 2> cleared{};
    for (size_t bus = 0; bus < recipe.drives.size(); bus++) {
        const int value = recipe.drives[bus];
        if (value < 0) {
            continue;
        }
        const int next = std::exchange(live_.buses[bus], value);
        live_.hash ^= std::rotl(hashes_[static_cast<Id>(value)], static_cast<int>(bus) + 1);
        if (next >= 0) {
            const size_t row = static_cast<size_t>(value) * problem_.register_values;
            live_.hash ^= std::rotl(hashes_[static_cast<Id>(next)], static_cast<int>(bus) + 1);
            cleared[bus + 1 == BUSES] |= problem_.clashes[row + static_cast<Id>(next)] != 0;
        }
    }
    return cleared[0] + cleared[1];
}

// Takes the live set back across a recipe, and scores it. False if nothing needs it.
bool Walk::retreat(Id id, const Recipe *next, Item &item)
{
    const Recipe &recipe = problem_.recipes[id];
    bool needed = false, waits = false;
    int occupied = live_.registers, copies = 0, moves = 0;
    for (const Id value : recipe.writes) {
        if (live_.has[value]) {
            needed = true;
            waits = waits || (next && holds(next->address, value));
            toggle(value);
        } else {
            occupied += value < problem_.register_values;
        }
    }
    if (!needed) {
        return false;
    }
    for (const Id value : recipe.rivals) {
        moves += live_.has[value];
    }
    for (const Id value : recipe.overwritten) {
        copies += live_.has[value] || std::ranges::count(recipe.reads, value) > 1;
    }
    for (const Id value : recipe.reads) {
        if (!live_.has[value]) {
            toggle(value);
        }
    }
    occupied = copies ? std::max(occupied, live_.registers + copies) : occupied;
    const int stall = problem_.stalls[recipe.kind][2 * (next ? next->kind : problem_.edge) + waits];
    const int clears = drive(recipe);
    item = {.recipe = id,
            .cost = recipe.cost + problem_.cycle * (stall + copies + moves + clears),
            .excess = std::max(0, occupied - problem_.registers),
            .live_before = live_.hash};
    return true;
}

// Scores the patch into `fresh_`, and goes on below it until all is as it was, lowering `low_`.
// False if some value would be read before it is made.
bool Walk::rescan()
{
    const Recipe *next = top_ < items_.size() ? &problem_.recipes[items_[top_].recipe] : nullptr;
    const auto pass = [&](Id id) {
        Item item{};
        if (!retreat(id, next, item)) {
            return false;
        }
        fresh_.push_back(item);
        next = &problem_.recipes[id];
        return true;
    };
    fresh_.clear();
    std::ranges::for_each(patch_, pass);
    while (low_ > 0) {
        const Item &old = items_[--low_];
        if (pass(old.recipe) && live_.hash == old.live_before) {
            return true;
        }
    }
    return std::ranges::equal(live_.has, is_input_, std::less_equal{});
}

// Keeps the trial if it costs at most `allowance` more.
bool Walk::settle(double allowance)
{
    const uint64_t hash = live_.hash;
    const int registers = live_.registers;
    const auto buses = live_.buses;
    toggled_.clear();
    const bool valid = rescan();
    for (const Id value : toggled_) {
        live_.has[value] ^= 1;
    }
    live_.hash = hash;
    live_.registers = registers;
    live_.buses = buses;

    const auto old = std::span(items_).subspan(low_, top_ - low_);
    int cost = 0, excess = 0;
    for (const Item &item : fresh_) {
        cost += item.cost, excess += item.excess;
    }
    for (const Item &item : old) {
        cost -= item.cost, excess -= item.excess;
    }
    if (!valid || cost + fine_ * excess > allowance) {
        return false;
    }
    for (const auto &[part, step] : {std::pair(old, -1), std::pair(std::span(fresh_), 1)}) {
        for (const Item &item : part) {
            for (const Id value : problem_.recipes[item.recipe].writes) {
                made_[value] += step;
            }
        }
    }
    cost_ += cost, excess_ += excess;
    const auto at = items_.begin() + static_cast<std::ptrdiff_t>(low_);
    const auto growth = std::ssize(fresh_) - std::ssize(old);
    const auto first = growth > 0 ? items_.insert(at, fresh_.size() - old.size(), Item{})
                                  : items_.erase(at, at - growth);
    std::ranges::reverse_copy(fresh_, first);
    top_ = low_ + fresh_.size();
    return true;
}

// ---- Changes. Each fills the patch, or returns false. ----

// Takes the first item met past some others, and with it each that is linked to one taken.
// Downwards the link is to be needed by it; upwards, to need it.
bool Walk::carry(bool down)
{
    const size_t reach = std::min(top_, 2 + below(size_t{2} << below(6)));
    const auto marked = [&](Id value) { return marks_[value] == mark_; };
    low_ = top_ - reach;
    carried_.clear();
    mark_++;
    for (size_t n = 0; n < reach; n++) {
        const Id id = items_[down ? top_ - 1 - n : low_ + n].recipe;
        const Recipe &recipe = problem_.recipes[id];
        if (n == 0 || std::ranges::any_of(down ? recipe.writes : recipe.reads, marked)) {
            for (const Id value : down ? recipe.reads : recipe.writes) {
                marks_[value] = mark_;
            }
            carried_.push_back(id);
        } else {
            patch_.push_back(id);
        }
    }
    patch_.insert(patch_.end(), carried_.begin(), carried_.end());
    if (!down) {
        std::ranges::reverse(patch_);
    }
    return carried_.size() < reach;
}

// An earlier copy serves in place of the one made below the cursor.
bool Walk::drop()
{
    if (top_ == 0) {
        return false;
    }
    low_ = top_ - 1;
    return made_[problem_.recipes[items_[low_].recipe].writes[0]] > 1;
}

// Extends the patch down to a place after the making of what `value` stores, and stores it there.
bool Walk::store_earlier(Id value)
{
    if (makers_[value].empty()) {
        return false;
    }
    const Id store = makers_[value][0];
    const Ids &stored = problem_.recipes[store].reads;
    if (stored.empty() || !made_[stored[0]]) {
        return false;
    }
    for (; low_ > 0; low_--) {
        const Recipe &recipe = problem_.recipes[items_[low_ - 1].recipe];
        if (holds(recipe.writes, stored[0]) || (holds(recipe.reads, stored[0]) && below(2))) {
            break;
        }
        patch_.push_back(items_[low_ - 1].recipe);
    }
    patch_.push_back(store);
    return true;
}

// Makes `value` at the cursor, favouring recipes whose operands are at hand.
bool Walk::define(Id value, int depth) // NOLINT(misc-no-recursion): `depth` bounds it
{
    const Ids &makers = makers_[value];
    if (makers.empty()) {
        return false;
    }
    Id best = 0;
    int least = INT32_MAX;
    for (size_t draws = 1 + below(std::min(makers.size(), size_t{12})); draws && least; draws--) {
        const Id id = makers[below(makers.size())];
        int distance = 0;
        for (const Id operand : problem_.recipes[id].reads) {
            distance += !made_[operand] ? 2 : !live_.has[operand];
        }
        if (distance < least) {
            best = id, least = distance;
        }
    }
    patch_.push_back(best);
    for (const Id operand : problem_.recipes[best].reads) {
        if (operand >= problem_.register_values) {
            if (!made_[operand] && !store_earlier(operand)) {
                return false;
            }
        } else if (!made_[operand] && !(depth > 0 && define(operand, depth - 1))) {
            return false;
        }
    }
    return true;
}

// A new copy of what is made just before the cursor, or is read just after it.
bool Walk::remake()
{
    const bool after = below(2);
    const size_t place = after ? top_ + below(2) * below(4) : top_ - 1;
    if (place >= items_.size() && !after) {
        return false;
    }
    const Ids &values = place >= items_.size() ? problem_.outputs
                        : after                ? problem_.recipes[items_[place].recipe].reads
                                               : problem_.recipes[items_[place].recipe].writes;
    if (values.empty()) {
        return false;
    }
    const Id value = values[below(values.size())];
    return live_.has[value] && define(value, 1);
}

void Walk::sweep(double temperature, int tries)
{
    for (reset_cursor();; top_--) {
        for (int n = 0; n < tries; n++) {
            patch_.clear();
            low_ = top_;
            const size_t kind = below(16);
            if (kind < 8 ? carry(kind < 4) : kind < 9 ? drop() : remake()) {
                const double chance = static_cast<double>(below(1 << 30) + 1) / (1 << 30);
                settle(-temperature * std::log(chance));
            }
        }
        if (top_ == 0) {
            break;
        }
        Item unused{};
        retreat(items_[top_ - 1].recipe, nullptr, unused);
        for (const Id value : problem_.recipes[items_[top_ - 1].recipe].writes) {
            made_[value]--;
        }
    }
    fine_ = std::clamp(fine_ * (fits() ? 0.97 : 1.01), problem_.cycle / 64.0, problem_.cycle * 8.0);
}

} // namespace forge
