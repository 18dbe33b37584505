// Checks that the images of new pods can be pulled.
#include <algorithm>

#include "checks/pods/image_nodes.hpp"
#include "checks/pods/image_uses.hpp"
#include "checks/pods/pull_secrets.hpp"
#include "checks/tables.hpp"
#include "net/registry.hpp"
#include "util/secrets.hpp"
#include "util/text.hpp"

namespace checks {
namespace {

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
        m_nodes(pulling_nodes(change.cluster(), workload)),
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
          "have "
          "credentials of their own",
          use.name, credentials.empty() ? "and no pull secret is for it" : "with the pod's pull secrets"));
    } else {
      report_missing(use);
    }
  }

 private:
  void report_invalid(const ImageUse& use, const std::string& part) {
    // What comes before an "@" may be a password, as in a URL.
    const auto quoted = util::contains(use.name, "@") ? "" : " \"" + util::without_secrets(use.name) + "\"";
    m_findings.add(m_workload,
                   fmt::format("The image{} of container {} has an invalid {}, so its pods would fail with "
                               "InvalidImageName.",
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
      m_findings.add(m_workload, fault, remedy);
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
        .add(
            m_workload,
            fmt::format("Container {} needs image {}, which {}. {} nodes that its pods may run on are {}.",
                        use.container, use.name,
                        answer.platforms.empty() ? "the registry has for no platform"
                                                 : "exists only for " + listed_platforms(answer.platforms),
                        lacks_all ? "All" : "Some", names),
            fmt::format(
                "Use an image that is also built for {}, or keep the pods on other nodes with a nodeSelector "
                "on kubernetes.io/arch or kubernetes.io/os.",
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
  net::Registries registries(change.settings().registries);
  findings.for_each(change.objects_and_hooks(), [&](const kube::Object& object) {
    const auto uses = new_image_uses(change, object);
    if (uses.empty()) return;
    ImageJudge judge(change, object, registries, findings);
    for (const ImageUse& use : uses) judge.judge(use);
  });
}

}  // namespace

std::vector<Check> image_checks() {
  return {
      {"image-missing", Severity::blocker, Cause::will_not_start,
       "Only with --check-images: a new image is not in its registry, or not for the nodes' architecture.",
       image_missing, Check::registries},
  };
}

}  // namespace checks
