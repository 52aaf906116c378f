/* tests/cases/families/curve_batches.py shows the order of the inputs. */
#include "pinch/hazmat/x25519.h"
#include "platform.h"

enum { MSG_LEN = 8 };

static pinch_status agree(const test_call *c)
{
    const size_t count = c->out[1].len;
    pinch_x25519_job *jobs = (void *)test_scratch().data;
    pinch_status *verdicts = (void *)(jobs + count);
    for (size_t i = 0; i < count; i++) {
        jobs[i].shared = c->out[0].data + 32 * i;
        jobs[i].secret = c->in[0].data + 32 * i;
        jobs[i].peer = c->in[1].data + 32 * i;
    }
    return test_give_verdicts(c->out[1], verdicts, pinch_x25519_many(verdicts, jobs, count));
}

static pinch_status verify(const test_call *c)
{
    const size_t count = c->out[0].len;
    pinch_ed25519_verify_job *jobs = (void *)test_scratch().data;
    pinch_status *verdicts = (void *)(jobs + count);
    for (size_t i = 0; i < count; i++) {
        jobs[i].sig = c->in[0].data + 64 * i;
        jobs[i].msg = c->in[1].data + MSG_LEN * i;
        jobs[i].len = MSG_LEN;
        jobs[i].public_key = c->in[2].data + 32 * i;
    }
    return test_give_verdicts(c->out[0], verdicts,
                              pinch_ed25519_verify_many(verdicts, jobs, count));
}

static void an_empty_batch_takes_null_pointers(void)
{
    CHECK(pinch_x25519_many(NULL, NULL, 0) == PINCH_OK);
    CHECK(pinch_ed25519_verify_many(NULL, NULL, 0) == PINCH_OK);
}

static const test_op ops[] = {
    {"x25519_many", "one call", "sp", TEST_IN_PLACE, agree},
    {"ed25519_verify_many", "one call", "psp", TEST_DISJOINT, verify},
    {0},
};

static const test_check checks[] = {
    {"an_empty_batch_takes_null_pointers", an_empty_batch_takes_null_pointers},
    {0},
};

const test_family test_curve_batches = {ops, checks};
