// The changes of version after which a store cannot read its own files.
#pragma once

#include "checks/data/stores.hpp"
#include "checks/engine/check.hpp"

namespace checks {

class StoreVersion {
 public:
  // From a tag such as "17.6.0-debian-12-r4", "2.14-pg16" or "RELEASE.2022-03-17T06-34-49Z".
  static std::optional<StoreVersion> parse(std::string_view tag);

  // From its tag, or its name. Returns nothing for "latest", and for a digest alone.
  static std::optional<StoreVersion> of(const kube::Image& image);

  // The first numbers. Throws Unknown if the tag leaves one of them open, as "8" does with the minor version.
  std::vector<std::int64_t> first(std::size_t count) const;
  std::int64_t major_number() const { return m_numbers.front(); }
  std::string str() const;

 private:
  std::vector<std::int64_t> m_numbers;
};

struct StoreStep {
  StoreVersion from;
  StoreVersion to;
  bool has_one_drive = true;
};

struct StoreRule {
  std::string_view store;
  bool (*is_broken_by)(const StoreStep&);
  Severity severity;
  const char* reason;
  const char* way_out;
  const char* source;
};

bool has_version_rules(const Store& store);

// The first rule that this step breaks, or null. May throw Unknown.
const StoreRule* broken_rule(const Store& store, const StoreStep& step);

}  // namespace checks
