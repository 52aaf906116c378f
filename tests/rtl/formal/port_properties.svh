// What pinch_mdpc_port guarantees from its first reset on, whatever its inputs do. The seen_*
// registers keep their own record of the handshakes.
localparam int KeyPacket = Encrypts ? KeyWords : 2 * KeyWords;
localparam int BeforeWork = Encrypts ? Words : 2 * Words;
localparam int BeforeAnswer = Encrypts ? 3 * Words : 2 * Words;
localparam int WholeJob = Encrypts ? 5 * Words : 3 * Words;

logic seen_reset = 1'b0;
logic seen_clear = 1'b0;
logic seen_key, seen_done;
logic [15:0] seen_words, due;  // since the packet began
logic restart;

assign restart = !rst_ni || (clear_i && !(seen_clear && wipe_o));

always @(posedge clk_i) begin
  if (!rst_ni) seen_reset <= 1'b1;
  seen_clear <= clear_i;
  if (work_o && done_i) seen_done <= 1'b1;
  if ((in_valid_i && in_ready_o) || (out_valid_o && out_ready_i)) begin
    seen_words <= seen_words + 1'b1;
    if (key_o) seen_key <= seen_words == KeyPacket - 1;
    if (seen_words == (key_o ? KeyPacket : WholeJob) - 1) {seen_words, seen_done} <= '0;
  end
  if (restart) {seen_words, seen_key, seen_done} <= '0;
end

always @* begin
  due = word_q + (part_q[0] ? (phase_q == Key ? KeyWords : Words) : 0);
  if (work_o || error_o) due = due + BeforeWork;
  if (send_o) due = due + BeforeAnswer;

  if (seen_reset) begin
    assert (!(in_ready_o && out_valid_o));
    if (wipe_o || work_o || seen_clear) assert (!in_ready_o && !out_valid_o);
    if (!out_valid_o || out_status_o != StatusOk) assert (out_data_o == '0);
    // An answer follows a whole job, has the right length, and is good only under a whole key.
    if (out_valid_o) assert (seen_done && seen_words >= BeforeAnswer);
    if (out_valid_o) assert (out_last_o == (seen_words == WholeJob - 1));
    if (out_valid_o && out_status_o == StatusOk) assert (seen_key);

    // Invariants that carry the induction.
    assert (clear_q == seen_clear);
    assert (phase_q <= Send && (Encrypts || phase_q != Error));
    assert (seen_words == (wipe_o ? 16'd0 : due));
    assert (seen_done == (error_o || send_o));
    if (!wipe_o) assert (!part_q[1] && word_q < (phase_q == Key ? KeyWords : Words));
    if (!wipe_o && Encrypts != (error_o || send_o)) assert (part_q == 0);
    if (phase_q == Idle || work_o) assert (part_q == 0 && word_q == 0);
    if (wipe_o) assert (!have_key_q);
    if (have_key_q && phase_q != Key) assert (seen_key);
    if (phase_q >= Job && status_q != StatusNoKey) assert (have_key_q);
  end
end

always @(posedge clk_i) begin
  if (seen_reset && $past(seen_reset)) begin
    if ($past(restart)) begin
      assert (wipe_o && part_o == 0 && word_o == 0);
    end else begin
      if ($past(out_valid_o && !out_ready_i)) begin
        assert (out_valid_o && $stable({out_last_o, out_status_o, part_o, word_o}));
      end
      if ($past(in_ready_o && !in_valid_i)) assert (in_ready_o);
      // Only the core's work and a wipe can keep both sides waiting for more than a cycle.
      if ($past(!in_ready_o && !out_valid_o && !work_o && !wipe_o)) begin
        assert (in_ready_o || out_valid_o);
      end
      // A wipe visits every address, and then ends.
      if ($past(wipe_o)) begin
        assert ({part_o, word_o} == $past({part_o, word_o} + (WordBits + 2)'(!rest_q)));
        assert (wipe_o == !$past(&{part_o, word_o, !rest_q}));
      end
    end
  end
end
