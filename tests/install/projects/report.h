/* The work that each outside project does with pinch. */
#ifndef REPORT_H
#define REPORT_H

/* In hex: the X25519 public key whose secret is the SHA-256 of "abc". */
const char *report(void);

#endif
