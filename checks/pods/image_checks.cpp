#include <algorithm>
#include <set>

#include "checks/context/change.hpp"
#include "checks/context/rollouts.hpp"
#include "checks/pods/pull_secrets.hpp"
#include "lib/kube/model/image.hpp"
#include "lib/kube/model/scheduling.hpp"
#include "lib/kube/model/workloads.hpp"
#include "lib/kube/snapshot.hpp"
#include "lib/net/registry.hpp"
#include "lib/rules/versions.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"
#include "lib/util/text.hpp"

// The checks on new images. image-withdrawn knows from rules/withdrawn-images.yaml which ones are gone.
// image-missing runs only with --check-images. It asks the registry for each new image, with the pod's pull
// secrets, and compares the image's platforms with those of the nodes that the pod may run on.
namespace checks {
namespace {

// The nodes that may have to pull a pod's images.

struct PullingNodes {
  kube::Objects nodes;  // those that the pod's selector, required affinity and tolerations allow

  // The platforms of those nodes. If there is no such node yet, the platforms that the pod asks for, since an
  // autoscaler may add one.
  std::set<net::Platform> platforms;

  std::string why_no_platforms;  // set if `platforms` is empty

  // How many of the nodes list the image in their status.
  std::size_t count_holding(const kube::Image& image) const;
};

constexpr const char* pull_os_label = "kubernetes.io/os";
constexpr const char* pull_architecture_label = "kubernetes.io/arch";

const util::Json& pull_affinity_terms(const util::Json& spec) {
  return util::at(spec,
                  "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
}

net::Platform platform_of_node(const kube::Object& node) {
  const auto either = [&](const char* label, const char* field) {
    return node.label(label).empty() ? node.text(field) : node.label(label);
  };
  return net::Platform::of(either(pull_os_label, "status.nodeInfo.operatingSystem"),
                           either(pull_architecture_label, "status.nodeInfo.architecture"));
}

// Returns the platforms that the pod names, in its nodeSelector or in every term of its affinity. Otherwise
// returns none.
std::set<net::Platform> platforms_asked_for(const util::Json& spec) {
  const util::Json& selector = util::at(spec, "nodeSelector");
  const auto os = util::text(util::member(selector, pull_os_label));
  if (const auto architecture = util::text(util::member(selector, pull_architecture_label));
      !architecture.empty())
    return {net::Platform::of(os, architecture)};
  std::set<net::Platform> platforms;
  for (const util::Json& term : pull_affinity_terms(spec)) {
    const util::Json& expressions = util::at(term, "matchExpressions");
    const auto named = std::find_if(expressions.begin(), expressions.end(), [](const util::Json& each) {
      return util::text(each, "key") == pull_architecture_label && util::text(each, "operator") == "In";
    });
    if (named == expressions.end()) return {};
    for (const util::Json& value : util::at(*named, "values"))
      platforms.insert(net::Platform::of(os, util::text(value)));
  }
  return platforms;
}

bool node_holds_image(const kube::Object& node, const kube::Image& image) {
  for (const util::Json& entry : node.at("status.images")) {
    for (const util::Json& name : util::at(entry, "names")) {
      const auto listed = kube::Image::parse(util::text(name));
      if (listed.registry != image.registry || listed.repository != image.repository) continue;
      if (image.digest.empty() ? listed.tag == (image.tag.empty() ? "latest" : image.tag)
                               : listed.digest == image.digest)
        return true;
    }
  }
  return false;
}

std::size_t PullingNodes::count_holding(const kube::Image& image) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(nodes, [&](const kube::Object& node) { return node_holds_image(node, image); }));
}

PullingNodes pulling_nodes(const kube::Snapshot& cluster, const kube::Object& workload) {
  const util::Json& spec = kube::pod_spec(workload);
  PullingNodes result;
  try {
    std::ranges::copy_if(cluster.list(kube::kinds::node, ""), std::back_inserter(result.nodes),
                         [&](const kube::Object& node) {
                           return !kube::why_node_excluded(node, spec, kube::TemporaryTaints::ignored);
                         });
  } catch (const kube::Unknown& unknown) {
    return {.why_no_platforms = unknown.what()};
  }
  for (const kube::Object& node : result.nodes) {
    if (const auto platform = platform_of_node(node); !platform.architecture.empty())
      result.platforms.insert(platform);
  }
  if (result.platforms.empty()) result.platforms = platforms_asked_for(spec);
  if (result.platforms.empty())
    result.why_no_platforms = fmt::format("no node that {} may run on states one", workload.title());
  return result;
}

// A container's use of an image.
struct ImageUse {
  enum class Pull : std::uint8_t { always, if_not_present, never };

