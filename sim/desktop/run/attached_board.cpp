// The board of a run with --board: finding it, and telling the user how it compares.
#include "desktop/run/attached_board.hpp"

#include <fmt/format.h>

#include "desktop/system/board_ports.hpp"
#include "desktop/system/output_file.hpp"
#include "desktop/system/serial_port.hpp"
#include "formats/recording.hpp"
#include "link/key_sender.hpp"
#include "link/sources_id.hpp"
#include "link/verdict.hpp"

namespace mazerunner {
namespace {

// With several ports, one that answered wrongly or would not open says more than a silent one,
// and an earlier one is more likely to be the board.
std::unique_ptr<BoardMirror> find_board(const std::string& named, const StopFlag& stop) {
  std::string silence;
  std::string failure;
  std::exception_ptr design;
  for (const std::string& path :
       named.empty() ? board_ports(usb_serial_ports()) : std::vector{named}) {
    try {
      auto mirror = std::make_unique<BoardMirror>(open_serial_port(path, stop), sources_id());
      mirror->greet();
      return mirror;
    } catch (const Interrupted&) {
      throw;
    } catch (const BoardHasDesign&) {
      if (!design) design = std::current_exception();
    } catch (const NoAnswer& error) {
      if (silence.empty()) silence = error.what();
    } catch (const std::runtime_error& error) {
      if (failure.empty()) failure = error.what();
    }
  }
  if (design) std::rethrow_exception(design);
  if (!failure.empty()) throw std::runtime_error(failure);
  if (!silence.empty()) throw std::runtime_error(silence);
  throw std::runtime_error(
      "no board is on USB; plug one in with a cable that carries data, or name its port");
}

}  // namespace

AttachedBoard::AttachedBoard(const Options& options, PowerUp power_up, const StopFlag& stop,
                             Messages& messages)
    : options_(options),
      power_up_(power_up),
      messages_(messages),
      mirror_(find_board(options.board.value_or(""), stop)) {}

void AttachedBoard::start(Console& console) {
  mirror_->restart(power_up_, keeps_scores_by_default(options_));
  mirror_->start(console);
}

bool AttachedBoard::agrees() {
  const std::optional<Mismatch>& mismatch = mirror_->mismatch();
  if (mismatch && !std::exchange(reported_, true)) {
    messages_.fail(std::runtime_error(verdict(*mirror_) + "; " + keep_replay(mismatch->frame)));
  }
  return !mismatch;
}

void AttachedBoard::finish(Console& console) {
  mirror_->finish(console);
  if (agrees() && options_.headless) tell(verdict(*mirror_));
  if (options_.stats) tell(statistics(*mirror_));
}

std::string AttachedBoard::summary() const { return short_verdict(*mirror_); }

// Returns the end of a message.
std::string AttachedBoard::keep_replay(std::uint64_t last_frame) const {
  try {
    const std::string name = unused_file_name("mismatch", "replay");
    Recording recording(power_up_);
    for (std::uint64_t i = 0; i <= last_frame; ++i) {
      recording.add_frame(mirror_->buttons_so_far().at(i));
    }
    write_file(name, recording.text());
    return name + (keeps_scores_by_default(options_) ? " has the buttons, but not the best scores"
                                                     : " reproduces it");
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace mazerunner
