#pragma once

#include <map>
#include <string>

namespace util {

using Variables = std::map<std::string, std::string>;

// The environment that this process was started with.
Variables process_variables();

// These return "" for a variable that is not set.
std::string variable(const Variables& variables, const std::string& name);
std::string environment(const char* name);

}  // namespace util
