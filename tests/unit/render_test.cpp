#include <algorithm>
#include <array>
#include <set>

#include "helm/hooks.hpp"
#include "kube/manifests.hpp"
#include "renderers/hook.hpp"
#include "renderers/render.hpp"
#include "util/text.hpp"

namespace {

using renderers::Target;
using Names = std::vector<std::string>;

std::string rendered(const std::string& text, const renderers::Options& options = {}) {
  return renderers::render(yaml::Stream(text, "input"), options);
}

kube::Objects hook_of(const char* descriptions,
                      const renderers::Options& options = {.target = Target::helm4}) {
  return renderers::prepare_hook(test::objects(yaml::parse(descriptions)), options);
}

Names kinds_of(const kube::Objects& objects) {
  Names kinds;
  for (const auto& each : objects) kinds.push_back(each.kind());
  return kinds;
}

}  // namespace

TEST_CASE("the target follows from Helm 4's annotation") {
  const auto annotated =
      test::stream_of("[{sts: {/metadata/annotations: {postrenderer.helm.sh/postrender-filename: a}}}]");
  CHECK(test::parse(rendered(annotated)).size() == 6);
  const auto mentioned =
      test::stream_of("[{settings: {/data/a: postrenderer.helm.sh/postrender-filename}}, sts]");
  CHECK(rendered(mentioned) == mentioned);
}

TEST_CASE("a stream with neither StatefulSets nor early claims gets no hook") {
  CHECK(hook_of("[deployment, claim, {job: {/metadata/annotations/helm.sh~1hook: post-install}}]").empty());
}

TEST_CASE("the hook runs ahead of every other, and at install only for a claim") {
  const auto hook = hook_of(
      "[sts, {settings: {/metadata/annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-weight: '-70'}}}]");
  REQUIRE(kinds_of(hook) == Names{"ServiceAccount", "Role", "RoleBinding", "Job", "Job"});
  CHECK(helm::hook_weight(hook.back()) == -71);
  CHECK(std::ranges::is_sorted(hook, {}, helm::hook_weight));
  CHECK(hook[3].annotation(helm::hook_annotation) == "pre-upgrade");
  CHECK(hook[4].annotation(helm::hook_annotation) == "pre-rollback");
  CHECK(hook_of("[job, claim]").back().annotation(helm::hook_annotation) == "pre-install,pre-upgrade");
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

TEST_CASE("the options reach the hook's pod") {
  const auto hook = hook_of("[sts]", {.target = Target::flux,
                                      .image = "mine:1",
                                      .pull_secrets = {"pull"},
                                      .node_selector = {"a=b"},
                                      .tolerations = {"k=v:NoSchedule", "e"},
                                      .service_account = "mine"});
  REQUIRE(kinds_of(hook) == Names{"Job"});
  const auto& pod = kube::pod_spec(hook[0]);
  CHECK(pod["containers"][0]["image"] == "mine:1");
  CHECK(pod["serviceAccountName"] == "mine");
  CHECK(pod["imagePullSecrets"] == yaml::parse("[{name: pull}]"));
  CHECK(pod["nodeSelector"] == yaml::parse("{a: b}"));
  CHECK(pod["tolerations"] ==
        yaml::parse("[{key: k, operator: Equal, value: v, effect: NoSchedule}, {key: e, operator: Exists}]"));
  CHECK(hook[0].at("spec.ttlSecondsAfterFinished").is_null());
}

TEST_CASE("which claims are early") {
  const auto early = [](const char* descriptions, const storage::LogsClaims& logs = {}) {
    Names names;
    for (const auto& each : storage::find_early_claims(test::objects(yaml::parse(descriptions)), logs))
      names.push_back(each.claim.name());
    return names;
  };
  CHECK(early("[job, {claim: {/metadata/namespace: null}}]") == Names{"c"});
  CHECK(early("[job, {claim: {/metadata/namespace: far}}]").empty());
  CHECK(early("[job, {claim: {/metadata/annotations/helm.sh~1hook: pre-install}}]").empty());
  CHECK(early("[{job: {/metadata/annotations: null}}, claim]").empty());
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/sync-wave: '-1'}}}, claim]") == Names{"c"});
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/hook: PreSync}}}, claim]") == Names{"c"});
  CHECK(early("[{job: {/metadata/annotations: {argocd.argoproj.io/hook: PostSync}}}, claim]").empty());
  CHECK(early("[job]").empty());
  CHECK(early("[job]", {.patterns = {"?"}}) == Names{"c"});
  CHECK(early("[logs-job, logs-job]") == Names{"r-logs"});
  CHECK(early("[logs-job]", {.existing = {"r-logs"}}).empty());
}

TEST_CASE("the plain target puts claims ahead of their Jobs") {
  CHECK(rendered(test::stream_of("[settings, job, claim]")) == test::stream_of("[settings, claim, job]"));
  const auto objects = test::parse(rendered(test::stream_of("[sts, logs-job]")));
  REQUIRE(kinds_of(objects) == Names{"StatefulSet", "PersistentVolumeClaim", "Job"});
  CHECK((helm::is_kept(objects[1]) && !helm::is_hook(objects[1])));
}

TEST_CASE("a size or a name that the hook cannot use is refused") {
  CHECK(
      test::error_of([] {
        rendered(
            test::stream_of("[{sts: {/spec/volumeClaimTemplates/0/spec/resources/requests/storage: 10GB}}]"),
            {.target = Target::helm4});
      }) == "input: document 1, line 2: claim \"data\" asks for \"10GB\", which is not a size such as 10Gi");
  CHECK(test::error_of([] {
          rendered(test::stream_of("[{sts: {/metadata/name: $(x)}}]"), {.target = Target::helm4});
        }) == "input: document 1, line 2: \"$(x)\" is not a valid name for a Kubernetes object");
}

TEST_CASE("rendering is idempotent, and keeps every document as it was") {
  test::Dice dice(4);
  Names documents;
  for (const char* name : {"[sts]", "[job]", "[logs-job]", "[claim]", "[deployment]"})
    documents.push_back(test::stream_of(name).substr(4));
  documents.insert(documents.end(),
                   {"# only a comment\n", "{apiVersion: v1, kind: A, mode: \"0755\"}   # odd\n",
                    "kind: B\napiVersion: v1\na: 1\na: |+\n  2\n\n"});
  for (int round = 0; round < 150; ++round) {
    std::string text = dice.pick({"", "\xEF\xBB\xBF"}) + dice.pick({"", "---\n"}) + documents[dice.below(5)];
    for (auto count = dice.below(5); count > 0; --count)
      text += dice.pick({"---\n", "--- # c\n", "...\n"}) + dice.pick(documents);
    if (dice.below(3) == 0) text = util::replaced(text, "\n", "\r\n");
    if (dice.below(3) == 0 && !util::contains(text, "|+")) text = util::trimmed(text);
    const renderers::Options options{
        .target = std::array{Target::plain, Target::helm4, Target::argocd}.at(dice.below(3))};
    CAPTURE(text, options.target);
    const auto output = rendered(text, options);
    REQUIRE(rendered(output, options) == output);
    const yaml::Stream input(text, "input");
    for (const auto& document : input.documents()) REQUIRE(util::contains(output, document.text));
    auto after = test::parse(output);
    for (const auto& object : kube::objects_in(input)) {
      const auto same = std::ranges::find(after, object.json(), &kube::Object::json);
      REQUIRE(same != after.end());
      after.erase(same);
    }
    for (const auto& added : after)
      REQUIRE((helm::is_prepare_hook(added) || (added.name() == "r-logs" && !helm::is_hook(added))));
  }
}
