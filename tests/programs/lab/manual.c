/* Stands for the reader's firmware in the manual's commands. The functions have the names and
 * arguments that the pages use, and are no ciphers. */
#include <pinch.h>

void encrypt(uint8_t out[16], const uint8_t *key, size_t key_len);
void aes_init(uint8_t context[32], const uint8_t key[16]);
void aes_encrypt(const uint8_t context[32], uint8_t out[16], const uint8_t in[16]);
int masked_init(uint8_t context[32], const uint8_t key[16], const pinch_rng *rng);
void masked_encrypt(const uint8_t context[32], uint8_t out[16], const uint8_t shares[32],
                    const uint8_t masks[16]);
uint32_t divide(uint32_t a, uint32_t b);

void encrypt(uint8_t out[16], const uint8_t *key, size_t key_len)
{
    for (size_t i = 0; i < key_len; i++) {
        out[i % 16] ^= key[i];
    }
}

void aes_init(uint8_t context[32], const uint8_t key[16])
{
    encrypt(context, key, 16);
}

void aes_encrypt(const uint8_t context[32], uint8_t out[16], const uint8_t in[16])
{
    encrypt(out, context, 16);
    encrypt(out, in, 16);
}

int masked_init(uint8_t context[32], const uint8_t key[16], const pinch_rng *rng)
{
    const int status = rng->fill(rng->context, context + 16, 16);
    aes_encrypt(context + 16, context, key);
    return status;
}

/* Reads one share of the key and one of the input, so it cannot leak at first order. */
void masked_encrypt(const uint8_t context[32], uint8_t out[16], const uint8_t shares[32],
                    const uint8_t masks[16])
{
    encrypt(out, masks, 16);
    aes_encrypt(context, out, shares);
}

uint32_t divide(uint32_t a, uint32_t b)
{
    return a / b;
}

int main(void)
{
    return 0;
}