  std::string container;
  std::string name;  // as it is written
  kube::Image image;
  Pull pull = Pull::if_not_present;
};

ImageUse::Pull pull_policy_of(const util::Json& container, const kube::Image& image) {
  const auto policy = util::text(container, "imagePullPolicy");
  if (policy == "Never") return ImageUse::Pull::never;
  const bool is_latest = image.tag == "latest" || (image.tag.empty() && image.digest.empty());
  return policy == "Always" || (policy.empty() && is_latest) ? ImageUse::Pull::always
                                                             : ImageUse::Pull::if_not_present;
}

std::vector<ImageUse> image_uses_in(const kube::Object& workload) {
  std::vector<ImageUse> uses;
  for (const util::Json* container : kube::all_containers(kube::pod_spec(workload))) {
    const auto name = util::text(*container, "image");
    const auto image = kube::Image::parse(name);
    // The API server refuses a container without an image, unless a webhook fills it in.
    if (!name.empty())
      uses.push_back({util::text(*container, "name"), name, image, pull_policy_of(*container, image)});
  }
  return uses;
}

// Returns the images that the object's new pods need and the live object does not have. A hook is recreated
// each time, so all of its images count. May throw Unknown.
std::vector<ImageUse> new_image_uses(const Change& change, const kube::Object& object) {
  const auto rollout = kube::wanted_pods(object) == 0 ? std::nullopt : rollout_of(change, object);
  if (!rollout) return {};
  const auto known = rollout->live ? image_uses_in(*rollout->live) : std::vector<ImageUse>();
  std::vector<ImageUse> uses;
  for (const ImageUse& use : image_uses_in(object)) {
    const auto repeats = [&](const ImageUse& other) {
      return other.name == use.name && other.pull == use.pull;
    };
    if (std::ranges::count(known, use.name, &ImageUse::name) == 0 && std::ranges::none_of(uses, repeats))
      uses.push_back(use);
  }
  return uses;
}

net::ImageAddress registry_address_of(const kube::Image& image) {
  return {image.registry, image.repository, image.tag, image.digest};
}

std::optional<std::string> invalid_image_part(const ImageUse& use) {
  // Splitting a name loses a separator that nothing follows.
  if (use.name.ends_with(':') || util::contains(use.name, ":@")) return "tag";
  if (use.name.ends_with('@')) return "digest";
  return registry_address_of(use.image).invalid_part();
}

std::string listed_platforms(const std::set<net::Platform>& platforms) {
  std::vector<std::string> names;
  names.reserve(platforms.size());
  for (const auto& platform : platforms) names.push_back(platform.str());
  return util::without_secrets(util::listed(names));
}

// Judges the images of one workload or hook.
class ImageJudge {
 public:
  ImageJudge(const Change& change, const kube::Object& workload, net::Registries& registries,
             Findings& findings)
      : m_workload(workload),
        m_nodes(pulling_nodes(change.cluster, workload)),
        m_secrets(pull_secrets_of(change, workload)),
        m_registries(registries),
        m_findings(findings) {}

