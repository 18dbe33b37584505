#include "renderers/render.hpp"

#include <algorithm>
#include <set>

#include "lib/helm/hooks.hpp"
#include "lib/kube/model/manifests.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/writer.hpp"
#include "renderers/hook.hpp"

// Post-renders a stream of manifests. For Helm 4, Argo CD and Flux it adds the prepare hook, and for the
// plain target it puts each PVC ahead of the Job that mounts it. To stay fast and leave the input as it is,
// it parses only the documents that can matter, and copies the rest as text.
namespace renderers {
namespace {

using kube::Object;
using yaml::Document;

// A document, with its objects if rendering needs to look at them.
struct Entry {
  const Document* document;
  kube::Objects objects;
};

bool can_matter(const Document& document) {
  if (document.is_empty) return false;
  const auto kind = yaml::top_level_scalar(document.body, "kind");
  return !kind || *kind == "StatefulSet" || *kind == "PersistentVolumeClaim" || *kind == "Job" ||
         *kind == "Pod" || kind->ends_with("List") || util::contains(document.body, "/hook") ||
         (*kind != "CustomResourceDefinition" && util::contains(document.body, "claimName"));
}

// Parses a document without its containers, which are most of a workload's size. They are kept only if a
// command in them may delete a StatefulSet. The output is written from the document's text, so nothing is
// lost.
kube::Objects outlines_of(const yaml::Stream& stream, const Document& document) {
  auto value = stream.value(document);
  const util::Json::json_pointer pod_spec("/spec/template/spec");
  if (util::at(value, "spec.template.spec").is_object() && !util::contains(document.body, "--cascade")) {
    for (const char* field : {"containers", "initContainers", "affinity"}) value[pod_spec].erase(field);
  }
  return kube::objects_in(std::move(value), stream.source_of(document));
}

std::vector<Entry> read_entries(const yaml::Stream& stream, const Options& options) {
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
    std::ranges::remove_copy_if(entry.objects, std::back_inserter(objects), helm::is_prepare_hook);
  return objects;
}

bool comes_from_helm4(const yaml::Stream& stream) {
  // Helm 4 annotates every document, so the first one tells.
  const auto first = std::ranges::find(stream.documents(), false, &Document::is_empty);
  return first != stream.documents().end() && util::contains(first->body, helm4_annotation) &&
         !util::member(util::at(stream.value(*first), "metadata.annotations"), helm4_annotation).is_null();
}

// Joins documents, adding only the separators that their new neighbours need.
class Output {
 public:
  explicit Output(const yaml::Stream& stream) : m_text(stream.byte_order_mark()) {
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
    // Preflight reads from this comment which subchart's values an object has.
    if (const auto& from = object.source().chart_template; !from.empty())
      m_text += "# Source: " + from + '\n';
    m_text += yaml::to_yaml(object.json());
    m_next = nullptr;
  }

  // Helm takes empty output for a failure.
  std::string take() { return util::trimmed(m_text).empty() ? "# no manifests\n" : std::move(m_text); }

 private:
  void separate(bool with_marker) {
    if (m_text == "\xEF\xBB\xBF") m_text.clear();  // a marker counts only at the very start of a line
    if (!m_text.empty() && !m_text.ends_with('\n')) m_text += '\n';
    if (with_marker) m_text += "---\n";
  }

