// QC-MDPC McEliece decryption at one position a cycle, with the talk's decoder D1: one block after
// the other, or with Parallel both at once. NOT CONSTANT TIME: the latency shows the iterations.
//
// The adder tree never drains. So a count misses the flips of the Delay positions before it, and
// each sweep over a block starts at position Delay.
//
// Latency: R + Delay + 4 + iterations * R * (Parallel ? 1 : 2) cycles,
// where Delay = 6 + ceil(log2(ceil(R / 96))).
module pinch_mdpc_fast_decrypt #(
    parameter int R = 4801,
    parameter int W = 90,
    parameter int T = 84,
    parameter bit Parallel = 1,
    parameter int Iterations = 10,
    parameter logic [39:0] Thresholds = {8'd28, 8'd26, 8'd24, 8'd22, 8'd20}
) (
    input logic clk_i,
    input logic rst_ni,
    input logic clear_i,

    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic        in_key_i,
    input  logic [31:0] in_data_i,

    output logic        out_valid_o,
    input  logic        out_ready_i,
    output logic [31:0] out_data_o,
    output logic        out_last_o,
    output logic [ 1:0] out_status_o
);
  localparam int WordBits = $clog2((R + 31) / 32);
  localparam int PositionBits = WordBits + 5;
  localparam int CountBits = $clog2(W / 2 + 1);
  localparam int Trees = Parallel ? 2 : 1;
  localparam int Delay = 6 + $clog2((R + 95) / 96);

  logic wipe, key, job, unused_error, unused_send, move, work, done, decoded;
  logic [1:0] part;
  logic [WordBits-1:0] word;
  logic [31:0] result;

  pinch_mdpc_port #(
      .R(R),
      .WordBits(WordBits)
  ) u_port (
      .wipe_o(wipe),
      .key_o(key),
      .job_o(job),
      .error_o(unused_error),
      .send_o(unused_send),
      .move_o(move),
      .part_o(part),
      .word_o(word),
      .work_o(work),
      .done_i(done),
      .decoded_i(decoded),
      .result_i(result),
      .*
  );

  typedef enum logic [1:0] {
    Syndrome,
    Fill,
    Decode
  } state_e;

  state_e state_d, state_q;
  logic [PositionBits-1:0] position_d, position_q;
  logic block_d, block_q, count_block_d, count_block_q;
  logic [1:0] flip_d, flip_q, was_d, was_q;
  logic [2:0] recent_d, recent_q;  // flips that nonzero has yet to see
  logic [Trees*CountBits-1:0] count;
  logic [CountBits-1:0] threshold;
  logic nonzero, exhausted, weight_ok, sweep_ends, solved;

  assign sweep_ends = position_q == PositionBits'(Delay - 1);
  assign solved = !nonzero && recent_q == '0;
  assign decoded = solved && weight_ok;
  assign done = state_q == Decode && !block_q && position_q == PositionBits'(Delay + 3) &&
      (solved || exhausted);

  always_comb begin
    state_d = state_q;
    position_d = position_q + 1'b1;
    block_d = block_q;
    count_block_d = position_q == '0 ? state_q == Decode && !block_q : count_block_q;

    if (position_q == PositionBits'(R - 1)) begin
      position_d = '0;
      if (state_q == Syndrome) state_d = Fill;
    end
    if (sweep_ends && state_q == Fill) state_d = Decode;
    if (sweep_ends && state_q == Decode) block_d = !Parallel && !block_q;

    flip_d = {count[(Trees-1)*CountBits+:CountBits] >= threshold, count[0+:CountBits] >= threshold};
    if (!Parallel) flip_d = flip_d & {block_q, !block_q};
    if (state_q != Decode) flip_d = state_q == Syndrome ? was_d : '0;

    if (!work || done) begin
      state_d = Syndrome;
      {position_d, block_d, count_block_d, flip_d} = '0;
    end
    recent_d = {recent_q[1:0], flip_d != '0};
  end

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    position_q <= position_d;
    block_q <= block_d;
    count_block_q <= count_block_d;
    flip_q <= flip_d;
    was_q <= was_d;
    recent_q <= recent_d;
  end

  // The error starts as the ciphertext. Flipping each of its ones clears it and adds up the
  // syndrome, so decoding and the first syndrome are the same operation.
  logic [WordBits-1:0] addr;
  logic [31:0] loaded;
  (* ram_style = "distributed" *) logic [31:0] c0[2**WordBits];

  assign addr   = work ? position_q[PositionBits-1:5] : word;
  assign loaded = wipe ? '0 : in_data_i;

  for (genvar b = 0; b < 2; b++) begin : g_block
    (* ram_style = "distributed" *) logic [31:0] error[2**WordBits];
    logic [31:0] old, flipped;
    logic load;

    assign load = wipe || (move && job && part == 2'(b));
    assign old = error[addr];
    assign flipped = old ^ (32'd1 << position_q[4:0]);
    assign was_d[b] = old[position_q[4:0]];

    always_ff @(posedge clk_i) if (load || flip_d[b]) error[addr] <= work ? flipped : loaded;
  end

  always_ff @(posedge clk_i) if (g_block[0].load) c0[addr] <= loaded;

  assign result = c0[addr] ^ g_block[0].old;

  pinch_mdpc_syndrome #(
      .R(R),
      .Trees(Trees),
      .CountBits(CountBits),
      .Delay(Delay)
  ) u_syndrome (
      .clk_i,
      .load_i(wipe || (move && key)),
      .key_i(loaded),
      .clear_i(!work),
      .flip_i(flip_q),
      .block_i(count_block_q),
      .count_o(count),
      .nonzero_o(nonzero)
  );

  pinch_mdpc_progress #(
      .R(R),
      .W(W),
      .T(T),
      .CountBits(CountBits),
      .Iterations(Iterations),
      .Thresholds(Thresholds)
  ) u_progress (
      .clk_i,
      .run_i(state_q == Decode),
      .next_i(sweep_ends && (Parallel || block_q)),
      .flip_i(flip_q),
      .was_i(was_q),
      .threshold_o(threshold),
      .exhausted_o(exhausted),
      .weight_ok_o(weight_ok)
  );
endmodule