  void judge(const ImageUse& use) {
    if (const auto part = invalid_image_part(use)) return report_invalid(use, *part);
    if (use.pull == ImageUse::Pull::never) return judge_preloaded(use);
    if (!m_secrets.malformed.empty()) m_findings.could_not_check(m_secrets.malformed);

    const auto credentials = m_secrets.keyring.credentials_for(use.image);
    const auto answer = m_registries.look_up(registry_address_of(use.image), credentials, m_nodes.platforms);
    using Kind = net::ImageAnswer::Kind;
    if (answer.kind == Kind::found) {
      judge_platforms(use, answer);
    } else if (answer.kind == Kind::failed) {
      m_findings.could_not_check(
          fmt::format("registry {} could not be asked: {}", use.image.registry, answer.trouble));
    } else if (answer.was_challenged && !m_secrets.unreadable.empty()) {
      // Some registries answer 404 for what the caller may not see.
      m_findings.could_not_check(
          fmt::format("{} may need a pull secret, and {}", use.name, m_secrets.unreadable));
    } else if (answer.kind == Kind::denied) {
      m_findings.could_not_check(fmt::format(
          "the registry denies access to {} {}; the pull will fail unless the image exists and the nodes "
          "have credentials of their own",
          use.name, credentials.empty() ? "and no pull secret is for it" : "with the pod's pull secrets"));
    } else {
      report_missing(use);
    }
  }

 private:
  void report_invalid(const ImageUse& use, const std::string& part) {
    // What comes before an "@" may be a password, as in a URL.
    const auto quoted = util::contains(use.name, "@") ? "" : " \"" + util::without_secrets(use.name) + "\"";
    m_findings.add(
        m_workload,
        fmt::format(
            "The image{} of container {} has an invalid {}, so its pods would fail with InvalidImageName.",
            quoted, use.container, part),
        "Write it as [REGISTRY/]REPOSITORY[:TAG][@DIGEST], with the repository in lower case.");
  }

  // A node lists only its largest images, so one that is not listed may still be there.
  void judge_preloaded(const ImageUse& use) {
    if (m_nodes.nodes.empty() || m_nodes.count_holding(use.image) < m_nodes.nodes.size())
      m_findings.could_not_check(
          fmt::format("{} has imagePullPolicy Never, and not every node is known to have it", use.name));
  }

  void report_missing(const ImageUse& use) {
    const auto fault = fmt::format("Container {} needs image {}, which its registry does not have.",
                                   use.container, use.name);
    const char* remedy = "Correct the image's name or tag, or push the image first.";
    const auto holders = use.pull == ImageUse::Pull::always ? 0 : m_nodes.count_holding(use.image);
    if (holders == 0) {
      m_findings.add(m_workload, fault, remedy).common =
          CommonCause{use.name,
                      {},
                      fmt::format("Pods need image {}, which its registry does not have.", use.name),
                      "container " + use.container};
      return;
    }
    m_findings
        .add(m_workload,
             fmt::format("{} Its pods can start only where a copy is left: on {} of {}.", fault, holders,
                         util::counted(m_nodes.nodes.size(), "node")),
             remedy)
        .severity = Severity::warning;
  }

  void judge_platforms(const ImageUse& use, const net::ImageAnswer& answer) {
    if (m_nodes.platforms.empty())
      return m_findings.could_not_check("the images' architecture is not compared with the nodes': " +
                                        m_nodes.why_no_platforms);
    auto lacking = m_nodes.platforms;
    std::erase_if(lacking, [&](const net::Platform& node) {
      return std::ranges::any_of(answer.platforms,
                                 [&](const net::Platform& each) { return node.takes(each); });
    });
    if (lacking.empty()) return;
    if (!answer.trouble.empty())
      return m_findings.could_not_check(
          fmt::format("the registry did not give the architectures of {}: {}", use.name, answer.trouble));

    const bool lacks_all = lacking == m_nodes.platforms;
    const auto names = listed_platforms(lacking);
    m_findings
        .add(m_workload,
             fmt::format("Container {} needs image {}, which {}. {} nodes that its pods may run on are {}.",
                         use.container, use.name,
                         answer.platforms.empty() ? "the registry has for no platform"
                                                  : "exists only for " + listed_platforms(answer.platforms),
                         lacks_all ? "All" : "Some", names),
             fmt::format("Use an image that is also built for {}, or keep the pods on other nodes with a "
                         "nodeSelector on kubernetes.io/arch or kubernetes.io/os.",
                         names))
        .severity = lacks_all ? Severity::blocker : Severity::warning;
  }

