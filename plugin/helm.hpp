// Runs Helm.
#pragma once

#include <string>
#include <vector>

#include "kube/files.hpp"
#include "kube/process.hpp"
#include "plugin/helm_flags.hpp"

namespace plugin {

class Helm {
 public:
  // Values that come from standard input or a pipe are read now, so that Helm can run more than once.
  explicit Helm(HelmFlags given);

  HelmFlags flags;

  // Both run `helm <command> <flags> -- <operands>`.
  kube::ProcessResult capture(const std::string& command, const HelmFlags& with,
                              const std::vector<std::string>& operands) const;
  int pass_through(const std::string& command, const HelmFlags& with,
                   const std::vector<std::string>& operands) const;

  bool is_helm3() const;

 private:
  std::string rereadable(const std::string& path, bool is_yaml, bool is_secret);
  kube::Process process(const std::string& command, const HelmFlags& with,
                        const std::vector<std::string>& operands) const;

  std::vector<kube::File> m_spooled;
};

// Helm's error, without secrets and without its warnings.
std::string error_of(const kube::ProcessResult& result);

}  // namespace plugin
