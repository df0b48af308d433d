// What the page's worker may call. page/core.d.ts has the same in TypeScript, with comments.
#include <emscripten/bind.h>

#include "formats/errors.hpp"
#include "formats/png.hpp"
#include "formats/state_log.hpp"
#include "session/pacer.hpp"
#include "web/demonstration.hpp"
#include "web/web_run.hpp"

namespace mazerunner {
namespace {

using emscripten::val;

std::unique_ptr<WebRun> run;
std::optional<Pacer> pacer;
std::optional<Demonstration> demonstration;
StateLog state_log;

bool is_demonstrating() { return demonstration && demonstration->console() != nullptr; }

// The one that is seen and heard.
const Console& shown() { return is_demonstrating() ? *demonstration->console() : run->console(); }

// The user's run goes on undrawn behind a demonstration, so its picture is then out of date.
void end_demonstration() {
  if (is_demonstrating()) run->draw_last_frame();
  if (demonstration) demonstration->stop();
}

template <typename Values>
val view_of(const Values& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <typename Values>
val copy_of(const Values& values) {
  return view_of(values).template call<val>("slice");
}

struct Object {
  val js = val::object();

  template <typename Value>
  Object& set(const char* key, const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      js.set(key, std::string(name(value)));
    } else {
      js.set(key, value);
    }
    return *this;
  }
};

// A C++ exception would reach JavaScript without its message.
template <typename Action>
val attempt(Action action) {
  try {
    return Object().set("value", action()).js;
  } catch (const std::exception& error) {
    return Object().set("error", std::string(error.what())).js;
  }
}

val to_js(const BestScores& best) {
  return Object()
      .set("progression", best.progression)
      .set("single", best.single)
      .set("lasso", best.lasso)
      .js;
}

BestScores to_scores(const val& best) {
  return {best["progression"].as<int>(), best["single"].as<int>(), best["lasso"].as<int>()};
}

val to_js(Cell cell) { return Object().set("x", cell.x).set("y", cell.y).js; }

val to_js(const Grid& grid, const GameState& state) {
  std::vector<Sides> cells;
  for (int y = 0; y < state.rows; ++y) {
    for (int x = 0; x < state.cols; ++x) cells.push_back(grid.at(x, y));
  }
  return copy_of(cells);
}

val start(const val& from) {
  return attempt([&] {
    run = std::make_unique<WebRun>(
        WebRun::Start{from["seed"].as<std::uint32_t>(), from["link"].as<std::string>(),
                      from["replayName"].as<std::string>(), from["replay"].as<std::string>(),
                      from["onBoard"].as<bool>()});
    state_log = {};
    if (demonstration) demonstration->stop();
    return run->warning();
  });
}

void hold(const std::string& pad1, const std::string& pad2) {
  run->hold(std::get<ReplayStep>(parse_replay_line("1 " + pad1 + " " + pad2)).pads);
}

double time_to_frame() {
  if (!pacer) pacer.emplace(Pacer::Clock::now());
  return std::chrono::duration<double, std::milli>(pacer->due() - Pacer::Clock::now()).count();
}

val status() {
  const GameState& state = run->console().state();
  const PolledBoard* board = run->board();
  return Object()
      .set("frames", state.frames)
      .set("state", state.state)
      .set("score", state.score)
      .set("scoreToBeat", run->score_to_beat().value_or(0))
      .set("challenge", run->challenge())
      .set("scoreInLinksMaze", run->score_in_links_maze())
      .set("edition", number_of(state.edition))
      .set("newestEdition", number_of(kNewestEdition))
      .set("demonstration", is_demonstrating())
      .set("best", run->keeps_scores() ? to_js(best_scores(state)) : val::null())
      .set("unranked", run->is_unranked())
      .set("replayFrames", run->is_replaying() ? run->replay_frames() : 0)
      .set("board", board != nullptr ? board->summary() : "")
      .set("checkOver", board != nullptr && board->is_check_over())
      .js;
}

val pixels(int clock) {
  static const auto kRgba = [] {
    std::array<std::uint32_t, kVgaColour + 1> colours{};
    for (std::size_t i = 0; i < colours.size(); ++i) {
      colours[i] = __builtin_bswap32(to_rgb24(static_cast<Rgb12>(i)) << 8U | 0xFFU);
    }
    return colours;
  }();
  static std::vector<std::uint32_t> rgba(Picture().pixels.size());
  const auto convert = [](const Picture& picture) {
    for (std::size_t i = 0; i < rgba.size(); ++i) rgba[i] = kRgba[picture.pixels[i]];
  };
  const Scope* scope = run->scope();
  if (scope != nullptr && clock < scope->clocks()) {
    convert(scope->picture(clock));
  } else {
    convert(shown().picture());
  }
  return view_of(rgba);
}

val waves(const Scope& scope, int clock, int span) {
  constexpr int kColumns = 400;
  const int first = clock == scope.clocks() ? 0 : clock / span * span;
  std::vector<std::uint16_t> high;
  std::vector<std::uint16_t> low;
  for (const Scope::Column& column : scope.waves(first, clock, span, kColumns)) {
    high.push_back(column.high);
    low.push_back(column.low);
  }
  val names = val::array();
  for (const std::string_view signal : Scope::kSignals)
    names.call<void>("push", std::string(signal));
  return Object().set("names", names).set("high", copy_of(high)).set("low", copy_of(low)).js;
}

val inside(int clock, int span) {
  const Scope& scope = *run->scope();
  const Scope::Logic now = scope.logic(clock);
  val players = val::array();
  val monsters = val::array();
  for (const std::optional<Player>& player : now.state.players) {
    const bool is_inside = player && !player->escaped && now.state.maze_in_play;
    if (is_inside) players.call<void>("push", to_js(player->at));
  }
  for (const std::optional<Cell>& monster : now.state.monsters) {
    if (monster) monsters.call<void>("push", to_js(*monster));
  }
  return Object()
      .set("state", now.state.state)
      .set("from", now.transition.from)
      .set("to", now.transition.to)
      .set("period", now.state.period)
      .set("lfsr", now.probe.lfsr)
      .set("job", now.probe.job)
      .set("cols", now.state.cols)
      .set("rows", now.state.rows)
      .set("cursor", to_js(now.cursor))
      .set("players", players)
      .set("monsters", monsters)
      .set("walls", to_js(now.maze.walls, now.state))
      .set("chalk", to_js(now.maze.chalk, now.state))
      .set("nearer", to_js(now.nearer, now.state))
      .set("visited", to_js(now.visited, now.state))
      .set("beam", clock < scope.clocks() ? to_js(scope.beam(clock)) : val::null())
      .set("waves", waves(scope, clock, span))
      .js;
}

// Of any version, and whole or not.
bool is_save(const std::string& bytes) {
  return bytes.starts_with(kSaveHeader.substr(0, kSaveHeader.size() - 1));
}

val read_save(const std::string& bytes) {
  return attempt([&] {
    if (const std::string fault = fault_in_save(bytes); !fault.empty()) {
      throw BadInput(is_save(bytes) ? "it is a save file, but " + fault
                                    : "it is no save file, as " + fault);
    }
    return to_js(read_best_scores(decode_save(bytes)));
  });
}

val write_save(const val& best) {
  const std::string bytes = encode_save(image_with_scores(to_scores(best)));
  return copy_of(Bytes(bytes.begin(), bytes.end()));
}

std::string state_line() {
  const Console& console = run->console();
  return std::string(
      state_log.line(console.state(), console.pieces(), console.walls(), console.chalk()));
}

val exchange_with_board(const std::string& bytes) {
  run->board()->receive({bytes.begin(), bytes.end()});
  return copy_of(run->board()->take_output());
}

val leave_board() {
  run->board()->leave();
  return copy_of(run->board()->take_output());
}

val run_frame(bool drawn) {
  return attempt([drawn] {
    const Raster raster = drawn ? Raster::Draw : Raster::Skip;
    const bool was_demonstrating = is_demonstrating();
    const bool ran = run->run_frame(was_demonstrating ? Raster::Skip : raster);
    if (demonstration) demonstration->follow(run->is_idle(), raster);
    if (was_demonstrating && !is_demonstrating()) run->draw_last_frame();
    return ran;
  });
}

bool rewind_run() {
  end_demonstration();
  return run->rewind();
}

void open_scope(bool open) {
  if (open) end_demonstration();
  run->set_scope_open(open);
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  using emscripten::function;
  emscripten::constant("frameClocks", VgaMonitor::kClocksPerFrame);
  emscripten::constant("lineClocks", VgaMonitor::kClocksPerLine);
  emscripten::constant("systemClocks", kPixelsPerSystemClock);
  emscripten::constant("sampleRate", kSampleRate);
  // clang-format off
  function("start", &start);
  function("hold", &hold);
  function("tap", +[](int x, int y) { run->tap({x, y}); });
  function("tryAgain", +[] { run->try_again(); });
  function("setDemonstration", +[](const std::string& replay) { demonstration.emplace(replay); });
  function("pause", +[] { run->pause(); });
  function("pauseOrResume", +[] { run->pause_or_resume(); });
  function("runFrame", &run_frame);
  function("rewind", &rewind_run);
  function("timeToFrame", &time_to_frame);
  function("beginFrame", +[] { return pacer->begin_frame(Pacer::Clock::now()) == Raster::Draw; });
  function("restartPacing", +[] { pacer.reset(); });
  function("status", &status);
  function("pixels", &pixels);
  function("samples", +[] { return copy_of(shown().samples()); });
  function("stateLine", &state_line);
  function("recording", +[] { return run->recording(); });
  function("mazeUrl", +[] { return run->maze_url(); });
  function("addScores", +[](const val& best) { run->add_scores(to_scores(best)); });
  function("isSave", &is_save);
  function("readSave", &read_save);
  function("writeSave", &write_save);
  function("openScope", &open_scope);
  function("scopeClocks", +[] { return run->scope() != nullptr ? run->scope()->clocks() : 0; });
  function("inside", &inside);
  function("exchangeWithBoard", &exchange_with_board);
  function("leaveBoard", &leave_board);
  // clang-format on
}

}  // namespace mazerunner
