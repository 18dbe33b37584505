// The flags of a Helm command line.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace helm {

struct Flag {
  std::string name;  // the long one, without dashes
  std::optional<std::string> value;
};

struct Flags {
  std::vector<Flag> all;

  bool has(std::string_view name) const;
  std::string value(std::string_view name) const;  // the last one, or ""
  bool is_on(std::string_view name) const;
  std::chrono::milliseconds timeout() const;

  Flags with(const std::vector<Flag>& more) const;
  Flags without(std::initializer_list<std::string_view> names) const;
  Flags only(std::initializer_list<std::string_view> names) const;
  std::vector<std::string> words() const;
};

// The flags in one word of a command line: "-if=x" is --install and --values=x. Returns none for an operand,
// or for a short flag that Helm does not have.
std::vector<Flag> flags_in(const std::string& word);

// Whether the next word is this flag's value. An unknown flag counts as a switch, and Helm judges it.
bool takes_value(const std::string& flag);

// For a flag that chooses the cluster, such as --kube-context: the variable in which Helm gives it to a
// plugin.
std::optional<std::string> variable_for(const std::string& flag);

}  // namespace helm
