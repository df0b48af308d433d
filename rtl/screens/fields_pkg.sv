// The numbers that the script can show, each named by a small letter a digit.
package fields_pkg;
  import game_pkg::*;
  import video_pkg::*;

  localparam int Fields = 38;
  localparam logic [8*Fields-1:0] FieldNames = "zzzzllpqnmmttssssswoeyyygggjuuuuuvvvvv";

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the scene matters here
  function automatic field_t field(field_id_t id, scene_t scene);
    digit_t [63:0] digits = {
      scene.code,  // zzzz, first so that a digit's id is its place in the code
      scene.level == 10 ? 8'h10 : 8'(scene.level),  // ll
      digit_t'(scene.lives[0]),  // p
      digit_t'(scene.lives[1]),  // q
      digit_t'($countones(scene.roster.keys)),  // n
      scene.clock,  // mm tt
      scene.score,  // sssss
      scene.setup.two_players ? 4'd2 : 4'd1,  // w
      digit_t'(scene.setup.monsters),  // o
      digit_t'(scene.setup.keys),  // e
      {size_bonus(scene.setup.size), 8'h00},  // yyy
      scene.time_points,  // ggg
      scene.event_player ? 4'd2 : 4'd1,  // j
      scene.bests,  // uuuuu vvvvv
      {64 - Fields{4'd0}}
    };
    return '{
        highlighted: scene.code_entry.editing && id == field_id_t'(scene.code_entry.digit),
        digit: digits[~id]
    };
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

endpackage
