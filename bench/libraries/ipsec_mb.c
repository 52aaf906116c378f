/* Through the job interface, which completes these tasks at once. */
#include "bench.h"
#include "ipsec_job.h"

static IMB_MGR *manager;

static IMB_JOB *new_job(IMB_CIPHER_MODE cipher, IMB_HASH_ALG hash, size_t len, uint8_t *tag)
{
    IMB_JOB *job = ipsec_job(manager, cipher, hash, 12, len, tag);
    job->enc_keys = job->dec_keys = bench.key;
    job->key_len_in_bytes = 32;
    return job;
}

static int submit(void)
{
    const IMB_JOB *job = IMB_SUBMIT_JOB_NOCHECK(manager);
    return job != NULL && job->status == IMB_STATUS_COMPLETED;
}

static int poly1305(size_t len)
{
    new_job(IMB_CIPHER_NULL, IMB_AUTH_POLY1305, len, bench.out)->u.POLY1305._key = bench.key;
    return submit();
}

static int aead_seal(size_t len)
{
    IMB_JOB *job =
        new_job(IMB_CIPHER_CHACHA20_POLY1305, IMB_AUTH_CHACHA20_POLY1305, len, bench.out + len);
    job->u.CHACHA20_POLY1305.aad = bench.in;
    job->u.CHACHA20_POLY1305.aad_len_in_bytes = 0;
    return submit();
}

static const char *start(void)
{
    manager = alloc_mb_mgr(0);
    init_mb_mgr_auto(manager, NULL);
    return imb_get_version_str();
}

static const bench_entry entries[] = {
    {"poly1305", poly1305},
    {"chacha20-poly1305", aead_seal},
    {0},
};

const bench_library bench_ipsec_mb = {"ipsec-mb", start, entries};
