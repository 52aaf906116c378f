/* Many threads make their first call at once, while others move the cap if the argument is "cap".
 * Fails if their answers differ, and prints the level that results. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's name, for barriers */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pinch/cpu.h"
#include "pinch/hash.h"
#include "pinch/hazmat/poly1305.h"

enum { THREADS = 16, MSG_LEN = 1024 };

typedef struct {
    uint8_t digest[32], tag[16];
} answers;

static pthread_barrier_t start;
static const uint8_t msg[MSG_LEN] = {1}, key[32] = {2};

static void *compute(void *result)
{
    answers *a = result;
    pinch_sha256(a->digest, msg, sizeof msg);
    pinch_poly1305(a->tag, msg, sizeof msg, key);
    return NULL;
}

static void *use(void *result)
{
    pthread_barrier_wait(&start);
    return compute(result);
}

static void *ask(void *result)
{
    pthread_barrier_wait(&start);
    return pinch_cpu_level() != NULL ? compute(result) : NULL;
}

/* Ends on the lowest cap, which a first use in another thread must not undo. */
static void *cap(void *result)
{
    pthread_barrier_wait(&start);
    const int capped = pinch_cpu_cap(NULL) == PINCH_OK && pinch_cpu_cap("portable") == PINCH_OK;
    return capped ? compute(result) : NULL;
}

int main(int argc, char **argv)
{
    static answers results[THREADS], expected;
    const int caps = argc == 2 && strcmp(argv[1], "cap") == 0;
    pthread_t threads[THREADS];
    pthread_barrier_init(&start, NULL, THREADS);
    for (size_t i = 0; i < THREADS; i++) {
        void *(*const task)(void *) = caps && i % 4 == 3 ? cap : i % 4 == 2 ? ask : use;
        if (pthread_create(&threads[i], NULL, task, &results[i]) != 0) {
            return EXIT_FAILURE;
        }
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    compute(&expected);
    for (size_t i = 0; i < THREADS; i++) {
        if (memcmp(&results[i], &expected, sizeof expected) != 0) {
            return EXIT_FAILURE;
        }
    }
    return puts(pinch_cpu_level()) < 0;
}
