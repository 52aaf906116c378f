/* The planner for chains: a lane for each job, refilled as the job ends.
 *
 * It works a tile at a time: the next few blocks of every lane, gathered into rows. A lane whose
 * segment is shorter idles for the rest of the tile. When too few lanes are left to pay for a row,
 * their jobs finish alone. */
#include "core/wipe.h"
#include "modes/batch/batch.h"
#include "modes/batch/tile.h"

/* Moves to the job's next segment that has blocks. Returns 0 at the end of the job. */
static int advance(const pinch_i_chain_jobs *jobs, size_t block_len, pinch_i_segment *s,
                   uint8_t *chain, uint8_t *scratch)
{
    while (s->blocks == 0) {
        if (!jobs->next(jobs->jobs, block_len, s, chain, scratch)) {
            return 0;
        }
        s->step++;
    }
    return 1;
}

static void finish_alone(const pinch_i_batch *batch, const pinch_i_chain_jobs *jobs,
                         pinch_i_segment *s, uint8_t *chain, uint8_t *scratch)
{
    batch->cipher->init(batch->key, jobs->key(jobs->jobs, s->job));
    for (; advance(jobs, batch->cipher->block_len, s, chain, scratch); s->blocks = 0) {
        pinch_i_chain_blocks(batch->keyed, chain, s->out, s->in, s->blocks);
    }
}

static void one_by_one(const pinch_i_batch *batch, const pinch_i_chain_jobs *jobs)
{
    uint8_t blocks[(1 + PINCH_LANE_SCRATCH_BLOCKS) * PINCH_BLOCK_MAX_LEN];
    for (size_t job = 0; job < jobs->count; job++) {
        pinch_i_segment s = {NULL, NULL, 0, job, 0};
        finish_alone(batch, jobs, &s, blocks, blocks + PINCH_BLOCK_MAX_LEN);
    }
    wipe_bytes(blocks, sizeof blocks);
}

#if PINCH_PLANS
typedef struct {
    __attribute__((aligned(64))) uint8_t loaded[PINCH_LANE_KEYS_LEN];
    uint8_t tile[PINCH_TILE_LEN], chains[PINCH_LANE_ROW_LEN], keys[PINCH_RAW_KEYS_LEN];
    uint8_t scratch[PINCH_LANE_SCRATCH_BLOCKS * PINCH_LANE_ROW_LEN];
    pinch_i_segment segments[PINCH_MOST_LANES]; /* a lane without blocks is idle */
    const pinch_i_chain_jobs *jobs;
    size_t block_len, key_len, next_job;
    int keys_changed;
} planner;

static uint8_t *scratch_of(planner *p, size_t lane)
{
    return p->scratch + lane * PINCH_LANE_SCRATCH_BLOCKS * p->block_len;
}

/* Gives a lane whose segment has ended its next one, from a new job if need be. */
static void refill(planner *p, size_t lane, int has_job)
{
    pinch_i_segment *s = &p->segments[lane];
    uint8_t *chain = p->chains + lane * p->block_len;
    while (!has_job || !advance(p->jobs, p->block_len, s, chain, scratch_of(p, lane))) {
        s->blocks = 0;
        if (p->next_job == p->jobs->count) {
            return;
        }
        s->job = p->next_job++;
        s->step = 0;
        copy_key(p->keys + lane * p->key_len, p->jobs->key(p->jobs->jobs, s->job), p->key_len);
        p->keys_changed = has_job = 1;
    }
}

typedef struct {
    size_t rows;  /* as many as the busy lanes fill on average */
    size_t tiles; /* of that size, before some lane's segment ends */
} stretch;

/* No tiles if the lanes that are left are fewer than `fewest`. */
static stretch next_stretch(const planner *p, size_t lanes, size_t most_rows, size_t fewest)
{
    size_t busy = 0, blocks = 0, shortest = SIZE_MAX;
    for (size_t lane = 0; lane < lanes; lane++) {
        busy += p->segments[lane].blocks != 0;
        blocks += min_size(p->segments[lane].blocks, most_rows);
        shortest = min_size(shortest, p->segments[lane].blocks - 1); /* wraps if idle */
    }
    stretch next = {0, 0};
    if (busy != 0 && (busy >= fewest || p->next_job != p->jobs->count)) {
        next.rows = (blocks + busy / 2) / busy;
        next.tiles = shortest / next.rows + 1;
    }
    return next;
}

/* Gives the technique all but the last tile of a stretch, if it can take them from the jobs' own
 * buffers. Returns how many it took. */
