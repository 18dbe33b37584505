#include "lib/gitops/folded_text.hpp"

#include <algorithm>

// Models the blank lines that kustomize adds to a folded string, each time that it writes the string.
namespace gitops {
namespace {

using util::Json;

std::string written_by_kustomize(const std::string& text) {
  const auto is_blank = [](char each) { return each == ' ' || each == '\t'; };
  std::string result;
  bool follows_unindented = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\n' && (i == 0 || text[i - 1] == '\n')) {
      if (follows_unindented && is_blank(text[i])) result += '\n';
      follows_unindented = !is_blank(text[i]);
    }
    result += text[i];
  }
  return result;
}

// How often the text is written depends on the version of Flux and on the number of post-renderers.
bool becomes(std::string text, const std::string& live) {
  constexpr int most_passes = 8;
  for (int pass = 0; pass < most_passes && text.size() < live.size(); ++pass)
    text = written_by_kustomize(text);
  return text == live;
}

void take_live_text(Json& wanted, const Json& live) {
  if (wanted.is_string() && live.is_string()) {
    if (becomes(wanted.get<std::string>(), live.get_ref<const std::string&>())) wanted = live;
  } else if (wanted.is_object()) {
    for (const auto& each : wanted.items()) take_live_text(each.value(), util::member(live, each.key()));
  } else if (wanted.is_array() && live.is_array()) {
    // Admission may have added items, such as a sidecar, so a named item is found by its name.
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const Json& name = util::member(wanted[i], "name");
      const auto named = std::find_if(live.begin(), live.end(), [&](const Json& each) {
        return name.is_string() && util::member(each, "name") == name;
      });
      if (named != live.end() || i < live.size())
        take_live_text(wanted[i], named != live.end() ? *named : live[i]);
    }
  }
}

}  // namespace

kube::Object with_kustomized_text(const kube::Object& manifest, const kube::Object& live) {
  Json json = manifest.json();
  take_live_text(json, live.json());
  return kube::Object(std::move(json), manifest.source());
}

bool has_indented_text(const Json& manifest) {
  if (manifest.is_structured()) return std::any_of(manifest.begin(), manifest.end(), has_indented_text);
  const auto* text = manifest.get_ptr<const std::string*>();
  return text != nullptr && written_by_kustomize(*text) != *text;
}

}  // namespace gitops