  std::string m_text;
  const char* m_next = nullptr;  // where the document that follows in the input begins
};

// Returns the manifests with each PVC ahead of the first Job that mounts it. A declared PVC is moved there,
// and an undeclared logs PVC is created.
std::string with_claims_first(const yaml::Stream& stream, const std::vector<Entry>& entries,
                              const Options& options) {
  const auto objects = objects_of(entries);
  std::multimap<const util::Json*, kube::Claim> to_make;
  for (const auto& early : plan::find_early_claims(objects, options.logs)) {
    if (early.origin == plan::EarlyClaim::Origin::logs) to_make.emplace(&early.needed_by.json(), early.claim);
  }
  std::map<kube::Key, const Document*> movable;
  for (const Entry& entry : entries) {
    if (entry.objects.size() == 1 && kube::is_claim(entry.objects[0]))
      movable.emplace(entry.objects[0].key(), entry.document);
  }

  const plan::ClaimDeclarations declarations(objects);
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

// Whether a document cannot go out as it is.
bool must_rewrite(const yaml::Stream& stream, const Entry& entry, Target target) {
  const Document& document = *entry.document;
  if (std::ranges::any_of(entry.objects, helm::is_prepare_hook)) return true;
  if (target == Target::flux && yaml::has_repeated_key(document.body)) return true;  // kustomize refuses that
  return target != Target::helm4 && util::contains(document.body, "resource-policy") &&
         std::ranges::any_of(kube::objects_in(stream, document), [&](const Object& each) {
           return protected_from_pruning(each, target).has_value();
         });
}

// Returns the input without any earlier prepare hook, and with the rewrites that the target needs.
Output adapted(const yaml::Stream& stream, const std::vector<Entry>& entries, Target target) {
  Output output(stream);
  for (const Entry& entry : entries) {
    if (!must_rewrite(stream, entry, target)) {
      output.add(*entry.document);
      continue;
    }
    for (const Object& object : kube::objects_in(stream, *entry.document)) {
      if (!helm::is_prepare_hook(object)) output.add(protected_from_pruning(object, target).value_or(object));
    }
  }
  return output;
}

// Whether only some StatefulSets and PVCs name a namespace. The shell hook's Job then runs where most
// workloads are, so the Deployments must be parsed too.
bool mixes_namespaces(const kube::Objects& objects) {
  std::set<bool> names_one;
  for (const Object& object : objects) {
    if (kube::is_stateful_set(object) || kube::is_claim(object)) names_one.insert(!object.ns().empty());
  }
  return names_one.size() > 1;
}

kube::Objects hook_for(const yaml::Stream& stream, const std::vector<Entry>& entries,
                       const Options& options) {
  auto objects = objects_of(entries);
  // The binary hook checks every object. The shell hook may need the release's name for a PVC, and only the
  // labels of other kinds may have it.
  const auto is_labelled = [](const Object& object) { return !helm::release_label(object).empty(); };
  if (!options.plugin_image.empty() ||
      (options.release.empty() && std::ranges::any_of(objects, kube::is_claim) &&
       std::ranges::none_of(objects, is_labelled))) {
    objects = kube::objects_in(stream);
    std::erase_if(objects, helm::is_prepare_hook);
  } else if (options.target == Target::helm4 && options.release_namespace.empty() &&
             mixes_namespaces(objects)) {
    for (const Entry& entry : entries) {
      if (entry.objects.empty() && yaml::top_level_scalar(entry.document->body, "kind") == "Deployment")
        std::ranges::move(outlines_of(stream, *entry.document), std::back_inserter(objects));
    }
  }
  for (Object& object : objects) object = protected_from_pruning(object, options.target).value_or(object);
  return prepare_hook(objects, options);
}

std::string kustomization(bool has_manifests) {
  return yaml::to_yaml(
      {{"apiVersion", "kustomize.config.k8s.io/v1beta1"},
       {"kind", "Kustomization"},
       {"resources", has_manifests ? util::Json::array({"manifests.yaml"}) : util::Json::array()}});
}

}  // namespace

std::optional<kube::Object> protected_from_pruning(const kube::Object& object, Target target) {
  // When it uninstalls, Helm ignores case and spaces in this annotation.
  if (util::lowercase(util::trimmed(object.annotation(helm::resource_policy_annotation))) != "keep")
    return std::nullopt;
  const auto annotations = gitops::missing_protection(tool_of(target), object);
  if (annotations.empty()) return std::nullopt;
  return object.with({{"metadata", {{"annotations", annotations}}}});
}

void require_empty_is_allowed(const Options& options) {
  if (options.allow_empty) return;
  throw util::Error(
      "the input holds no manifests. Did the command before this one fail? Empty output can make a GitOps "
      "tool delete everything; give --allow-empty if it is meant.");
}

std::string render(const yaml::Stream& stream, const Options& options) {
  const auto entries = read_entries(stream, options);
  Options resolved = options;
  if (options.target == Target::automatic)
    resolved.target = comes_from_helm4(stream) ? Target::helm4 : options.otherwise;
  if (resolved.target == Target::plain) return with_claims_first(stream, entries, resolved);

  auto output = adapted(stream, entries, resolved.target);
  const auto hook = hook_for(stream, entries, resolved);
  for (const Object& object : resolved.target == Target::helm4 ? with_roles_in_one_list(hook) : hook)
    output.add(object);
  return output.take();
}

std::map<std::string, std::string> render_for_flux(const yaml::Stream& stream, const Options& options) {
  const auto entries = read_entries(stream, options);
  std::string prepare;
  for (const Object& object : hook_for(stream, entries, options))
    prepare += "---\n" + yaml::to_yaml(object.json());
  return {{"prepare/kustomization.yaml", kustomization(!prepare.empty())},
          {"prepare/manifests.yaml", prepare},
          {"release/kustomization.yaml", kustomization(true)},
          {"release/manifests.yaml", adapted(stream, entries, Target::flux).take()}};
}

}  // namespace renderers
