#include <algorithm>

#include "checks/context/stores.hpp"
#include "checks/engine/check.hpp"
#include "lib/util/text.hpp"

// The standing risk default-credentials, by rules/default-passwords.yaml and by Milvus's own settings.
namespace checks {
namespace {

bool has_default_password(const Container& container, const rules::DefaultPassword& rule) {
  if (!runs(container, rule.program)) return false;
  for (const auto& name : rule.variables) {
    if (const auto password = container.secret_setting(name))
      return std::ranges::count(rule.passwords, *password) > 0;
  }
  return false;
}

void default_credentials(const Change& change, Findings& findings) {
  std::set<std::string> programs;
  findings.for_each(change.next.objects, [&](const kube::Object& workload) {
    for (const Container& container : containers_of(ClusterAtPodStart(change), workload)) {
      for (const auto& rule : rules::all<rules::DefaultPassword>()) {
        if (!has_default_password(container, rule)) continue;
        programs.insert(rule.name);
        findings.add(workload, fmt::format("{} has its default password, in {}.", rule.name, workload.name()),
                     "Give it and its clients another password. For Milvus's MinIO, see the guide \"Change "
                     "or rotate credentials\".");
      }
    }
  });
  findings.for_each(standing_milvuses(change), [&](const milvus::Milvus& milvus) {
    if (util::lowercase(milvus.setting("common.security.authorizationEnabled")) == "true" &&
        !milvus.is_set_indirectly("common.security.defaultRootPassword") &&
        milvus.setting("common.security.defaultRootPassword", "Milvus") == "Milvus") {
      findings.add(change.as_object(), "Milvus's root has its default password, unless you have changed it.",
                   "Change it through Milvus's API. No setting shows whether that was done.");
    }
    const char* key = "minio.secretAccessKey";
    if (!programs.contains("MinIO") && !milvus.is_set_indirectly(key) &&
        milvus.setting(key) == "minioadmin" && util::lowercase(milvus.setting("minio.useIAM")) != "true" &&
        milvus.setting("common.storageType") != "local") {
      findings.add(change.as_object(), "Milvus uses MinIO's default password for its object store.",
                   "Give the object store and Milvus another password.");
    }
  });
}

}  // namespace

std::vector<Check> password_checks() {
  constexpr const char* fault = "MinIO, Milvus's user root or another program has its default password.";
  return {{.id = "default-credentials",
           .severity = Severity::warning,
           .cause = Cause::ailing,
           .rule = fault,
           .standing = default_credentials,
           .explanation = {
               fault, "Change the password in the server and in its clients together.",
               "MinIO has the chart's default keys. Put new ones into secrets.yaml, as minio.accessKey and "
               "minio.secretKey, and upgrade:",
               "helm milvus upgrade my zilliztech/milvus -f values.yaml -f secrets.yaml"}}};
}

}  // namespace checks