static size_t run_direct(planner *p, const pinch_i_technique *t, size_t lanes, stretch next)
{
    const uint8_t *in[PINCH_DIRECT_LANES];
    uint8_t *out[PINCH_DIRECT_LANES];
    if (t->direct == NULL || next.tiles == 1 || lanes != t->lanes.cost.pass_blocks ||
        next.rows * p->block_len != PINCH_TILE_LINE_LEN) {
        return 0;
    }
    for (size_t lane = 0; lane < lanes; lane++) {
        const pinch_i_segment *s = &p->segments[lane];
        if (s->blocks == 0 || s->out == NULL) {
            return 0;
        }
        in[lane] = s->in;
        out[lane] = s->out;
    }
    t->direct(p->loaded, p->chains, out, in, next.tiles - 1);
    return next.tiles - 1;
}

/* Steps each lane past a stretch, of which `tile` was the last. */
static void step_lanes(planner *p, const pinch_i_tile *tile)
{
    const size_t done = tile->first + tile->rows;
    for (size_t lane = 0; lane < tile->lanes; lane++) {
        pinch_i_segment *s = &p->segments[lane];
        if (s->blocks > done) {
            s->in += done * p->block_len;
            s->out = s->out != NULL ? s->out + done * p->block_len : NULL;
            s->blocks -= done;
        } else if (s->blocks != 0) {
            const uint8_t *last_row = tile->bytes + (s->blocks - 1 - tile->first) * tile->row_len;
            copy_block(p->chains + lane * p->block_len, last_row + lane * p->block_len,
                       p->block_len);
            s->blocks = 0;
            refill(p, lane, 1);
        }
    }
}

PINCH_NOINLINE static void in_lanes(const pinch_i_batch *batch, const pinch_i_technique *t,
                                    const pinch_i_chain_jobs *jobs)
{
    const pinch_i_cipher *c = batch->cipher;
    const pinch_i_lanes *lanes = &t->lanes;
    const size_t width = lanes->cost.pass_blocks, row_len = width * c->block_len;
    const size_t most_rows = whole_blocks(PINCH_TILE_LINE_LEN, c->block_len);
    const size_t fewest =
        (size_t)(lanes->cost.pass_cycles / pinch_i_plan_blocks(c, 1, PINCH_PLAN_ENCRYPT).cycles) +
        1;
    planner p;
    pinch_i_tile tile = {p.tile, p.segments, c->block_len, row_len, min_size(width, jobs->count),
                         0,      0};
    size_t used_rows = 0;

    p.jobs = jobs;
    p.block_len = c->block_len;
    p.key_len = c->key_len;
    p.next_job = 0;
    zero_bytes(p.chains, row_len);
    zero_bytes(p.keys, width * c->key_len);
    for (size_t lane = 0; lane < tile.lanes; lane++) {
        refill(&p, lane, 0);
    }
    for (stretch next; (next = next_stretch(&p, tile.lanes, most_rows, fewest)).tiles != 0;) {
        tile.rows = next.rows;
        if (tile.rows > used_rows) { /* idle lanes are encrypted too */
            zero_bytes(p.tile + used_rows * row_len, (tile.rows - used_rows) * row_len);
            used_rows = tile.rows;
        }
        if (p.keys_changed) {
            lanes->load(p.loaded, p.keys);
            p.keys_changed = 0;
        }
        for (size_t i = run_direct(&p, t, tile.lanes, next); i < next.tiles; i++) {
            tile.first = i * tile.rows;
            pinch_i_tile_move(&tile, PINCH_GATHER);
            lanes->encrypt(p.loaded, p.chains, p.tile, p.tile, tile.rows);
            pinch_i_tile_move(&tile, PINCH_SCATTER);
        }
        step_lanes(&p, &tile);
    }
    for (size_t lane = 0; lane < tile.lanes; lane++) {
        if (p.segments[lane].blocks != 0) {
            finish_alone(batch, jobs, &p.segments[lane], p.chains + lane * c->block_len,
                         scratch_of(&p, lane));
        }
    }
    wipe_bytes(p.loaded, lanes->loaded_len);
    wipe_bytes(p.tile, used_rows * row_len);
    wipe_bytes(p.chains, row_len);
    wipe_bytes(p.keys, tile.lanes * c->key_len);
    wipe_bytes(p.scratch, tile.lanes * PINCH_LANE_SCRATCH_BLOCKS * c->block_len);
}

void pinch_i_batch_chains(const pinch_i_batch *batch, const pinch_i_chain_jobs *jobs)
{
    const pinch_i_technique *t =
        jobs->count > 1 ? pinch_i_lanes_for_chains(batch->cipher, jobs->count) : NULL;
    if (t != NULL) {
        in_lanes(batch, t, jobs);
    } else {
        one_by_one(batch, jobs);
    }
}
#else
void pinch_i_batch_chains(const pinch_i_batch *batch, const pinch_i_chain_jobs *jobs)
{
    one_by_one(batch, jobs);
}
#endif
