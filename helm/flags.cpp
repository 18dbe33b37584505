#include "helm/flags.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "util/duration.hpp"
#include "util/text.hpp"

namespace helm {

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
  static const std::set<std::string> flags = {"burst-limit",
                                              "ca-file",
                                              "cert-file",
                                              "color",
                                              "colour",
                                              "content-cache",
                                              "description",
                                              "history-max",
                                              "key-file",
                                              "keyring",
                                              "labels",
                                              "output",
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
                                              "timeout",
                                              "username",
                                              "values",
                                              "version"};
  return flags.contains(flag) ||
         (variable_for(flag) && flag != "debug" && flag != "kube-insecure-skip-tls-verify");
}

std::vector<Flag> flags_in(const std::string& word) {
  static const std::map<char, const char*> short_flags = {
      {'i', "install"}, {'f', "values"}, {'l', "labels"}, {'n', "namespace"}, {'o', "output"}};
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

}  // namespace helm
