// A run of clocks is kept as a hash of its pins, so that minutes of play fit into a few megabytes.
#include "view/translation_check.hpp"

#include <fmt/format.h>

#include <string_view>
#include <vector>

#include "desktop/system/tell.hpp"

namespace mazerunner {
namespace {

// About a minute of play, which takes the simulator an hour.
constexpr std::size_t kMostSteps = 2'000'000;
// Enough to keep the simulator busy from one frame to the next, and too few to fill a socket.
constexpr std::size_t kMostStepsAhead = 64;

std::size_t hash_of(std::span<const VgaPins> pins) {
  const std::string_view bytes(reinterpret_cast<const char*>(pins.data()), pins.size_bytes());
  return std::hash<std::string_view>()(bytes);
}

std::size_t hash_of(const LampPins& lamps) {
  return 31 * lamps.segments + (std::uint64_t{lamps.leds} << 8U | lamps.selected);
}

}  // namespace

class TranslationCheck::Recorder final : public Design {
 public:
  Recorder(std::unique_ptr<Design> design, TranslationCheck& check)
      : design_(std::move(design)), check_(check) {}

  void drive(const Inputs& inputs) override {
    design_->drive(inputs);
    check_.note({{.inputs = inputs}});
  }

  void run(std::span<VgaPins> clocks) override {
    design_->run(clocks);
    if (clocks.empty() || check_.has_ended_ || check_.is_full_) return;
    const auto count = static_cast<std::uint32_t>(clocks.size());
    check_.note({{DesignCall::Kind::Run, {}, count}, hash_of(clocks)});
  }

  SlowOutputs look() override {
    const SlowOutputs outputs = design_->look();
    check_.note({{.kind = DesignCall::Kind::Look}, hash_of(outputs.lamps)});
    return outputs;
  }

  void trace_to(const std::string& path) override { design_->trace_to(path); }

 private:
  std::unique_ptr<Design> design_;
  TranslationCheck& check_;
};

std::unique_ptr<Design> TranslationCheck::record(std::unique_ptr<Design> translated) {
  process_.reset();
  steps_.clear();
  steps_sent_ = 0;
  clocks_compared_ = 0;
  is_full_ = has_ended_ = differs_ = false;
  return std::make_unique<Recorder>(std::move(translated), *this);
}

void TranslationCheck::note(const Step& step) {
  is_full_ |= steps_.size() == kMostSteps;
  if (!is_full_ && !has_ended_) steps_.push_back(step);
}

void TranslationCheck::go_on(std::chrono::milliseconds wait) {
  if (simulated_ == nullptr || !is_behind()) return;
  if (!process_) process_.emplace(simulated_, true);
  std::vector<VgaPins> pins;
  for (; !steps_.empty(); steps_.pop_front(), --steps_sent_) {
    while (steps_sent_ < std::min(steps_.size(), kMostStepsAhead)) {
      process_->send(steps_[steps_sent_++].call);
    }
    const Step& oldest = steps_.front();
    if (oldest.call.kind == DesignCall::Kind::Drive) continue;
    if (!process_->has_answer_within(std::exchange(wait, {}))) return;
    pins.resize(oldest.call.count);
    Design::SlowOutputs outputs;
    const bool is_look = oldest.call.kind == DesignCall::Kind::Look;
    try {
      process_->receive(is_look ? std::as_writable_bytes(std::span(&outputs, 1))
                                : std::as_writable_bytes(std::span(pins)));
    } catch (const SimulatorStopped& cause) {
      return end(fmt::format("warning: GHDL's simulator checked only the first {} clocks: {}",
                             clocks_compared_, cause.what()));
    }
    clocks_compared_ += pins.size();
    differs_ = (is_look ? hash_of(outputs.lamps) : hash_of(pins)) != oldest.hash_of_pins;
    if (differs_) {
      return end(
          fmt::format("the picture comes from GHDL's simulator, which is slow, as the fast "
                      "translation differs from it within {} clocks",
                      clocks_compared_));
    }
  }
  if (is_full_)
    end(fmt::format("GHDL's simulator agrees on the first {} clocks", clocks_compared_));
}

void TranslationCheck::end(const std::string& words) {
  tell(words);
  has_ended_ = true;
  steps_.clear();
  process_.reset();
}

}  // namespace mazerunner
