#include "util/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "util/error.hpp"
#include "util/files.hpp"
#include "util/signals.hpp"

namespace util {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
  return pointers;
}

volatile std::sig_atomic_t signalled_child = 0;

// The terminal sends Ctrl-C to the child itself.
void pass_on_signal(int number) {
  note_interruption();
  if (number == SIGTERM && signalled_child > 0) kill(signalled_child, number);
}

int wait_for(pid_t child, bool outlive_signals) {
  if (outlive_signals) signalled_child = child;
  const auto on_interrupt = outlive_signals ? std::signal(SIGINT, pass_on_signal) : nullptr;
  const auto on_termination = outlive_signals ? std::signal(SIGTERM, pass_on_signal) : nullptr;
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw Error("cannot wait for a program: {}", std::strerror(errno));
  }
  if (outlive_signals) {
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_termination);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::string captured(const File& file) {
  std::fseek(file.get(), 0, SEEK_SET);
  return read_all(file.get(), "a program's output");
}

}  // namespace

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
  if (process.capture_errors) posix_spawn_file_actions_adddup2(&actions, fileno(errors.get()), STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, command[0].c_str(), &actions, nullptr, c_strings(command).data(),
                                 c_strings(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Error("cannot run {}: {}", command[0], std::strerror(error));

  return {wait_for(child, process.outlive_signals), captured(output), captured(errors)};
}

}  // namespace util
