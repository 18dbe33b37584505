#include "checks/chart_values.hpp"

#include <algorithm>
#include <array>

#include "checks/milvus.hpp"
#include "kube/text.hpp"

namespace checks {
namespace {

struct ValueRow {
  const char* application;  // its app.kubernetes.io/name or app label
  const char* volume;       // a part of the volume's name
  const char* prefix;
  const char* class_key;
};

constexpr std::array value_rows = {
    ValueRow{"etcd", "", "etcd.persistence", "storageClass"},
    ValueRow{"minio", "", "minio.persistence", "storageClass"},
    ValueRow{"pulsarv3", "journal", "pulsarv3.bookkeeper.volumes.journal", "storageClassName"},
    ValueRow{"pulsarv3", "ledgers", "pulsarv3.bookkeeper.volumes.ledgers", "storageClassName"},
    ValueRow{"pulsarv3", "zookeeper-data", "pulsarv3.zookeeper.volumes.data", "storageClassName"},
    ValueRow{"pulsar", "journal", "pulsar.bookkeeper.volumes.journal", "storageClassName"},
    ValueRow{"pulsar", "ledgers", "pulsar.bookkeeper.volumes.ledgers", "storageClassName"},
    ValueRow{"pulsar", "zookeeper-data", "pulsar.zookeeper.volumes.data", "storageClassName"},
    ValueRow{"kafka", "data", "kafka.persistence", "storageClass"},
    ValueRow{"zookeeper", "data", "kafka.zookeeper.persistence", "storageClass"},
    ValueRow{"milvus", "-logs", "log.persistence.persistentVolumeClaim", "storageClass"},
};

std::string value_note(const Change& change, const kube::Object& object, const std::string& claim_template,
                       std::string VolumeValues::*which) {
  const auto values = milvus_values_for(object, claim_template);
  return values && std::ranges::any_of(change.next.objects, runs_milvus)
             ? fmt::format(" The value is {}.", *values.*which)
             : "";
}

}  // namespace

std::optional<VolumeValues> milvus_values_for(const kube::Object& object, const std::string& claim_template) {
  const auto application = application_of(object);
  const auto& volume = kube::is_claim(object) ? object.name() : claim_template;
  for (const ValueRow& row : value_rows) {
    if (application == row.application && kube::contains(volume, row.volume)) {
      return VolumeValues{fmt::format("{}.size", row.prefix),
                          fmt::format("{}.{}", row.prefix, row.class_key)};
    }
  }
  if (application != "milvus" || !kube::is_claim(object)) return std::nullopt;
  return VolumeValues{"standalone.persistence.persistentVolumeClaim.size",
                      "standalone.persistence.persistentVolumeClaim.storageClass"};
}

std::string size_value_note(const Change& change, const kube::Object& object,
                            const std::string& claim_template) {
  return value_note(change, object, claim_template, &VolumeValues::size);
}

std::string class_value_note(const Change& change, const kube::Object& object,
                             const std::string& claim_template) {
  return value_note(change, object, claim_template, &VolumeValues::storage_class);
}

}  // namespace checks
