// Declares the options to CLI11, and turns their text into values.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cctype>
#include <limits>

#include "desktop/run/options.hpp"
#include "desktop/system/output_file.hpp"
#include "formats/errors.hpp"
#include "formats/numbers.hpp"

namespace mazerunner {
namespace {

constexpr std::uint32_t kLargest = std::numeric_limits<std::uint32_t>::max();

std::optional<FrameRange> to_range(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const auto first = to_number(text.substr(0, colon));
  const auto last = to_number(text.substr(colon + 1));
  if (!first || !last || *first > *last) return std::nullopt;
  return FrameRange{*first, *last};
}

// Adds options under one heading of --help.
struct Group {
  CLI::App& app;
  std::string heading;

  template <typename Value, typename Convert>
  void value(const std::string& option, const std::string& form, const std::string& expected,
             Value& target, Convert convert, const std::string& help) const {
    const auto store = [=, &target](const std::string& text) {
      const auto converted = convert(text);
      if (!converted) throw BadInput(fmt::format("{} needs {}, not '{}'", option, expected, text));
      target = *converted;
    };
    app.add_option_function<std::string>(option, store, help)->option_text(form)->group(heading);
  }

  template <typename Number>
  void number(const std::string& option, std::optional<Number>& target, std::uint32_t least,
              std::uint32_t most, const std::string& help) const {
    const auto in_range = [=](const std::string& text) { return to_number_in(text, least, most); };
    value(option, "N", fmt::format("a number from {} to {}", least, most), target, in_range, help);
  }

  template <typename Enum>
  void choice(const std::string& option, std::optional<Enum>& target, Enum last,
              const std::string& help) const {
    std::map<std::string, Enum> known;
    std::string names;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
      known.emplace(name(static_cast<Enum>(i)), static_cast<Enum>(i));
      names.append(i == 0 ? "" : "|").append(name(static_cast<Enum>(i)));
    }
    const auto look_up = [known](std::string text) {
      for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
      return known.contains(text) ? std::optional(known.at(text)) : std::nullopt;
    };
    value(option, "NAME", "one of " + names, target, look_up, names + help);
  }

  // Or `--record --headless` would write a file of that name.
  void file(const std::string& option, std::string& target, const std::string& help) const {
    const auto plausible = [](const std::string& text) {
      return text.empty() || text.starts_with("--") ? std::nullopt : std::optional(text);
    };
    value(option, "FILE", "a file name", target, plausible, help);
  }

  void flag(const std::string& option, bool& target, const std::string& help) const {
    app.add_flag(option, target, help)->group(heading);
  }
};

void declare(CLI::App& app, Options& to) {
  const Group quick{app, "Quick start (presses buttons through the menus)"};
  QuickStart& start = to.quick_start;
  quick.choice("--mode", start.mode, Mode::Lasso, "; the next six imply single");
  quick.number("--players", start.players, 1, kMaxPlayers, "1 or 2");
  quick.number("--monsters", start.monsters, 0, kMaxMonsters, "0 to 3");
  quick.number("--keys", start.keys, 1, kMaxKeys, "1 to 4");
  quick.choice("--size", start.size, Size::Huge, "; huge is for puzzles");
  quick.choice("--pace", start.pace, Pace::Quick, "");
  quick.value("--code", "HEX", "up to four hex digits", start.code, to_code,
              "Maze code, 0000 to FFFF");

  const Group run{app, "Running"};
  run.number("--seed", to.seed, 0, kLargest,
             "Power-up seed; default: the replay's, 1 if headless, else random");
  run.value("--edition", "N", "1, 2 or 3", to.edition, to_edition,
            "1, 2 (Lasso) or 3 (its rope); default: the replay's, else 3");
  run.flag("--headless", to.headless, "No window, sound or pacing; needs --replay or --frames");
  run.flag("--no-video", to.no_video, "Headless, on the game logic alone");
  run.number("--frames", to.frames, 0, kLargest, "Stop after N frames in all");
  run.choice("--engine", to.engine, Engine::Plain, ": how the model is clocked");
  app.add_option_function<std::string>(
         "--board", [&to](const std::string& port) { to.board = port; },
         "Play on an FPGA board over its serial port, and compare it")
      ->expected(0, 1)
      ->option_text("[PORT]")
      ->group(run.heading);

  const Group files{app, "Files (- is standard input or output)"};
  files.file("--replay", to.replay, "Take the buttons from a replay");
  files.file("--record", to.record, "Write a replay");
  files.file("--state-log", to.state_log, "Write a line of JSON for each frame");
  files.file("--screenshot", to.screenshot, "Write the last frame as a PNG");
  files.file("--wav", to.wav, "Write the audio pin at 48 kHz");
  files.file("--trace", to.trace, "Write waveforms as FST, for GTKWave or Surfer");
  files.value("--trace-frames", "A:B", "two frame numbers as A:B, with A no later than B",
              to.trace_frames, to_range, "Trace only frames A to B, counted from 0");
  files.file("--save", to.save, "The flash image; default: in your data folder");
  files.flag("--no-save", to.no_save, "Keep no scores; the default if headless or replaying");

  const Group window{app, "Window (F1 shows the keys)"};
  window.number("--scale", to.scale, 1, 16, "Times 640 x 480; default: what fits the screen");
  window.flag("--fullscreen", to.fullscreen, "Start in full screen");
  window.flag("--mute", to.mute, "Start muted");
  window.flag("--stats", to.stats, "At the end, count the frames run, shown and dropped");
}

}  // namespace

std::optional<Options> parse_command_line(int argc, const char* const* argv) {
  Options options;
  CLI::App app("MazeRunner: a maze game in SystemVerilog, simulated clock by clock.", "mazerunner");
  app.set_version_flag("--version",
                       fmt::format("mazerunner {} (Verilator {}, {} engine)", MAZERUNNER_VERSION,
                                   verilator_version(), name(default_engine())));
  app.footer("Exit status: 0 done, 2 bad option or bad input file, 1 any other failure.");
  app.get_formatter()->column_width(22);
  declare(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    write_file("-", app.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    write_file("-", std::string(version.what()) + '\n');
    return std::nullopt;
  } catch (const CLI::ArgumentMismatch& error) {  // reads "--seed: 1 required TEXT missing"
    const std::string text = error.what();
    throw BadInput(text.substr(0, text.find(':')) + " needs one value, given once; see --help");
  } catch (const CLI::ParseError& error) {
    throw BadInput(std::string(error.what()) + "; see --help");
  }
  options.headless |= options.no_video;
  return options;
}

}  // namespace mazerunner
