#include "plugin/helm_flags.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "kube/error.hpp"
#include "kube/files.hpp"
#include "kube/text.hpp"

namespace plugin {
namespace {

using Flag = HelmFlags::Flag;

const char* variable_for(const std::string& flag) {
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
  return variables.contains(flag) ? variables.at(flag) : nullptr;
}

// A flag that we do not know is passed on as a switch, and Helm judges it.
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
         (variable_for(flag) != nullptr && flag != "debug" && flag != "kube-insecure-skip-tls-verify");
}

// "-if=x" is --install and --values=x. Nothing if it is no flag, or no short flag of Helm's.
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

void export_flag(const Flag& flag) {
  const char* variable = variable_for(flag.name);
  const auto earlier = flag.name == "kube-as-group" ? kube::environment(variable) : "";
  setenv(variable, ((earlier.empty() ? "" : earlier + ",") + flag.value.value_or("true")).c_str(), 1);
}

}  // namespace

bool HelmFlags::has(std::string_view name) const {
  return std::ranges::count(all, name, &Flag::name) > 0;
}

std::string HelmFlags::value(std::string_view name) const {
  const auto last = std::ranges::find(all.rbegin(), all.rend(), name, &Flag::name);
  return last == all.rend() ? "" : last->value.value_or("");
}

bool HelmFlags::is_on(std::string_view name) const {
  const auto given = kube::lowercase(value(name));
  return has(name) && given != "false" && given != "f" && given != "0" && given != "none";
}

std::chrono::milliseconds HelmFlags::timeout() const {
  return parse_duration(has("timeout") ? value("timeout") : "5m");
}

HelmFlags HelmFlags::with(const std::vector<Flag>& more) const {
  HelmFlags longer = *this;
  longer.all.insert(longer.all.end(), more.begin(), more.end());
  return longer;
}

HelmFlags HelmFlags::without(std::initializer_list<std::string_view> names) const {
  HelmFlags kept = *this;
  std::erase_if(kept.all, [&](const Flag& flag) { return std::ranges::count(names, flag.name) > 0; });
  return kept;
}

HelmFlags HelmFlags::only(std::initializer_list<std::string_view> names) const {
  HelmFlags kept = *this;
  std::erase_if(kept.all, [&](const Flag& flag) { return std::ranges::count(names, flag.name) == 0; });
  return kept;
}

std::vector<std::string> HelmFlags::words() const {
  std::vector<std::string> words(all.size());
  std::ranges::transform(all, words.begin(), [](const Flag& flag) {
    return "--" + flag.name + (flag.value ? "=" + *flag.value : "");
  });
  return words;
}

HelmFlags take_helm_flags(std::vector<std::string>& arguments, const CLI::App& command, bool for_helm) {
  HelmFlags helm;
  std::vector<std::string> ours;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      ours.insert(ours.end(), word, arguments.end());
      break;
    }
    auto flags = flags_in(*word);
    if (flags.empty()) ours.push_back(*word);
    for (Flag& flag : flags) {
      const CLI::Option* option = command.get_option_no_throw("--" + flag.name);
      if (!flag.value &&
          (option != nullptr ? option->get_items_expected_min() > 0 : takes_value(flag.name))) {
        if (word + 1 == arguments.end()) throw kube::Error("--{} needs a value", flag.name);
        flag.value = *++word;
      }
      if (variable_for(flag.name) != nullptr) {
        export_flag(flag);
      } else if (option == nullptr && for_helm) {
        helm.all.push_back(flag);
      } else {
        ours.push_back(HelmFlags{{flag}}.words().front());
      }
    }
  }
  arguments = std::move(ours);
  return helm;
}

std::chrono::milliseconds parse_duration(const std::string& text) {
  static const std::map<std::string, double> units = {{"ns", 1e-6}, {"us", 1e-3}, {"ms", 1},
                                                      {"s", 1e3},   {"m", 6e4},   {"h", 36e5}};
  constexpr const char* digits = "0123456789.";
  double total = 0;
  for (std::size_t at = 0; text != "0" && (at == 0 || at < text.size());) {
    const auto unit_at = std::min(text.find_first_not_of(digits, at), text.size());
    const auto end = std::min(text.find_first_of(digits, unit_at), text.size());
    const auto unit = units.find(text.substr(unit_at, end - unit_at));
    if (unit_at == at || unit == units.end())
      throw kube::Error("\"{}\" is not a duration such as 90s or 5m", text);
    total += std::strtod(text.c_str() + at, nullptr) * unit->second;
    at = end;
  }
  return std::chrono::milliseconds(static_cast<std::int64_t>(std::min(total, 1e12)));
}

}  // namespace plugin
