/* A fuzz target in C. driver.c runs it, under libFuzzer or on a file of inputs. */
#ifndef PINCH_TEST_FUZZ_H
#define PINCH_TEST_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Reads what the target needs from standard input. */
void fuzz_start(void);

/* Takes any bytes, and says in a line what became of them. */
const char *fuzz_one(const uint8_t *data, size_t len);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
__attribute__((noreturn)) void fuzz_fail(const char *file, int line, const char *condition);

/* Zeroed memory of just that length, so that the sanitizer sees an access past it. */
void *fuzz_allocate(size_t len);

#endif
