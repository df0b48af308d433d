// Written by ./run generate from the RTL's packages. Do not edit.
// model/packed.hpp turns these structs into the bits of a port, and back.
// clang-format off
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mazerunner {
inline namespace rtl {

// rtl/common/pins_pkg.sv
inline constexpr int kPixelsPerSystemClock = 32;
inline constexpr int kSignatureTaps = 45;
struct rgb_t {
  int red{};
  int green{};
  int blue{};
  static constexpr int kBits = 12;
  constexpr void fields(auto& visit) { visit(red, 4); visit(green, 4); visit(blue, 4); }
  bool operator==(const rgb_t&) const = default;
};
struct vga_t {
  bool visible{};
  bool vsync_n{};
  bool hsync_n{};
  rgb_t rgb{};
  static constexpr int kBits = 15;
  constexpr void fields(auto& visit) { visit(visible, 1); visit(vsync_n, 1); visit(hsync_n, 1); visit(rgb, 12); }
  bool operator==(const vga_t&) const = default;
};
struct spi_t {
  bool cs_n{};
  bool sck{};
  bool mosi{};
  static constexpr int kBits = 3;
  constexpr void fields(auto& visit) { visit(cs_n, 1); visit(sck, 1); visit(mosi, 1); }
  bool operator==(const spi_t&) const = default;
};
struct buttons_t {
  bool start{};
  bool c{};
  bool b{};
  bool a{};
  int directions{};
  static constexpr int kBits = 8;
  constexpr void fields(auto& visit) { visit(start, 1); visit(c, 1); visit(b, 1); visit(a, 1); visit(directions, 4); }
  bool operator==(const buttons_t&) const = default;
};
struct signatures_t {
  int state{};
  int sound{};
  static constexpr int kBits = 32;
  constexpr void fields(auto& visit) { visit(state, 16); visit(sound, 16); }
  bool operator==(const signatures_t&) const = default;
};
enum class edition_e : std::uint8_t { FirstEdition, SecondEdition, ThirdEdition };
constexpr std::string_view name(edition_e value) {
  return std::array{"first_edition", "second_edition", "third_edition"}.at(static_cast<std::size_t>(value));
}
struct rewind_t {
  bool unranked{};
  bool reload{};
  static constexpr int kBits = 2;
  constexpr void fields(auto& visit) { visit(unranked, 1); visit(reload, 1); }
  bool operator==(const rewind_t&) const = default;
};

// rtl/maze/maze_pkg.sv
inline constexpr std::array kMazeColumns{12, 19, 38, 76};
inline constexpr std::array kMazeRows{8, 13, 26, 52};
inline constexpr int kCellAddressBits = 12;
struct cell_t {
  int x{};
  int y{};
  static constexpr int kBits = 13;
  constexpr void fields(auto& visit) { visit(x, 7); visit(y, 6); }
  bool operator==(const cell_t&) const = default;
};
struct maze_write_t {
  bool write_walls{};
  bool write_chalk{};
  cell_t at{};
  int walls{};
  int chalk{};
  static constexpr int kBits = 23;
  constexpr void fields(auto& visit) { visit(write_walls, 1); visit(write_chalk, 1); visit(at, 13); visit(walls, 4); visit(chalk, 4); }
  bool operator==(const maze_write_t&) const = default;
};
struct cursor_t {
  cell_t at{};
  bool in_maze{};
  int outer{};
  bool crossing{};
  bool ready{};
  int open_sides{};
  int chalk{};
  static constexpr int kBits = 28;
  constexpr void fields(auto& visit) { visit(at, 13); visit(in_maze, 1); visit(outer, 4); visit(crossing, 1); visit(ready, 1); visit(open_sides, 4); visit(chalk, 4); }
  bool operator==(const cursor_t&) const = default;
};
enum class cursor_op_e : std::uint8_t { Stay, Jump, Peek, Step, Wipe, Mark, Cross };
constexpr std::string_view name(cursor_op_e value) {
  return std::array{"stay", "jump", "peek", "step", "wipe", "mark", "cross"}.at(static_cast<std::size_t>(value));
}
enum class side_e : std::uint8_t { Up, Right, Down, Left };
constexpr std::string_view name(side_e value) {
  return std::array{"up", "right", "down", "left"}.at(static_cast<std::size_t>(value));
}
struct layers_t {
  bool walls{};
  bool chalk{};
  static constexpr int kBits = 2;
  constexpr void fields(auto& visit) { visit(walls, 1); visit(chalk, 1); }
  bool operator==(const layers_t&) const = default;
};
struct cursor_request_t {
  cursor_op_e op{};
  side_e side{};
  layers_t layers{};
  cell_t target{};
  static constexpr int kBits = 20;
  constexpr void fields(auto& visit) { visit(op, 3); visit(side, 2); visit(layers, 2); visit(target, 13); }
  bool operator==(const cursor_request_t&) const = default;
};

// rtl/game/game_pkg.sv
inline constexpr int kMaxPlayers = 2;
inline constexpr int kMaxMonsters = 3;
inline constexpr int kMaxKeys = 4;
inline constexpr int kLassoKeys = 2;
inline constexpr int kKeySlots = 5;
enum class size_e : std::uint8_t { Small, Medium, Large, Huge };
constexpr std::string_view name(size_e value) {
  return std::array{"small", "medium", "large", "huge"}.at(static_cast<std::size_t>(value));
}
inline constexpr size_e kLassoSize = size_e::Medium;
inline constexpr int kDefaultMonsters = 1;
inline constexpr int kDefaultKeys = 2;
inline constexpr size_e kDefaultSize = size_e::Medium;
inline constexpr int kActors = 5;
inline constexpr int kFramesPerSecond = 60;
enum class mode_e : std::uint8_t { Progression, Single, Puzzle, Lasso };
constexpr std::string_view name(mode_e value) {
  return std::array{"progression", "single", "puzzle", "lasso"}.at(static_cast<std::size_t>(value));
}
struct result_t {
  bool valid{};
  mode_e mode{};
  std::array<int, 5> score{};
  static constexpr int kBits = 23;
  constexpr void fields(auto& visit) { visit(valid, 1); visit(mode, 2); visit(score, 4); }
  bool operator==(const result_t&) const = default;
};

// rtl/game/pieces_pkg.sv
enum class piece_kind_e : std::uint8_t { RopeEnd, Exit, Key, Monster, Marker, Player };
constexpr std::string_view name(piece_kind_e value) {
  return std::array{"rope_end", "exit", "key", "monster", "marker", "player"}.at(static_cast<std::size_t>(value));
}
inline constexpr piece_kind_e kFirstKind = piece_kind_e::RopeEnd;
inline constexpr int kKinds = 6;
inline constexpr int kMostOfAKind = 5;
struct pieces_t {
  bool placed{};
  std::array<int, 6> present{};
  std::array<std::array<cell_t, 5>, 6> at{};
  side_e exit_side{};
  static constexpr int kBits = 423;
  constexpr void fields(auto& visit) { visit(placed, 1); visit(present, 5); visit(at, 13); visit(exit_side, 2); }
  bool operator==(const pieces_t&) const = default;
};

// rtl/game/scene_pkg.sv
struct presses_t {
  buttons_t either_pad{};
  bool c_on_pad1{};
  static constexpr int kBits = 9;
  constexpr void fields(auto& visit) { visit(either_pad, 8); visit(c_on_pad1, 1); }
  bool operator==(const presses_t&) const = default;
};
struct contact_t {
  bool eaten{};
  bool key{};
  bool exit{};
  static constexpr int kBits = 3;
  constexpr void fields(auto& visit) { visit(eaten, 1); visit(key, 1); visit(exit, 1); }
  bool operator==(const contact_t&) const = default;
};
struct situation_t {
  bool has_levels{};
  bool further_level{};
  bool pieces_placed{};
  bool solving{};
  bool catching{};
  contact_t due{};
  bool anyone_inside{};
  bool out_of_lives{};
  bool hour_over{};
  static constexpr int kBits = 11;
  constexpr void fields(auto& visit) { visit(has_levels, 1); visit(further_level, 1); visit(pieces_placed, 1); visit(solving, 1); visit(catching, 1); visit(due, 3); visit(anyone_inside, 1); visit(out_of_lives, 1); visit(hour_over, 1); }
  bool operator==(const situation_t&) const = default;
};
enum class state_e : std::uint8_t { Title, Menu, Options, Level, Generate, Play, KeyFound, Escaped, Eaten, Paused, Solve, Win, Lose, Caught, Ready, Dying };
constexpr std::string_view name(state_e value) {
  return std::array{"title", "menu", "options", "level", "generate", "play", "key_found", "escaped", "eaten", "paused", "solve", "win", "lose", "caught", "ready", "dying"}.at(static_cast<std::size_t>(value));
}
struct fsm_t {
  state_e state{};
  int age{};
  bool entered{};
  bool after_game{};
  bool chalk_for_pad1{};
  static constexpr int kBits = 13;
  constexpr void fields(auto& visit) { visit(state, 4); visit(age, 6); visit(entered, 1); visit(after_game, 1); visit(chalk_for_pad1, 1); }
  bool operator==(const fsm_t&) const = default;
};

// rtl/storage/scores_pkg.sv
struct bests_t {
  std::array<int, 5> progression{};
  std::array<int, 5> single{};
  std::array<int, 5> lasso{};
  static constexpr int kBits = 60;
  constexpr void fields(auto& visit) { visit(progression, 4); visit(single, 4); visit(lasso, 4); }
  bool operator==(const bests_t&) const = default;
};
struct saved_t {
  bests_t bests{};
  bool new_best{};
  bool loaded{};
  bool saving{};
  static constexpr int kBits = 63;
  constexpr void fields(auto& visit) { visit(bests, 60); visit(new_best, 1); visit(loaded, 1); visit(saving, 1); }
  bool operator==(const saved_t&) const = default;
};

// rtl/status/status_pkg.sv
struct runner_t {
  side_e facing{};
  int progress{};
  static constexpr int kBits = 11;
  constexpr void fields(auto& visit) { visit(facing, 2); visit(progress, 9); }
  bool operator==(const runner_t&) const = default;
};
struct lasso_t {
  runner_t runner{};
  std::array<side_e, 3> facing{};
  int progress{};
  int carrying{};
  int caught{};
  int carriers{};
  bool looped{};
  int spare{};
  static constexpr int kBits = 41;
  constexpr void fields(auto& visit) { visit(runner, 11); visit(facing, 2); visit(progress, 9); visit(carrying, 3); visit(caught, 3); visit(carriers, 2); visit(looped, 1); visit(spare, 6); }
  bool operator==(const lasso_t&) const = default;
};
struct player_status_t {
  cell_t at{};
  int lives{};
  bool escaped{};
  int latch{};
  int previous{};
  static constexpr int kBits = 24;
  constexpr void fields(auto& visit) { visit(at, 13); visit(lives, 2); visit(escaped, 1); visit(latch, 4); visit(previous, 4); }
  bool operator==(const player_status_t&) const = default;
};
struct status_t {
  std::uint32_t frames{};
  state_e state{};
  int period{};
  mode_e mode{};
  int level{};
  int code{};
  int cols{};
  int rows{};
  int clock{};
  int score{};
  int best_progression{};
  int best_single{};
  bool new_best{};
  bool saving{};
  std::uint32_t lfsr{};
  bool maze_in_play{};
  bool chalk_shown{};
  int has_player{};
  std::array<player_status_t, 2> players{};
  int has_monster{};
  std::array<cell_t, 3> monsters{};
  int has_key{};
  std::array<cell_t, 4> keys{};
  bool exit_open{};
  cell_t exit{};
  side_e exit_side{};
  static constexpr int kBits = 344;
  constexpr void fields(auto& visit) { visit(frames, 32); visit(state, 4); visit(period, 4); visit(mode, 2); visit(level, 4); visit(code, 16); visit(cols, 7); visit(rows, 6); visit(clock, 18); visit(score, 17); visit(best_progression, 17); visit(best_single, 17); visit(new_best, 1); visit(saving, 1); visit(lfsr, 32); visit(maze_in_play, 1); visit(chalk_shown, 1); visit(has_player, 2); visit(players, 24); visit(has_monster, 3); visit(monsters, 13); visit(has_key, 4); visit(keys, 13); visit(exit_open, 1); visit(exit, 13); visit(exit_side, 2); }
  bool operator==(const status_t&) const = default;
};
struct full_status_t {
  edition_e edition{};
  int best_lasso{};
  int lives{};
  bool has_fifth_key{};
  cell_t fifth_key{};
  lasso_t lasso{};
  status_t released{};
  static constexpr int kBits = 421;
  constexpr void fields(auto& visit) { visit(edition, 2); visit(best_lasso, 17); visit(lives, 3); visit(has_fifth_key, 1); visit(fifth_key, 13); visit(lasso, 41); visit(released, 344); }
  bool operator==(const full_status_t&) const = default;
};
struct setup_t {
  bool puzzle{};
  bool two_players{};
  int monsters{};
  int keys{};
  size_e size{};
  bool quick{};
  static constexpr int kBits = 10;
  constexpr void fields(auto& visit) { visit(puzzle, 1); visit(two_players, 1); visit(monsters, 2); visit(keys, 3); visit(size, 2); visit(quick, 1); }
  bool operator==(const setup_t&) const = default;
};
enum class option_e : std::uint8_t { PlayersRow, MonstersRow, KeysRow, SizeRow, PaceRow, CodeRow };
constexpr std::string_view name(option_e value) {
  return std::array{"players_row", "monsters_row", "keys_row", "size_row", "pace_row", "code_row"}.at(static_cast<std::size_t>(value));
}
struct code_entry_t {
  bool chosen{};
  bool editing{};
  int digit{};
  static constexpr int kBits = 4;
  constexpr void fields(auto& visit) { visit(chosen, 1); visit(editing, 1); visit(digit, 2); }
  bool operator==(const code_entry_t&) const = default;
};
enum class job_e : std::uint8_t { NoJob, WipeWalls, Carve, WipeChalk, Chalk, OpenLoops };
constexpr std::string_view name(job_e value) {
  return std::array{"no_job", "wipe_walls", "carve", "wipe_chalk", "chalk", "open_loops"}.at(static_cast<std::size_t>(value));
}
struct probe_t {
  setup_t setup{};
  option_e option{};
  code_entry_t code_entry{};
  job_e job{};
  std::uint32_t lfsr{};
  bool wave_passes{};
  int nearer{};
  static constexpr int kBits = 57;
  constexpr void fields(auto& visit) { visit(setup, 10); visit(option, 3); visit(code_entry, 4); visit(job, 3); visit(lfsr, 32); visit(wave_passes, 1); visit(nearer, 4); }
  bool operator==(const probe_t&) const = default;
};

// rtl/video/video_pkg.sv
inline constexpr int kHFrontPorch = 16;
inline constexpr int kHSync = 96;
inline constexpr int kHBackPorch = 48;
inline constexpr int kHVisible = 640;
inline constexpr int kFirstPixel = 160;
inline constexpr int kHTotal = 800;
inline constexpr int kVVisible = 480;
inline constexpr int kVFrontPorch = 10;
inline constexpr int kVSync = 2;
inline constexpr int kVBackPorch = 33;
inline constexpr int kVTotal = 525;
inline constexpr int kBlockPixels = 16;
inline constexpr std::array kCellPixels{32, 32, 16, 8};
inline constexpr std::array kMazeLeft{124, 12, 12, 12};
inline constexpr std::array kMazeTop{108, 28, 28, 28};
inline constexpr int kSpriteSize = 16;
inline constexpr int kMaxSprites = 32;
inline constexpr int kSpriteDelay = 4;
inline constexpr int kMaxImages = 48;
inline constexpr int kTextRows = 29;
inline constexpr int kTextColumns = 32;
inline constexpr int kTextLeft = 65;
inline constexpr int kTextTop = 8;
inline constexpr int kMaxLines = 128;
inline constexpr int kMaxGlyphs = 64;
inline constexpr int kMaxDigits = 64;
inline constexpr int kFirstModeRow = 4;
inline constexpr int kFirstOptionRow = 9;
struct view_t {
  int theme{};
  size_e size{};
  bool maze_shown{};
  bool chalk_shown{};
  bool loop_filled{};
  bool sprites_over_text{};
  static constexpr int kBits = 11;
  constexpr void fields(auto& visit) { visit(theme, 5); visit(size, 2); visit(maze_shown, 1); visit(chalk_shown, 1); visit(loop_filled, 1); visit(sprites_over_text, 1); }
  bool operator==(const view_t&) const = default;
};
enum class colour_e : std::uint8_t { Black, WallSide, WallFace, ChalkLine, Navy, Slate, Grey, White, Red, Orange, Yellow, Green, Cyan, Purple, Pink, Skin };
constexpr std::string_view name(colour_e value) {
  return std::array{"black", "wall_side", "wall_face", "chalk_line", "navy", "slate", "grey", "white", "red", "orange", "yellow", "green", "cyan", "purple", "pink", "skin"}.at(static_cast<std::size_t>(value));
}
struct figure_t {
  bool shown{};
  int image{};
  colour_e colour{};
  bool mirrored{};
  bool upside_down{};
  static constexpr int kBits = 13;
  constexpr void fields(auto& visit) { visit(shown, 1); visit(image, 6); visit(colour, 4); visit(mirrored, 1); visit(upside_down, 1); }
  bool operator==(const figure_t&) const = default;
};
struct sprite_t {
  figure_t figure{};
  int left{};
  int top{};
  static constexpr int kBits = 32;
  constexpr void fields(auto& visit) { visit(figure, 13); visit(left, 10); visit(top, 9); }
  bool operator==(const sprite_t&) const = default;
};
struct sprite_write_t {
  bool valid{};
  int slot{};
  sprite_t sprite{};
  static constexpr int kBits = 38;
  constexpr void fields(auto& visit) { visit(valid, 1); visit(slot, 5); visit(sprite, 32); }
  bool operator==(const sprite_write_t&) const = default;
};
struct row_style_t {
  int line{};
  colour_e ink{};
  bool selected{};
  static constexpr int kBits = 12;
  constexpr void fields(auto& visit) { visit(line, 7); visit(ink, 4); visit(selected, 1); }
  bool operator==(const row_style_t&) const = default;
};
struct shown_digit_t {
  bool highlighted{};
  int value{};
  static constexpr int kBits = 5;
  constexpr void fields(auto& visit) { visit(highlighted, 1); visit(value, 4); }
  bool operator==(const shown_digit_t&) const = default;
};
struct text_write_t {
  bool row_valid{};
  int row{};
  row_style_t style{};
  bool digit_valid{};
  int digit_id{};
  shown_digit_t digit{};
  static constexpr int kBits = 30;
  constexpr void fields(auto& visit) { visit(row_valid, 1); visit(row, 5); visit(style, 12); visit(digit_valid, 1); visit(digit_id, 6); visit(digit, 5); }
  bool operator==(const text_write_t&) const = default;
};
struct staging_t {
  bool view_valid{};
  view_t view{};
  sprite_write_t sprite{};
  text_write_t text{};
  static constexpr int kBits = 80;
  constexpr void fields(auto& visit) { visit(view_valid, 1); visit(view, 11); visit(sprite, 38); visit(text, 30); }
  bool operator==(const staging_t&) const = default;
};

// rtl/link/link_pkg.sv
inline constexpr int kLinkVersion = 1;
inline constexpr int kClocksPerBit = 41;
inline constexpr int kBitsPerByte = 6;
inline constexpr int kCheckBytes = 3;
inline constexpr int kReleaseFrames = 16;
inline constexpr int kResendFrames = 32;
inline constexpr int kDesignSources = 1;
enum class command_kind_e : std::uint8_t { NoCommand, Identify, Restart, RestartWithoutFlash, Hold, Step, Resend, RestartInEdition1, RestartInEdition1WithoutFlash, RestartInEdition3, RestartInEdition3WithoutFlash };
constexpr std::string_view name(command_kind_e value) {
  return std::array{"no_command", "identify", "restart", "restart_without_flash", "hold", "step", "resend", "restart_in_edition1", "restart_in_edition1_without_flash", "restart_in_edition3", "restart_in_edition3_without_flash"}.at(static_cast<std::size_t>(value));
}
struct command_t {
  int spare{};
  int frame{};
  std::array<buttons_t, 2> pads{};
  command_kind_e kind{};
  static constexpr int kBits = 36;
  constexpr void fields(auto& visit) { visit(spare, 8); visit(frame, 8); visit(pads, 8); visit(kind, 4); }
  bool operator==(const command_t&) const = default;
};
struct hello_t {
  std::array<int, 16> name{};
  bests_t bests{};
  std::uint32_t sources{};
  int restarted{};
  int version{};
  static constexpr int kBits = 240;
  constexpr void fields(auto& visit) { visit(name, 8); visit(bests, 60); visit(sources, 32); visit(restarted, 12); visit(version, 8); }
  bool operator==(const hello_t&) const = default;
};
struct report_t {
  int frame{};
  int picture{};
  int state{};
  std::array<buttons_t, 2> pads{};
  int sound{};
  static constexpr int kBits = 72;
  constexpr void fields(auto& visit) { visit(frame, 8); visit(picture, 16); visit(state, 16); visit(pads, 8); visit(sound, 16); }
  bool operator==(const report_t&) const = default;
};
struct waiting_t {
  int frame{};
  static constexpr int kBits = 6;
  constexpr void fields(auto& visit) { visit(frame, 6); }
  bool operator==(const waiting_t&) const = default;
};

}  // namespace rtl
}  // namespace mazerunner
