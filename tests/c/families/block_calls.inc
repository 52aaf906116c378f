/* The ops of the cipher CIPHER, through its public calls. block.c lists them. */
#define JOIN(a, b, c) a##b##c
#define EXPAND(a, b, c) JOIN(a, b, c)
#define QUOTE(name) #name
#define QUOTED(name) QUOTE(name)
#define API(name) EXPAND(pinch_, CIPHER, _##name)
#define OP(name) EXPAND(op_, CIPHER, _##name)
#define CASES(name) QUOTED(CIPHER) "_" name
#define DESCRIPTOR EXPAND(pinch_, i_, CIPHER)

/* Prepares in[1]. */
static const API(key) * OP(key)(const test_call *c)
{
    static API(key) key;
    API(init)(&key, c->in[1].data);
    return &key;
}

static pinch_status OP(encrypt)(const test_call *c)
{
    API(encrypt)(OP(key)(c), c->out[0].data, c->in[0].data,
                 whole_blocks(c->in[0].len, DESCRIPTOR.block_len));
    return PINCH_OK;
}

static pinch_status OP(decrypt)(const test_call *c)
{
    API(decrypt)(OP(key)(c), c->out[0].data, c->in[0].data,
                 whole_blocks(c->in[0].len, DESCRIPTOR.block_len));
    return PINCH_OK;
}

static pinch_status OP(ctr_xor)(const test_call *c)
{
    copy_bytes(c->out[1].data, c->in[2].data, c->in[2].len);
    return test_settle(
        c, API(ctr_xor)(OP(key)(c), c->out[1].data, c->out[0].data, c->in[0].data, c->in[0].len));
}

static pinch_status OP(cbc_encrypt)(const test_call *c)
{
    copy_bytes(c->out[1].data, c->in[2].data, c->in[2].len);
    return test_settle(c, API(cbc_encrypt)(OP(key)(c), c->out[1].data, c->out[0].data,
                                           c->in[0].data, c->in[0].len));
}

static pinch_status OP(cbc_decrypt)(const test_call *c)
{
    copy_bytes(c->out[1].data, c->in[2].data, c->in[2].len);
    return test_settle(c, API(cbc_decrypt)(OP(key)(c), c->out[1].data, c->out[0].data,
                                           c->in[0].data, c->in[0].len));
}

static pinch_status OP(ctr_pieces)(const test_call *c)
{
    const API(key) *key = OP(key)(c);
    pinch_ctr_state state;
    API(ctr_init)(&state, c->in[2].data);
    for (size_t at = 0, len = 0; at < c->in[0].len; at += len) {
        len = test_piece_len(c->in[0].len - at);
        const pinch_status status =
            API(ctr_update)(key, &state, test_from(c->out[0], at), test_from(c->in[0], at), len);
        if (status != PINCH_OK) {
            zero_bytes(c->out[0].data, c->out[0].len);
            return status;
        }
    }
    copy_bytes(c->out[1].data, state.counter, DESCRIPTOR.block_len);
    pinch_wipe(&state, sizeof state);
    return API(ctr_update)(key, &state, NULL, NULL, 0) == PINCH_ERR_STATE ? PINCH_OK
                                                                          : PINCH_ERR_STATE;
}

static pinch_status OP(cmac)(const test_call *c)
{
    API(cmac)(OP(key)(c), c->out[0].data, c->in[0].data, c->in[0].len);
    return PINCH_OK;
}

static pinch_status OP(cmac_verify)(const test_call *c)
{
    return API(cmac_verify)(OP(key)(c), c->in[2].data, c->in[0].data, c->in[0].len);
}

static const API(key) * OP(absorb)(const test_call *c, pinch_cmac_state *state)
{
    const API(key) *key = OP(key)(c);
    API(cmac_init)(state);
    for (size_t at = 0, len = 0; at < c->in[0].len; at += len) {
        len = test_piece_len(c->in[0].len - at);
        API(cmac_update)(key, state, test_from(c->in[0], at), len);
    }
    return key;
}

static pinch_status OP(cmac_pieces)(const test_call *c)
{
    pinch_cmac_state state;
    const API(key) *key = OP(absorb)(c, &state);
    API(cmac_final)(key, &state, c->out[0].data);
    return API(cmac_final_verify)(key, &state, c->out[0].data) == PINCH_ERR_STATE ? PINCH_OK
                                                                                  : PINCH_ERR_STATE;
}

static pinch_status OP(cmac_verify_pieces)(const test_call *c)
{
    pinch_cmac_state state;
    return API(cmac_final_verify)(OP(absorb)(c, &state), &state, c->in[2].data);
}

static pinch_status OP(eax_seal)(const test_call *c)
{
    API(eax_seal)(OP(key)(c), c->out[0].data, c->in[0].data, c->in[0].len, c->in[3].data,
                  c->in[3].len, c->in[2].data, c->in[2].len);
    return PINCH_OK;
}

static pinch_status OP(eax_open)(const test_call *c)
{
    return API(eax_open)(OP(key)(c), c->out[0].data, c->in[0].data, c->in[0].len, c->in[3].data,
                         c->in[3].len, c->in[2].data, c->in[2].len);
}

