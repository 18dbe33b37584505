#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/util/json.hpp"
#include "lib/util/process.hpp"

// Parses the flags of a Helm command line, and derives from them how Helm will behave. It also knows which
// version of Helm introduced each flag that the plugin uses or advises.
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

// Returns the flags in one word of a command line: "-if=x" is --install and --values=x. Returns none for an
// operand, or for a short flag that Helm does not have.
std::vector<Flag> flags_in(const std::string& word);

// Whether the next word is this flag's value. An unknown flag is assumed to take none, and is left to Helm.
bool takes_value(const std::string& flag);

// Returns the environment variable in which Helm hands a global flag, such as --kube-context, to a plugin.
std::optional<std::string> variable_for(const std::string& flag);

struct Version {
  std::int64_t major_number = 0;
  std::int64_t minor_number = 0;

  // Parses what `helm version --short` prints, such as "v3.14.4+g81c902a".
  static std::optional<Version> parse(std::string_view text);

  std::string str() const;  // "3.14"
  bool is_before(const Version& other) const;
};

// Returns the first version of Helm that accepts a flag such as "--take-ownership". It knows the flags since
// 3.13 that the plugin passes or advises, and returns 0.0 for any other.
Version first_version_with(std::string_view flag);

// The settings, apart from the chart and its values, that decide how Helm applies a release.
struct Options {
  bool is_helm4 = false;
  bool server_side = false;
  bool asks_server_side = false;  // --server-side=true was given, which applies to a rollback too
  bool no_hooks = false;
  bool force_conflicts = false;
  bool force_replace = false;
  bool take_ownership = false;
  bool reuse_values = false;
  bool sets_values = false;
  bool create_namespace = false;
  bool rollback_on_failure = false;
  bool cleanup_on_fail = false;
  bool hide_secret = false;
  bool recreate_pods = false;
  bool waits = false;  // for the ordinary objects, and not only for hooks
  bool polls = false;  // Helm 4 with --wait=legacy waits as Helm 3 does
  std::int64_t history_max = 10;
  util::Json labels = util::Json::object();  // for the Secret or ConfigMap that stores the release
  std::string field_manager = "helm";
  std::string record_kind = "Secret";

  // Is called only when a fix depends on Helm's version, because finding it out takes a run of Helm.
  std::function<std::optional<Version>()> version = [] { return std::nullopt; };

  // A Helm of unknown version counts as a recent one.
  bool has_flag(std::string_view flag) const;

  // Returns the options that the command line decides. is_helm4, server_side and record_kind depend on the
  // stored release too, and are left to the caller.
  static Options from(const Flags& flags, const util::Variables& variables);
};

}  // namespace helm