  const kube::Object& m_workload;
  PullingNodes m_nodes;
  PullSecrets m_secrets;
  net::Registries& m_registries;
  Findings& m_findings;
};

void image_missing(const Change& change, Findings& findings) {
  net::Registries registries(change.settings.registries);
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    const auto uses = new_image_uses(change, object);
    if (uses.empty()) return;
    ImageJudge judge(change, object, registries, findings);
    for (const ImageUse& use : uses) judge.judge(use);
  });
}

const rules::WithdrawnImage* withdrawal_of(const ImageUse& use) {
  if (use.pull == ImageUse::Pull::never) return nullptr;
  return rules::find_withdrawn(use.image.registry + "/" + use.image.repository, use.image.tag);
}

void standing_withdrawn_images(const Change& change, Findings& findings) {
  std::set<std::string> reported;
  for (const auto& workload : change.next.objects) {
    for (const ImageUse& use : image_uses_in(workload)) {
      const rules::WithdrawnImage* rule = withdrawal_of(use);
      if (rule == nullptr || !reported.insert(use.name).second) continue;
      findings.add(
          workload,
          fmt::format("Image {} is withdrawn.\n{} A pod cannot start on a node that lacks the image.",
                      util::shown("image", use.name), rule->reason),
          rule->fix);
    }
  }
}

void image_withdrawn(const Change& change, Findings& findings) {
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    if (std::ranges::none_of(image_uses_in(object), withdrawal_of)) return;
    for (const ImageUse& use : new_image_uses(change, object)) {
      const rules::WithdrawnImage* rule = withdrawal_of(use);
      if (rule == nullptr) continue;
      findings
          .add(object, fmt::format("Container {} gets image {}. {}", use.container, use.name, rule->reason),
               rule->fix)
          .common = CommonCause{use.name,
                                {},
                                fmt::format("Pods get image {}. {}", use.name, rule->reason),
                                "container " + use.container};
    }
  });
}

}  // namespace

std::vector<Check> image_checks() {
  return {
      {.id = "image-withdrawn",
       .severity = Severity::warning,
       .cause = Cause::will_not_start,
       .rule =
           "A workload gets an image that it did not have, and that its registry is known to have withdrawn.",
       .run = image_withdrawn,
       .standing = standing_withdrawn_images,
       .needs = Check::manifests,
       .explanation = {"A workload gets an image that is no longer in its registry, as MinIO's and Bitnami's "
                       "are no longer on Docker Hub. No registry is asked, so it only warns: a mirror or a "
                       "node may still have the image.",
                       "Take the image from where the finding says, or from your own registry. If a mirror "
                       "has it, skip the check.",
                       "You install a Milvus chart before 5.0.28, which takes MinIO from Docker Hub:",
                       "helm milvus upgrade --install my zilliztech/milvus -f values.yaml --set "
                       "minio.image.repository=quay.io/minio/minio"}},
      {.id = "image-missing",
       .severity = Severity::blocker,
       .cause = Cause::will_not_start,
       .rule = "Only with --check-images: a new image is not in its registry, or not for the nodes' "
               "architecture.",
       .run = image_missing,
       .needs = Check::registries,
       .explanation =
           {"A new image is not in its registry, has an invalid name, or is not built for the nodes' "
            "architecture, so its pods would not start. The registries are asked only with --check-images.",
            "Correct the name or the tag, or push the image first. For another architecture, use an image "
            "that is built for it, or keep the pods on other nodes with a nodeSelector.",
            "You wrote the tag 2.5.27, and Milvus's tags begin with a v:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set image.all.tag=v2.5.27 "
            "--check-images"}},
  };
}

}  // namespace checks
