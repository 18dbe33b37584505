#include "lib/operations/move/manifests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "lib/plan/move.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/text.hpp"

// Builds the PVCs and helper pods of a move. A helper pod runs the embedded copy.sh with the workload's user,
// ServiceAccount and scheduling constraints, so that it is admitted like the workload and can read the same
// files.
namespace operations {
namespace {

using util::Json;

std::string name_beside(const kube::Claim& claim, const char* role) {
  return fmt::format("{}-{}-{}", claim.name().substr(0, 230), role, util::short_hash(claim.uid()));
}

// Returns the PVC's annotations, without those that Kubernetes has added about its binding and its volume.
util::Json own_annotations(const kube::Claim& claim) {
  util::Json own = util::Json::object();
  for (const auto& each : claim.at("metadata.annotations").items()) {
    const std::string& key = each.key();
    if (!key.starts_with("pv.kubernetes.io/") && !key.starts_with("volume.kubernetes.io/") &&
        !key.starts_with("volume.beta.kubernetes.io/"))
      own[key] = each.value();
  }
  return own;
}

kube::Claim claim_beside(const kube::Claim& live, const std::string& name, const util::Json& patch) {
  return kube::Claim(kube::Object::named("v1", "PersistentVolumeClaim", live.ns(), name).with(patch));
}

constexpr std::string_view copy_script =
#include "copy_script.inc"
    ;

bool may_be_root(const Json& security) {
  return util::integer(util::at(security, "runAsUser")) == 0 && util::at(security, "runAsNonRoot") != true;
}

Json identity_of(const Json& spec, const Json& container) {
  Json identity = Json::object();
  for (const char* field : {"runAsUser", "runAsGroup", "runAsNonRoot", "seLinuxOptions", "seccompProfile"}) {
    for (const Json* level : {&spec, &container}) {
      if (const Json& value = util::member(util::at(*level, "securityContext"), field); !value.is_null())
        identity[field] = value;
    }
  }
  return identity;
}

struct Mount {
  const Json& container;
  const Json& mount;
};

// Returns the mounts of a volume. Those of init containers come last.
std::vector<Mount> mounts_of(const Json& spec, const std::string& volume) {
  std::vector<Mount> mounts;
  for (const char* list : {"containers", "initContainers"}) {
    for (const Json& container : util::at(spec, list)) {
      for (const Json& mount : util::at(container, "volumeMounts")) {
        if (util::text(mount, "name") == volume) mounts.push_back({container, mount});
      }
    }
  }
  return mounts;
}

// Returns the identity of a container that writes to the volume. One that may be root is preferred, and
// otherwise the first is taken, with init containers last.
Json security_of_user(const Json& spec, const std::string& volume) {
  std::vector<Json> writers;
  for (const Mount& each : mounts_of(spec, volume)) {
    if (util::at(each.mount, "readOnly") != true) writers.push_back(identity_of(spec, each.container));
  }
  for (const Json& container : util::at(spec, "containers")) {
    if (writers.empty()) writers.push_back(identity_of(spec, container));
  }
  if (writers.empty()) return Json::object();
  const auto root = std::ranges::find_if(writers, may_be_root);
  return root == writers.end() ? writers.front() : *root;
}

// Returns a line for each folder that the kubelet creates for a subPath, as a pattern for find.
std::string sub_path_patterns(const Json& spec, const std::string& volume) {
  static const std::regex special(R"([\[\]*?\\])");
  static const std::regex variable(R"(\$\(\w+\))");
  std::string lines;
  for (const Mount& each : mounts_of(spec, volume)) {
    const auto escaped = [&](const char* field) {
      return std::regex_replace(util::text(each.mount, field), special, "\\$&");
    };
    std::string folder = ".";
    for (const auto& part :
         util::split(escaped("subPath") + std::regex_replace(escaped("subPathExpr"), variable, "*"), '/')) {
      if (!part.empty() && part != ".") lines += (folder += '/' + part) + '\n';
    }
  }
  return util::replaced(lines, "$", "$$");
}

}  // namespace

std::string retained_name(const kube::Claim& live) {
  return name_beside(live, "kept");
}

std::string original_claim_name(const std::string& kept) {
  static const std::regex pattern("(.+)-kept-[0-9a-f]{8}");
  std::smatch parts;
  return std::regex_match(kept, parts, pattern) ? parts.str(1) : "";
}

kube::Claim copy_target(const kube::Claim& live, const kube::Claim& wanted) {
  return kube::Claim(wanted.with(
      {{"metadata",
        {{"name", name_beside(live, "copy")}, {"labels", {{plan::move_helper_label, "copy"}}}}}}));
}

kube::Claim retained_claim(const kube::Claim& live) {
  return claim_beside(live, retained_name(live),
                      {{"metadata", {{"labels", {{plan::move_helper_label, "source"}}}}},
                       {"spec", plan::wanted_claim(live, live, live.requested_size()).at("spec")}});
}

kube::Claim replacement_claim(const kube::Claim& live, const kube::Claim& as) {
  util::Json annotations = own_annotations(live);
  if (const auto legacy = as.annotation(kube::legacy_class_annotation); !legacy.empty())
    annotations[kube::legacy_class_annotation] = legacy;
  // A StatefulSet's controller names itself as an owner again, if its retention policy says so.
  util::Json owners = util::Json::array();
  for (const util::Json& owner : live.at("metadata.ownerReferences")) {
    if (!util::holds({"StatefulSet", "Pod"}, util::text(owner, "kind"))) owners.push_back(owner);
  }
  const util::Json metadata = {
      {"labels", live.at("metadata.labels")}, {"annotations", annotations}, {"ownerReferences", owners}};
  return claim_beside(live, live.name(), {{"metadata", metadata}, {"spec", as.at("spec")}});
}

kube::Objects claims_to_try(const kube::Claim& live, const kube::Claim& wanted) {
  kube::Objects claims;
  // The new volume has no name yet.
  for (const auto& each :
       {retained_claim(live), replacement_claim(live, wanted), replacement_claim(live, live)})
    claims.push_back(each.with({{"spec", {{"volumeName", live.at("spec.volumeName")}}}}));
  return claims;
}

kube::Object helper_pod(const plan::ClaimUse& use, const std::string& ns, const std::string& image) {
  const Json& theirs = kube::pod_spec(use.workload);
  Json security = security_of_user(theirs, use.volume);
  security["allowPrivilegeEscalation"] = false;
  security["readOnlyRootFilesystem"] = true;
  security["capabilities"]["drop"] = {"ALL"};
  if (may_be_root(security))
    security["capabilities"]["add"] = {"CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "MKNOD", "SETFCAP"};

  const Json container = {
      {"name", "move"},
      {"image", image},
      {"command", {"true"}},
      {"env", {{{"name", "SUB_PATHS"}, {"value", sub_path_patterns(theirs, use.volume)}}}},
      {"securityContext", security},
      {"terminationMessagePolicy", "FallbackToLogsOnError"},
      {"resources",
       {{"requests", {{"cpu", "100m"}, {"memory", "128Mi"}}},
        {"limits", {{"cpu", "1"}, {"memory", "512Mi"}}}}}};
  Json spec = {{"containers", Json::array({container})},
               {"restartPolicy", "Never"},
               {"terminationGracePeriodSeconds", 1},
               {"automountServiceAccountToken", false},
               {"enableServiceLinks", false},
               {"affinity", {{"nodeAffinity", util::at(theirs, "affinity.nodeAffinity")}}}};
  for (const char* field : {"nodeSelector", "tolerations", "imagePullSecrets", "serviceAccountName",
                            "priorityClassName", "schedulerName", "hostUsers"})
    spec[field] = util::member(theirs, field);
  for (const char* field : {"fsGroup", "supplementalGroups", "seLinuxOptions", "seccompProfile"})
    spec["securityContext"][field] = util::member(util::at(theirs, "securityContext"), field);
  const Json metadata = {{"labels", {{plan::move_helper_label, "pod"}, {"sidecar.istio.io/inject", "false"}}},
                         {"annotations",
                          {{"linkerd.io/inject", "disabled"},
                           {"cluster-autoscaler.kubernetes.io/safe-to-evict", "false"},
                           {"karpenter.sh/do-not-disrupt", "true"}}}};
  return kube::Object::named("v1", "Pod", ns, "helm-milvus-move")
      .with({{"metadata", metadata}, {"spec", spec}});
}

bool lacks_user(const kube::Object& helper) {
  const Json& security = util::at(helper.at("spec.containers").front(), "securityContext");
  return util::at(security, "runAsNonRoot") == true && util::at(security, "runAsUser").is_null();
}

kube::Object as_user(const kube::Object& helper, std::int64_t user, std::int64_t group) {
  Json pod = helper.json();
  Json& security = pod["spec"]["containers"][0]["securityContext"];
  security["runAsUser"] = user;
  if (!security.contains("runAsGroup")) security["runAsGroup"] = group;
  return kube::Object(pod);
}

kube::Object with_task(const kube::Object& helper, const std::string& mode, const std::string& from,
                       const std::string& to) {
  Json pod = helper.json();
  pod["metadata"]["name"] =
      fmt::format("helm-milvus-{}-{}", mode, util::short_hash(mode == "check" ? to : from));
  Json& container = pod["spec"]["containers"][0];
  // The kubelet expands $(NAME) in a command, and turns $$ into $.
  container["command"] = {"bash", "-c", util::replaced(copy_script, "$", "$$"), "copy.sh", mode};
  const auto mount = [&](const std::string& name, const char* kind, const Json& source) {
    pod["spec"]["volumes"].push_back({{"name", name}, {kind, source}});
    container["volumeMounts"].push_back({{"name", name},
                                         {"mountPath", "/" + name},
                                         {"readOnly", name == "from" || (name == "to" && mode == "check")}});
  };
  mount("tmp", "emptyDir", Json::object());
  // The kubelet would apply fsGroup to a volume that it mounts for writing, and so change its modes.
  if (!from.empty()) mount("from", "persistentVolumeClaim", {{"claimName", from}, {"readOnly", true}});
  if (!to.empty()) mount("to", "persistentVolumeClaim", {{"claimName", to}});
  return kube::Object(pod);
}

kube::Object with_attempt(const kube::Object& task, const std::string& attempt) {
  Json pod = task.json();
  pod["spec"]["containers"][0]["env"].push_back({{"name", "ATTEMPT"}, {"value", attempt}});
  return kube::Object(pod);
}

// Only the container's mount is read-only, because the kubelet cannot format a volume that is read-only
// itself.
kube::Object with_check(const kube::Object& helper, const std::string& from, const std::string& to) {
  Json pod = with_task(helper, "check", from, to).json();
  if (const Json& group = helper.at("spec.securityContext.fsGroup"); !group.is_null()) {
    pod["spec"]["securityContext"]["supplementalGroups"].push_back(group);
    pod["spec"]["securityContext"].erase("fsGroup");
  }
  return kube::Object(pod);
}

}  // namespace operations
