// The numbers that the script can show. The game keeps them in decimal digits already, and the maze
// code in hexadecimal ones, so each is simply cut into four bits a character.
package fields_pkg;
  import game_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;

  typedef enum logic [4:0] {
    NoField, MazeCode, LevelNumber, Lives1, Lives2, KeysLeft, Minutes, Seconds, Score,
    PlayerCount, MonsterCount, KeyCount, SizeBonus, TimePoints, EventPlayer,
    BestProgression, BestSingle, BestLasso
  } field_e;

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the scene matters here
  function automatic score_t value_of(field_e field, scene_t scene, bests_t bests);
    case (field)
      MazeCode:        return score_t'(scene.settings.code);
      LevelNumber:     return scene.settings.level == 10 ? 20'h10 : score_t'(scene.settings.level);
      Lives1:          return score_t'(scene.playfield.lives[0]);
      Lives2:          return score_t'(scene.playfield.lives[1]);
      KeysLeft:        return score_t'($countones(keys_left(scene.playfield)));
      Minutes:         return score_t'(scene.scores.clock.minutes);
      Seconds:         return score_t'(scene.scores.clock.seconds);
      Score:           return scene.scores.score;
      PlayerCount:     return scene.settings.setup.two_players ? 20'h2 : 20'h1;
      MonsterCount:    return score_t'(scene.settings.setup.monsters);
      KeyCount:        return score_t'(scene.settings.setup.keys);
      SizeBonus:       return score_t'({size_bonus(scene.settings.setup.size), 8'h00});
      TimePoints:      return score_t'(scene.scores.time_points);
      EventPlayer:     return scene.playfield.event_player ? 20'h2 : 20'h1;
      BestProgression: return bests.progression;
      BestSingle:      return bests.single;
      default:         return bests.lasso;
    endcase
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  /* verilator coverage_off */  // runs at elaboration
  function automatic int digits_in(field_e field);
    case (field)
      NoField:                                       return 0;
      LevelNumber, Minutes, Seconds:                 return 2;
      SizeBonus, TimePoints:                         return 3;
      MazeCode:                                      return 4;
      Score, BestProgression, BestSingle, BestLasso: return 5;
      default:                                       return 1;
    endcase
  endfunction

  // All fields' digits are numbered in a row, each field's from its lowest.
  function automatic int digits_before(int field);
    int digits = 0;
    for (int i = 0; i < field; i++) digits += digits_in(field_e'(i));
    return digits;
  endfunction
  /* verilator coverage_on */

  localparam field_e FirstField = NoField;
  localparam int Fields = FirstField.num();

endpackage
