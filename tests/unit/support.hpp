#pragma once

#ifdef CATCH2_V2
#include <catch2/catch.hpp>
#else
#include <catch2/catch_all.hpp>
#endif

#include <random>

#include "kube/files.hpp"
#include "kube/stream.hpp"
#include "kube/text.hpp"

namespace test {

// An object of fixtures/objects.yaml, by name; or {name: {/json/pointer: value, ...}}, where null removes.
inline kube::Object object(const util::Json& description) {
  static const util::Json bases = yaml::parse(util::read_file(FIXTURES "/objects.yaml"));
  if (description.is_string()) return kube::Object(bases.at(util::text(description)));
  util::Json json = bases.at(description.begin().key());
  for (const auto& change : description.begin()->items()) {
    const util::Json::json_pointer pointer(change.key());
    json[pointer] = change.value();
    if (change.value().is_null()) json[pointer.parent_pointer()].erase(pointer.back());
  }
  return kube::Object(json);
}

inline kube::Objects objects(const util::Json& descriptions) {
  kube::Objects all;
  for (const util::Json& each : descriptions) all.push_back(object(each));
  return all;
}

inline std::string stream_of(const char* descriptions) {
  std::string text;
  for (const auto& each : objects(yaml::parse(descriptions))) text += "---\n" + yaml::to_yaml(each.json());
  return text;
}

inline kube::Objects parse(const std::string& text) {
  return kube::objects_in(yaml::Stream(text, "input"));
}

// The message of the Error that `action` throws; "" if it throws none.
inline std::string error_of(const auto& action) {
  try {
    action();
  } catch (const util::Error& error) {
    return error.what();
  }
  return "";
}

// The same choices on every machine.
class Dice {
 public:
  explicit Dice(unsigned seed) : m_engine(seed) {}

  std::size_t below(std::size_t count) { return m_engine() % count; }
  std::string pick(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

 private:
  std::mt19937 m_engine;
};

}  // namespace test
