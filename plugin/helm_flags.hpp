// The flags that belong to Helm, and how they are told from ours.
#pragma once

#include <CLI/CLI.hpp>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace plugin {

class HelmFlags {
 public:
  struct Flag {
    std::string name;  // the long one, without dashes
    std::optional<std::string> value;
  };
  std::vector<Flag> all;

  bool has(std::string_view name) const;
  std::string value(std::string_view name) const;  // the last one, or ""
  bool is_on(std::string_view name) const;
  std::chrono::milliseconds timeout() const;

  HelmFlags with(const std::vector<Flag>& more) const;
  HelmFlags without(std::initializer_list<std::string_view> names) const;
  HelmFlags only(std::initializer_list<std::string_view> names) const;
  std::vector<std::string> words() const;
};

// Takes out of `arguments` the flags that `command` does not define. Those that choose a cluster go into the
// environment, as Helm itself puts them for a plugin. The rest are returned if `for_helm`, and else left.
HelmFlags take_helm_flags(std::vector<std::string>& arguments, const CLI::App& command, bool for_helm);

// Go's notation, such as 1m30s.
std::chrono::milliseconds parse_duration(const std::string& text);

}  // namespace plugin
