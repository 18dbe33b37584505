#include "renderers/hook.hpp"

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/workloads.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

using renderers::Target;

kube::Objects hook_of(const char* descriptions,
                      const renderers::Options& options = {.target = Target::helm4}) {
  return renderers::prepare_hook(test::objects(descriptions), options);
}

}  // namespace

TEST_CASE("a stream with neither StatefulSets nor PVCs gets no hook") {
  CHECK(hook_of("[{deployment: {/spec/template/spec/volumes: null}}, settings]").empty());
}

TEST_CASE("a PVC that is only declared or mounted gets a hook that can only look for its move") {
  const char* mounts =
      "[{deployment: {/spec/template/spec/volumes: [{name: v, persistentVolumeClaim: {claimName: "
      "data-a-b-0}}]}}]";
  CHECK(test::kinds_of(hook_of("[claim]")) ==
        test::Lines{"ServiceAccount", "Role", "RoleBinding", "Job", "Job"});
  CHECK(hook_of(mounts).at(1).at("rules") == yaml::parse(R"([
      {apiGroups: [''], resources: [configmaps], verbs: [get],
       resourceNames: [helm-milvus-move-a-b, helm-milvus-move-b, helm-milvus-move-pvc.data-a-b-0]},
      {apiGroups: [''], resources: [events], verbs: [create]}])"));
  const auto mixed = hook_of("[sts, {claim: {/metadata/namespace: null}}]", {.target = Target::flux});
  CHECK(std::ranges::count_if(mixed, kube::is_job) == 2);
}

TEST_CASE("the hook runs ahead of every other, and at install only for a claim") {
  const auto hook = hook_of(
      "[sts, {settings: {/metadata/annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-weight: '-70'}}}]");
  REQUIRE(test::kinds_of(hook) == test::Lines{"ServiceAccount", "Role", "RoleBinding", "Job", "Job"});
  CHECK(helm::hook_weight(hook.back()) == -71);
  CHECK(std::ranges::is_sorted(hook, {}, helm::hook_weight));
  CHECK(hook[3].annotation(helm::hook_annotation) == "pre-upgrade");
  CHECK(hook[4].annotation(helm::hook_annotation) == "pre-rollback");
  CHECK(hook_of("[job, claim]").at(3).annotation(helm::hook_annotation) == "pre-install,pre-upgrade");
}

TEST_CASE("the hook's names are valid at any length, and differ between releases") {
  std::set<std::string> names;
  for (const auto& release :
       {std::string(52, 'a') + "b", std::string(52, 'a') + "c", std::string(31, 'a') + ".b"}) {
    const auto name = hook_of("[sts]", {.target = Target::helm4, .release = release}).back().name();
    CHECK((kube::is_valid_name(name) && name.size() <= 63));
    names.insert(name);
  }
  CHECK(names.size() == 3);
}

TEST_CASE("one Job serves a release whose namespace is known") {
  const char* mixed = "[sts, {sts: {/metadata/name: other, /metadata/namespace: null}}]";
  CHECK(std::ranges::count_if(hook_of(mixed, {.target = Target::argocd}), kube::is_job) == 3);
  CHECK(std::ranges::count_if(hook_of(mixed, {.target = Target::argocd, .release_namespace = "ns"}),
                              kube::is_job) == 1);
  CHECK(util::contains(test::error_of([&] { hook_of(mixed, {.target = Target::flux}); }),
                       "--release-namespace"));
}

TEST_CASE("under Argo CD, the shell hook's Job has another name for other storage") {
  const auto job_of = [](const char* descriptions) {
    return hook_of(descriptions, {.target = Target::argocd}).back().name();
  };
  CHECK(job_of("[sts]") !=
        job_of("[{sts: {/spec/volumeClaimTemplates/0/spec/resources/requests/storage: 77Gi}}]"));
}

TEST_CASE("under Argo CD, the longest name of a Job fits in a label") {
  const auto hook = hook_of("[sts, {sts: {/metadata/name: other, /metadata/namespace: null}}]",
                            {.target = Target::argocd, .release = std::string(53, 'r')});
  for (const auto& each : hook) CHECK(each.name().size() <= 63);
}

TEST_CASE("the options reach the hook's pod") {
  const auto hook = hook_of("[sts]", {.target = Target::flux,
                                      .image = "mine:1",
                                      .pull_secrets = {"pull"},
                                      .node_selector = {"a=b"},
                                      .tolerations = {"k=v:NoSchedule", "e"},
                                      .service_account = "mine"});
  REQUIRE(test::kinds_of(hook) == test::Lines{"Job"});
  const auto& pod = kube::pod_spec(hook[0]);
  CHECK(pod["containers"][0]["image"] == "mine:1");
  CHECK(pod["serviceAccountName"] == "mine");
  CHECK(pod["imagePullSecrets"] == yaml::parse("[{name: pull}]"));
  CHECK(pod["nodeSelector"] == yaml::parse("{a: b}"));
  CHECK(pod["tolerations"] ==
        yaml::parse("[{key: k, operator: Equal, value: v, effect: NoSchedule}, {key: e, operator: Exists}]"));
  CHECK(hook[0].at("spec.ttlSecondsAfterFinished").is_null());
}

TEST_CASE("under Helm, one Job serves all from the namespace that has most workloads") {
  const auto upgrade_jobs = [](const kube::Objects& hook) {
    return std::ranges::count_if(
        hook, [](const kube::Object& each) { return kube::is_job(each) && helm::is_pre_hook(each); });
  };
  const char* mostly_named = "[sts, deployment, {sts: {/metadata/name: other, /metadata/namespace: null}}]";
  CHECK(upgrade_jobs(hook_of(mostly_named)) == 1);
  CHECK(upgrade_jobs(hook_of(mostly_named, {.target = Target::argocd})) == 3);
  CHECK(upgrade_jobs(hook_of(mostly_named, {.target = Target::helm4, .service_account = "mine"})) == 3);
  CHECK(upgrade_jobs(hook_of("[sts, {sts: {/metadata/name: other, /metadata/namespace: null}}]")) == 3);
}

TEST_CASE("a skip of storage-shrink can name one PVC for the script") {
  const auto may_be_larger = [](const std::string& skip) {
    const auto hook =
        hook_of("[{claim: {/metadata/name: logs}}]", {.target = Target::argocd, .skip = {skip}});
    return kube::pod_spec(hook.back())["containers"][0]["args"].back() == "true";
  };
  CHECK(may_be_larger("storage-shrink"));
  CHECK(may_be_larger("storage-shrink:pvc/logs"));
  CHECK_FALSE(may_be_larger("storage-shrink:pvc/other"));
  CHECK_FALSE(may_be_larger("data-path:pvc/logs"));
}
