#include "plugin/changes/milvus.hpp"

#include <algorithm>

#include "checks/context/minio_pools.hpp"
#include "lib/milvus/chart_values.hpp"
#include "lib/milvus/operators.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/shown_values.hpp"

// Compares Milvus's settings as it layers them, so that a default which user.yaml overrides is no change.
namespace plugin::changes {
namespace {

using milvus::Milvus;

std::vector<Milvus> milvuses_in(const checks::Change& change, const Comparison& comparison,
                                std::optional<kube::Object> ObjectPair::*side) {
  kube::Objects objects;
  for (const ObjectPair& pair : comparison.objects) {
    if (const auto& object = pair.*side) objects.push_back(*object);
  }
  auto all = milvus::from_deployments(objects, change.cluster, change.is_offline());
  for (const kube::Object& each : objects) {
    if (each.is(milvus::resource_kind.group, milvus::resource_kind.kind))
      all.push_back(milvus::from_resource(each));
  }
  return all;
}

// A secret may also stand under a harmless key.
std::string shown_setting(const std::string& key, const std::string& value) {
  return util::without_secrets(value) == value ? util::shown(key, value) : std::string(util::hidden_value);
}

std::vector<Difference> setting_changes(const Milvus& before, const Milvus& after) {
  auto names = after.spellings;
  names.insert(before.spellings.begin(), before.spellings.end());
  std::vector<Difference> changes;
  for (const auto& [key, name] : names) {
    const auto value_in = [&key = key](const Milvus& each) -> std::optional<std::string> {
      if (each.indirect_settings.contains(key)) return std::nullopt;
      return each.settings.contains(key) ? each.settings.at(key) : "";
    };
    const auto shown = [&name = name](const std::optional<std::string>& value) {
      return value ? shown_setting(name, *value) : std::string(util::hidden_value);
    };
    if (const auto from = value_in(before), to = value_in(after); from != to)
      changes.push_back({name, shown(from), shown(to)});
  }
  std::ranges::sort(changes, {}, &Difference::of);
  return changes;
}

// Returns text such as "4 drives", or "" if the release has no MinIO.
std::string pools_of_minio(const checks::Change& change, const Milvus& milvus) {
  for (const kube::Object& each : change.next.objects) {
    if (each.key().group != "apps" || milvus::dependency_of(each) != "minio" || !milvus.includes(each))
      continue;
    if (const auto pools = checks::minio_pools_of(change, each); !pools.empty())
      return fmt::format("{} drives", fmt::join(pools, " + "));
    if (kube::wanted_pods(each) == 1) return "1 drive";
  }
  return "";
}

void add_permanent_choices(const checks::Change& change, const Milvus& milvus, MilvusChange& result) {
  const auto add = [&](const std::string& of, const auto& read) {
    const auto value = kube::Known<std::string>::from(read);
    if (!value.is_known() || !value.value().empty())
      result.permanent.emplace_back(of, value.is_known() ? value.value() : "unknown");
  };
  add("mode", [&] { return milvus.is_cluster() ? "cluster" : "standalone"; });
  add("queue", [&] { return shown_setting("queue", milvus::queue_of(milvus)); });
  for (const auto& each : milvus::location_settings) {
    const std::string key = each.key;
    if (key.ends_with("bucketName") || key.ends_with("rootPath"))
      add(key, [&] { return shown_setting(key, milvus.setting(key, each.otherwise)); });
  }
  add("MinIO pool", [&] { return pools_of_minio(change, milvus); });
}

}  // namespace

std::vector<MilvusChange> milvus_changes(const checks::Change& change, Comparison& comparison) {
  const auto before = milvuses_in(change, comparison, &ObjectPair::before);
  const auto after = milvuses_in(change, comparison, &ObjectPair::after);
  std::vector<MilvusChange> changes;
  for (const Milvus& milvus : after) {
    auto& result = changes.emplace_back(MilvusChange{milvus.name});
    const Milvus* old = milvus::predecessor_of(milvus, before, after);
    if (old == nullptr) {
      add_permanent_choices(change, milvus, result);
      continue;
    }
    const auto version_of = [](const Milvus& each) {
      return kube::Known<std::string>::from([&] { return each.version().str(); }).value_or_empty();
    };
    if (Difference version{"milvus", version_of(*old), version_of(milvus)};
        version.from != version.to && !version.from.empty() && !version.to.empty())
      result.version = std::move(version);
    if (const auto why = old->why_no_settings ? old->why_no_settings : milvus.why_no_settings) {
      comparison.unknown.insert(fmt::format("Milvus's settings were not compared, because {}.", *why));
    } else {
      result.settings = setting_changes(*old, milvus);
    }
  }
  return changes;
}

}  // namespace plugin::changes
