#pragma once

#include <functional>

#include "helm/flags.hpp"
#include "helm/version.hpp"
#include "util/environment.hpp"
#include "util/json.hpp"

namespace helm {

// What decides how Helm's real run goes, apart from the chart and its values.
struct Options {
  bool is_helm4 = false;
  bool server_side = false;
  bool asks_server_side = false;  // by the flag, so that it holds for a rollback too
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
  util::Json labels = util::Json::object();  // of the release's record
  std::string field_manager = "helm";
  std::string record_kind = "Secret";

  // Asking takes a run of Helm, so that waits until a remedy depends on the answer.
  std::function<std::optional<Version>()> version = [] { return std::nullopt; };

  // A Helm of unknown version counts as a recent one.
  bool has_flag(std::string_view flag) const;

  // Those that the command line decides. is_helm4, server_side and record_kind depend on the stored release
  // too, and are left to the caller.
  static Options from(const Flags& flags, const util::Variables& variables);
};

}  // namespace helm
