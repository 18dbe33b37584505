#include "renderers/shell_job.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "lib/helm/hooks.hpp"
#include "lib/operations/move/journal.hpp"
#include "lib/operations/replace/garbage_collector.hpp"
#include "lib/operations/replace/journal.hpp"
#include "lib/plan/claims.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"
#include "renderers/hook.hpp"

// Renders one Job of the shell hook, and the RBAC rules that it needs. The script cannot parse manifests, so
// each StatefulSet and PVC is passed to it as a record of arguments, which renderers/prepare/6-targets.sh
// reads.
namespace renderers {
namespace {

using kube::Object;
using util::Json;

constexpr std::string_view prepare_script =
#include "prepare_script.inc"
    ;

// Returns the value as kubectl's jsonpath prints it.
std::string go_json(const Json& value) {
  auto text = value.is_null() ? "" : value.dump();
  for (const char c : {'<', '>', '&'})
    text = util::replaced(text, std::string(1, c), fmt::format("\\u{:04x}", static_cast<int>(c)));
  return text;
}

void add_set_record(std::vector<std::string>& arguments, const kube::StatefulSet& set,
                    bool chart_deletes_it) {
  Json templates = Json::array();
  for (const auto& each : set.templates()) templates.push_back(plan::stored_form(each));
  const Json selector = util::pruned(set.at("spec.selector"));

  // If the live StatefulSet has this fingerprint, the script has nothing to do. If not, it asks the API
  // server whether they differ.
  const auto fingerprint =
      fmt::format("{} {} {} {}", set.text("spec.serviceName"), set.pod_management_policy(), go_json(selector),
                  templates.empty() ? "" : go_json(templates));
  const auto set_field = [](const std::string& field, const Json& value) {
    return Json{{"op", "add"}, {"path", "/spec/" + field}, {"value", value}}.dump();
  };
  const auto fixed = fmt::format("{},{},{}", set_field("selector", selector),
                                 set_field("serviceName", set.text("spec.serviceName")),
                                 set_field("podManagementPolicy", set.pod_management_policy()));
  std::vector<std::string> labels;
  for (const auto& label : util::at(selector, "matchLabels").items())
    labels.push_back(label.key() + "=" + util::text(label.value()));

  const auto facts =
      fmt::format("{} {} {} {}", set.at("spec.replicas").is_null() ? "unset" : std::to_string(set.replicas()),
                  set.deletes_claims("whenScaled") ? "Delete" : "Retain",
                  set.deletes_claims("whenDeleted") ? "Delete" : "Retain", chart_deletes_it);
  arguments.insert(arguments.end(),
                   {"set", checked_namespace(set), checked_name(set), operations::journal_name(set.name()),
                    util::replaced(fingerprint, "\n", " "), templates.dump(), fixed,
                    util::replaced(fmt::format("{}", fmt::join(labels, ",")), "\n", " "), facts});
  for (const auto& each : set.templates()) {
    arguments.insert(arguments.end(), {"template", checked_name(each), each.requested_size().str(),
                                       plan::stored_form(each).dump()});
  }
}

void add_claim_record(std::vector<std::string>& arguments, const plan::EarlyClaim& early, Target target) {
  // A PVC that the chart declares is applied under Helm's field manager, so that Helm meets no conflict
  // later.
  std::string owner = "helm-milvus";
  if (target == Target::helm4 && early.origin == plan::EarlyClaim::Origin::declared) {
    owner = early.claim.annotation(helm::release_name_annotation).empty() ? "unknown" : "helm";
  }
  const Object claim = early.claim.with(
      {{"metadata", {{"resourceVersion", "1"}, {"annotations", {{helm4_annotation, nullptr}}}}},
       {"spec", {{"resources", {{"requests", {{"storage", early.claim.requested_size().str()}}}}}}}});
  arguments.insert(arguments.end(),
                   {"claim", checked_namespace(claim), checked_name(claim), owner, claim.json().dump()});
}

// Returns the namespace and name of each journal that could record a move of these PVCs. A PVC named
// <template>-<statefulset>-<ordinal> moves under its StatefulSet's journal, which may be another release's.
std::set<std::pair<std::string, std::string>> move_journals_of(const std::vector<UsedClaim>& used) {
  std::set<std::pair<std::string, std::string>> journals;
  for (const auto& [claim, used_by] : used) {
    journals.emplace(claim.ns(), operations::move_journal_name(claim));
    const auto& name = claim.name();
    const auto last = name.rfind('-');
    if (last == std::string::npos || !kube::ordinal_after("", name.substr(last + 1))) continue;
    for (auto dash = name.find('-'); dash + 1 < last; dash = name.find('-', dash + 1)) {
      const auto set =
          Object::named("apps/v1", "StatefulSet", claim.ns(), name.substr(dash + 1, last - dash - 1));
      if (kube::is_valid_name(set.name())) journals.emplace(claim.ns(), operations::move_journal_name(set));
    }
  }
  return journals;
}

Json script_arguments(const Work& work, Target target) {
  std::vector<std::string> arguments;
  for (const auto& set : work.sets) add_set_record(arguments, set, work.deleted_by_chart.contains(set.key()));
  for (const auto& [ns, name] : move_journals_of(work.used))
    arguments.insert(arguments.end(), {"move", ns, name});
  for (const auto& claim : work.claims) add_claim_record(arguments, claim, target);
  for (const auto& claim : work.sized) {
    arguments.insert(arguments.end(),
                     {"size", checked_namespace(claim), checked_name(claim), claim.requested_size().str(),
                      work.may_be_larger.contains(claim.key()) ? "true" : "false"});
  }

  // A client-side apply copies the whole Job into an annotation, which holds 256 KiB. Linux allows 128 KiB
  // for one argument.
  constexpr std::size_t most_unpacked = 32 << 10;
  constexpr std::size_t most_packed = 120 << 10;
  if (const auto lines = fmt::format("{}\n", fmt::join(arguments, "\n")); lines.size() > most_unpacked) {
    arguments = {"packed", util::to_base64(util::gzip(lines))};
    if (arguments[1].size() > most_packed) {
      throw util::Error(
          "the PVCs and volumeClaimTemplates of one Job are past the hook's limit of {} KiB when compressed",
          most_packed >> 10);
    }
  }
  Json result = Json::array();
  for (const auto& argument : arguments) result.push_back(literally(argument));
  return result;
}

bool loses_permissions_at_timeout(const Options& options) {
  return options.target == Target::helm4 && options.service_account.empty();
}

Json container(const JobSettings& settings, const Work& work, const Options& options) {
  const auto variable = [](const char* name, const std::string& value) {
    return Json{{"name", name}, {"value", value}};
  };
  // Under GitOps, a revert is the rollback.
  const bool keep_larger =
      options.keep_larger_volumes || settings.mode == "rollback" || options.target != Target::helm4;
  Json result = {
      {"image", options.image},
      {"command", {"sh", "-c", literally(prepare_script), "prepare"}},
      {"args", script_arguments(work, options.target)},
      {"env",
       {variable("MODE", settings.mode), variable("KEEP_LARGER", keep_larger ? "true" : "false"),
        variable("BY_HELM", options.target == Target::helm4 ? "true" : "false"),
        variable("ACCOUNT", settings.account),
        variable("FINISH_ROLE", loses_permissions_at_timeout(options) ? finish_role(settings.account) : "")}},
  };
  if (const auto& search = settings.search) {
    result["env"].push_back(variable("RELEASE_ROLE", search->role));
    result["env"].push_back(variable("NAMESPACES", fmt::to_string(fmt::join(search->namespaces, " "))));
    result["env"].push_back(variable("DEPLOYMENTS", fmt::to_string(fmt::join(search->deployments, " "))));
  }
  return result;
}

}  // namespace

void Work::add(const Work& other) {
  sets.insert(sets.end(), other.sets.begin(), other.sets.end());
  claims.insert(claims.end(), other.claims.begin(), other.claims.end());
  sized.insert(sized.end(), other.sized.begin(), other.sized.end());
  used.insert(used.end(), other.used.begin(), other.used.end());
  deleted_by_chart.insert(other.deleted_by_chart.begin(), other.deleted_by_chart.end());
  may_be_larger.insert(other.may_be_larger.begin(), other.may_be_larger.end());
}

Rules shell_hook_rules(const std::string& account, const Work& work, const Options& options) {
  Rules rules;
  std::vector<std::string> config_maps = {operations::probe_name};
  std::vector<std::string> replaceable;
  std::vector<std::string> moves;
  for (const auto& set : work.sets) {
    config_maps.push_back(operations::journal_name(set.name()));
    moves.push_back(operations::move_journal_name(set));
    if (!set.templates().empty()) replaceable.push_back(set.name());
  }
  if (!work.sets.empty()) {
    rules.allow("apps", "statefulsets", {"get", "patch"}, kube::names_of(work.sets));
    rules.allow("", "configmaps", {"get", "create", "patch", "delete"}, config_maps);
    // RBAC cannot limit a plain create by name, and only a plain create can try admission on a name in use.
    rules.allow("apps", "statefulsets", {"create"});
    rules.allow("", "pods", {"list"});
    for (const char* resource : {"roles", "rolebindings"}) {
      if (loses_permissions_at_timeout(options))
        rules.allow("rbac.authorization.k8s.io", resource, {"get", "create", "patch"},
                    {finish_role(account)});
    }
  }
  if (!replaceable.empty()) {
    rules.allow("apps", "statefulsets", {"delete"}, replaceable);
    rules.allow("", "persistentvolumeclaims", {"get", "list", "patch"});  // their ordinals are not known yet
  }
  std::vector<std::string> claims;
  claims.reserve(work.claims.size());
  for (const auto& early : work.claims) claims.push_back(early.claim.name());
  for (const auto& [ns, name] : move_journals_of(work.used)) {
    if (std::ranges::count(moves, name) == 0) moves.push_back(name);
  }
  if (!moves.empty()) rules.allow("", "configmaps", {"get"}, moves);
  if (!claims.empty()) rules.allow("", "persistentvolumeclaims", {"get", "create", "patch"}, claims);
  if (!work.sized.empty())
    rules.allow("", "persistentvolumeclaims", {"get", "patch"}, kube::names_of(work.sized));
  rules.allow("", "events", {"create"});
  return rules;
}

kube::Object shell_job(const JobSettings& settings, const Work& work, const Options& options) {
  return hook_job(settings.ns, settings.name,
                  hook_pod(container(settings, work, options), settings.account, options), 1, options);
}

}  // namespace renderers
