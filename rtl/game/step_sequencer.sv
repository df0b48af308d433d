// Takes the game through the stages of one step for each tick, then lets it idle.
//
//   Idle      Waits for the tick.
//   Deciding  Pulses `decide`.
//   Entering  Pulses `enter`. It is skipped if the state stays.
//   Acting    Pulses `act`.
//   Working   Waits for the units that `act` started, then pulses `check`.
//   Checking  Waits for those that `check` started, then pulses `done`.
module step_sequencer
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   tick_i,
    input  logic   state_changes_i,
    input  logic   working_i,        // some unit has not finished what a stage began
    output stage_t stage_o,
    output logic   busy_o
);

  typedef enum logic [2:0] {Idle, Entering, Acting, Working, Checking, Deciding} phase_e;

  phase_e phase_q, phase_d;

  always_comb begin
    unique case (phase_q)
      Idle:     phase_d = tick_i ? Deciding : Idle;
      Deciding: phase_d = state_changes_i ? Entering : Acting;
      Entering: phase_d = Acting;
      Acting:   phase_d = Working;
      Working:  phase_d = working_i ? Working : Checking;
      Checking: phase_d = working_i ? Checking : Idle;
      default:  phase_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) phase_q <= Idle;
    else phase_q <= phase_d;
  end

  assign stage_o = '{
          decide: phase_q == Deciding,
          enter: phase_q == Entering,
          act: phase_q == Acting,
          check: phase_q == Working && !working_i,
          done: phase_q == Checking && !working_i
      };
  assign busy_o = phase_q != Idle;

  always_ff @(posedge clk_i) begin
    if (!rst_i && working_i) work_follows_act : assert (phase_q inside {Working, Checking});
  end

endmodule
