#include "plugin/workflows/hook.hpp"

#include <algorithm>
#include <array>

#include "checks/catalogue.hpp"
#include "checks/counterparts.hpp"
#include "checks/hook_reach.hpp"
#include "helm/hooks.hpp"
#include "plugin/reports/formats.hpp"
#include "plugin/workflows/hook_site.hpp"
#include "plugin/workflows/proposals.hpp"
#include "plugin/workflows/recheck.hpp"
#include "storage/journal.hpp"
#include "storage/settle.hpp"
#include "util/text.hpp"

namespace plugin {
namespace {

using checks::Operation;
using gitops::Tool;
using renderers::HookInput;
using Kind = HookResult::Kind;
using Task = renderers::HookBrief::Task;

// Helm's default timeout is five minutes.
constexpr std::chrono::minutes growth_timeout(3);

kube::Objects journals_at(kube::Client& client, const HookRequest& request, const HookSite& site) {
  kube::Objects journals;
  for (const auto& [named, ns] : site.namespaces) {
    for (const auto& set : request.brief.stateful_sets.at(named)) {
      if (auto journal = client.get(kube::resources::config_maps, ns, storage::journal_name(set)))
        journals.push_back(std::move(*journal));
    }
  }
  return journals;
}

storage::ReleaseNews news_for(const kube::Object& journal, const kube::Objects& wanted) {
  for (const auto& each : wanted) {
    if (kube::is_stateful_set(each) && storage::journal_name(each.name()) == journal.name() &&
        (each.ns().empty() || each.ns() == journal.ns()))
      return {.newer_manifest = kube::StatefulSet(each)};
  }
  return {};
}

// Helm tells a hook nothing, so the release is known by the live objects that the manifests name, or by a
// label.
gitops::Applier helm_release_of(const checks::Proposal& proposal, const HookInput& input,
                                const std::set<std::string>& namespaces) {
  auto live = checks::applier_among(proposal.next.objects, proposal.cluster, Tool::helm);
  if (!input.release.empty()) return {Tool::helm, input.release, live.ns.empty() ? proposal.ns : live.ns};
  if (!live.name.empty()) return live;
  std::set<std::string> others;
  for (const auto& ns : namespaces) {
    for (const auto& kind : {kube::kinds::stateful_set, kube::kinds::deployment, kube::kinds::claim}) {
      for (const auto& each : proposal.cluster.list(kind, ns)) {
        auto release = gitops::applier_under(Tool::helm, each);
        if (release.name.empty()) continue;
        if (release.name == input.labelled_release) return release;
        others.insert(release.name);
      }
    }
  }
  if (proposal.operation == Operation::upgrade && !others.empty())
    throw util::Refused(
        "The manifests name no live workload, so the hook cannot tell whether they replace the release {}.\n "
        " "
        "Give the release's name to the post-renderer: --post-renderer-args=--release=NAME",
        util::listed({others.begin(), others.end()}));
  return {Tool::helm, input.labelled_release, proposal.ns};
}

// The hook's own Secret has the marks of its application, or of the Kustomization that comes before it.
gitops::Applier applier_for(const checks::Proposal& proposal, Tool tool, const kube::Object& secret) {
  auto own = gitops::applier_under(tool, secret);
  auto live = checks::applier_among(proposal.next.objects, proposal.cluster, tool);
  if (tool == Tool::argo_cd) return own.name.empty() ? live : own;
  constexpr std::string_view suffix = "-prepare";
  if (!live.name.empty() || !own.name.ends_with(suffix)) return live;
  own.name.resize(own.name.size() - suffix.size());
  return own;
}

bool is_applied_by_helm4(const kube::Object& live) {
  const util::Json& entries = live.at("metadata.managedFields");
  return std::none_of(entries.begin(), entries.end(), [](const util::Json& each) {
    return util::text(each, "manager") == "helm" && util::text(each, "operation") == "Update";
  });
}

checks::Proposal propose_as_hook(const Scope& scope, const HookRequest& request, const HookSite& site,
                                 const HookInput& input) {
  const Tool tool = renderers::tool_of(request.brief.target);
  checks::Proposal proposal{.cluster = scope.snapshot(),
                            .ns = scope.ns,
                            .settings = {.by_client = true,
                                         .by_hook = true,
                                         .storage = {.keep_larger = input.keep_larger_volumes},
                                         .logs = input.logs},
                            .applier = {tool}};
  if (tool == Tool::helm) {
    constexpr std::array operations = {Operation::install, Operation::upgrade, Operation::rollback};
    proposal.operation = operations.at(static_cast<std::size_t>(request.brief.task));
  }
  std::set<std::string> namespaces;
  for (const auto& [named, ns] : site.namespaces) namespaces.insert(ns);
  auto objects = kube::placed(input.objects, scope.ns, proposal.cluster);
  std::erase_if(objects, [&](const kube::Object& each) {
    return !each.ns().empty() && !namespaces.contains(each.ns());
  });
  set_next(proposal, helm::Release::of_manifests(objects), {});
  proposal.applier = tool == Tool::helm ? helm_release_of(proposal, input, namespaces)
                                        : applier_for(proposal, tool, site.input.value());
  if (proposal.applier.name.empty() && tool != Tool::helm)
    proposal.unseen.insert("no marks of Argo CD or Flux tell which objects would be pruned");
  if (proposal.operation != Operation::install) checks::read_live_application(proposal, namespaces);
  if (tool == Tool::helm) {
    proposal.release = proposal.applier.name;
    proposal.ns = proposal.applier.ns;
    proposal.helm.is_helm4 = true;
    proposal.helm.server_side = std::ranges::all_of(proposal.previous.objects, is_applied_by_helm4);
  }
  return proposal;
}

checks::Selection selection_for(const HookInput& input, Task task) {
  // Nothing can stop a rollback, so there a warning must not keep the storage steps from being taken.
  checks::Selection selection{.strict = input.strict && task != Task::rollback, .skip = input.skip};
  for (const auto& id : checks::check_ids()) {
    if (checks::is_made_by_hook(id, task == Task::rollback)) selection.only.push_back(id);
  }
  return selection;
}

checks::Report judge_as_hook(const checks::Change& change, const checks::Selection& selection) {
  std::vector<checks::NotChecked> beyond;
  for (const auto& group : checks::catalogue()) {
    for (const auto& check : group.checks) {
      if (std::ranges::count(selection.only, check.id) == 0 && check.is_wanted(change.settings()))
        beyond.push_back({check.id, "only preflight and helm milvus upgrade make it"});
    }
  }
  auto report = checks::run_checks(change, selection);
  std::ranges::move(beyond, std::back_inserter(report.not_checked));
  for (auto& finding : report.findings) {
    if (finding.fix != checks::Fix::client) continue;
    finding.severity = checks::Severity::blocker;
    finding.remedy.text = "The hook cannot do that. Use helm milvus upgrade.";
    report.verdict = checks::Verdict::blocked;
  }
  return report;
}

std::string blockers_in(const Scope& scope, const checks::Report& report,
                        const checks::Selection& selection) {
  std::string text;
  for (const auto& finding : report.findings) {
    if (selection.blocks(finding)) text += finding_text(finding, label_of(finding));
  }
  return text + kube::nothing_changed(scope.client()) +
         " To override a check, list it under skip in the config file of render: with "
         "the example plugin for Argo CD, helm-milvus.yaml beside Chart.yaml.";
}

void require_release_name(const checks::Change& change) {
  if (!change.by_helm() || !change.release().empty()) return;
  for (const auto& early : change.early_claims()) {
    if (early.origin == storage::EarlyClaim::Origin::declared)
      throw util::Refused(
          "{} must exist before a hook, but no label names the release that will own it.\n  Give the name to "
          "the post-renderer: --post-renderer-args --release=NAME",
          early.claim.title());
  }
}

HookResult check_and_change(const Session& session, const HookRequest& request, const HookSite& site,
                            RightsToFinish& rights) {
  const Scope scope{session, site.release_namespace, growth_timeout};
  const auto input = site.input ? HookInput::unpack(*site.input) : HookInput();
  for (const auto& journal : journals_at(scope.client(), request, site)) {
    if (site.input) rights.take();
    storage::settle_journal(scope.storage(), journal, news_for(journal, input.objects));
  }
  if (!site.input)
    throw util::Error(
        "the hook cannot find its input, Secret {}. Either Helm has stopped waiting, or the release's "
        "namespace is not one that the manifests name: then render with --release-namespace. {}",
        request.brief.name, kube::nothing_changed(scope.client()));

  const checks::Change change(propose_as_hook(scope, request, site, input));
  const auto selection = selection_for(input, request.brief.task);
  const auto report = judge_as_hook(change, selection);
  session.console.write(text_report({change, report, scope.client().description(), input.strict, false,
                                     kube::nothing_changed(scope.client())}));
  if (report.verdict == checks::Verdict::blocked)
    return {
        Kind::refused, blockers_in(scope, report, selection),
        std::ranges::count(report.findings, checks::Cause::move_in_progress, &checks::Finding::cause) > 0};
  require_release_name(change);
  if (std::ranges::any_of(change.diffs(), &storage::Diff::replaces)) rights.take();
  take_steps_and_recheck(scope, change, selection);
  return {};
}

// Where the server gives no answer, another pod must look.
bool may_have_left_journal(kube::Client& client, const HookRequest& request, const HookSite& site) {
  try {
    return !journals_at(client, request, site).empty();
  } catch (const kube::ApiError& error) {
    return !error.response.denied();
  } catch (const util::Error&) {
    return true;
  }
}

}  // namespace

HookResult run_as_hook(const Session& session, const HookRequest& request) {
  HookSite site;
  RightsToFinish rights(*session.client, request, site);
  HookResult result;
  try {
    site = find_site(session, request);
    result = check_and_change(session, request, site, rights);
  } catch (const util::Refused& refusal) {
    result = {Kind::refused, std::string("BLOCKED  ") + refusal.what()};
  } catch (const util::Error& error) {
    const bool is_unsettled =
        site.namespaces.empty() || may_have_left_journal(*session.client, request, site);
    result = {is_unsettled ? Kind::unsettled : Kind::failed, std::string("ERROR  ") + error.what()};
  }
  if (result.kind != Kind::unsettled) rights.give_up();
  return result;
}

HookResult explain_hook(const Session& session, const HookRequest& request) {
  const auto pods = session.client->list(kube::resources::pods, request.pod.ns(),
                                         {.labels = "job-name=" + request.brief.name});
  if (pods.empty()) return {};
  const auto last = std::ranges::max(
      pods, {}, [](const kube::Object& pod) { return pod.text("metadata.creationTimestamp"); });
  for (const util::Json& container : last.at("status.containerStatuses")) {
    const util::Json& end = util::at(container, "state.terminated");
    if (util::integer(util::at(end, "exitCode")) != 0) return {Kind::failed, util::text(end, "message")};
  }
  return {};
}

}  // namespace plugin
