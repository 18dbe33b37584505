#include "plugin/reports/status_report.hpp"

#include "plugin/reports/formats.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

std::string status_table(const util::Json& items, std::vector<std::string> heading, const auto& row_of) {
  util::Table table = {std::move(heading)};
  for (const util::Json& item : items)
    table.push_back(row_of([&](const char* field) { return util::text(item, field); }));
  return items.empty() ? "" : '\n' + util::aligned(table);
}

std::string status_line(const char* label, const util::Json& items) {
  return items.empty()
             ? ""
             : util::printable(fmt::format(
                   "{}: {}\n", label, util::listed(items.get<std::vector<std::string>>(), items.size())));
}

}  // namespace

std::string status_text(const util::Json& view, const std::vector<checks::Finding>& problems) {
  using Row = std::vector<std::string>;
  std::string text = util::printable(fmt::format("\n== {}{}\n", util::text(view, "name"),
                                                 view["deleted"] == true ? " (deleted)" : "")) +
                     status_line("Resource", view["resources"]);
  text += status_table(view["releases"], {"RELEASE", "REVISION", "STATUS"}, [](const auto& get) {
    return Row{get("name"), get("revision"), get("status")};
  });
  text += status_table(view["components"], {"COMPONENT", "KIND", "READY"}, [](const auto& get) {
    return Row{get("name"), get("kind"), get("ready") + "/" + get("replicas")};
  });
  text += status_table(view["volumes"], {"VOLUME", "PHASE", "SIZE", "STORAGECLASS", "CAN GROW"},
                       [](const auto& get) {
                         const auto can_grow = get("canGrow");
                         return Row{get("name"), get("phase"), get("size"), get("class"),
                                    can_grow.empty() ? "not checked" : (can_grow == "true" ? "yes" : "no")};
                       });
  if (const util::Json& endpoint = view["endpoint"]; !endpoint.is_null()) {
    text += endpoint["ready"] == true
                ? fmt::format("\nPort 19530 has an endpoint, behind Service {}.\n",
                              util::text(endpoint, "service"))
                : status_line("\nPort 19530 has no endpoint. It waits for", endpoint["waitingFor"]);
  }
  for (const auto& problem : problems) text += '\n' + finding_text(problem, "STUCK");
  const auto rest = status_line("A deletion would remove", view["deletion"]["removes"]) +
                    status_line("A deletion would keep", view["deletion"]["keeps"]) +
                    status_line("Left behind", view["leftovers"]) +
                    status_line("Not checked", view["notChecked"]);
  return rest.empty() ? text : text + '\n' + rest;
}

}  // namespace plugin
