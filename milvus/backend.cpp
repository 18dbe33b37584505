#include "milvus/backend.hpp"

#include <algorithm>
#include <array>

#include "util/text.hpp"

namespace milvus {
namespace {

// A bucket's name is unique within each of these, so all their endpoints lead to the same data.
struct PublicStore {
  const char* domain;
  const char* label;  // how one label of the host begins
  const char* name;
};

constexpr std::array public_stores = {
    PublicStore{".amazonaws.com", ".s3", "Amazon S3"},
    PublicStore{".aliyuncs.com", ".oss", "Alibaba Cloud OSS"},
    PublicStore{".googleapis.com", ".storage", "Google Cloud Storage"},
    PublicStore{".myqcloud.com", ".cos", "Tencent Cloud COS"},
};

}  // namespace

Backend backend_of(std::string address, const std::string& ns, const kube::Objects& objects) {
  if (const auto scheme = address.find("://"); scheme != std::string::npos) address.erase(0, scheme + 3);
  address.erase(0, address.rfind('@') + 1);
  auto host = util::lowercase(
      address.substr(0, address.starts_with('[') ? address.find(']') + 1 : address.find_first_of(":/")));
  if (host.ends_with('.')) host.pop_back();
  for (const auto& store : public_stores) {
    if (host.ends_with(store.domain) && util::contains("." + host, store.label)) return {store.name};
  }

  // [pod.]service[.namespace[.svc[.domain]]]
  auto labels = util::split(host, '.');
  const auto svc = std::ranges::find(labels, "svc");
  const bool says_svc = svc != labels.end() && svc != labels.begin();
  if (says_svc) labels.erase(svc, labels.end());
  if (labels.size() > 1 && labels.back() == ns) {
    labels.pop_back();
  } else if (says_svc && labels.size() > 1) {
    return {labels[labels.size() - 2] + "." + labels.back()};
  }
  if (labels.empty() || labels.size() > 2) return {host};
  const auto service =
      std::ranges::find(objects, kube::Key{"", "Service", ns, labels.back()}, &kube::Object::key);
  if (service == objects.end())
    return labels.size() == 1 || says_svc ? Backend{labels.back(), labels.back()} : Backend{host};
  const auto workload = std::ranges::find_if(objects, [&](const kube::Object& each) {
    return each.key().group == "apps" && each.ns() == ns && !service->at("spec.selector").empty() &&
           kube::selects({{"matchLabels", service->at("spec.selector")}},
                         each.at("spec.template.metadata.labels"));
  });
  return {workload == objects.end() ? service->name() : workload->name(), service->name(), true};
}

}  // namespace milvus
