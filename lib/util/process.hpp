#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace util {

using Variables = std::map<std::string, std::string>;

// The environment that this process was started with.
Variables process_variables();

// These return "" for a variable that is not set.
std::string variable(const Variables& variables, const std::string& name);
std::string environment(const char* name);

// A program to run. No shell sees its arguments.
struct Process {
  std::vector<std::string> command;
  Variables extra_environment;  // added to ours, or replacing ours
  bool capture_output = true;   // else it writes to ours
  bool capture_errors = true;
  bool inherit_input = false;
  bool outlive_signals = false;  // Ctrl-C and SIGTERM go to it, and we stay to see how it ends

  // If it is set, the standard error that is not captured passes through this on its way to ours.
  std::function<std::string(std::string_view)> error_filter;
};

struct ProcessResult {
  int exit_code = 0;  // 128 + n after signal n
  std::string output;
  std::string errors;
};

// Throws an Error if the program cannot be started.
ProcessResult run(const Process& process);

}  // namespace util
