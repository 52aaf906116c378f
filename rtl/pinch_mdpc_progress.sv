// How far the talk's decoder has come: its iteration, that iteration's threshold, and the weight
// of the error found so far. Every output follows its inputs by a cycle.
module pinch_mdpc_progress #(
    parameter int R = 4801,
    parameter int W = 90,
    parameter int T = 84,
    parameter int CountBits = 6,
    parameter int Iterations = 10,
    // A byte for each of the first five iterations, from the left. Later ones use the last.
    parameter logic [39:0] Thresholds = {8'd28, 8'd26, 8'd24, 8'd22, 8'd20}
) (
    input  logic                 clk_i,
    input  logic                 run_i,        // low starts afresh
    input  logic                 next_i,       // an iteration ends
    input  logic [          1:0] flip_i,       // a bit of either block is flipped
    input  logic [          1:0] was_i,        // its old value
    output logic [CountBits-1:0] threshold_o,
    output logic                 exhausted_o,
    output logic                 weight_ok_o
);
  localparam int IterationBits = $clog2(Iterations + 5);
  localparam int WeightBits = $clog2(2 * R + 1);

  for (genvar i = 0; i < 5; i++) begin : g_check
    if (32'(Thresholds[8*i+:8]) > W / 2) begin : g_refuse
      $error("Thresholds must be at most W / 2");
    end
  end

  logic [IterationBits-1:0] iteration_d, iteration_q;
  logic [WeightBits-1:0] weight_d, weight_q;
  logic [CountBits-1:0] threshold_d;
  logic [2:0] change;  // from -2 to 2

  assign exhausted_o = iteration_q == IterationBits'(Iterations);
  assign weight_ok_o = weight_q == WeightBits'(T);

  always_comb begin
    change = (flip_i[0] ? {{2{was_i[0]}}, 1'b1} : '0) + (flip_i[1] ? {{2{was_i[1]}}, 1'b1} : '0);
    weight_d = run_i ? weight_q + {{(WeightBits - 3) {change[2]}}, change} : '0;
    iteration_d = run_i ? iteration_q + IterationBits'(next_i) : '0;
    threshold_d = Thresholds[0+:CountBits];
    for (int i = 0; i < 4; i++) begin
      if (iteration_d == IterationBits'(i)) threshold_d = Thresholds[8*(4-i)+:CountBits];
    end
  end

  always_ff @(posedge clk_i) begin
    iteration_q <= iteration_d;
    weight_q <= weight_d;
    threshold_o <= threshold_d;
  end
endmodule
