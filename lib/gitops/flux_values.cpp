#include "lib/gitops/flux_values.hpp"

#include <algorithm>

#include "lib/kube/model/manifests.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/util/text.hpp"

// Computes the values of a Flux HelmRelease. It merges the ConfigMaps and Secrets of spec.valuesFrom in
// order, then spec.values. An entry with a targetPath sets one value, by the rules of Helm's --set.
namespace gitops {
namespace {

using util::Json;

// Unlike in a JSON merge patch, a null stays, so that Helm drops the chart's default.
void merge(Json& into, const Json& from) {
  if (from.is_object()) into.update(from, true);
}

// Types a scalar as --set does.
Json typed(const std::string& text) {
  const auto lower = util::lowercase(text);
  if (lower == "true" || lower == "false") return lower == "true";
  if (lower == "null") return nullptr;
  const auto number = util::parse_integer(text);
  return number && (text == "0" || !text.starts_with('0')) ? Json(*number) : Json(text);
}

// Flux hands the text to Helm's parser for --set, unless it is in quotes or marked as literal.
Json value_in(const std::string& text, bool is_literal) {
  if (is_literal) return text;
  if (text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
    return text.substr(1, text.size() - 2);
  if (!text.starts_with('{') || !text.ends_with('}')) return typed(util::replaced(text, "\\,", ","));
  Json list = Json::array();
  for (const auto& item : util::split(text.substr(1, text.size() - 2), ',')) list.push_back(typed(item));
  return list;
}

// Returns the value at a path such as a.b\.c[0], and creates it if it is missing.
Json& place_at(Json& values, const std::string& path) {
  constexpr std::int64_t largest_index = 65536;  // Helm's limit
  Json* place = &values;
  for (const auto& part : util::split(util::replaced(path, "\\.", "\x01"), '.')) {
    const auto pieces = util::split(util::replaced(part, "\x01", "."), '[');
    if (pieces.empty()) throw util::Error("{} is not a valid targetPath", path);
    if (!place->is_object()) *place = Json::object();
    place = &(*place)[pieces.front()];
    for (auto piece = pieces.begin() + 1; piece != pieces.end(); ++piece) {
      const auto index = util::parse_integer(piece->substr(0, piece->size() - 1));
      if (!index || *index < 0 || *index > largest_index)
        throw util::Error("{} is not a valid targetPath", path);
      if (!place->is_array()) *place = Json::array();
      place = &(*place)[static_cast<std::size_t>(*index)];
    }
  }
  return *place;
}

// Returns the text that an entry of valuesFrom refers to, or nothing if it is optional and missing.
std::optional<std::string> text_behind(const Json& reference, const std::string& ns,
                                       const RenderContext& render_context, Inputs& inputs) {
  const kube::Key key{"", util::text(reference, "kind"), ns, util::text(reference, "name")};
  const auto entry = reference.contains("valuesKey") ? util::text(reference, "valuesKey") : "values.yaml";
  const auto holder = render_context.find(key);
  if (holder) {
    kube::remember_secrets_of(*holder);
    if (const auto entries = kube::entries_of(*holder); entries.contains(entry)) return entries.at(entry);
  }
  const auto lack =
      holder
          ? fmt::format("{} {} has no key {}", key.kind, key.name, entry)
          : fmt::format("it takes values from {} {}, which is not among the manifests{}", key.kind, key.name,
                        render_context.cluster ? ", nor in the cluster" : " in unencrypted form");
  if (util::at(reference, "optional") != true) throw util::Error("{}", lack);
  if (!holder && !render_context.cluster) inputs.doubts.insert(lack);
  return std::nullopt;
}

}  // namespace

void merge_values(Json& values, const std::string& text, const std::string& name) {
  const yaml::Stream stream(text, name);
  for (const auto& document : stream.documents()) {
    const auto more = stream.value(document);
    if (!more.is_object() && !more.is_null()) throw util::Error("{} does not map names to values", name);
    merge(values, more);
  }
}

Json values_of(const kube::Object& helm_release, const RenderContext& render_context, Inputs& inputs) {
  Json values = Json::object();
  Json own = Json::object();
  merge(own, helm_release.at("spec.values"));
  for (const Json& reference : helm_release.at("spec.valuesFrom")) {
    const auto text = text_behind(reference, helm_release.ns(), render_context, inputs);
    if (!text) continue;
    const auto path = util::text(reference, "targetPath");
    if (path.empty()) {
      merge_values(values, *text, util::text(reference, "kind") + " " + util::text(reference, "name"));
      continue;
    }
    // A value with a path overrides spec.values too.
    merge(values, own);
    const auto value = value_in(*text, util::at(reference, "literal") == true);
    place_at(values, path) = value;
    if (Json copy = own; !place_at(copy, path).is_null()) place_at(own, path) = value;
  }
  merge(values, own);
  if (util::contains(helm_release.at("spec").dump(), "${"))
    inputs.doubts.insert("it contains ${...}, which a Kustomization may substitute");
  return values;
}

}  // namespace gitops
