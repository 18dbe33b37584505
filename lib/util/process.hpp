#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Runs other programs, such as Helm, and reads environment variables.
namespace util {

using Variables = std::map<std::string, std::string>;

// Returns the environment that this process was started with.
Variables process_variables();

// Both return "" for an environment variable that is not set.
std::string variable(const Variables& variables, const std::string& name);
std::string environment(const char* name);

// Returns a running program's exit code once it has ended, and until then nothing. It does not wait.
using ExitCode = std::function<std::optional<int>()>;

// Work to do while a program runs. It must call its argument often, since that also relays the program's
// errors. If it throws, the program gets a SIGTERM and is waited for.
using Meanwhile = std::function<void(const ExitCode&)>;

// A program to run. No shell sees its arguments.
struct Process {
  std::vector<std::string> command;
  Variables extra_environment;  // adds to our environment, and overrides it
  bool capture_output = true;   // if false, the child writes to our standard output
  bool capture_errors = true;
  bool inherit_input = false;
  bool outlive_signals = false;  // if true, Ctrl-C and SIGTERM go to the child, and we wait for it

  // If this is set and capture_errors is false, the child's standard error is relayed through this function.
  std::function<std::string(std::string_view)> error_filter;

  Meanwhile meanwhile;
};

struct ProcessResult {
  int exit_code = 0;  // 128 + n after signal n
  std::string output;
  std::string errors;
};

// Throws an Error if the program cannot be started.
ProcessResult run(const Process& process);

}  // namespace util
