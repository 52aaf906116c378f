/* A job of Intel's library on the benchmark's buffers. The caller adds the key. */
#ifndef PINCH_BENCH_IPSEC_JOB_H
#define PINCH_BENCH_IPSEC_JOB_H

#include <intel-ipsec-mb.h>

#include "bench.h"

static inline IMB_JOB *ipsec_job(IMB_MGR *manager, IMB_CIPHER_MODE cipher, IMB_HASH_ALG hash,
                                 size_t iv_len, size_t len, uint8_t *tag)
{
    IMB_JOB *job = IMB_GET_NEXT_JOB(manager);
    job->cipher_mode = cipher;
    job->hash_alg = hash;
    job->cipher_direction = IMB_DIR_ENCRYPT;
    job->chain_order = IMB_ORDER_HASH_CIPHER;
    job->iv = bench.nonce;
    job->iv_len_in_bytes = iv_len;
    job->src = bench.in;
    job->dst = bench.out;
    job->cipher_start_src_offset_in_bytes = job->hash_start_src_offset_in_bytes = 0;
    job->msg_len_to_cipher_in_bytes = job->msg_len_to_hash_in_bytes = len;
    job->auth_tag_output = tag;
    job->auth_tag_output_len_in_bytes = 16;
    return job;
}

#endif
