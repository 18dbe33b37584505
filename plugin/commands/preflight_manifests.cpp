#include "plugin/commands/preflight_manifests.hpp"

#include <algorithm>
#include <filesystem>

#include "checks/context/from_gitops.hpp"
#include "checks/context/from_manifests.hpp"
#include "lib/gitops/application.hpp"
#include "lib/helm/release.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/files.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Implements `preflight --manifests`. It reads the new and the previous manifests, and pairs their Flux
// HelmReleases and Argo CD Applications. The chart of each pair is rendered and checked separately, then the
// manifests themselves are checked, and all the reports are merged into one.
namespace plugin {
namespace {

using kube::Object;

std::vector<std::string> manifest_files(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (std::filesystem::recursive_directory_iterator each(path), end; each != end; ++each) {
    const auto& file = each->path();
    const auto extension = util::lowercase(file.extension().string());
    if (file.filename().string().starts_with('.')) {
      each.disable_recursion_pending();
    } else if (!each->is_directory() &&
               (extension == ".yaml" || extension == ".yml" || extension == ".json")) {
      files.push_back(file.string());
    }
  }
  std::ranges::sort(files);
  return files;
}

bool is_kustomization(const std::string& file) {
  return std::filesystem::path(file).stem() == "kustomization";
}

// Returns a kustomization file under `path` that does more than list resources. read_manifests() does not
// apply such a file.
std::optional<std::string> transforming_kustomization(const std::string& path) {
  for (const auto& file : manifest_files(path)) {
    if (file == path || !is_kustomization(file)) continue;
    const yaml::Stream stream(util::read_file(file), file);
    for (const auto& document : stream.documents()) {
      const auto value = stream.value(document);
      // A Flux Kustomization may have this file name too, and has a spec.
      for (const auto& field : value.items()) {
        if (!value.contains("spec") &&
            !util::holds({"apiVersion", "kind", "metadata", "resources"}, field.key()))
          return file;
      }
    }
  }
  return std::nullopt;
}

// Reads a file, the YAML and JSON files below a folder, or standard input for "-".
helm::Release read_manifests(const std::string& path, bool may_be_empty) {
  kube::Objects objects;
  for (const auto& file : manifest_files(path)) {
    if (file != path && is_kustomization(file)) continue;
    std::ranges::move(
        kube::objects_in(yaml::Stream(util::read_file(file), file == "-" ? "standard input" : file)),
        std::back_inserter(objects));
  }
  if (objects.empty() && !may_be_empty) {
    throw util::Error("{} holds no manifests. Did the command that makes them fail?",
                      path == "-" ? "standard input" : path);
  }
  return helm::Release::of_manifests(objects);
}

// Helm gives a plugin the namespace "default" if the user named none, so offline the manifests' own is
// preferred to that.
std::string offline_namespace(const std::string& given, const kube::Objects& objects) {
  if (!given.empty() && given != "default") return given;
  const auto named = std::ranges::find_if(objects, [](const Object& each) { return !each.ns().empty(); });
  return named == objects.end() ? "default" : named->ns();
}

kube::Objects gitops_objects_in(const helm::Release& release, const std::string& ns) {
  kube::Objects gitops_objects;
  for (const Object& each : release.objects) {
    if (gitops::is_gitops_object(each))
      gitops_objects.push_back(each.ns().empty() ? each.in_namespace(ns) : each);
  }
  return gitops_objects;
}

// Whether a renamed Application adopts the objects that `old` leaves behind when it is deleted.
bool takes_over(const Object& gitops_object, const Object& old) {
  const auto chart_of = [](const Object& each) {
    const util::Json& source =
        each.at("spec.sources").empty() ? each.at("spec.source") : each.at("spec.sources").front();
    return util::text(source, "chart") + util::text(source, "path");
  };
  return gitops::is_application(gitops_object) && gitops::is_application(old) &&
         !gitops::Application(old).cascades() &&
         gitops_object.at("spec.destination") == old.at("spec.destination") &&
         chart_of(gitops_object) == chart_of(old);
}

// Pairs each HelmRelease or Application with the previous one of the same name. A folder may hold several of
// one name for different clusters, and those are paired in sequence.
std::vector<std::pair<std::optional<Object>, std::optional<Object>>> paired(const kube::Objects& next,
                                                                            kube::Objects previous) {
  std::vector<std::pair<std::optional<Object>, std::optional<Object>>> pairs;
  for (const Object& gitops_object : next) {
    const auto old = std::ranges::find(previous, gitops_object.key(), &Object::key);
    pairs.emplace_back(gitops_object, old == previous.end() ? std::nullopt : std::optional(*old));
    if (old != previous.end()) previous.erase(old);
  }
  for (auto& [gitops_object, old] : pairs) {
    const auto same =
        old ? previous.end()
            : std::ranges::find_if(previous, [&gitops_object = gitops_object](const Object& each) {
                return takes_over(gitops_object.value(), each);
              });
    if (same == previous.end()) continue;
    old = *same;
    previous.erase(same);
  }
  for (const Object& old : previous) pairs.emplace_back(std::nullopt, old);
  return pairs;
}

// Returns the flags that tell Helm the cluster's version and APIs, as Argo CD and Flux do. For Flux, Helm's
// own dry run finds them out.
helm::Flags capabilities_for(const Object& gitops_object, const Session* session, const helm::Flags& given) {
  if (session == nullptr) return given.only({"kube-version", "api-versions"});
  if (gitops::is_helm_release(gitops_object)) return {};
  helm::Flags flags{{{"kube-version", session->client->version()}}};
  for (const auto& each : session->client->served_kinds()) flags.all.push_back({"api-versions", each});
  return flags;
}

// Whether the object may belong to a management cluster. A GitOps controller need not run in the cluster that
// it deploys to.
bool is_for_another_cluster(const Object& object, const kube::Snapshot& cluster) {
  return gitops::is_application(object) ||
         (object.key().group.ends_with("toolkit.fluxcd.io") && !cluster.find_resource(object));
}

struct CheckedPart {
  checks::Change change;
  checks::Report report;
  std::string origin;
};

CheckedPart judge(checks::Part part, checks::Selection selection) {
  std::ranges::move(part.skip, std::back_inserter(selection.skip));
  checks::Change change(std::move(part.context));
  auto report = checks::run_checks(change, selection);
  return {std::move(change), std::move(report), part.gitops_object ? part.gitops_object->title() : ""};
}

Judgement combined(std::vector<CheckedPart> of_gitops_objects, CheckedPart of_manifests) {
  checks::Report all = std::move(of_manifests.report);
  const auto append = [](auto& to, auto& from) { std::ranges::move(from, std::back_inserter(to)); };
  for (auto& [change, report, origin] : of_gitops_objects) {
    for (auto& finding : report.findings) {
      if (of_gitops_objects.size() > 1) finding.message = fmt::format("From {}: {}", origin, finding.message);
    }
    all.verdict = std::max(all.verdict, report.verdict);
    append(all.findings, report.findings);
    append(all.skipped, report.skipped);
    append(all.diffs, report.diffs);
    append(all.claim_diffs, report.claim_diffs);
    append(all.restarts, report.restarts);
    for (const auto& not_checked : report.not_checked) {
      if (std::ranges::count(all.not_checked, not_checked) == 0) all.not_checked.push_back(not_checked);
    }
  }
  std::ranges::stable_sort(all.findings, std::greater(), &checks::Finding::severity);
  std::vector<checks::Change> others;
  if (of_gitops_objects.size() == 1) {
    others.push_back(std::move(of_manifests.change));
    return {std::move(of_gitops_objects.front().change), std::move(all), std::move(others)};
  }
  others.reserve(of_gitops_objects.size());
  for (auto& part : of_gitops_objects) others.push_back(std::move(part.change));
  return {std::move(of_manifests.change), std::move(all), std::move(others)};
}

}  // namespace

Judgement judge_manifests(const Session* session, const ManifestRequest& request) {
  checks::Manifests manifests;
  if (!request.previous.empty()) manifests.previous = read_manifests(request.previous, true);
  // People maintain a folder of HelmReleases or Applications by hand, so an empty one does not mean that a
  // command has failed.
  manifests.next = read_manifests(request.next, manifests.previous &&
                                                    !gitops_objects_in(*manifests.previous, "").empty() &&
                                                    std::filesystem::is_directory(request.next));
  if (session == nullptr && !manifests.previous)
    throw util::Error("--offline needs the previous manifests, and --previous is empty");
  const auto previous = manifests.previous.value_or(helm::Release());
  const auto ns = session == nullptr ? offline_namespace(request.ns, manifests.next.objects) : request.ns;
  const auto pairs = paired(gitops_objects_in(manifests.next, ns), gitops_objects_in(previous, ns));
  if (pairs.empty() && !(request.substitutes.charts.empty() && request.substitutes.checkouts.empty()))
    throw util::Error(
        "--chart and --checkout are for a HelmRelease or an Application, and the manifests have none");

  gitops::Sources sources({request.helm, ns, {}});
  const auto cluster = session == nullptr ? std::nullopt : std::optional(Scope{*session, ns}.snapshot());
  checks::GitOpsInputs context{
      session,
      ns,
      request.settings,
      {request.helm, {}, sources, request.substitutes, manifests.next.objects, cluster},
      {request.helm, {}, sources, request.previous_substitutes, previous.objects, cluster},
      request.render_options};
  context.next.substitutes.has_one_gitops_object = context.previous.substitutes.has_one_gitops_object =
      pairs.size() == 1;
  std::vector<CheckedPart> parts;
  std::vector<checks::GitOpsRendering> outcomes;
  for (const auto& [next, old] : pairs) {
    auto& outcome = outcomes.emplace_back(checks::GitOpsRendering{next ? *next : old.value()});
    context.next.flags = context.previous.flags =
        capabilities_for(outcome.gitops_object, session, request.flags);
    try {
      for (const auto& path : {request.next, request.previous}) {
        if (const auto file = transforming_kustomization(path))
          throw util::Error("{} may change it. Give the output of kustomize build in place of that folder.",
                            *file);
      }
      for (auto& part : checks::gather_gitops_object(context, next, old, outcome.doubts))
        parts.push_back(judge(std::move(part), request.selection));
    } catch (const kube::ApiError&) {
      throw;
    } catch (const util::Error& error) {
      outcome.failure = util::without_secrets(error.what());
    }
  }

  if (std::ranges::none_of(outcomes, [](const auto& each) { return each.failure.has_value(); }))
    sources.require_use_of(request.substitutes);

  const auto flags = request.flags.without({"kube-version", "api-versions"});
  if (cluster)
    std::erase_if(manifests.next.objects,
                  [&](const Object& each) { return is_for_another_cluster(each, *cluster); });
  auto gathered = session == nullptr
                      ? checks::gather_offline(ns, flags, std::move(manifests), request.settings)
                      : checks::gather_manifests({*session, ns}, Scope{*session, ns}.helm(flags),
                                                 request.release, std::move(manifests), request.settings);
  if (gathered.baseline.source == checks::Baseline::Source::guessed && !pairs.empty())
    gathered.baseline.why_guessed =
        "only --previous tells whether a whole HelmRelease, Application or other object is removed";
  gathered.release = request.release;
  gathered.rendering.gitops_objects = std::move(outcomes);
  return combined(std::move(parts), judge({std::move(gathered)}, request.selection));
}

}  // namespace plugin
