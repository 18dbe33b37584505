// Checks that the PVCs which a change needs can be created, bound and mounted in time.
#include <algorithm>
#include <set>

#include "checks/context/steps.hpp"
#include "checks/storage/changed_claims.hpp"
#include "lib/helm/hooks.hpp"
#include "lib/kube/model/quota.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/plan/claims.hpp"
#include "lib/plan/replicas.hpp"
#include "lib/util/text.hpp"

// Checks on the PVCs that a change needs. storage-quota verifies that quotas and LimitRanges allow them,
// claim-cannot-bind that each new one gets a volume, and claim-missing that each exists before a pod mounts
// it.
namespace checks {
namespace {

using kube::Claim;
using kube::Object;
using kube::Quantity;

// A PVC that the change creates or grows.
struct Demand {
  Object by;
  Claim claim;
  Quantity size;
  bool is_new = false;
  std::size_t count = 1;
};

std::map<std::string, std::vector<Demand>> demands_by_namespace(const Change& change, Findings& findings) {
  std::map<std::string, std::vector<Demand>> demands;
  for (const auto& [claim, by, names] : new_claims(change))
    demands[claim.ns()].push_back({by, claim, claim.requested_size(), true, names.size()});
  for_each_kept_claim(change, findings, [&](const Claim& wanted, const Claim& live) {
    if (wanted.requested_size() > live.requested_size())
      demands[live.ns()].push_back({wanted, live, wanted.requested_size()});
  });
  for (const auto& diff : change.diffs()) {
    for (const auto& volume : diff.volumes) {
      if (!volume.must_resize) continue;
      for (const Claim& claim : volume.to_resize)
        demands[claim.ns()].push_back({diff.wanted, claim, volume.to});
    }
  }
  for (const auto& [by, live] : plan::claims_counted_twice(moves_of(change), change.cluster))
    demands[live.ns()].push_back({by, live, live.requested_size(), true});
  return demands;
}

void check_limit_range(const Object& range, const std::vector<Demand>& demands, Findings& findings) {
  std::set<kube::Key> reported;
  for (const util::Json& limit : range.at("spec.limits")) {
    if (util::text(limit, "type") != "PersistentVolumeClaim") continue;
    const auto most = Quantity::parse(util::text(limit, "max.storage"));
    const auto least = Quantity::parse(util::text(limit, "min.storage"));
    for (const Demand& demand : demands) {
      const bool too_large = most && demand.size > *most;
      if ((!too_large && !(least && demand.size < *least)) || !reported.insert(demand.by.key()).second)
        continue;
      const auto sizes = kube::readable_amounts("storage", {demand.size, too_large ? *most : least.value()});
      const auto bound = fmt::format("sets a {} of {}", too_large ? "maximum" : "minimum", sizes[1]);
      findings
          .add(demand.by,
               fmt::format("PVC {} would have {}, but LimitRange \"{}\" {}.", demand.claim.name(), sizes[0],
                           range.name(), bound),
               "Choose a size within the range, or have the range changed.")
          .common =
          CommonCause{range.title() + bound, range, fmt::format("It {} for a PVC.", bound), sizes[0]};
    }
  }
}

void storage_quota(const Change& change, Findings& findings) {
  findings.for_each(demands_by_namespace(change, findings), [&](const auto& entry) {
    const std::vector<Demand>& demands = entry.second;
    for (const Object& range : change.cluster.list({"", "LimitRange"}, entry.first))
      check_limit_range(range, demands, findings);
    for (const Object& quota : change.cluster.list(kube::kinds::quota, entry.first)) {
      if (!quota.at("spec.scopes").empty() || !quota.at("spec.scopeSelector").empty()) continue;
      const bool by_class = util::contains(quota.at("spec.hard").dump(), ".storageclass.");
      kube::Usage usage;
      for (const Demand& demand : demands) {
        auto name = demand.claim.storage_class();
        if (!name && by_class) name = plan::default_class(change.cluster, change.next.objects);
        for (const auto& prefix : {std::string(), name.value_or("") + ".storageclass.storage.k8s.io/"}) {
          const auto more = demand.is_new ? demand.size : demand.size - demand.claim.requested_size();
          auto& bytes = usage[prefix + "requests.storage"];
          for (std::size_t i = 0; i < demand.count; ++i) bytes += more;
          if (demand.is_new)
            usage[prefix + "persistentvolumeclaims"] += Quantity::parse(std::to_string(demand.count)).value();
        }
      }
      usage["count/persistentvolumeclaims"] = usage["persistentvolumeclaims"];
      for (const auto& excess : kube::quota_excesses(quota, usage))
        findings.add(quota, "The PVCs need " + excess + ".",
                     moves_of(change).empty() ? "Ask for less, or have the quota raised."
                                              : "Have the quota raised. A move keeps the old volumes beside "
                                                "the new ones, and those of the moving replica count twice.");
    }
  });
}

bool can_serve(const Object& volume, const Claim& claim, const std::string& storage_class) {
  const util::Json& reserved = volume.at("spec.claimRef");
  if (!reserved.is_null())
    return util::text(reserved, "name") == claim.name() && util::text(reserved, "namespace") == claim.ns() &&
           volume.text("status.phase") != "Released";
  const Claim offered(volume);  // a volume names its StorageClass and modes as a PVC does
  return offered.storage_class().value_or("") == storage_class &&
         offered.volume_mode() == claim.volume_mode() &&
         Quantity::parse(volume.text("spec.capacity.storage")) >= claim.requested_size() &&
         std::ranges::includes(offered.access_modes(), claim.access_modes()) &&
         kube::selects(claim.at("spec.selector"), volume.at("metadata.labels"));
}

// Takes a PV out of `volumes` for each of these PVCs. Returns the first PVC that finds none.
std::optional<Claim> take_volumes(kube::Objects& volumes, const NewClaim& claims,
                                  const std::string& storage_class) {
  for (const auto& name : claims.names) {
    Claim claim(claims.claim.with({{"metadata", {{"name", name}}}}));
    const auto volume = std::ranges::find_if(
        volumes, [&](const Object& candidate) { return can_serve(candidate, claim, storage_class); });
    if (volume == volumes.end()) return claim;
    volumes.erase(volume);
  }
  return std::nullopt;
}

// Returns the live objects of this kind, and those that the release adds.
kube::Objects all_of_kind(const Change& change, const kube::Kind& kind) {
  kube::Objects all = change.cluster.list(kind, "");
  std::ranges::copy_if(change.objects_and_hooks(), std::back_inserter(all), [&](const Object& each) {
    return each.is(kind.group, kind.kind) && !change.cluster.find(each.key());
  });
  return all;
}

void claim_cannot_bind(const Change& change, Findings& findings) {
  const auto claims = new_claims(change);
  if (claims.empty()) return;
  const auto classes = all_of_kind(change, kube::kinds::storage_class);
  const auto usual_class = plan::default_class(change.cluster, change.next.objects);
  std::optional<kube::Objects> volumes;
  for (const NewClaim& each : claims) {
    const auto name = each.claim.storage_class().value_or(usual_class);
    const auto found = std::ranges::find(classes, name, &Object::name);
    if (found != classes.end() && found->text("provisioner") != "kubernetes.io/no-provisioner") continue;

    if (!volumes) volumes = all_of_kind(change, {"", "PersistentVolume"});
    const auto unserved = take_volumes(*volumes, each, name);
    if (!unserved) continue;
    const Claim& claim = *unserved;
    auto cause = fmt::format("StorageClass \"{}\" {}", name,
                             found == classes.end() ? "does not exist" : "makes no volumes");
    if (name.empty())
      cause = claim.storage_class() ? "no StorageClass is asked for"
                                    : "no StorageClass is named, the cluster has no default StorageClass";
    const auto remedy =
        fmt::format("Name a StorageClass that exists ({}), or create a volume for ",
                    classes.empty() ? "there is none" : util::listed(kube::names_of(classes), 20));
    CommonCause common{
        cause, {}, fmt::format("PVCs would stay Pending: {}, and no free volume matches them.", cause)};
    if (!name.empty()) common.object = Object::named("storage.k8s.io/v1", "StorageClass", "", name);
    if (const auto paths = milvus::volume_values(each.by, claim.name(), change.next.objects))
      common.detail = "the value " + paths->storage_class;
    common.remedy = remedy + "each PVC.";
    findings
        .add(
            each.by,
            fmt::format("PVC {} would stay Pending: {}, and no free volume matches it.", claim.name(), cause),
            naming_class_value(change, each.by, claim.name(), remedy + "it.", std::nullopt))
        .common = std::move(common);
  }
}

bool is_made_after(const Object& hook_claim, const Object& user) {
  if (!helm::is_hook(hook_claim)) return false;
  if (!helm::is_pre_hook(hook_claim)) return helm::is_pre_hook(user);
  return helm::is_pre_hook(user) && std::pair(helm::hook_weight(hook_claim), hook_claim.name()) >
                                        std::pair(helm::hook_weight(user), user.name());
}

void claim_missing(const Change& change, Findings& findings) {
  std::set<kube::Key> early;
  for (const auto& each : change.early_claims()) {
    early.insert(each.claim.key());
    // Without server-side apply, Helm fails once on a declared PVC that a hook has made.
    const bool beyond_shell_hook =
        each.origin == plan::EarlyClaim::Origin::declared && change.by_helm() && !change.helm.server_side;
    std::string remedy = beyond_shell_hook
                             ? "Use helm milvus upgrade --install, which creates it first."
                             : "helm milvus upgrade --install and the prepare hook both create it first.";
    Finding& finding = findings.add(
        each.needed_by,
        fmt::format("It mounts PVC {}, which plain Helm would {}.", each.claim.name(),
                    each.origin == plan::EarlyClaim::Origin::logs ? "never create"
                                                                  : "create only after it has finished"),
        remedy);
    finding.severity = Severity::info;
    finding.cause = Cause::needs_storage_steps;
    finding.needs = beyond_shell_hook ? Capability::cli : Capability::shell_hook;
  }
  const auto objects = change.objects_and_hooks();
  const plan::ClaimDeclarations declarations(objects);
  findings.for_each(objects, [&](const Object& object) {
    if (object.at("spec.replicas") == 0 || object.at("spec.suspend") == true) return;
    for (const auto& name : kube::mounted_claims(object)) {
      const kube::Key key{"", "PersistentVolumeClaim", object.ns(), name};
      const auto declared = declarations.find(object.ns(), name);
      if (early.contains(key) || change.cluster.find(key)) continue;
      if (!declared) {
        findings
            .add(object,
                 fmt::format("It mounts PVC {}, which does not exist and which nothing in the release makes.",
                             name),
                 "Create the PVC first, or correct its name.")
            .common =
            CommonCause{object.ns() + "/" + name, Object::named("v1", key.kind, key.ns, name),
                        "It does not exist and nothing in the release makes it, but pods mount it."};
      } else if (is_made_after(declared->by, object) ||
                 (helm::is_pre_hook(object) && !helm::is_hook(declared->by))) {
        findings.add(
            object, fmt::format("It mounts PVC {}, which is made only after it has finished.", name),
            "Create the PVC first, or make it an ordinary object of the release and let the plugin do so.");
      }
    }
  });
}

}  // namespace

std::vector<Check> claim_checks() {
  return {
      {.id = "storage-quota",
       .severity = Severity::blocker,
       .cause = Cause::storage_quota,
       .rule = "New and growing PVCs together exceed a ResourceQuota, overall or for their StorageClass, or "
               "one is outside a LimitRange.",
       .run = storage_quota,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::resize | Places::move,
       .explanation = {"The new and growing PVCs together need more than a ResourceQuota has left, overall "
                       "or for their StorageClass, or one is outside a LimitRange. The server would accept "
                       "some and refuse the rest. In a move, the old volumes count as well.",
                       "Ask for less, or have the quota or the range changed.",
                       "Three PVCs go from 10Gi to 20Gi, and the quota has 15Gi left. See what is free, and "
                       "ask for what fits:",
                       "kubectl describe quota\nhelm milvus upgrade my zilliztech/milvus -f values.yaml "
                       "--set etcd.persistence.size=15Gi"}},
      {.id = "claim-cannot-bind",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "A new PVC has no StorageClass that provisions volumes, and no free volume matches it.",
       .run = claim_cannot_bind,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback | Places::move,
       .explanation =
           {"A new PVC would stay Pending, and its pod with it. Its StorageClass does not exist or makes no "
            "volumes, or it names none and the cluster has no default; and no free PersistentVolume matches "
            "it.",
            "Name a StorageClass that exists, or create a volume for the PVC.",
            "You install on a cluster with no default StorageClass. Choose one, for each volume that the "
            "report names:",
            "kubectl get storageclass\nhelm milvus upgrade my zilliztech/milvus -f values.yaml --install "
            "--set etcd.persistence.storageClass=standard,minio.persistence.storageClass=standard"}},
      {.id = "claim-missing",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "A pod mounts a PVC that will not exist in time. Where the plugin can create it early, the "
               "verdict is needs-plugin.",
       .run = claim_missing,
       .runs_in = Places::binary_hook | Places::binary_hook_at_rollback,
       .explanation =
           {"A pod mounts a PVC that will not exist in time. Either nothing creates it, or a hook Job mounts "
            "it and Helm would create it only once that Job has finished, and so waits until its timeout.",
            "The plugin creates a PVC ahead of the hook if the release declares it or it is a logs PVC, and "
            "the verdict is then needs-plugin. Any other you must create first, or name correctly.",
            "A chart's pre-install Job writes to the PVC my-logs, which the same chart declares. Install "
            "through the plugin:",
            "helm milvus upgrade --install my ./chart -f values.yaml"}},
  };
}

}  // namespace checks
