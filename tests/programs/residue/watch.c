/* Makes the suite run each trial twice, the second time with other secrets, and compares what each
 * public call leaves below the stack pointer: a difference can only come from a secret.
 *
 * tests/harness/residue.py sends the ops' calls through the stubs of x86_64.S or thumb2.S, and has
 * the linker wrap the functions below. At the end it prints, for each call that was made:
 *
 *     CALL number, bytes of stack used, words that differed, depths of the first and last of them
 */
#include "pinch/cpu.h"
#include "platform.h"
#include "trial.h"
#include "watch.h"

enum {
    WORDS = WATCH_DEPTH / sizeof(uintptr_t),
    STRIDE = 64,
    MOST_CALLS = 1024,
    MOST_VERDICTS = 4096
};
#define PAINT (UINTPTR_MAX / 255 * 0x5a)

static struct {
    uint32_t made, used_len, differing, nearest, furthest;
} findings[MOST_CALLS];

enum { RECORDING, COMPARING };
static unsigned phase;
static const char *trouble;

/* For each call of the first run: its number, a count, and that many words of stack. */
static uintptr_t *next, *end;

/* Other secrets would fail every tag check, so the second run is given the verdicts of the first.
 * The stub of pinch_compare() stores each verdict at one of these, and loads it from the other. */
pinch_status *watch_verdict_out, *watch_verdict_in;
static pinch_status verdicts[MOST_VERDICTS], ignored_verdicts[MOST_VERDICTS];

/* `stack` is the WATCH_DEPTH bytes below the stack pointer of the call. */
void watch_before(uintptr_t *stack);
void watch_after(uintptr_t *stack, uintptr_t call);

void watch_before(uintptr_t *stack)
{
    for (size_t i = 0; i < WORDS; i++) {
        stack[i] = PAINT;
    }
}

static int is_paint(const uintptr_t *words, size_t count)
{
    uintptr_t other = 0;
    for (size_t i = 0; i < count; i++) {
        other |= words[i] ^ PAINT;
    }
    return other == 0;
}

static uint32_t larger(uint32_t a, size_t b)
{
    return a > b ? a : (uint32_t)b;
}

static void compare(const uintptr_t *stack, uintptr_t call, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t depth = (uint32_t)((i + 1) * sizeof *stack);
        if (next[i] != stack[WORDS - 1 - i]) {
            if (findings[call].differing++ == 0 || depth < findings[call].nearest) {
                findings[call].nearest = depth;
            }
            findings[call].furthest = larger(findings[call].furthest, depth);
        }
    }
}

void watch_after(uintptr_t *stack, uintptr_t call)
{
    size_t count = WORDS;
    while (count != 0 && is_paint(stack + WORDS - count, STRIDE)) {
        count -= STRIDE;
    }
    while (count != 0 && stack[WORDS - count] == PAINT) {
        count--;
    }
    if (trouble != NULL) {
        return;
    }
    if (count > WORDS - STRIDE || count + 2 > (size_t)(end - next) || call >= MOST_CALLS) {
        trouble = "the watch has too little room";
        return;
    }
    if (phase == COMPARING && (next[0] != call || next[1] != count)) {
        trouble = "other secrets led to other calls, or to another depth";
        return;
    }
    *next++ = call;
    *next++ = count;
    if (phase == COMPARING) {
        compare(stack, call, count);
        findings[call].made = 1;
        findings[call].used_len = larger(findings[call].used_len, count * sizeof *stack);
    }
    for (size_t i = 0; i < count; i++) {
        *next++ = stack[WORDS - 1 - i];
    }
}

/* Changes every byte, keeps equal inputs equal, and undoes itself. */
static void flip_secrets(const test_op *op, const test_case *c)
{
    for (size_t i = 0; i < c->in_count; i++) {
        test_seed(7);
        for (size_t at = 0; op->inputs[i] == 's' && at < c->expected.in[i].len; at++) {
            c->expected.in[i].data[at] ^= (uint8_t)(1 + (test_random() >> 8) % 255);
        }
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
const char *__real_test_trial(const test_op *, const test_case *, test_placement, size_t);
int __real_test_equal(const void *a, const void *b, size_t len);
int __real_test_summary(void);

const char *__wrap_test_trial(const test_op *op, const test_case *c, test_placement placement,
                              size_t step)
{
    static uintptr_t log[WATCH_LOG_LEN / sizeof(uintptr_t)];
    static uint32_t trials;
    const char *fault = NULL;

    /* Vector kernels realign the stack, so trials take turns at its alignments within 64 bytes. */
    __asm__ volatile("" : : "r"(__builtin_alloca(++trials % 4 * 16)));
    /* What happens only once, such as detecting the CPU, would tell the first run from the second.
     */
    (void)pinch_cpu_level();
    (void)test_scratch();
    trouble = NULL;
    for (phase = RECORDING; phase <= COMPARING; phase++) {
        next = log;
        end = log + PINCH_COUNT(log);
        watch_verdict_in = verdicts;
        watch_verdict_out = phase == RECORDING ? verdicts : ignored_verdicts;
        test_seed(trials);
        const char *const found = __real_test_trial(op, c, placement, step);
        fault = phase == RECORDING ? found : fault;
        flip_secrets(op, c);
    }
    return trouble != NULL ? trouble : fault;
}

/* The second run has no answers to compare with, and an op must not stop for that. */
int __wrap_test_equal(const void *a, const void *b, size_t len)
{
    return phase == COMPARING || __real_test_equal(a, b, len);
}

int __wrap_test_summary(void)
{
    for (uint32_t call = 0; call < MOST_CALLS; call++) {
        const uint32_t numbers[] = {call, findings[call].used_len, findings[call].differing,
                                    findings[call].nearest, findings[call].furthest};
        for (size_t i = 0; findings[call].made && i < PINCH_COUNT(numbers); i++) {
            test_print(i == 0 ? "CALL " : " ");
            test_print_number(numbers[i]);
            test_print(i + 1 == PINCH_COUNT(numbers) ? "\n" : "");
        }
    }
    return __real_test_summary();
}

/* Linking with --wrap=pinch_i_wipe_stack plants a fault. */
void __wrap_pinch_i_wipe_stack(size_t len)
{
    (void)len;
}
/* NOLINTEND(bugprone-reserved-identifier) */