/* With the tag where the other form has it. */
static pinch_status OP(eax_seal_detached)(const test_call *c)
{
    const test_bytes msg = c->in[0];
    API(eax_seal_detached)(OP(key)(c), c->out[0].data, c->out[0].data + msg.len, msg.data, msg.len,
                           c->in[3].data, c->in[3].len, c->in[2].data, c->in[2].len);
    return PINCH_OK;
}

static pinch_status OP(eax_open_detached)(const test_call *c)
{
    if (c->in[0].len < DESCRIPTOR.block_len) {
        return PINCH_ERR_TRUNCATED; /* this form has no way to say that there is no tag */
    }
    const size_t len = c->out[0].len;
    return API(eax_open_detached)(OP(key)(c), c->out[0].data, c->in[0].data, len,
                                  c->in[0].data + len, c->in[3].data, c->in[3].len, c->in[2].data,
                                  c->in[2].len);
}

static pinch_status OP(each)(const test_call *c)
{
    API(encrypt_each)(c->out[0].data, c->in[0].data, c->in[1].data,
                      whole_blocks(c->in[0].len, DESCRIPTOR.block_len));
    return PINCH_OK;
}

static pinch_status OP(ctr_many)(const test_call *c)
{
    return test_settle(c,
                       API(ctr_many)(test_cipher_jobs(c, DESCRIPTOR.block_len, DESCRIPTOR.key_len),
                                     test_job_count(c)));
}

static pinch_status OP(cbc_encrypt_many)(const test_call *c)
{
    return test_settle(
        c, API(cbc_encrypt_many)(test_cipher_jobs(c, DESCRIPTOR.block_len, DESCRIPTOR.key_len),
                                 test_job_count(c)));
}

static pinch_status OP(cmac_many)(const test_call *c)
{
    API(cmac_many)(test_mac_jobs(c, DESCRIPTOR.block_len, DESCRIPTOR.key_len), test_job_count(c));
    return PINCH_OK;
}

static pinch_status OP(eax_many)(const test_call *c)
{
    pinch_status *verdicts = NULL;
    const pinch_open_job *jobs = test_open_jobs(c, DESCRIPTOR.key_len, &verdicts);
    return test_open_result(c, verdicts, API(eax_open_many)(verdicts, jobs, c->out[1].len));
}

static const test_op OP(list)[] = {
    {CASES("encrypt"), "one call", "ss", TEST_IN_PLACE, OP(encrypt)},
    {CASES("decrypt"), "one call", "ss", TEST_IN_PLACE, OP(decrypt)},
    {CASES("ctr"), "one call", "ssp", TEST_IN_PLACE, OP(ctr_xor)},
    {CASES("cbc_encrypt"), "one call", "sss", TEST_IN_PLACE, OP(cbc_encrypt)},
    {CASES("cbc_decrypt"), "one call", "sss", TEST_IN_PLACE, OP(cbc_decrypt)},
    {CASES("ctr"), "in pieces", "ssp", TEST_IN_PLACE, OP(ctr_pieces)},
    {CASES("cmac"), "one call", "ss", TEST_IN_PLACE, OP(cmac)},
    {CASES("cmac_verify"), "one call", "sss", TEST_DISJOINT, OP(cmac_verify)},
    {CASES("cmac"), "in pieces", "ss", TEST_IN_PLACE, OP(cmac_pieces)},
    {CASES("cmac_verify"), "in pieces", "sss", TEST_DISJOINT, OP(cmac_verify_pieces)},
    {CASES("eax_seal"), "one call", "ssss", TEST_IN_PLACE, OP(eax_seal)},
    {CASES("eax_open"), "one call", "ssss", TEST_IN_PLACE, OP(eax_open)},
    {CASES("eax_seal"), "detached", "ssss", TEST_IN_PLACE, OP(eax_seal_detached)},
    {CASES("eax_open"), "detached", "ssss", TEST_IN_PLACE, OP(eax_open_detached)},
    {CASES("encrypt_each"), "one call", "ss", TEST_IN_PLACE, OP(each)},
    {CASES("ctr_many"), "one call", "sspp", TEST_IN_PLACE, OP(ctr_many)},
    {CASES("cbc_encrypt_many"), "one call", "sssp", TEST_IN_PLACE, OP(cbc_encrypt_many)},
    {CASES("cmac_many"), "one call", "sspp", TEST_DISJOINT, OP(cmac_many)},
    {CASES("eax_open_many"), "one call", "sssp", TEST_IN_PLACE, OP(eax_many)},
    {0},
};

static void OP(empty_batches)(void)
{
    API(encrypt_each)(NULL, NULL, NULL, 0);
    API(cmac_many)(NULL, 0);
    CHECK(API(ctr_many)(NULL, 0) == PINCH_OK && API(cbc_encrypt_many)(NULL, 0) == PINCH_OK);
    CHECK(API(eax_open_many)(NULL, NULL, 0) == PINCH_OK);
}

static const test_check OP(checks)[] = {
    {"an_empty_batch_takes_null_pointers", OP(empty_batches)},
    {0},
};

const test_family EXPAND(test_, block_, CIPHER) = {OP(list), OP(checks)};

#undef CIPHER
