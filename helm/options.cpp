#include "helm/options.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace helm {
namespace {

// Each --labels holds one pair, or several with commas between them. The value null removes a label.
util::Json record_labels(const Flags& flags) {
  util::Json labels = util::Json::object();
  for (const auto& flag : flags.only({"labels"}).all) {
    const auto text = util::replaced(flag.value.value_or(""), "\"", "");
    const bool is_one = std::ranges::count(text, '=') == 1;
    for (std::size_t start = 0; start < text.size();) {
      const auto end = is_one ? text.size() : std::min(text.find(',', start), text.size());
      const auto pair = text.substr(start, end - start);
      const auto equals = pair.find('=');
      if (const auto value = pair.substr(equals + 1); value != "null") labels[pair.substr(0, equals)] = value;
      start = end + 1;
    }
  }
  return labels;
}

}  // namespace

bool Options::has_flag(std::string_view flag) const {
  const auto known = version();
  return !known || !known->is_before(first_version_with(flag));
}

Options Options::from(const Flags& flags, const util::Variables& variables) {
  const bool rolls_back = flags.is_on("atomic") || flags.is_on("rollback-on-failure");
  const auto history_max =
      flags.has("history-max") ? flags.value("history-max") : util::variable(variables, "HELM_MAX_HISTORY");
  return {.asks_server_side = flags.value("server-side") == "true",
          .no_hooks = flags.is_on("no-hooks"),
          .force_conflicts = flags.is_on("force-conflicts"),
          .force_replace = flags.is_on("force") || flags.is_on("force-replace"),
          .take_ownership = flags.is_on("take-ownership"),
          .reuse_values = flags.is_on("reuse-values") && !flags.is_on("reset-values"),
          .sets_values =
              !flags.only({"values", "set", "set-file", "set-json", "set-literal", "set-string"}).all.empty(),
          .create_namespace = flags.is_on("create-namespace"),
          .rollback_on_failure = rolls_back,
          .cleanup_on_fail = flags.is_on("cleanup-on-fail"),
          .hide_secret = flags.is_on("hide-secret") && !flags.is_on("dry-run"),
          .recreate_pods = flags.is_on("recreate-pods"),
          .waits = (flags.is_on("wait") && flags.value("wait") != "hookOnly") || rolls_back,
          .polls = flags.value("wait") == "legacy",
          .history_max = util::parse_integer(history_max).value_or(Options().history_max),
          .labels = record_labels(flags)};
}

}  // namespace helm
