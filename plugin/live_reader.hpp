#pragma once

#include "checks/snapshot.hpp"

namespace plugin {

// The real cluster, for the checks. What the caller has no right to read is Unknown. Any other failure is
// an Error, which ends the command.
class LiveReader : public checks::Reader {
 public:
  explicit LiveReader(kube::Client& client, bool with_dry_runs = true)
      : m_client(client), m_with_dry_runs(with_dry_runs) {}

  kube::Objects read(const kube::Key& scope) override;
  std::optional<kube::Resource> find_resource(const std::string& api_version,
                                              const std::string& kind) override;
  kube::Response attempt(const checks::Trial& trial) override;

 private:
  kube::Objects read_or_throw(const kube::Key& scope);

  kube::Client& m_client;
  bool m_with_dry_runs;
  std::map<std::pair<std::string, std::string>, kube::Resource> m_versions;  // those that the manifests use
};

// The ConfigMaps that hold journals.
kube::Objects list_journals(kube::Client& client, const std::string& ns);

}  // namespace plugin
