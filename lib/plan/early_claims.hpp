#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/kube/model/workloads.hpp"

// Finds the PVCs that must exist before the rest of a release, because a Job that runs first mounts them.
namespace plan {

// The settings for creating a logs PVC that a Job mounts and no manifest declares.
struct LogsClaims {
  std::vector<std::string> patterns;  // besides *-logs and *-logs-pvc
  std::vector<std::string> existing;  // names to leave alone
  std::string size = "10Gi";
  std::string storage_class;
  std::string access_mode = "ReadWriteOnce";
};

struct EarlyClaim {
  enum class Origin : std::uint8_t { declared, claim_template, logs };

  kube::Claim claim;
  Origin origin;
  kube::Object needed_by;  // the first Job or Pod that mounts it
};

// Finds the manifest that declares a PVC: the PVC itself, or a StatefulSet. An object without a namespace
// matches any namespace.
class ClaimDeclarations {
 public:
  explicit ClaimDeclarations(const kube::Objects& objects);

  struct Declaration {
    kube::Claim claim;
    kube::Object by;  // the PVC itself, or a StatefulSet
  };
  std::optional<Declaration> find(const std::string& ns, const std::string& name) const;

 private:
  std::multimap<std::string, Declaration> m_by_name;  // a template is filed under its prefix
};

std::vector<EarlyClaim> find_early_claims(const kube::Objects& objects, const LogsClaims& logs);

}  // namespace plan
