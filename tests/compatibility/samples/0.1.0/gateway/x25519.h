/* The enrolment of device 9, from `pinch gateway export`. Call pinch_link_derive_x25519() on its
 * keys. Put it on one device, and provision that once. If its storage is ever lost, enrol it again.
 *
 *     pinch_link_keys keys = PINCH_ENROLMENT_KEYS;
 *     pinch_link_start(&link, PINCH_ENROLMENT_SUITE, &keys, PINCH_LINK_DEVICE, &storage, 256); */
#ifndef PINCH_ENROLMENT_H
#define PINCH_ENROLMENT_H

#include "pinch/link.h"

#define PINCH_ENROLMENT_FORMAT 1
#define PINCH_ENROLMENT_SUITE (&pinch_link_chacha20poly1305)
#define PINCH_ENROLMENT_KEYS                                                                       \
    {9UL,                                                                                          \
     {0xb1, 0x0e, 0xef, 0x70, 0x09, 0x23, 0x3d, 0xd6, 0xa7, 0x1f, 0x55, 0x75, 0x6c, 0xdf, 0x92,    \
      0x8d},                                                                                       \
     {0x00},                                                                                       \
     {0x00},                                                                                       \
     PINCH_LINK_CHACHA20POLY1305}
#define PINCH_ENROLMENT_GATEWAY_KEY                                                                \
    {                                                                                              \
        0xbf, 0x93, 0xef, 0x34, 0xa0, 0x34, 0xd4, 0x68, 0xd0, 0xd8, 0x86,                          \
        0x30, 0xa1, 0xe5, 0x0d, 0x0a, 0xfc, 0x6e, 0xdc, 0xd6, 0x82, 0xd4,                          \
        0xb0, 0x0e, 0x3f, 0xa6, 0xc4, 0xf9, 0x94, 0xf3, 0xf1, 0x5f}

#endif
