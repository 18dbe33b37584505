// A stand-in for the helm program.
#pragma once

#include <string>
#include <vector>

#include "lib/kube/model/object.hpp"
#include "lib/util/process.hpp"
#include "tests/unit/support/fake_api.hpp"

namespace test {

// A Helm 3 with one release, "r" in namespace "ns". It writes to the fake API server, and stores its records
// there.
class FakeHelm {
 public:
  explicit FakeHelm(FakeApi& api) : m_api(&api) {}

  util::ProcessResult run(const util::Process& process);

  // Applies the objects as a new revision with this status, or "failed" if the server refuses one of them.
  bool add_revision(const kube::Objects& objects, std::string status);
  std::vector<std::string> statuses() const;

  kube::Objects chart;                 // what an upgrade renders
  bool upgrade_fails = false;          // after it has applied the chart, as when --wait times out
  std::vector<std::string> commands;   // every command line
  std::vector<std::string> real_runs;  // those that change the release

 private:
  FakeApi* m_api;
  std::vector<kube::Objects> m_revisions;
};

}  // namespace test
