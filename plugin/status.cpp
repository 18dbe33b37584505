#include "checks/status.hpp"

#include <memory>

#include "checks/problems.hpp"
#include "kube/files.hpp"
#include "kube/text.hpp"
#include "plugin/commands.hpp"
#include "plugin/live_reader.hpp"
#include "plugin/reports.hpp"
#include "plugin/shared_options.hpp"

namespace plugin {
namespace {

struct StatusArguments : SharedOptions {
  std::string name;
  std::string output = "text";
};

std::string status_table(const kube::Json& items, std::vector<std::string> heading, const auto& row_of) {
  Table table = {std::move(heading)};
  for (const kube::Json& item : items)
    table.push_back(row_of([&](const char* field) { return kube::text(item, field); }));
  return items.empty() ? "" : '\n' + aligned(table);
}

std::string status_line(const char* label, const kube::Json& items) {
  return items.empty()
             ? ""
             : printable(fmt::format("{}: {}\n", label,
                                     kube::listed(items.get<std::vector<std::string>>(), items.size())));
}

std::string status_text(const kube::Json& view, const std::vector<checks::Finding>& problems) {
  using Row = std::vector<std::string>;
  std::string text = printable(fmt::format("\n== {}{}\n", kube::text(view, "name"),
                                           view["deleted"] == true ? " (deleted)" : "")) +
                     status_line("Resource", view["resources"]);
  text += status_table(view["releases"], {"RELEASE", "REVISION", "STATUS"}, [](const auto& get) {
    return Row{get("name"), get("revision"), get("status")};
  });
  text += status_table(view["components"], {"COMPONENT", "KIND", "READY"}, [](const auto& get) {
    return Row{get("name"), get("kind"), get("ready") + "/" + get("replicas")};
  });
  text +=
      status_table(view["volumes"], {"VOLUME", "PHASE", "SIZE", "CLASS", "CAN GROW"}, [](const auto& get) {
        const auto can_grow = get("canGrow");
        return Row{get("name"), get("phase"), get("size"), get("class"),
                   can_grow.empty() ? "not checked" : (can_grow == "true" ? "yes" : "no")};
      });
  if (const kube::Json& endpoint = view["endpoint"]; !endpoint.is_null()) {
    text += endpoint["ready"] == true
                ? fmt::format("\nPort 19530 has an endpoint, behind Service {}.\n",
                              kube::text(endpoint, "service"))
                : status_line("\nPort 19530 has no endpoint. It waits for", endpoint["waitingFor"]);
  }
  for (const auto& problem : problems) text += '\n' + finding_text(problem, "STUCK");
  const auto rest = status_line("A deletion would remove", view["deletion"]["removes"]) +
                    status_line("A deletion would keep", view["deletion"]["keeps"]) +
                    status_line("Left behind", view["leftovers"]) +
                    status_line("Not checked", view["notChecked"]);
  return rest.empty() ? text : text + '\n' + rest;
}

int run_status(const StatusArguments& arguments) {
  auto client = arguments.connect();
  const auto reader = std::make_shared<LiveReader>(client, false);
  const checks::Snapshot cluster(reader);
  std::string text = aligned({{"Cluster", client.description()}, {"Namespace", client.ns()}});
  kube::Json views = kube::Json::array();
  for (const auto& name :
       arguments.name.empty() ? checks::installation_names(cluster, client.ns()) : std::set{arguments.name}) {
    auto installation = checks::find_installation(cluster, client.ns(), name);
    const auto problems = checks::find_problems(reader, cluster, installation);
    if (installation.is_empty() && problems.empty()) {
      throw kube::Error("nothing named {} is in namespace {}{}", name, client.ns(),
                        installation.unread.empty() ? "" : ", but " + *installation.unread.begin());
    }
    auto view = checks::describe_installation(cluster, installation);
    view["problems"] = kube::Json::array();
    for (const auto& problem : problems) view["problems"].push_back(finding_json(problem));
    view["notChecked"] = installation.unread;
    text += status_text(view, problems);
    views.push_back(std::move(view));
  }
  if (views.empty()) text += "\nNothing is installed here.\n";
  kube::print(arguments.output == "json"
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
  return [arguments](const HelmFlags& /*flags*/) { return run_status(*arguments); };
}

}  // namespace plugin
