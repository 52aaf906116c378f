/* What a key object and a study share: the checks around a call on blocks. */
#pragma once

#include <cstring>
#include <initializer_list>

#include "pinch/hazmat/block.h"
#include "support/output.h"
#include "support/threads.h"

namespace pinch
{

/** A counter, an IV or a tag, copied for the reasons that Fixed gives. */
class OneBlock
{
  public:
    OneBlock(const View &bytes, size_t block_len)
    {
        bytes.copy_to(copy_.value, block_len);
    }

    operator uint8_t *()
    {
        return copy_.value;
    }

  private:
    Wiped<uint8_t[PINCH_BLOCK_MAX_LEN]> copy_;
};

/** Runs `work(out, in, blocks)` on the whole blocks of `data`. */
template <typename Work>
Written on_blocks(size_t block_len, const View &data, const Out &out, Work work)
{
    const size_t blocks = data.whole_blocks(block_len);
    Written result = out.reserve(data.len());
    result.refuse_partial_overlap(data);
    run(data.len(), [&] { work(result, data.data(), blocks); });
    return result;
}

/** Runs `work(iv, out, in, len)`, which is CTR or CBC, and raises its status. */
template <typename Work>
Written in_mode(size_t block_len, const View &data, const View &iv, const Out &out, Work work)
{
    OneBlock start(iv, block_len);
    Written result = out.reserve(data.len());
    result.refuse_partial_overlap(data);
    const pinch_status status =
        run(data.len(), [&] { return work(start, result, data.data(), data.len()); });
    if (status == PINCH_ERR_PARTIAL_BLOCK) {
        data.whole_blocks(block_len);
    }
    if (status == PINCH_ERR_LIMIT) {
        fail(status, "the counter would wrap within these %zu bytes", data.len());
    }
    check(status);
    return result;
}

/** Runs `work(destination)`, which writes `len` bytes, and raises its status. The library lets an
 *  output start where `text` starts, and share nothing with `others`. A `result` that lies
 *  otherwise is filled by way of a buffer, and only on success. */
template <typename Work>
void write_apart(const Written &result, size_t len, const View &text,
                 std::initializer_list<const View *> others, Work work)
{
    bool clashes = result != text.data() && result.overlaps(len, text);
    size_t work_len = text.len();
    for (const View *other : others) {
        clashes = clashes || result.overlaps(len, *other);
        work_len += other->len();
    }
    write_to(result, len, clashes,
             [&](uint8_t *to) { check(run(work_len, [&] { return work(to); })); });
}

/** Runs `work(out, in, keys, count)` on flat arrays of blocks and of raw keys. */
template <typename Work>
Written on_each(size_t block_len, size_t key_len, const View &data, const View &keys,
                const Out &out, Work work)
{
    const size_t count = data.whole_blocks(block_len);
    if (keys.len() != count * key_len) {
        fail(PINCH_ERR_ARGUMENT, "keys must be %zu bytes, got %zu", count * key_len, keys.len());
    }
    Written result = out.reserve(data.len());
    result.refuse_partial_overlap(data);
    write_apart(result, data.len(), data, {&keys}, [&](uint8_t *to) {
        work(to, data.data(), keys.data(), count);
        return PINCH_OK;
    });
    return result;
}

} // namespace pinch
