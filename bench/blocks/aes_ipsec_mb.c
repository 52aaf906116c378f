/* GCM through its direct call, and the others as jobs, one message at a time. */
#include "blocks.h"
#include "ipsec_job.h"

static IMB_MGR *manager;
static __attribute__((aligned(64))) uint32_t round_keys[60], inverse_keys[60];
static __attribute__((aligned(64))) struct gcm_key_data gcm_key;

static int run_job(IMB_CIPHER_MODE cipher, IMB_HASH_ALG hash, size_t iv_len, size_t len)
{
    IMB_JOB *job = ipsec_job(manager, cipher, hash, iv_len, len, bench.out + len);
    job->enc_keys = job->dec_keys = round_keys;
    job->key_len_in_bytes = 16;
    job->u.CCM.aad = bench.in;
    job->u.CCM.aad_len_in_bytes = 0;
    job = IMB_SUBMIT_JOB_NOCHECK(manager);
    job = job != NULL ? job : IMB_FLUSH_JOB(manager);
    return job != NULL && job->status == IMB_STATUS_COMPLETED;
}

static int ctr(size_t len)
{
    return run_job(IMB_CIPHER_CNTR, IMB_AUTH_NULL, 16, len);
}

static int gcm(size_t len)
{
    struct gcm_context_data context;
    IMB_AES128_GCM_ENC(manager, &gcm_key, &context, bench.out, bench.in, len, bench.nonce, bench.in,
                       0, bench.out + len, 16);
    return 1;
}

static int ccm(size_t len)
{
    return run_job(IMB_CIPHER_CCM, IMB_AUTH_AES_CCM, 12, len);
}

static const char *start(void)
{
    manager = alloc_mb_mgr(0);
    init_mb_mgr_auto(manager, NULL);
    IMB_AES_KEYEXP_128(manager, bench.key, round_keys, inverse_keys);
    IMB_AES128_GCM_PRE(manager, bench.key, &gcm_key);
    return imb_get_version_str();
}

static const bench_entry entries[] = {{"ctr", ctr}, {"gcm", gcm}, {"ccm", ccm}, {0}};

const bench_library bench_aes_ipsec_mb = {"ipsec-mb", start, entries};
