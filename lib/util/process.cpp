#include "lib/util/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>
#include <thread>
#include <utility>

#include "lib/util/error.hpp"
#include "lib/util/files.hpp"
#include "lib/util/json.hpp"
#include "lib/util/signals.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): no header of macOS declares it

// Runs other programs with posix_spawn. Their output goes to unnamed temporary files instead of pipes, so a
// child keeps running if the plugin is killed.
namespace util {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
  return pointers;
}

volatile std::sig_atomic_t signalled_child = 0;
volatile std::sig_atomic_t passed_signal = 0;

// Forwards only SIGTERM, because the terminal sends Ctrl-C to the child directly.
void pass_on_signal(int number) {
  note_interruption();
  passed_signal = number;
  if (number == SIGTERM && signalled_child > 0) kill(signalled_child, number);
}

// Copies what a child appends to a file to our standard error. With a pipe in place of the file, the child
// would die of SIGPIPE if we were killed.
class ErrorRelay {
 public:
  ErrorRelay(const File& file, const Process& process)
      : m_descriptor(fileno(file.get())), m_process(process) {}

  // Waits until the file has stopped growing, so that the filter gets whole messages.
  void relay(bool has_ended) {
    struct stat status {};
    if (fstat(m_descriptor, &status) != 0) return;
    const bool has_paused = std::exchange(m_seen, status.st_size) == status.st_size;
    if (m_seen <= m_relayed || !(has_paused || has_ended)) return;
    std::string text(static_cast<std::size_t>(m_seen - m_relayed), '\0');
    const auto size = pread(m_descriptor, text.data(), text.size(), m_relayed);
    if (size <= 0) return;
    m_relayed += size;
    text.resize(static_cast<std::size_t>(size));
    std::fputs(m_process.error_filter(text).c_str(), stderr);
  }

 private:
  int m_descriptor;
  const Process& m_process;
  off_t m_seen = 0;
  off_t m_relayed = 0;
};

// A program that has been started. While it runs, it may get our signals.
class Child {
 public:
  Child(pid_t id, bool outlive_signals, std::optional<ErrorRelay> errors)
      : m_id(id), m_outlives_signals(outlive_signals), m_errors(std::move(errors)) {
    if (!outlive_signals) return;
    signalled_child = id;
    passed_signal = 0;
    m_on_interrupt = std::signal(SIGINT, pass_on_signal);
    m_on_termination = std::signal(SIGTERM, pass_on_signal);
  }

  std::optional<int> poll(int options = WNOHANG) {
    if (m_exit_code) return m_exit_code;
    int status = 0;
    const pid_t ended = waitpid(m_id, &status, options);
    if (ended < 0 && errno != EINTR) throw Error("cannot wait for a program: {}", std::strerror(errno));
    if (m_errors) m_errors->relay(ended == m_id);
    if (ended != m_id) return std::nullopt;
    if (m_outlives_signals) {
      std::signal(SIGINT, m_on_interrupt);
      std::signal(SIGTERM, m_on_termination);
    }
    return m_exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }

  int wait() {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
      if (const auto code = poll(m_errors ? WNOHANG : 0)) return *code;
    }
  }

  void run_beside(const Meanwhile& work) {
    try {
      work([&] {
        // A signal was meant for that work too, even if the program has ignored it and succeeded.
        if (poll() == 0 && m_outlives_signals && passed_signal != 0) std::raise(passed_signal);
        return m_exit_code;
      });
    } catch (...) {
      if (!poll()) kill(m_id, SIGTERM);
      wait();
      throw;
    }
  }

 private:
  using Handler = void (*)(int);

  pid_t m_id;
  bool m_outlives_signals;
  std::optional<ErrorRelay> m_errors;
  std::optional<int> m_exit_code;
  Handler m_on_interrupt = nullptr;
  Handler m_on_termination = nullptr;
};

std::string captured(const File& file) {
  std::fseek(file.get(), 0, SEEK_SET);
  return read_all(file.get(), "a program's output");
}

}  // namespace

Variables process_variables() {
  Variables variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view entry = *each;
    variables.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
  }
  return variables;
}

std::string variable(const Variables& variables, const std::string& name) {
  const auto found = variables.find(name);
  return found == variables.end() ? "" : found->second;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

ProcessResult run(const Process& process) {
  auto command = process.command;
  Variables merged = process.extra_environment;
  merged.merge(process_variables());
  std::vector<std::string> variables;
  for (const auto& [name, value] : merged) variables.push_back(fmt::format("{}={}", name, value));
  const File output = anonymous_file();
  const File errors = anonymous_file();
  fcntl(fileno(errors.get()), F_SETFL, O_APPEND);  // a post-renderer may open it a second time
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!process.inherit_input)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  if (process.capture_output) posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  const bool relays_errors = !process.capture_errors && process.error_filter;
  if (process.capture_errors || relays_errors)
    posix_spawn_file_actions_adddup2(&actions, fileno(errors.get()), STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, command[0].c_str(), &actions, nullptr, c_strings(command).data(),
                                 c_strings(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Error("cannot run {}: {}", command[0], std::strerror(error));

  Child running(child, process.outlive_signals,
                relays_errors ? std::optional(ErrorRelay(errors, process)) : std::nullopt);
  if (process.meanwhile) running.run_beside(process.meanwhile);
  const int exit_code = running.wait();
  return {exit_code, captured(output), relays_errors ? "" : captured(errors)};
}

}  // namespace util
