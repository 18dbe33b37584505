#include <algorithm>
#include <array>

#include "lib/helm/hooks.hpp"
#include "renderers/render.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/objects.hpp"

namespace {

using renderers::Target;

std::string rendered(const std::string& text, const renderers::Options& options = {}) {
  return renderers::render(yaml::Stream(text, "input"), options);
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

TEST_CASE("the plain target puts claims ahead of their Jobs") {
  CHECK(rendered(test::stream_of("[settings, job, claim]")) == test::stream_of("[settings, claim, job]"));
  const auto objects = test::parse(rendered(test::stream_of("[sts, logs-job]")));
  REQUIRE(test::kinds_of(objects) == test::Lines{"StatefulSet", "PersistentVolumeClaim", "Job"});
  CHECK((helm::is_kept(objects[1]) && !helm::is_hook(objects[1])));
}

TEST_CASE("a size or a name that the hook cannot use is refused") {
  CHECK(test::error_of([] {
          rendered(test::stream_of(
                       "[{sts: {/spec/volumeClaimTemplates/0/spec/resources/requests/storage: 10GB}}]"),
                   {.target = Target::helm4});
        }) == "input: document 1, line 2: PVC \"data\" asks for \"10GB\", which is not a size such as 10Gi");
  CHECK(test::error_of([] {
          rendered(test::stream_of("[{sts: {/metadata/name: $(x)}}]"), {.target = Target::helm4});
        }) == "input: document 1, line 2: \"$(x)\" is not a valid name for a Kubernetes object");
}

TEST_CASE("rendering is idempotent, and keeps every document as it was") {
  test::Dice dice(4);
  test::Lines documents;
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
