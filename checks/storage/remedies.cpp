#include "checks/storage/remedies.hpp"

#include "milvus/chart_values.hpp"

namespace checks {
namespace {

Remedy naming_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                    std::string text, std::string milvus::VolumeValues::*which,
                    const std::optional<std::string>& value) {
  const auto paths = milvus::volume_values(object, claim_template);
  const auto prefix = milvus::chart_prefix(object, change.next().objects);
  if (!paths || !prefix) return text;
  const auto path = *prefix + *paths.*which;
  return {fmt::format("{} The value is {}.", text, path),
          value ? helm::Values{{path, *value}} : helm::Values()};
}

}  // namespace

Remedy naming_size_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                         std::string text, const kube::Quantity& size) {
  return naming_value(change, object, claim_template, std::move(text), &milvus::VolumeValues::size,
                      size.str());
}

Remedy naming_class_value(const Change& change, const kube::Object& object, const std::string& claim_template,
                          std::string text, const std::optional<std::string>& storage_class) {
  return naming_value(change, object, claim_template, std::move(text), &milvus::VolumeValues::storage_class,
                      storage_class);
}

}  // namespace checks
