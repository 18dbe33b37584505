#pragma once

#include <array>
#include <optional>

#include "lib/rules/rules.hpp"

// The tables on versions of programs and of their images. The file of each in rules/ describes its fields.
namespace rules {

// The numbers of a version, as far as a row gives them. It is empty if the row has none.
using Numbers = std::vector<std::int64_t>;
Numbers read_version(const Row& row, const std::string& key);

// A change of version after which a store cannot read its own files.
struct StoreStep {
  enum class Kind : std::uint8_t { any, down, other, skip };

  std::string store;
  Kind kind = Kind::any;
  std::size_t depth = 1;
  std::vector<Numbers> series;
  Numbers from_least;
  Numbers from_below;
  Numbers to_least;
  bool needs_one_drive = false;
  bool only_warns = false;
  std::string reason;
  std::string fix;
  std::string source;

  static constexpr const char* table = "store-steps";
  static StoreStep read(const Row& row);
};

using MilvusNumber = std::array<std::int64_t, 3>;

// A minor version of Milvus, such as 2.5, and the versions of the chart that go with it.
struct MilvusSeries {
  MilvusNumber recommended;
  MilvusNumber first_chart;
  MilvusNumber next_chart;

  static constexpr const char* table = "milvus-series";
  static MilvusSeries read(const Row& row);
};

// An upgrade that Milvus forbids.
struct MilvusStep {
  struct Range {
    MilvusNumber least;
    MilvusNumber below;
    std::string with;  // how the suffix begins, as is `without`
    std::string without;
  };

  Range from;
  Range to;
  bool applies_to_install = false;
  std::string reason;
  std::string fix;
  std::optional<MilvusNumber> instead;
  std::string source;

  static constexpr const char* table = "milvus-steps";
  static MilvusStep read(const Row& row);
};

// A vulnerability, or a loss of data, in some versions of Milvus.
struct MilvusFault {
  std::string name;
  MilvusNumber least;
  std::vector<MilvusNumber> below;  // in ascending order
  bool loses_data = false;
  std::string effect;
  std::string source;

  // Returns the first later release without the fault, or nothing if this version does not have it.
  std::optional<MilvusNumber> fix_for(const MilvusNumber& version) const;

  static constexpr const char* table = "milvus-faults";
  static MilvusFault read(const Row& row);
};

struct RemovedApi {
  std::string api_version;
  Words kinds;
  Numbers removed;
  std::string instead;
  bool is_planned = false;

  static constexpr const char* table = "removed-apis";
  static RemovedApi read(const Row& row);
};

struct WithdrawnImage {
  Words images;
  Words tags;
  Words kept_tags;
  std::string reason;
  std::string fix;

  static constexpr const char* table = "withdrawn-images";
  static WithdrawnImage read(const Row& row);
};

// Returns the row that says that this image is gone, or null. `name` has the registry, and no tag.
const WithdrawnImage* find_withdrawn(const std::string& name, const std::string& tag);

}  // namespace rules
