/* Without libFuzzer, `PROGRAM FILE` prints the outcome of each input in the file, where each
 * follows its length in 4 bytes, little-endian. */
#include <stdio.h>
#include <stdlib.h>

#include "core/bytes.h"
#include "fuzz.h"

void fuzz_fail(const char *file, int line, const char *condition)
{
    (void)fprintf(stderr, "%s:%d: broken: %s\n", file, line, condition);
    abort();
}

void *fuzz_allocate(size_t len)
{
    void *memory = calloc(len, 1); /* NOLINT: the sanitizer gives memory for a length of 0 too */
    REQUIRE(memory != NULL);
    return memory;
}

#ifdef PINCH_LIBFUZZER
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    fuzz_start();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len)
{
    (void)fuzz_one(data, len);
    return 0;
}
#else
int main(int argc, char **argv)
{
    FILE *inputs = argc == 2 ? fopen(argv[1], "rb") : NULL;
    REQUIRE(inputs != NULL && setvbuf(stdout, NULL, _IOLBF, 0) == 0);
    fuzz_start();
    for (uint8_t head[4]; fread(head, 1, sizeof head, inputs) == sizeof head;) {
        const size_t len = load32_le(head);
        uint8_t *data = fuzz_allocate(len);
        REQUIRE(fread(data, 1, len, inputs) == len);
        REQUIRE(puts(fuzz_one(data, len)) >= 0);
        free(data);
    }
    return fclose(inputs);
}
#endif
