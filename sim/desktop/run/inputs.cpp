// What a run reads: its replay's file or pipe, its seed and its edition.
#include "desktop/run/inputs.hpp"

#include <fmt/format.h>

#include <random>

#include "formats/errors.hpp"

namespace mazerunner {

Inputs::Inputs(const Options& options, const StopFlag& stop, Messages& messages)
    : power_up_(options.seed       ? *options.seed
                : options.headless ? 1
                                   : std::random_device()()) {
  if (!options.replay.empty()) open_replay(options.replay, stop, messages);
  // A bot may want to see the quick start's frames before it says anything. Waiting for a header
  // would then leave both sides waiting for ever.
  const bool may_be_silent =
      options.quick_start != QuickStart{} && (options.state_log == "-" || options.seed);
  const bool can_ask =
      replay_ && (!may_be_silent || file_->has_input_within(std::chrono::seconds(1)));
  if (can_ask && !options.seed) power_up_.seed = replay_->seed().value_or(power_up_.seed);

  const std::optional<Edition> recorded = can_ask ? replay_->edition() : std::nullopt;
  power_up_.edition = choose_edition(options, recorded);
  names_no_edition_ = replay_ && !recorded && !options.edition;

  InputScript::Assumed assumed;
  if (replay_ && !can_ask) assumed.edition = power_up_.edition;
  if (replay_ && !can_ask && !options.seed) assumed.seed = power_up_.seed;
  script_ = InputScript(quick_start_frames(options.quick_start, power_up_.edition),
                        replay_ ? &*replay_ : nullptr, assumed);
}

std::string Inputs::remark_on_edition() const {
  if (!names_no_edition_) return {};
  return fmt::format(
      "{0} names no edition, so this is edition {1}; for the current one, use --edition {2} or "
      "begin it with 'mazerunner-replay {2}'",
      replay_->name(), number_of(power_up_.edition), number_of(kNewestEdition));
}

// A replay or a bot that names no edition keeps the one that it was written for: the first that has
// its mode.
Edition Inputs::choose_edition(const Options& options, std::optional<Edition> recorded) const {
  const bool is_lasso = options.quick_start.mode == Mode::Lasso;
  const auto refuse = [&](std::string_view need) {
    throw BadInput(fmt::format("{} is a replay of edition {}, but {}", replay_->name(),
                               number_of(*recorded), need));
  };
  if (options.edition && recorded && options.edition != recorded) {
    refuse(fmt::format("--edition needs edition {}", number_of(*options.edition)));
  }
  if (is_lasso && recorded == Edition::FirstEdition) refuse("--mode lasso needs edition 2 or 3");

  if (options.edition) return *options.edition;
  if (recorded) return *recorded;
  if (!replay_) return kNewestEdition;
  return is_lasso ? Edition::SecondEdition : Edition::FirstEdition;
}

void Inputs::open_replay(const std::string& path, const StopFlag& stop, Messages& messages) {
  file_.emplace(path, stop);
  ReplayReader::Warn warn = [&messages](const std::string& text) { messages.warn(text); };
  if (file_->can_rewind()) {
    ReplayReader trial(*file_, file_->name(), std::exchange(warn, {}));
    replay_frames_ = 0;
    while (const std::optional<ReplayStep> step = trial.next()) *replay_frames_ += step->frames;
    file_->rewind();
  }
  replay_.emplace(*file_, file_->name(), warn);
}

}  // namespace mazerunner
