// The PC's end of the link to a board that holds a user's own design.
#include "link/key_sender.hpp"

#include <fmt/format.h>

namespace mazerunner {
namespace {

constexpr int kMostPrompts = 12;

}  // namespace

BoardHasDesign::BoardHasDesign(const std::string& port, const std::string& board)
    : std::runtime_error(fmt::format(
          "the board on {} holds a design of your own, which only takes keys, from the window of "
          "./run play --board; for the game, run ./run flash {}",
          port, board)),
      names_(std::make_shared<std::pair<std::string, std::string>>(port, board)) {}

KeySender::KeySender(std::unique_ptr<Port> port) : port_(std::move(port)) { send(); }

void KeySender::exchange(std::chrono::milliseconds longest) {
  bool frame_has_passed = false;
  for (const std::uint8_t byte : port_->read(longest)) {
    const std::optional<Reply> reply = reader_.take(byte);
    if (reply && std::holds_alternative<waiting_t>(*reply)) frame_has_passed = true;
  }
  if (frame_has_passed) {
    prompts_ = 0;
    send();
  } else if (port_->now() - sent_at_ >= kPromptInterval) {
    if (++prompts_ > kMostPrompts) {
      throw std::runtime_error(
          fmt::format("the board on {} has stopped answering; is it still on?", port_->name()));
    }
    port_->write(encode(command_with_pads(command_kind_e::Hold, last_sent_)));
    sent_at_ = port_->now();
  }
}

void KeySender::send() {
  if (std::exchange(restart_is_due_, false)) {
    port_->write(encode({.kind = command_kind_e::Restart}));
  }
  last_sent_ = pads_.take_frame();
  port_->write(encode(command_with_pads(command_kind_e::Hold, last_sent_)));
  sent_at_ = port_->now();
}

}  // namespace mazerunner
