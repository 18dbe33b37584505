// Which of the user's flags a route can repeat in the commands that it prints.
#include <algorithm>

#include "helm/assignments.hpp"
#include "plugin/workflows/route.hpp"
#include "util/secrets.hpp"
#include "util/shown_values.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

// The path of a URL names a chart or a file here, and a query may sign it.
bool has_credentials(const std::string& url) {
  const auto host = url.find("://");
  return host != std::string::npos &&
         (url.find('@', host) < url.find('/', host + 3) || url.find('?', host) != std::string::npos);
}

bool may_show_all(const util::Json& values) {
  bool result = true;
  util::KeyPath path;
  util::for_each_value(values, path, [&](const util::KeyPath& keys, const util::Json& value) {
    const auto text = util::text(value);
    result =
        result && util::may_show(keys, text) && (value.is_boolean() || util::without_secrets(text) == text);
  });
  return result;
}

// A post-renderer's argument is a switch, an option with its value, or a text with no key.
bool may_show_argument(const std::string& argument) {
  const auto equals = argument.find('=');
  if (equals == std::string::npos)
    return util::may_show({argument.starts_with("--") ? "name" : ""}, argument);
  const auto option = argument.substr(0, equals);
  return util::may_show({option == "--config" ? "path" : option}, argument.substr(equals + 1));
}

// Helm's other flags take paths, names, versions, durations, and a description that helm history shows.
bool may_show_flag(const std::string& name, const std::string& value) {
  if (name == "post-renderer-args") return may_show_argument(value);
  if (util::holds({"password", "username"}, name)) return util::may_show({name}, value);
  if (name == "labels") {
    return std::ranges::all_of(util::split(value, ','), [](const std::string& label) {
      const auto equals = label.find('=');
      return util::may_show({"labels", label.substr(0, equals)}, label.substr(equals + 1));
    });
  }
  return !has_credentials(value);
}

}  // namespace

void refuse_unprintable(const RouteRequest& request, const helm::Runner& helm) {
  if (helm.reads_a_pipe())
    throw util::Error("a route's commands cannot repeat values from a pipe; put them in a file");
  if (has_credentials(request.chart))
    throw util::Error("the chart's URL holds credentials, and a route prints it. Use helm repo add.");
  for (const auto& [flag, path, values] : helm::assignments_in(helm.flags())) {
    if (may_show_all(values)) continue;
    throw util::Error(
        "--{} may hold a secret{}, and a route prints its flags. Put that value in a values "
        "file, and give the file with -f.",
        flag, path.empty() ? "" : " in " + util::without_secrets(path));
  }
  for (const auto& [name, value] : helm.flags().with(request.other_flags.all).all) {
    if (may_show_flag(name, value.value_or(""))) continue;
    throw util::Error(
        "--{} may hold a secret, and a route prints its flags. Leave it out here, and add it to "
        "each command; or use a values file, helm repo add or helm registry login.",
        name);
  }
}

}  // namespace plugin
