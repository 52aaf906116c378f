// The stream interface that every core shares: it frames packets, checks them, reports the status
// and sequences the wipe. docs/fpga.md describes the protocol.
//
// A packet is one or two parts, each a polynomial of ceil(R / Width) words or a list of indices.
// Towards the core, part_o and word_o name the word that is due. A wipe walks through four parts
// of 2^WordBits words, and stays for two cycles on the first, so that registers are zero before
// they are written to memory.
module pinch_mdpc_port #(
    parameter int R = 4801,
    parameter int Width = 32,
    parameter int WordBits = 8,
    parameter bit Encrypts = 0,
    // The length of each list, if the key comes as indices.
    parameter int Indices = 0,
    // Rests for a cycle before each word, in which a block RAM reads it.
    parameter bit Rests = 0
) (
    input logic clk_i,
    input logic rst_ni,
    input logic clear_i,

    input  logic             in_valid_i,
    output logic             in_ready_o,
    input  logic             in_key_i,
    input  logic [Width-1:0] in_data_i,

    output logic             out_valid_o,
    input  logic             out_ready_i,
    output logic [Width-1:0] out_data_o,
    output logic             out_last_o,
    output logic [      1:0] out_status_o,

    output logic                wipe_o,
    output logic                key_o,      // the word that is due belongs to a key,
    output logic                job_o,      // to a message or ciphertext,
    output logic                error_o,    // to an error vector,
    output logic                send_o,     // or to the result
    output logic                move_o,     // it moves in this cycle
    output logic [         1:0] part_o,
    output logic [WordBits-1:0] word_o,
    output logic                work_o,
    input  logic                done_i,     // the last cycle of work
    input  logic                decoded_i,  // with done_i
    input  logic [   Width-1:0] result_i
);
  localparam int Words = (R + Width - 1) / Width;
  localparam int KeyWords = Indices != 0 ? Indices : Words;

  localparam logic [1:0] StatusOk = 2'd0;
  localparam logic [1:0] StatusUndecodable = 2'd1;
  localparam logic [1:0] StatusPadding = 2'd2;
  localparam logic [1:0] StatusNoKey = 2'd3;

  if (R % 2 == 0 || R < 4 * Width || Width < $clog2(R)) begin : g_refuse
    $error("R must be odd and span four words or more, and an index must fit in a word");
  end

  typedef enum logic [2:0] {
    Wipe,
    Idle,
    Key,
    Job,
    Work,
    Error,
    Send
  } phase_e;

  phase_e phase_d, phase_q;
  logic [1:0] part_d, part_q;
  logic [WordBits-1:0] word_d, word_q;
  logic [1:0] status_d, status_q;
  logic rest_d, rest_q;
  logic have_key_d, have_key_q;
  logic clear_q;
  logic top, last_word, last_part, malformed;

  assign wipe_o = phase_q == Wipe;
  assign key_o = phase_q == Key || (phase_q == Idle && in_key_i);
  assign job_o = phase_q == Job || (phase_q == Idle && !in_key_i);
  assign work_o = phase_q == Work;
  assign error_o = Encrypts && phase_q == Error;
  assign send_o = phase_q == Send;
  assign part_o = part_q;
  assign word_o = word_q;

  assign in_ready_o = (phase_q == Idle || phase_q == Key || phase_q == Job || error_o) && !rest_q;
  assign out_valid_o = send_o && !rest_q;
  assign out_last_o = out_valid_o && last_word && last_part;
  assign out_status_o = out_valid_o ? status_q : StatusOk;
  assign out_data_o = out_valid_o && status_q == StatusOk ? result_i : '0;
  assign move_o = (in_valid_i && in_ready_o) || (out_valid_o && out_ready_i);

  assign top = word_q == WordBits'(Words - 1);
  assign last_word = phase_q == Key ? word_q == WordBits'(KeyWords - 1) : top;
  assign last_part = part_q[0] || (Encrypts != (error_o || send_o));
  assign malformed = key_o && Indices != 0 ? in_data_i >= Width'(R)
                                           : top && (in_data_i >> (R % Width)) != '0;

  always_comb begin
    phase_d = phase_q;
    part_d = part_q;
    word_d = word_q;
    status_d = status_q;
    have_key_d = have_key_q;
    rest_d = Rests && (move_o || work_o);

    if (wipe_o && !rest_q) begin
      {part_d, word_d} = {part_q, word_q} + 1'b1;
      if (&{part_q, word_q}) begin
        phase_d = Idle;
        rest_d  = 1'b1;
      end
    end

    if (move_o) begin
      word_d = last_word ? '0 : word_q + 1'b1;
      if (last_word) part_d = {1'b0, !last_part};
      if (phase_q == Idle) begin
        phase_d  = in_key_i ? Key : Job;
        status_d = have_key_q ? StatusOk : StatusNoKey;
      end else if (last_word && last_part) begin
        phase_d = phase_q == Job ? Work : error_o ? Send : Idle;
      end
      if (key_o) have_key_d = (have_key_q || phase_q == Idle) && !malformed;
      else if (!send_o && malformed && have_key_q) status_d = StatusPadding;
    end

    if (work_o && done_i) begin
      phase_d = Encrypts ? Error : Send;
      if (status_q == StatusOk && !decoded_i) status_d = StatusUndecodable;
    end

    // A clear that is held lets the wipe run to its end, and then begins another.
    if (!rst_ni || (clear_i && !(clear_q && wipe_o))) begin
      phase_d = Wipe;
      part_d = '0;
      word_d = '0;
      status_d = StatusOk;
      have_key_d = 1'b0;
      rest_d = 1'b1;
    end
  end

  always_ff @(posedge clk_i) begin
    phase_q <= phase_d;
    part_q <= part_d;
    word_q <= word_d;
    status_q <= status_d;
    have_key_q <= have_key_d;
    rest_q <= rest_d;
    clear_q <= clear_i;
  end

`ifdef FORMAL
  `include "port_properties.svh"
`endif
endmodule
