#include "lib/helm/flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "lib/util/text.hpp"
#include "lib/util/time.hpp"

// Parses and edits the flags of a Helm command line. Tables list the flags that take a value, the short
// flags, and the environment variables in which Helm hands cluster flags to a plugin.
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

std::optional<std::string> variable_for(const std::string& flag) {
  static const std::map<std::string, const char*> variables = {
      {"namespace", "HELM_NAMESPACE"},
      {"kubeconfig", "KUBECONFIG"},
      {"kube-context", "HELM_KUBECONTEXT"},
      {"kube-apiserver", "HELM_KUBEAPISERVER"},
      {"kube-token", "HELM_KUBETOKEN"},
      {"kube-as-user", "HELM_KUBEASUSER"},
      {"kube-as-group", "HELM_KUBEASGROUPS"},
      {"kube-ca-file", "HELM_KUBECAFILE"},
      {"kube-tls-server-name", "HELM_KUBETLS_SERVER_NAME"},
      {"kube-insecure-skip-tls-verify", "HELM_KUBEINSECURE_SKIP_TLS_VERIFY"},
      {"debug", "HELM_DEBUG"}};
  return variables.contains(flag) ? std::optional<std::string>(variables.at(flag)) : std::nullopt;
}

bool takes_value(const std::string& flag) {
  static const std::set<std::string> flags = {"api-versions",
                                              "burst-limit",
                                              "ca-file",
                                              "cert-file",
                                              "color",
                                              "colour",
                                              "content-cache",
                                              "description",
                                              "history-max",
                                              "key-file",
                                              "keyring",
                                              "kube-version",
                                              "labels",
                                              "name-template",
                                              "output",
                                              "output-dir",
                                              "password",
                                              "post-renderer",
                                              "post-renderer-args",
                                              "qps",
                                              "registry-config",
                                              "repo",
                                              "repository-cache",
                                              "repository-config",
                                              "server-side",
                                              "set",
                                              "set-file",
                                              "set-json",
                                              "set-literal",
                                              "set-string",
                                              "show-only",
                                              "timeout",
                                              "username",
                                              "values",
                                              "version"};
  return flags.contains(flag) ||
         (variable_for(flag) && flag != "debug" && flag != "kube-insecure-skip-tls-verify");
}

std::vector<Flag> flags_in(const std::string& word) {
  static const std::map<char, const char*> short_flags = {
      {'a', "api-versions"}, {'f', "values"},    {'g', "generate-name"}, {'i', "install"},
      {'l', "labels"},       {'n', "namespace"}, {'o', "output"},        {'s', "show-only"}};
  if (word.starts_with("--")) {
    const auto equals = word.find('=');
    if (equals == std::string::npos) return {{word.substr(2)}};
    return {{word.substr(2, equals - 2), word.substr(equals + 1)}};
  }
  std::vector<Flag> flags;
  for (std::size_t i = 1; word.starts_with('-') && i < word.size(); ++i) {
    if (!short_flags.contains(word[i])) return {};
    flags.push_back({short_flags.at(word[i])});
    if (!takes_value(flags.back().name)) continue;
    if (i + 1 < word.size()) flags.back().value = word.substr(word[i + 1] == '=' ? i + 2 : i + 1);
    break;
  }
  return flags;
}

bool Flags::has(std::string_view name) const {
  return std::ranges::count(all, name, &Flag::name) > 0;
}

std::string Flags::value(std::string_view name) const {
  const auto last = std::ranges::find(all.rbegin(), all.rend(), name, &Flag::name);
  return last == all.rend() ? "" : last->value.value_or("");
}

bool Flags::is_on(std::string_view name) const {
  const auto given = util::lowercase(value(name));
  return has(name) && given != "false" && given != "f" && given != "0" && given != "none";
}

std::chrono::milliseconds Flags::timeout() const {
  return util::parse_duration(has("timeout") ? value("timeout") : "5m");
}

Flags Flags::with(const std::vector<Flag>& more) const {
  Flags longer = *this;
  longer.all.insert(longer.all.end(), more.begin(), more.end());
  return longer;
}

Flags Flags::without(std::initializer_list<std::string_view> names) const {
  Flags kept = *this;
  std::erase_if(kept.all, [&](const Flag& flag) { return std::ranges::count(names, flag.name) > 0; });
  return kept;
}

Flags Flags::only(std::initializer_list<std::string_view> names) const {
  Flags kept = *this;
  std::erase_if(kept.all, [&](const Flag& flag) { return std::ranges::count(names, flag.name) == 0; });
  return kept;
}

std::vector<std::string> Flags::words() const {
  std::vector<std::string> words(all.size());
  std::ranges::transform(all, words.begin(), [](const Flag& flag) {
    return "--" + flag.name + (flag.value ? "=" + *flag.value : "");
  });
  return words;
}

std::optional<Version> Version::parse(std::string_view text) {
  if (!text.starts_with('v')) return std::nullopt;
  text.remove_prefix(1);
  const auto numbers = util::split(text.substr(0, text.find_first_not_of("0123456789.")), '.');
  if (numbers.size() < 2) return std::nullopt;
  return Version{util::parse_integer(numbers[0]).value_or(0), util::parse_integer(numbers[1]).value_or(0)};
}

std::string Version::str() const {
  return fmt::format("{}.{}", major_number, minor_number);
}

bool Version::is_before(const Version& other) const {
  return std::pair(major_number, minor_number) < std::pair(other.major_number, other.minor_number);
}

Version first_version_with(std::string_view flag) {
  if (flag == "--dry-run=server") return {3, 13};
  if (flag == "--reset-then-reuse-values") return {3, 14};
  if (flag == "--take-ownership") return {3, 17};
  return {};
}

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
