#include <memory>

#include "plugin/commands/commands.hpp"
#include "plugin/commands/run.hpp"
#include "plugin/commands/shared_options.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/reports/status_report.hpp"
#include "status/problems.hpp"
#include "status/view.hpp"

namespace plugin {
namespace {

struct StatusArguments : SharedOptions {
  std::string name;
  std::string output = "text";
};

int run_status(const StatusArguments& arguments, const HelmArguments& helm) {
  const auto [session, ns] = arguments.connect(helm);
  const Scope scope{session, ns};
  auto& client = scope.client();
  const auto cluster = live_snapshot(client, scope.releases(), DryRuns::none);
  std::string text = util::aligned({{"Cluster", client.description()}, {"Namespace", ns}});
  util::Json views = util::Json::array();
  for (const auto& name :
       arguments.name.empty() ? milvus::installation_names(cluster, ns) : std::set{arguments.name}) {
    auto installation = milvus::find_installation(cluster, ns, name);
    const auto problems = status::find_problems(cluster, installation);
    if (installation.is_empty() && problems.empty()) {
      throw util::Error("nothing named {} is in namespace {}{}", name, ns,
                        installation.unread.empty() ? "" : ", but " + *installation.unread.begin());
    }
    auto view = status::describe_installation(cluster, installation);
    view["problems"] = util::Json::array();
    for (const auto& problem : problems) view["problems"].push_back(finding_json(problem));
    view["notChecked"] = installation.unread;
    text += status_text(view, problems);
    views.push_back(std::move(view));
  }
  if (views.empty()) text += "\nNothing is installed here.\n";
  util::print(arguments.output == "json"
                  ? json_text({{"cluster", client.description()}, {"installations", views}})
                  : text);
  return exit_done;
}

}  // namespace

Action define_status(CLI::App& app) {
  const auto arguments = std::make_shared<StatusArguments>();
  app.add_option("NAME", arguments->name,
                 "A release, or a Milvus, AWX or KubeBlocks resource. By default, all in the namespace");
  app.add_option("-o,--output", arguments->output, "The format")->check(CLI::IsMember({"text", "json"}));
  arguments->add_for_cluster(app);
  return [arguments](const HelmArguments& helm) { return run_status(*arguments, helm); };
}

}  // namespace plugin
