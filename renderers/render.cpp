#include "renderers/render.hpp"

#include <algorithm>
#include <set>

#include "kube/hooks.hpp"
#include "kube/skim.hpp"
#include "kube/text.hpp"
#include "renderers/hook.hpp"

namespace renderers {
namespace {

using kube::Document;
using kube::Object;

// A document, and its objects if they can matter to us.
struct Entry {
  const Document* document;
  kube::Objects objects;
};

bool can_matter(const Document& document) {
  if (document.is_empty) return false;
  const auto kind = kube::skim_kind(document.body);
  return !kind || *kind == "StatefulSet" || *kind == "PersistentVolumeClaim" || *kind == "Job" ||
         *kind == "Pod" || kind->ends_with("List") || kube::contains(document.body, "/hook") ||
         document.body.size() > kube::max_document_bytes;
}

// Rendering seldom needs containers, and writes documents from their text.
kube::Objects outlines_of(const kube::Stream& stream, Document document) {
  const bool is_whole = document.body.size() > kube::max_document_bytes ||  // and is refused
                        kube::contains(document.body, "--cascade");         // it may delete a StatefulSet
  const auto outline = is_whole ? "" : kube::without_pod_details(document.body);
  if (!is_whole) document.body = outline;
  return stream.objects(document);
}

std::vector<Entry> read_entries(const kube::Stream& stream, const Options& options) {
  std::vector<Entry> entries;
  bool has_objects = false;
  for (const Document& document : stream.documents()) {
    const bool parse = can_matter(document);
    entries.push_back({&document, parse ? outlines_of(stream, document) : kube::Objects()});
    has_objects = has_objects || (parse ? !entries.back().objects.empty() : !document.is_empty);
  }
  if (!has_objects) require_empty_is_allowed(options);
  return entries;
}

kube::Objects objects_of(const std::vector<Entry>& entries) {
  kube::Objects objects;
  for (const Entry& entry : entries)
    std::ranges::remove_copy_if(entry.objects, std::back_inserter(objects), is_prepare_hook);
  return objects;
}

bool comes_from_helm4(const kube::Stream& stream) {
  // Helm 4 annotates every document, so the first one tells.
  const auto first = std::ranges::find(stream.documents(), false, &Document::is_empty);
  return first != stream.documents().end() && kube::contains(first->body, helm4_annotation) &&
         !kube::member(kube::at(stream.value(*first), "metadata.annotations"), helm4_annotation).is_null();
}

// Joins documents, adding only the separators that their new neighbours need.
class Output {
 public:
  explicit Output(const kube::Stream& stream) : m_text(stream.byte_order_mark()) {
    std::size_t size = 0;
    for (const Document& document : stream.documents()) size += document.text.size();
    m_text.reserve(2 * size);  // room for the hook
    if (size > 0) m_next = stream.documents().front().text.data();
  }

  void add(const Document& document) {
    if (document.text.data() != m_next) separate(!document.text.starts_with("---"));
    m_text += document.text;
    m_next = document.text.data() + document.text.size();
  }

  void add(const Object& object) {
    separate(true);
    m_text += kube::to_yaml(object.json());
    m_next = nullptr;
  }

  // Helm takes empty output for a failure.
  std::string take() { return kube::trimmed(m_text).empty() ? "# no manifests\n" : std::move(m_text); }

 private:
  void separate(bool with_marker) {
    if (m_text == "\xEF\xBB\xBF") m_text.clear();  // a marker counts only at the very start of a line
    if (!m_text.empty() && !m_text.ends_with('\n')) m_text += '\n';
    if (with_marker) m_text += "---\n";
  }

