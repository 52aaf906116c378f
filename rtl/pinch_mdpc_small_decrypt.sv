// QC-MDPC McEliece decryption in three block RAMs, with the talk's decoder D1 on both blocks at
// once. NOT CONSTANT TIME: the latency shows the iterations.
//
// Each position takes one sweep, which rotates the syndrome through a read-first port: it creeps
// round its ring of cells by two in each sweep.
//
// Latency: (Words + 5) * (1 + R + iterations * R) + 1 cycles, where Words = ceil(R / 32).
module pinch_mdpc_small_decrypt #(
    parameter int R = 4801,
    parameter int W = 90,
    parameter int T = 84,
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
  localparam int Words = (R + 31) / 32;
  localparam int WordBits = $clog2(Words + 5);
  localparam int PositionBits = WordBits + 5;
  localparam int CountBits = $clog2(W / 2 + 1);

  logic wipe, key, job, unused_error, unused_send, move, work, done, decoded;
  logic [1:0] part;
  logic [WordBits-1:0] word;
  logic [31:0] syndrome, error;

  pinch_mdpc_port #(
      .R(R),
      .WordBits(WordBits),
      .Rests(1)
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
      .result_i(syndrome ^ error),
      .*
  );

  // A sweep applies the flips of one position, and in its last tick decides those of the next.
  // Ticks 0 to 3 flip the error's bits; then the position steps, and ticks 4 to 7 fetch its bits.
  // The error starts as the ciphertext: flipping each of its ones adds up the first syndrome.
  typedef enum logic [1:0] {
    Start,
    Syndrome,
    Decode
  } state_e;

  state_e state_d, state_q;
  logic [WordBits-1:0] tick_d, tick_q, cell_d, cell_q;
  logic [PositionBits-1:0] position_d, position_q;
  logic [1:0] flip_d, flip_q, was_d, was_q;
  logic keep_d, keep_q, read_d, read_q, decide_d, decide_q, wrapped_d, wrapped_q;
  logic [2*CountBits-1:0] count;
  logic [CountBits-1:0] threshold;
  logic step, wraps, flips_error, fetched, write_syndrome, nonzero, exhausted, weight_ok;

  assign step = tick_q == WordBits'(3);
  assign wraps = step && position_q == PositionBits'(R - 1);
  assign flips_error = tick_q[WordBits-1:2] == '0 && tick_q[0] && flip_q[tick_q[1]];
  assign fetched = tick_q == WordBits'(5) || tick_q == WordBits'(7);
  assign decoded = !nonzero && weight_ok;
  assign done = decide_q && wrapped_q && state_q == Decode && (!nonzero || exhausted);

  always_comb begin
    state_d = state_q;
    if (wraps) state_d = state_q == Start ? Syndrome : Decode;
    position_d = wraps ? '0 : position_q + PositionBits'(step);
    wrapped_d = step ? wraps : wrapped_q;

    tick_d = decide_q ? '0 : tick_q + 1'b1;
    decide_d = tick_q == WordBits'(Words + 3);
    read_d = decide_q || (read_q && tick_q != WordBits'(Words - 1));
    keep_d = keep_q || decide_q;
    cell_d = cell_q;
    if (read_q || write_syndrome) cell_d = cell_q == WordBits'(Words - 1) ? '0 : cell_q + 1'b1;

    was_d = was_q;
    if (fetched) was_d = {error[position_q[4:0]], was_q[1]};
    flip_d = flip_q;
    if (decide_q) begin
      flip_d = {count[CountBits+:CountBits] >= threshold, count[0+:CountBits] >= threshold};
      if (state_q == Syndrome) flip_d = was_q;
    end

    if (!work) begin
      state_d = Start;
      position_d = PositionBits'(R - 1);
      read_d = 1'b1;
      {wrapped_d, tick_d, decide_d, keep_d, cell_d, was_d, flip_d} = '0;
    end
  end

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    position_q <= position_d;
    wrapped_q <= wrapped_d;
    tick_q <= tick_d;
    decide_q <= decide_d;
    read_q <= read_d;
    keep_q <= keep_d;
    cell_q <= cell_d;
    was_q <= was_d;
    flip_q <= flip_d;
  end

  logic [WordBits:0] port_addr;
  logic [31:0] loaded, rotated, h0, h1, unused_syndrome, unused_error_word;
  logic unused_part;

  assign port_addr = {part[0], word};
  assign unused_part = part[1];
  assign loaded = wipe ? '0 : in_data_i;

  pinch_mdpc_ram #(
      .AddrBits(WordBits + 1)
  ) u_key (
      .clk_i,
      .write_i (wipe || (move && key)),
      .data_i  (loaded),
      .a_addr_i(work ? {1'b0, tick_q} : port_addr),
      .a_data_o(h0),
      .b_addr_i({1'b1, tick_q}),
      .b_data_o(h1)
  );

  // c0 waits in the lower half, and the ring lies in the upper, over c1.
  pinch_mdpc_ram #(
      .AddrBits(WordBits + 1)
  ) u_syndrome (
      .clk_i,
      .write_i (work ? write_syndrome : wipe || (move && job)),
      .data_i  (work ? rotated : loaded),
      .a_addr_i(work ? {1'b1, cell_q} : port_addr),
      .a_data_o(syndrome),
      .b_addr_i({(WordBits + 1) {1'b0}}),
      .b_data_o(unused_syndrome)
  );

  pinch_mdpc_ram #(
      .AddrBits(WordBits + 1)
  ) u_error (
      .clk_i,
      .write_i (work ? flips_error : wipe || (move && job)),
      .data_i  (work ? error ^ (32'd1 << position_q[4:0]) : loaded),
      .a_addr_i(work ? {tick_q[1], position_q[PositionBits-1:5]} : port_addr),
      .a_data_o(error),
      .b_addr_i({(WordBits + 1) {1'b0}}),
      .b_data_o(unused_error_word)
  );

  pinch_mdpc_sweep #(
      .R(R),
      .CountBits(CountBits)
  ) u_sweep (
      .clk_i,
      .restart_i(decide_q || !work),
      .read_i(read_q && work),
      .keep_i(keep_q),
      .flip_i(flip_q),
      .syndrome_i(syndrome),
      .key_i({h1, h0}),
      .write_o(write_syndrome),
      .syndrome_o(rotated),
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
      .next_i(wraps),
      .flip_i(step ? flip_q : 2'b00),
      .was_i(was_q),
      .threshold_o(threshold),
      .exhausted_o(exhausted),
      .weight_ok_o(weight_ok)
  );
endmodule
