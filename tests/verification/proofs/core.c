/* Stands in for src/core/wipe.c, which is assembly, and checks the analyser's idea of the machine.
 */
#include "core/wipe.h"
#include "eva.h"

volatile uint64_t anything;

void pinch_wipe(void *data, size_t len)
{
    zero_bytes(data, len);
}

void pinch_i_wipe_stack(size_t len)
{
    (void)len;
}

typedef char int_fits[sizeof(int) == __SIZEOF_INT__ ? 1 : -1];
typedef char pointer_fits[sizeof(void *) == __SIZEOF_POINTER__ ? 1 : -1];
typedef char size_fits[sizeof(size_t) == __SIZEOF_SIZE_T__ ? 1 : -1];
typedef char uint32_fits[sizeof(uint32_t) == 4 ? 1 : -1];
typedef char uint64_fits[sizeof(uint64_t) == 8 ? 1 : -1];
#if PINCH_WORD_BITS == 64
typedef char int128_fits[sizeof(__int128) == 16 ? 1 : -1];
#endif