  std::string m_text;
  const char* m_next = nullptr;  // where the document that follows in the input begins
};

// Each claim goes ahead of the first Job that mounts it: moved if it is declared, made if it is for logs.
std::string with_claims_first(const kube::Stream& stream, const std::vector<Entry>& entries,
                              const Options& options) {
  const auto objects = objects_of(entries);
  std::multimap<const kube::Json*, kube::Claim> to_make;
  for (const auto& early : storage::find_early_claims(objects, options.logs)) {
    if (early.origin == storage::EarlyClaim::Origin::logs)
      to_make.emplace(&early.needed_by.json(), early.claim);
  }
  std::map<kube::Key, const Document*> movable;
  for (const Entry& entry : entries) {
    if (entry.objects.size() == 1 && kube::is_claim(entry.objects[0]))
      movable.emplace(entry.objects[0].key(), entry.document);
  }

  const storage::ClaimDeclarations declarations(objects);
  Output output(stream);
  std::set<const Document*> written;
  const auto write = [&](const Document* document) {
    if (written.insert(document).second) output.add(*document);
  };
  for (const Entry& entry : entries) {
    for (const Object& object : entry.objects) {
      for (auto [each, end] = to_make.equal_range(&object.json()); each != end; ++each)
        output.add(each->second);
      if (!kube::is_job(object)) continue;
      for (const auto& name : kube::mounted_claims(object)) {
        const auto declared = declarations.find(object.ns(), name);
        if (declared && movable.contains(declared->by.key())) write(movable.at(declared->by.key()));
      }
    }
    write(entry.document);
  }
  return output.take();
}

Output without_hook(const kube::Stream& stream, const std::vector<Entry>& entries) {
  Output output(stream);
  for (const Entry& entry : entries) {
    if (std::ranges::none_of(entry.objects, is_prepare_hook)) {
      output.add(*entry.document);
      continue;
    }
    for (const Object& object : stream.objects(*entry.document)) {
      if (!is_prepare_hook(object)) output.add(object);  // the rest of a List
    }
  }
  return output;
}

kube::Objects hook_for(const kube::Stream& stream, const std::vector<Entry>& entries,
                       const Options& options) {
  auto objects = objects_of(entries);
  // A claim may need the release's name, which only the labels of other kinds may have.
  const auto is_labelled = [](const Object& object) { return !kube::release_label(object).empty(); };
  if (options.release.empty() && std::ranges::any_of(objects, kube::is_claim) &&
      std::ranges::none_of(objects, is_labelled)) {
    objects = stream.objects();
    std::erase_if(objects, is_prepare_hook);
  }
  return prepare_hook(objects, options);
}

std::string kustomization(bool has_manifests) {
  return kube::to_yaml(
      {{"apiVersion", "kustomize.config.k8s.io/v1beta1"},
       {"kind", "Kustomization"},
       {"resources", has_manifests ? kube::Json::array({"manifests.yaml"}) : kube::Json::array()}});
}

}  // namespace

void require_empty_is_allowed(const Options& options) {
  if (options.allow_empty) return;
  throw kube::Error(
      "the input holds no manifests. Did the command before this one fail? "
      "Empty output can make a GitOps tool delete everything; give --allow-empty if it is meant.");
}

std::string render(const kube::Stream& stream, const Options& options) {
  const auto entries = read_entries(stream, options);
  Options resolved = options;
  if (options.target == Target::automatic)
    resolved.target = comes_from_helm4(stream) ? Target::helm4 : options.otherwise;
  if (resolved.target == Target::plain) return with_claims_first(stream, entries, resolved);

  auto output = without_hook(stream, entries);
  for (const Object& object : hook_for(stream, entries, resolved)) output.add(object);
  return output.take();
}

std::map<std::string, std::string> render_for_flux(const kube::Stream& stream, const Options& options) {
  const auto entries = read_entries(stream, options);
  std::string prepare;
  for (const Object& object : hook_for(stream, entries, options))
    prepare += "---\n" + kube::to_yaml(object.json());
  return {{"prepare/kustomization.yaml", kustomization(!prepare.empty())},
          {"prepare/manifests.yaml", prepare},
          {"release/kustomization.yaml", kustomization(true)},
          {"release/manifests.yaml", without_hook(stream, entries).take()}};
}

}  // namespace renderers
