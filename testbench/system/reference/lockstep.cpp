// Finds and reports the first difference between the RTL and the reference model.
#include "system/reference/lockstep.hpp"

#include <fmt/format.h>

#include <utility>

#include "desktop/system/output_file.hpp"
#include "lib/driver.hpp"

namespace mazerunner {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

std::string text(const std::optional<Cell>& cell) { return cell ? to_string(*cell) : "absent"; }

std::string text(const std::optional<Exit>& exit) {
  return exit ? fmt::format("{} {}", to_string(exit->at), name(exit->side)) : "closed";
}

std::string text(const std::optional<Player>& player) {
  if (!player) return "absent";
  return fmt::format("{} lives {} escaped {} latch {:04b} previous {:04b}", to_string(player->at),
                     player->lives, player->escaped, player->latch, player->previous);
}

Fields fields(const GameState& game) {
  Fields all;
  const auto add = [&](std::string label, const auto& value) {
    all.emplace_back(std::move(label), fmt::format("{}", value));
  };
  add("frames", game.frames);
  add("state", name(game.state));
  add("period", game.period);
  add("mode", name(game.mode));
  add("level", game.level);
  add("code", fmt::format("{:04X}", game.code));
  add("cols", game.cols);
  add("rows", game.rows);
  add("clock", game.clock);
  add("score", game.score);
  add("best_progression", game.best_progression);
  add("best_single", game.best_single);
  add("best_lasso", game.best_lasso);
  add("new_best", game.new_best);
  add("lfsr", fmt::format("{:08X}", game.lfsr));
  add("maze_in_play", game.maze_in_play);
  add("chalk_shown", game.chalk_shown);
  for (int i = 0; i < 2; ++i) add(fmt::format("player {}", i + 1), text(game.players[i]));
  for (int i = 0; i < 3; ++i) add(fmt::format("monster {}", i), text(game.monsters[i]));
  for (int i = 0; i < kKeySlots; ++i) add(fmt::format("key {}", i), text(game.keys[i]));
  add("exit", text(game.exit));
  add("edition", number_of(game.edition));
  add("runner's facing", name(game.lasso.runner.facing));
  add("runner's progress", game.lasso.runner.progress);
  for (int i = 0; i < 3; ++i) add(fmt::format("facing {}", i), name(game.lasso.facing[i]));
  add("monsters' progress", game.lasso.progress);
  add("carrying", game.lasso.carrying);
  add("caught", game.lasso.caught);
  add("carriers", game.lasso.carriers);
  add("looped", game.lasso.looped);
  add("rope to spare", game.lasso.spare);
  return all;
}

std::string describe_difference(const GameState& actual, const GameState& expected) {
  const Fields rtl = fields(actual);
  const Fields model = fields(expected);
  for (std::size_t i = 0; i < rtl.size(); ++i) {
    if (rtl[i] == model[i]) continue;
    return fmt::format("{} is {}, not {}", rtl[i].first, rtl[i].second, model[i].second);
  }
  return "a field that fields() does not list differs";
}

bool changed(std::uint64_t& compared, const Grid& rtl, const Grid& model) {
  const std::uint64_t revisions = rtl.revision() + model.revision();
  return std::exchange(compared, revisions) != revisions;
}

}  // namespace

void Lockstep::run_frame(const Pads& pads) {
  recording_.add_frame(pads);
  model_.run_frame(pads);

  std::string fault;
  try {
    rtl_->run_frame(pads);
    fault = first_difference();
  } catch (const std::runtime_error& error) {
    fault = error.what();
  }
  if (fault.empty()) return;
  throw std::runtime_error(fmt::format(
      "in frame {} ({}) the RTL's {}. To see it: mazerunner --replay {}", model_.state().frames - 1,
      name(model_.state().state), fault, write_replay().string()));
}

std::string Lockstep::first_difference() {
  const GameState& actual = rtl_->state();
  GameState expected = model_.state();
  expected.saving = actual.saving;
  if (!model_.has_maze()) expected.lfsr = actual.lfsr;
  if (reference::is_attract(expected.state)) {
    expected.cols = actual.cols;
    expected.rows = actual.rows;
    expected.chalk_shown = actual.chalk_shown;
  }
  if (actual != expected) return describe_difference(actual, expected);

  if (model_.has_maze() && changed(walls_compared_, walls(), model_.walls())) {
    const std::string cell = difference(walls(), model_.walls(), extent_of(actual));
    if (!cell.empty()) return "walls RAM at " + cell;
  }
  if (model_.state().chalk_shown && changed(chalk_compared_, chalk(), model_.chalk())) {
    const std::string cell = difference(chalk(), model_.chalk(), extent_of(actual));
    if (!cell.empty()) return "chalk RAM at " + cell;
  }
  if (step_clocks() > kStepBudget) return fmt::format("step took {} clocks", step_clocks());
  return "";
}

std::filesystem::path Lockstep::write_replay() const {
  const auto path = replay_folder_ / fmt::format("mismatch-{}.replay", power_up_.seed);
  write_file(path.string(), recording_.text());
  return path;
}

std::unique_ptr<Console> make_lockstep_console(PowerUp power_up) {
  return std::make_unique<Lockstep>(make_no_video_console(power_up), power_up,
                                    std::filesystem::current_path());
}

}  // namespace mazerunner
