/* A profile's back ends against the portable code, through the suite's ops.
 *
 * Standard input has the profile's name on a line, and then cases, which give the shapes. A case's
 * number has a bit set for each input that must stay as it is, and above those 8 bits, how many
 * bytes must stay at the end of the others. The fuzzer's input is the index of a case (2 bytes), a
 * seed for the placing of buffers (1), and new bytes for the other inputs, last to first. The first
 * op answers in the portable profile, and then every op must agree. */

/* The suite's own reader, runner and platform, with their static functions. */
#define main suite_main
#include "host.c"
#undef main
#include "cases.c"

#include "fuzz.h"

enum { MOST_SHAPES = 1 << 16, HEAD_LEN = 3, UNWRITTEN = 0xa5 /* as in trial.c */ };

static char profile[32];
static record *shapes;
static size_t shape_count;

static test_bytes copy_of(test_bytes bytes)
{
    const test_bytes copy = {fuzz_allocate(bytes.len), bytes.len};
    copy_bytes(copy.data, bytes.data, bytes.len);
    return copy;
}

static void copy_fields(test_case *c)
{
    for (size_t i = 0; i < c->in_count; i++) {
        c->expected.in[i] = copy_of(c->expected.in[i]);
    }
    for (size_t i = 0; i < c->out_count; i++) {
        c->expected.out[i] = copy_of(c->expected.out[i]);
    }
}

static void free_fields(const test_case *c)
{
    for (size_t i = 0; i < c->in_count; i++) {
        free(c->expected.in[i].data);
    }
    for (size_t i = 0; i < c->out_count; i++) {
        free(c->expected.out[i].data);
    }
}

void fuzz_start(void)
{
    REQUIRE(fgets(profile, sizeof profile, stdin) != NULL);
    profile[strcspn(profile, "\n")] = '\0';
    REQUIRE(enter_profile(profile) == 0);
    shapes = fuzz_allocate(MOST_SHAPES * sizeof *shapes);
    for (uint8_t header[HEADER_LEN]; test_read(header, HEADER_LEN) == HEADER_LEN;) {
        record *r = &shapes[shape_count++];
        REQUIRE(shape_count <= MOST_SHAPES && read_record(r, header));
        r->name = strdup(r->name);
        copy_fields(&r->body);
    }
    REQUIRE(shape_count > 0);
}

static const test_op *first_op(const char *name)
{
    for (const test_family *const *family = test_families; *family != NULL; family++) {
        for (const test_op *op = (*family)->ops; op && op->cases; op++) {
            if (same_name(op->cases, name)) {
                return op;
            }
        }
    }
    fuzz_fail(__FILE__, __LINE__, name);
}

/* The ops of families/study.c take their answer as an input. The public call gives it. */
static pinch_status answer_study(test_call call)
{
    const char *cipher = (const char *)call.in[5].data;
    char name[64];
    REQUIRE(snprintf(name, sizeof name, "%s_%s", cipher, cipher + strlen(cipher) + 1) > 0);
    call.out[0] = (test_bytes){call.in[4].data, call.in[0].len};
    call.out[1] = (test_bytes){call.in[4].data + call.in[0].len, call.in[2].len};
    return first_op(name)->run(&call);
}

static void require_agreement(const record *r)
{
    for (const test_family *const *family = test_families; *family != NULL; family++) {
        for (const test_op *op = (*family)->ops; op && op->cases; op++) {
            REQUIRE(!same_name(op->cases, r->name) || passes_everywhere(op, r));
        }
    }
}

const char *fuzz_one(const uint8_t *data, size_t len)
{
    if (len < HEAD_LEN) {
        return "too short";
    }
    record r = shapes[(data[0] | (size_t)data[1] << 8) % shape_count];
    test_call *call = &r.body.expected;
    copy_fields(&r.body);
    for (size_t i = r.body.in_count, at = HEAD_LEN; i-- > 0;) {
        const size_t spared = r.number >> i & 1 ? SIZE_MAX : r.number >> 8;
        const size_t room = call->in[i].len - min_size(call->in[i].len, spared);
        const size_t taken = min_size(room, len - at);
        copy_bytes(call->in[i].data, data + at, taken);
        at += taken;
    }
    for (size_t i = 0; i < r.body.out_count; i++) {
        memset(call->out[i].data, UNWRITTEN, call->out[i].len);
    }
    r.number = data[2];
    r.effort = r.effort != EFFORT_ONCE && data[2] >= 192 ? EFFORT_USUAL : EFFORT_ONCE;

    const int is_study = r.body.in_count == TEST_MAX_IN && r.body.out_count == 0;
    REQUIRE(enter_profile("portable") == 0);
    test_seed(r.number);
    r.body.status = is_study ? answer_study(*call) : first_op(r.name)->run(call);
    REQUIRE(r.body.status >= PINCH_OK); /* Ops report a broken promise as less. */
    REQUIRE(enter_profile(profile) == 0);
    if (!is_study || r.body.status == PINCH_OK) {
        require_agreement(&r);
    }
    free_fields(&r.body);
    return pinch_status_message(r.body.status);
}
