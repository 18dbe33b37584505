#include "util/environment.hpp"

#include <cstdlib>
#include <string_view>

extern char** environ;  // NOLINT(readability-redundant-declaration): no header of macOS declares it

namespace util {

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

}  // namespace util
