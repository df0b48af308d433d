// One power-up of the game in a page.
#include "web/web_run.hpp"

#include <utility>

#include "formats/errors.hpp"
#include "model/full_console.hpp"
#include "session/menus.hpp"

namespace mazerunner {
namespace {

// From `win` or `lose` to the carving. The menus still hold the game's settings, and its last code.
std::vector<Buttons> presses_to_repeat(const QuickStart& game, const GameState& state) {
  Settings held{.mode = state.mode, .quick = game.pace == Pace::Quick, .code = state.code};
  held.players = game.players.value_or(held.players);
  held.monsters = game.monsters.value_or(held.monsters);
  held.keys = game.keys.value_or(held.keys);
  held.size = game.size.value_or(held.size);
  Settings wanted = held;
  wanted.code = game.code;

  std::vector<Buttons> presses = menu_presses(held, wanted, Buttons::Start, state.edition);
  presses.insert(presses.begin(), 2, Buttons::Start);  // to the title, and on to the menu
  presses.push_back(Buttons::Start);
  return presses;
}

}  // namespace

WebRun::WebRun(const Start& start) : power_up_(start.seed, kNewestEdition), pause_(start.on_board) {
  if (!start.link.empty()) {
    url_ = read_url(start.link);
    power_up_.edition = url_.edition.value_or(Edition::SecondEdition);
  }
  if (!start.replay_name.empty()) open_replay(start);
  recording_ = Recording(power_up_);
  // Links that name no edition were made to go straight into play, and still do.
  const bool up_to_lesson = url_.edition.has_value();
  script_ = InputScript(quick_start_frames(url_.start, power_up_.edition, up_to_lesson),
                        replay_ ? &*replay_ : nullptr);

  auto recorder = std::make_unique<PinRecorder>(make_chip());
  recorder_ = recorder.get();
  console_ = std::make_unique<FullConsole>(std::move(recorder), power_up_);
  if (start.on_board) board_ = std::make_unique<PolledBoard>(power_up_, replay_.has_value());
  session_.emplace(
      script_, *console_,
      [this](const Pads& pads, Console&) {
        recording_.add_frame(pads);
        last_pads_ = pads;
      },
      Session::End{.with_script = board_ && board_->is_check()},
      board_ ? &board_->mirror() : nullptr);
  if (!board_) session_->allow_rewinding();
}

void WebRun::open_replay(const Start& start) {
  replay_text_.str(start.replay);
  ReplayReader trial(replay_text_, start.replay_name,
                     [this](const std::string& text) { warning_ = text; });
  while (const std::optional<ReplayStep> step = trial.next()) replay_frames_ += step->frames;
  if (replay_frames_ == 0) throw BadInput(start.replay_name + ": the replay has no frames");
  power_up_ = {trial.seed().value_or(1), trial.edition().value_or(Edition::FirstEdition)};
  replay_text_.pubseekpos(0);
  replay_.emplace(replay_text_, start.replay_name);
}

Pads WebRun::live_pads() {
  const Pads pads = pads_.take_frame();
  return std::exchange(waiting_, true) ? pause_.apply_again(pads) : pause_.apply(pads);
}

void WebRun::tap(Tap tap) {
  if (is_replaying()) return;
  for (const Buttons button : presses_for(tap, console_->state(), recorder_->probe())) {
    pads_.hold({button, Buttons::None});
    pads_.hold({});
  }
}

bool WebRun::run_frame(Raster raster) {
  const Pads live = live_pads();
  // The chip's own "again" would draw another maze, in which the link's score does not count.
  const Buttons pressed = (live[0] & ~last_pads_[0]) | (live[1] & ~last_pads_[1]);
  const bool asks_again = has(pressed, Buttons::C) && !has(pressed, Buttons::B | Buttons::Start);
  if (asks_again && has_ended_links_maze()) try_again();
  return run_frame_with(live, raster);
}

void WebRun::try_again() {
  const PlayedGame* game = games_.last();
  if (game == nullptr || !is_game_over() || board_ || is_replaying()) return;
  for (const Buttons button : presses_to_repeat(game->maze, console_->state())) {
    run_frame_with({}, Raster::Skip);
    run_frame_with({button, Buttons::None}, Raster::Skip);
  }
}

bool WebRun::run_frame_with(const Pads& live, Raster raster) {
  if (board_ && !board_->is_ready(live, *console_)) return false;
  waiting_ = false;

  load_new_scores();
  if (scope_) scope_->before_frame(*console_);
  recorder_->record_into(scope_ ? &scope_->recording() : nullptr);
  const bool ran = session_->run_frame(live, raster);
  recorder_->record_into(nullptr);
  if (scope_) scope_->after_frame(*console_);
  if (!ran) board_->close(*console_);
  follow_game();
  return ran;
}

bool WebRun::rewind() {
  pads_.take_frame();  // what is tapped meanwhile must not be acted out afterwards
  const int frames = session_->go_back(Rewinder::kFramesAStep);
  recording_.take_back(frames);
  last_transition_ = {console_->state().state, console_->state().state};
  if (scope_) scope_->jump_to(*console_, last_transition_);
  follow_game();
  return frames > 0;
}

void WebRun::follow_game() {
  const GameState& state = console_->state();
  pause_.follow(state);
  if (state.state != last_transition_.to) last_transition_ = {last_transition_.to, state.state};
  games_.follow(state, recorder_->probe().setup, session_->is_unranked());
}

bool WebRun::is_idle() const {
  return keeps_scores() && !scope_ && console_->state().state == State::Title &&
         last_pads_ == Pads{};
}

bool WebRun::is_game_over() const {
  return console_->state().state == State::Win || console_->state().state == State::Lose;
}

bool WebRun::has_ended_links_maze() const {
  const PlayedGame* game = games_.last();
  return is_game_over() && game != nullptr && url_.start.code && leads_to(url_.start, game->maze);
}

int WebRun::score_in_links_maze() const {
  return has_ended_links_maze() && !games_.last()->rewound ? games_.last()->score : 0;
}

Challenge WebRun::challenge() const {
  if (url_.score.value_or(0) == 0) return Challenge::None;
  const PlayedGame* game = games_.last();
  if (game == nullptr) return Challenge::Open;
  if (!leads_to(url_.start, game->maze)) return Challenge::OtherGame;
  return !game->rewound && game->score > url_.score ? Challenge::Beaten : Challenge::Open;
}

std::string WebRun::maze_url() const {
  const PlayedGame* game = games_.last();
  if (game == nullptr) return "";
  // A replay does not say who played it, or how often they went back.
  const bool is_earned = game->score > 0 && !game->rewound && !replay_;
  MazeUrl url{.start = game->maze};
  if (is_earned) url.score = game->score;
  if (power_up_.edition > Edition::SecondEdition) url.edition = power_up_.edition;
  return url_text(url);
}

void WebRun::add_scores(const BestScores& scores) {
  if (!board_) new_scores_ = better_of_each(new_scores_.value_or(scores), scores);
}

void WebRun::load_new_scores() {
  if (!new_scores_ || console_->state().saving) return;
  SpiFlash& flash = console_->flash();
  const FlashImage merged = merge_scores(flash.image(), *std::exchange(new_scores_, std::nullopt));
  if (std::equal(merged.begin(), merged.end(), flash.image().begin())) return;
  flash.load(merged);
  console_->reload_scores();
}

void WebRun::set_scope_open(bool open) {
  if (open == (scope_ != nullptr)) return;
  scope_ = open ? std::make_unique<Scope>() : nullptr;
  if (open) scope_->jump_to(*console_, last_transition_);
}

}  // namespace mazerunner
