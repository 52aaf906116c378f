/* Two ways to check a 16-byte token. README.md measures both. */
#include <stddef.h>
#include <stdint.h>

enum { TOKEN_LEN = 16 };

int check_early(const uint8_t *token, const uint8_t *given);
int check_whole(const uint8_t *token, const uint8_t *given);

/* Stops at the first wrong byte, so its time tells how many were right. */
int check_early(const uint8_t *token, const uint8_t *given)
{
    for (size_t i = 0; i < TOKEN_LEN; i++) {
        if (token[i] != given[i]) {
            return 0;
        }
    }
    return 1;
}

/* Reads every byte, as pinch_compare() does. */
int check_whole(const uint8_t *token, const uint8_t *given)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < TOKEN_LEN; i++) {
        difference |= (uint32_t)(token[i] ^ given[i]);
    }
    return (int)((difference - 1) >> 31);
}
