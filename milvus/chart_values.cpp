#include "milvus/chart_values.hpp"

#include <array>

#include "kube/workloads.hpp"
#include "milvus/instance.hpp"
#include "util/text.hpp"

namespace milvus {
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

}  // namespace

std::optional<VolumeValues> volume_values(const kube::Object& object, const std::string& claim_template) {
  const auto application = application_of(object);
  const auto& volume = kube::is_claim(object) ? object.name() : claim_template;
  for (const ValueRow& row : value_rows) {
    if (application == row.application && util::contains(volume, row.volume)) {
      return VolumeValues{fmt::format("{}.size", row.prefix),
                          fmt::format("{}.{}", row.prefix, row.class_key)};
    }
  }
  if (application != "milvus" || !kube::is_claim(object)) return std::nullopt;
  return VolumeValues{"standalone.persistence.persistentVolumeClaim.size",
                      "standalone.persistence.persistentVolumeClaim.storageClass"};
}

}  // namespace milvus
