#include "checks/data/store_versions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "lib/util/text.hpp"

// Holds the table of version changes after which a store, such as PostgreSQL or etcd, cannot read its own
// files, each with its fix and its source. It also parses versions from image tags.
namespace checks {
namespace {

using Numbers = std::vector<std::int64_t>;

// Whether the step is a downgrade in the first `depth` numbers. It compares no more numbers than it must, so
// that a short tag such as "8" is often enough.
bool is_lower(const StoreStep& step, std::size_t depth) {
  for (std::size_t count = 1; count <= depth; ++count) {
    if (step.to.first(count) != step.from.first(count)) return step.to.first(count) < step.from.first(count);
  }
  return false;
}

// Whether the step jumps over one of these series.
bool jumps_over(const Numbers& from, const Numbers& to, const std::vector<Numbers>& series) {
  return std::ranges::any_of(series, [&](const Numbers& each) { return from < each && each < to; });
}

Numbers postgres_major(const StoreVersion& version) {
  return version.first(version.major_number() < 10 ? 2 : 1);
}

Numbers mongo_series(const StoreVersion& version) {
  const auto number = version.major_number();
  return number >= 5 && number <= 7 ? Numbers{number, 0} : version.first(2);
}

bool drops_minio_backend(const StoreStep& step, const Numbers& written_before) {
  return step.has_one_drive && step.from.first(3) < written_before &&
         step.to.first(3) >= Numbers{2022, 10, 29};
}

constexpr const char* one_at_a_time = "Upgrade through each series in between, and let it start each time.";
constexpr const char* restore_instead = "Keep the version, or restore a backup into an empty volume.";
constexpr const char* copy_objects =
    "Stay on RELEASE.2022-10-24T18-35-07Z or older, and copy the objects to a new MinIO.";

constexpr std::array store_rules = {
    StoreRule{"PostgreSQL",
              [](const StoreStep& step) {
                return step.from.major_number() != step.to.major_number() ||
                       postgres_major(step.from) != postgres_major(step.to);
              },
              Severity::blocker, "does not start on the files of another major version",
              "Keep the major version, or move the data with pg_upgrade or a dump and a restore.",
              "https://www.postgresql.org/docs/current/pgupgrade.html"},
    StoreRule{"MinIO",
              [](const StoreStep& step) {
                return drops_minio_backend(step, {2022, 6, 2});
              },
              Severity::blocker, "no longer reads the filesystem backend of a single drive", copy_objects,
              "https://github.com/minio/docs/issues/624"},
    StoreRule{
        "MinIO",
        [](const StoreStep& step) {
          return drops_minio_backend(step, {2022, 10, 29});
        },
        Severity::warning,
        "no longer reads the filesystem backend, which a single drive has if it was set up before June 2022",
        "If .minio.sys/format.json says \"fs\", keep the version, and copy the objects to a new MinIO.",
        "https://github.com/minio/minio/issues/15030"},
    StoreRule{"etcd", [](const StoreStep& step) { return is_lower(step, 2); }, Severity::blocker,
              "cannot go back a minor version by a change of image",
              "Keep the version, or follow etcd's downgrade procedure first.",
              "https://etcd.io/docs/v3.5/downgrades/downgrading-etcd/"},
    StoreRule{"etcd",
              [](const StoreStep& step) {
                return step.to.first(2) > Numbers{step.from.major_number(), step.from.first(2)[1] + 1};
              },
              Severity::blocker, "cannot skip a minor version", one_at_a_time,
              "https://etcd.io/docs/v3.6/upgrades/upgrading-etcd/"},
    StoreRule{"MySQL", [](const StoreStep& step) { return is_lower(step, 2); }, Severity::blocker,
              "cannot go back to an earlier series on the same files", restore_instead,
              "https://docs.oracle.com/cd/E17952_01/mysql-8.4-en/downgrading.html"},
    StoreRule{"MySQL",
              [](const StoreStep& step) {
                return jumps_over(step.from.first(2), step.to.first(2), {{5, 6}, {5, 7}, {8, 0}, {8, 4}});
              },
              Severity::blocker, "cannot skip a long-term series", one_at_a_time,
              "https://dev.mysql.com/doc/refman/8.4/en/upgrade-paths.html"},
    StoreRule{"MongoDB",
              [](const StoreStep& step) {
                return jumps_over(mongo_series(step.from), mongo_series(step.to),
                                  {{3, 6}, {4, 0}, {4, 2}, {4, 4}, {5, 0}, {6, 0}, {7, 0}, {8, 0}});
              },
              Severity::blocker, "cannot skip a major release",
              "Upgrade through each major release, and raise featureCompatibilityVersion each time.",
              "https://www.mongodb.com/docs/v7.0/release-notes/7.0-upgrade-standalone/"},
    StoreRule{"MongoDB",
              [](const StoreStep& step) { return mongo_series(step.to) < mongo_series(step.from); },
              Severity::warning,
              "starts on an earlier release only if featureCompatibilityVersion is that release's",
              restore_instead, "https://www.mongodb.com/docs/v7.0/release-notes/7.0-upgrade-standalone/"},
    StoreRule{"OpenSearch", [](const StoreStep& step) { return is_lower(step, 3); }, Severity::blocker,
              "cannot be downgraded", restore_instead,
              "https://docs.opensearch.org/docs/migrate-or-upgrade/rolling-upgrade"},
    StoreRule{"OpenSearch",
              [](const StoreStep& step) { return step.to.major_number() > step.from.major_number() + 1; },
              Severity::blocker, "cannot skip a major version", one_at_a_time,
              "https://docs.opensearch.org/docs/migrate-or-upgrade/rolling-upgrade"},
    StoreRule{"Elasticsearch", [](const StoreStep& step) { return is_lower(step, 2); }, Severity::blocker,
              "cannot be downgraded", restore_instead,
              "https://github.com/elastic/elasticsearch/blob/main/server/src/main/java/org/elasticsearch/env/"
              "NodeMetadata.java"},
    StoreRule{"Elasticsearch",
              [](const StoreStep& step) { return step.to.major_number() > step.from.major_number() + 1; },
              Severity::blocker, "cannot skip a major version", one_at_a_time,
              "https://github.com/elastic/elasticsearch/blob/main/server/src/main/java/org/elasticsearch/env/"
              "NodeMetadata.java"},
    StoreRule{"Elasticsearch",
              [](const StoreStep& step) {
                if (step.to.major_number() == step.from.major_number() || step.to.major_number() < 8)
                  return false;
                return step.from.first(2) < (step.to.major_number() == 8 ? Numbers{7, 17} : Numbers{8, 18});
              },
              Severity::blocker, "takes a new major version only from the end of the previous one",
              "Upgrade to 7.17 before 8, and to the last 8 before 9.",
              "https://github.com/elastic/elasticsearch/pull/82321"},
};

}  // namespace

std::optional<StoreVersion> StoreVersion::parse(std::string_view tag) {
  char separator = '.';
  if (tag.starts_with("RELEASE.")) {
    tag.remove_prefix(std::string_view("RELEASE.").size());
    separator = '-';
  } else if (const auto at = ("-" + std::string(tag)).find("-pg");
             at != std::string::npos && parse(tag.substr(at + 2))) {
    return parse(tag.substr(at + 2));
  } else if (tag.starts_with('v')) {
    tag.remove_prefix(1);
  }
  const auto end = tag.find_first_not_of(std::string("0123456789") + separator);
  if (end != std::string_view::npos && !util::contains("-_+T", tag.substr(end, 1)))
    return std::nullopt;  // such as a commit's hash
  StoreVersion version;
  for (const auto& part : util::split(tag.substr(0, end), separator)) {
    const auto number = util::parse_integer(part);
    if (!number || *number > 9999) return std::nullopt;
    version.m_numbers.push_back(*number);
  }
  return version.m_numbers.empty() ? std::nullopt : std::optional(version);
}

std::optional<StoreVersion> StoreVersion::of(const kube::Image& image) {
  const auto named = version_in_name(image);
  auto version = parse(named.empty() ? image.tag : named == "96" ? "9.6" : named);
  const Store* store = store_of(image);
  // So low a number is the version of an extension or of the image, not of PostgreSQL.
  if (version && store != nullptr && std::string_view(store->name) == "PostgreSQL" &&
      version->major_number() < 8)
    return std::nullopt;
  return version;
}

std::vector<std::int64_t> StoreVersion::first(std::size_t count) const {
  if (m_numbers.size() < count) throw kube::Unknown("the tag {} does not give the whole version", str());
  return {m_numbers.begin(), m_numbers.begin() + static_cast<std::ptrdiff_t>(count)};
}

std::string StoreVersion::str() const {
  return fmt::format("{}", fmt::join(m_numbers, "."));
}

bool has_version_rules(const Store& store) {
  return std::ranges::count(store_rules, store.name, &StoreRule::store) > 0;
}

const StoreRule* broken_rule(const Store& store, const StoreStep& step) {
  if (step.from.str() == step.to.str()) return nullptr;
  const auto found = std::ranges::find_if(store_rules, [&](const StoreRule& rule) {
    return rule.store == store.name && rule.is_broken_by(step);
  });
  return found == store_rules.end() ? nullptr : &*found;
}

}  // namespace checks
