#include "checks/pods/pull_secrets.hpp"

#include "checks/outlook.hpp"
#include "checks/pods/makers.hpp"
#include "kube/workloads.hpp"

namespace checks {
namespace {

util::Json pull_secret_references(const Outlook& outlook, const kube::Object& workload) {
  const util::Json& spec = kube::pod_spec(workload);
  if (const util::Json& own = util::at(spec, "imagePullSecrets"); !own.empty()) return own;

  auto name = util::text(spec, "serviceAccountName");
  if (name.empty()) name = util::text(spec, "serviceAccount");
  const kube::Key key{"", "ServiceAccount", workload.ns(), name.empty() ? "default" : name};
  const auto account = outlook.find(key);
  return account ? account->at("imagePullSecrets") : util::Json();
}

}  // namespace

PullSecrets pull_secrets_of(const Change& change, const kube::Object& workload) {
  const Outlook outlook(change, workload);
  PullSecrets secrets;
  const auto noting = [](std::string& reason, const auto& step) {
    try {
      step();
    } catch (const kube::Unknown& unknown) {
      reason = unknown.what();
    }
  };
  util::Json references;
  noting(secrets.unreadable, [&] { references = pull_secret_references(outlook, workload); });
  for (const util::Json& reference : references) {
    const kube::Key key{"", "Secret", workload.ns(), util::text(reference, "name")};
    std::optional<kube::Object> secret;
    if (kube::is_valid_name(key.name)) noting(secrets.unreadable, [&] { secret = outlook.find(key); });
    if (!secret && secrets.unreadable.empty() &&
        maker_for(change, outlook, workload, key, outlook.removes(key)))
      secrets.unreadable = fmt::format("Secret {}/{} does not exist yet", key.ns, key.name);
    if (secret) noting(secrets.malformed, [&] { secrets.keyring.add(*secret); });
  }
  return secrets;
}

}  // namespace checks
