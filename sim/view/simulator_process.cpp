// The child is a fork, so it has the design's library already.
#include "view/simulator_process.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <regex>
#include <vector>

#include "view/host.hpp"
#include "view/stay_responsive.hpp"
#include "view/vhdl_simulation.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;

// As GHDL begins its errors. The child's own begin so too.
constexpr std::string_view kError = "ghdl:error: ";

std::pair<Descriptor, Descriptor> connected_pair() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start GHDL's simulator");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// False if the other end has closed. The program ignores SIGPIPE.
template <typename Byte, typename Transfer>
bool transfer_all(Transfer transfer, const Descriptor& socket, std::span<Byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = transfer(socket.number(), bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR)) return false;
    if (count > 0) bytes = bytes.subspan(count);
  }
  return true;
}

bool read_all(const Descriptor& socket, auto items) {
  return transfer_all(::read, socket, std::as_writable_bytes(items));
}

bool write_all(const Descriptor& socket, auto items) {
  return transfer_all(::write, socket, std::as_bytes(items));
}

// Called after each second of the child's processor time. A large design may be slow to start.
void end_if_stuck(int /*signal*/) {
  static std::uint32_t last_progress = 0;
  static int idle_seconds = 0;
  const std::uint32_t progress = host::simulators_progress;
  idle_seconds = progress == std::exchange(last_progress, progress) ? idle_seconds + 1 : 0;
  if (idle_seconds < (progress == 0 ? 20 : 3)) return;
  constexpr std::string_view kWords =
      "\nghdl:error: the design does not get past a clock, as one of its loops does not end\n";
  std::ignore = ::write(STDOUT_FILENO, kWords.data(), kWords.size());
  ::_exit(1);
}

void answer_calls(MakeDesign* make, const Descriptor& socket) {
  std::signal(SIGVTALRM, end_if_stuck);
  const itimerval each_second{.it_interval = {1, 0}, .it_value = {1, 0}};
  ::setitimer(ITIMER_VIRTUAL, &each_second, nullptr);

  const std::unique_ptr<Design> design(make());
  std::vector<VgaPins> pins;
  for (DesignCall call; read_all(socket, std::span(&call, 1));) {
    if (call.kind == DesignCall::Kind::Drive) {
      design->drive(call.inputs);
    } else if (call.kind == DesignCall::Kind::Look) {
      const Design::SlowOutputs outputs = design->look();
      write_all(socket, std::span(&outputs, 1));
    } else if (call.kind == DesignCall::Kind::Trace) {
      std::string name(call.count, ' ');
      read_all(socket, std::span(name));
      design->trace_to(name);
    } else {
      pins.resize(call.count);
      design->run(pins);
      ++host::simulators_progress;
      std::fflush(stdout);
      write_all(socket, std::span(pins));
    }
  }
}

// It must leave alone what is the parent's to clean up, even when GHDL calls exit().
[[noreturn]] void end_child() {
  std::fflush(nullptr);
  ::_exit(0);
}

[[noreturn]] void be_child(MakeDesign* make, const Descriptor& calls, const Descriptor& messages) {
  ::dup2(messages.number(), STDOUT_FILENO);
  ::dup2(messages.number(), STDERR_FILENO);
  ::close(STDIN_FILENO);
  std::atexit(end_child);
  // When it is run a cycle at a time, GHDL 5 crashes after the first line about an error.
  for (const int crash : {SIGSEGV, SIGABRT}) std::signal(crash, [](int) { end_child(); });
  while_design_runs = nullptr;
  try {
    answer_calls(make, calls);
  } catch (const std::exception& error) {
    std::fputs(fmt::format("\n{}{}\n", kError, error.what()).c_str(), stdout);
  }
  end_child();
}

class SimulatedDesign final : public Design {
 public:
  explicit SimulatedDesign(MakeDesign* make) : process_(make, false) {}

  void drive(const Inputs& inputs) override { process_.send({.inputs = inputs}); }

  void run(std::span<VgaPins> clocks) override {
    process_.send({DesignCall::Kind::Run, {}, static_cast<std::uint32_t>(clocks.size())});
    wait_for(std::as_writable_bytes(clocks));
  }

