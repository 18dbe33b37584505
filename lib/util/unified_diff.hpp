#pragma once

#include <string>

// Compares two texts line by line.
namespace util {

struct DiffSide {
  std::string name;
  std::string text;  // each line ends with a line break
};

// Returns a unified diff with three lines of context, or "" if the texts are equal.
std::string unified_diff(const DiffSide& before, const DiffSide& after);

}  // namespace util
