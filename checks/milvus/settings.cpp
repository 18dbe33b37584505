#include "checks/milvus/settings.hpp"

#include <algorithm>

#include "util/shown_values.hpp"
#include "util/text.hpp"

namespace checks {

using milvus::Backend;

namespace {

// Its name is a host's, or that of a public store, such as "Amazon S3".
Backend to_show(Backend backend) {
  if (!util::may_show({"host"}, util::replaced(backend.name, " ", "-"))) backend.name = util::hidden_value;
  return backend;
}

}  // namespace

std::vector<Backend> backends_of(const Milvus& milvus, const char* key, const kube::Objects& objects) {
  std::vector<Backend> backends;
  for (const auto& address : util::split(milvus.setting(key), ','))
    backends.push_back(milvus::backend_of(address, milvus.object.ns(), objects));
  return backends;
}

std::optional<BackendChange> backend_change(const Change& change, const Milvus& before, const Milvus& after,
                                            const char* key) {
  const auto from = backends_of(before, key, change.previous().objects);
  const auto to = backends_of(after, key, change.next().objects);
  const auto same = [](const Backend& a, const Backend& b) {
    return a.name == b.name || (!a.service.empty() && a.service == b.service);
  };
  if (from.empty() || to.empty() || std::ranges::find_first_of(from, to, same) != from.end())
    return std::nullopt;
  return BackendChange{to_show(from.front()), to_show(to.front())};
}

std::optional<std::string> setting_change(const Milvus& before, const Milvus& after, const Setting& setting) {
  const auto value = [&](const Milvus& milvus) {
    auto text = milvus.setting(setting.key, setting.otherwise);
    while (text.ends_with('/')) text.pop_back();
    return text;
  };
  if (value(before) == value(after)) return std::nullopt;
  return fmt::format("{} changes from \"{}\" to \"{}\"", setting.key, util::shown(setting.key, value(before)),
                     util::shown(setting.key, value(after)));
}

}  // namespace checks