  SlowOutputs look() override {
    process_.send({.kind = DesignCall::Kind::Look});
    SlowOutputs outputs;
    wait_for(std::as_writable_bytes(std::span(&outputs, 1)));
    return outputs;
  }

  void trace_to(const std::string& path) override {
    process_.send({DesignCall::Kind::Trace, {}, static_cast<std::uint32_t>(path.size())}, path);
  }

 private:
  void wait_for(std::span<std::byte> answer) {
    while (!process_.has_answer_within(20ms)) stay_responsive();
    try {
      process_.receive(answer);
    } catch (const SimulatorStopped& cause) {
      throw std::runtime_error(fmt::format("GHDL's simulator has stopped: {}", cause.what()));
    }
  }

  SimulatorProcess process_;
};

}  // namespace

SimulatorProcess::SimulatorProcess(MakeDesign* make, bool is_check) : is_check_(is_check) {
  Descriptor childs_calls;
  Descriptor childs_messages;
  std::tie(calls_, childs_calls) = connected_pair();
  std::tie(messages_, childs_messages) = connected_pair();
  std::fflush(nullptr);  // or the child would print it again
  child_ = ::fork();
  if (child_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start GHDL's simulator");
  }
  if (child_ > 0) return;
  calls_ = Descriptor();
  messages_ = Descriptor();
  constexpr int kLowPriority = 5;
  if (is_check) std::ignore = ::nice(kLowPriority);
  be_child(make, childs_calls, childs_messages);
}

SimulatorProcess::~SimulatorProcess() {
  calls_ = Descriptor();  // at which the child completes its trace, and ends
  while (is_tracing_ && messages_.readable_within(10s) && take_messages()) continue;
  ::kill(child_, SIGKILL);
  ::waitpid(child_, nullptr, 0);
}

void SimulatorProcess::send(const DesignCall& call, const std::string& name) {
  // If the child has ended, receive() says why.
  write_all(calls_, std::span(&call, 1));
  write_all(calls_, std::span(name));
  is_tracing_ |= call.kind == DesignCall::Kind::Trace;
}

bool SimulatorProcess::has_answer_within(std::chrono::milliseconds time) {
  const bool has_answer = calls_.readable_within(time);
  while (messages_.readable_within(0ms) && take_messages()) continue;
  return has_answer;
}

void SimulatorProcess::receive(std::span<std::byte> answer) {
  if (read_all(calls_, answer)) return;
  while (take_messages()) continue;
  throw SimulatorStopped(error_.empty() ? "it has crashed" : error_);
}

// False at their end.
bool SimulatorProcess::take_messages() {
  std::array<char, 4096> bytes{};
  const ssize_t count = ::read(messages_.number(), bytes.data(), bytes.size());
  if (count <= 0) return count < 0 && errno == EINTR;
  unread_.append(bytes.data(), count);
  for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
    take_line(unread_.substr(0, end));
    unread_.erase(0, end + 1);
  }
  return true;
}

// A report is told once for each line of the source, as it may come at every clock.
void SimulatorProcess::take_line(const std::string& line) {
  static const std::regex kReport(R"(^(\S+:\d+):\d+:@\w+:\(\w+ (\w+)\): )");
  constexpr std::string_view kOurs = "mazerunner: ";
  std::smatch report;
  if (std::regex_search(line, report, kReport)) {
    const std::string words = fmt::format("{}: {}: ", report.str(1), report.str(2));
    host::tell_once(words + report.suffix().str(), words);
  } else if (line.starts_with(kError)) {
    if (error_.empty()) error_ = host::with_real_names(line.substr(kError.size()));
  } else if (line.starts_with(kOurs)) {
    host::tell_once(line.substr(kOurs.size()));
  } else if (!is_check_ && error_.empty() && !line.empty()) {
    std::puts(line.c_str());
  }
}

std::unique_ptr<Design> make_simulated(MakeDesign* make) {
  return std::make_unique<SimulatedDesign>(make);
}

}  // namespace mazerunner
