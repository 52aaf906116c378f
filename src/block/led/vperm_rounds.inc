/* LED by byte shuffles, on the packed blocks of vperm_tables.h. A round spreads each row to one
 * cell a byte, turning it on the way, and looks up its S-box and MixColumns together.
 *
 * The back end first includes vperm_shuffle.inc or vperm_vbmi.inc. */
#include "block/led/led.h"

/* A set of blocks: one in each 32-bit lane of two words. */
typedef struct {
    word top, bottom;
} set;

/* Those of even and of odd steps. */
typedef struct {
    set subkeys[2];
} set_keys;

PINCH_WORD_INLINE set set_xor(set a, set b)
{
    return (set){a.top ^ b.top, a.bottom ^ b.bottom};
}

PINCH_WORD_INLINE set pack(word first, word second)
{
    const word low = word_zip32(first, second, 0), high = word_zip32(first, second, 1);
    return (set){swap_cells(word_zip64(low, high, 0)), swap_cells(word_zip64(low, high, 1))};
}

/* The first or the second word that pack() took. */
PINCH_WORD_INLINE word unpack(set s, int second)
{
    const word top = swap_cells(s.top), bottom = swap_cells(s.bottom);
    return word_zip64(word_zip32(top, bottom, 0), word_zip32(top, bottom, 1), second);
}

PINCH_WORD_INLINE set splat_subkey(uint64_t subkey)
{
    const uint64_t stored = swap64(subkey);
    return (set){swap_cells(word_splat32((uint32_t)stored)),
                 swap_cells(word_splat32((uint32_t)(stored >> 32)))};
}

PINCH_WORD_INLINE set_keys splat_key(const pinch_i_led_key *key)
{
    return (set_keys){{splat_subkey(key->subkeys[0]), splat_subkey(key->subkeys[1])}};
}

PINCH_WORD_INLINE set splat_constant(const uint32_t constant[2])
{
    return (set){word_splat32(constant[0]), word_splat32(constant[1])};
}

PINCH_WORD_INLINE set round_of(set s, const pinch_i_led_tables *t, set addend)
{
    /* Row 2 comes last: plain shuffles take longest over it. */
    const word row0 = cells_of(s.top, t, 0), row1 = cells_of(s.top, t, 1);
    const word row3 = cells_of(s.bottom, t, 3), row2 = cells_of(s.bottom, t, 2);
    PINCH_WORD_PIN(addend.top);
    PINCH_WORD_PIN(addend.bottom);
    s.top = sum(addend.top, look_up(t->products[0], row0), look_up(t->products[1], row1));
    s.bottom = sum(addend.bottom, look_up(t->products[4], row0), look_up(t->products[5], row1));
    s.top = sum(s.top, look_up(t->products[3], row3), look_up(t->products[2], row2));
    s.bottom = sum(s.bottom, look_up(t->products[7], row3), look_up(t->products[6], row2));
    return s;
}

/* Turns the rows and substitutes, without mixing. */
PINCH_WORD_INLINE set turn_and_substitute(set s, const pinch_i_led_tables *t)
{
    word rows[4];
    PINCH_UNROLL
    for (unsigned k = 0; k < 4; k++) {
        rows[k] = look_up(t->sbox, cells_of(k < 2 ? s.top : s.bottom, t, k));
    }
    return (set){word_shl64(rows[0], 4) | rows[1], word_shl64(rows[2], 4) | rows[3]};
}

PINCH_WORD_INLINE void swap_subkeys(set_keys *keys)
{
    *keys = (set_keys){{keys->subkeys[1], keys->subkeys[0]}};
}

/* Encrypts `count` sets, 1 or 2, side by side. Set i is under keys[i * key_stride]. */
PINCH_WORD_INLINE void encrypt_sets(set *s, size_t count, const set_keys *keys, size_t key_stride,
                                    size_t key_len)
{
    const pinch_i_led_tables *const t = &pinch_i_led_encrypt_vperm;
    const uint32_t (*constant)[2] = t->constants + (key_len == 8 ? 0 : LED128_CONSTANTS_AT);
    set_keys next[2] = {keys[0], keys[key_stride]};
    PINCH_UNROLL
    for (size_t i = 0; i < count; i++) {
        s[i] = set_xor(s[i], set_xor(next[i].subkeys[0], splat_constant(*constant)));
    }
    for (unsigned step = 0; step < led_steps(key_len); step++) {
        swap_subkeys(&next[0]);
        swap_subkeys(&next[1]);
        PINCH_UNROLL
        for (int round = 0; round < 4; round++) {
            const set addend = splat_constant(*++constant);
            PINCH_UNROLL
            for (size_t i = 0; i < count; i++) {
                s[i] = round_of(s[i], t, round == 3 ? set_xor(addend, next[i].subkeys[0]) : addend);
            }
        }
    }
}

/* A round of decryption that follows encryption's turn and S-box is just inverse MixColumns. */
PINCH_WORD_INLINE set unmixed(set s)
{
    const set zero = {word_splat64(0), word_splat64(0)};
    return round_of(turn_and_substitute(s, &pinch_i_led_encrypt_vperm), &pinch_i_led_decrypt_vperm,
                    zero);
}

PINCH_WORD_INLINE void decrypt_sets(set *s, size_t count, const set_keys *keys, size_t key_len)
{
    const pinch_i_led_tables *const t = &pinch_i_led_decrypt_vperm;
    const uint32_t (*constant)[2] = t->constants + (key_len == 8 ? 0 : LED128_CONSTANTS_AT);
    const set last = set_xor(keys->subkeys[0], splat_constant(*constant));
    set_keys next = {{unmixed(keys->subkeys[0]), unmixed(keys->subkeys[1])}};
    PINCH_UNROLL
    for (size_t i = 0; i < count; i++) {
        s[i] = turn_and_substitute(s[i], &pinch_i_led_encrypt_vperm);
    }
    for (unsigned step = 0; step < led_steps(key_len); step++) {
        PINCH_UNROLL
        for (int round = 0; round < 4; round++) {
            const set addend = splat_constant(*++constant);
            PINCH_UNROLL
            for (size_t i = 0; i < count; i++) {
                s[i] = round_of(s[i], t, round == 0 ? set_xor(addend, next.subkeys[0]) : addend);
            }
        }
        swap_subkeys(&next);
    }
    PINCH_UNROLL
    for (size_t i = 0; i < count; i++) {
        s[i] = set_xor(turn_and_substitute(s[i], t), last);
    }
}
