#include <algorithm>

#include "checks/context/setting_rules.hpp"
#include "checks/milvus/component_settings.hpp"
#include "lib/kube/model/pod_inputs.hpp"
#include "lib/util/text.hpp"

// The checks milvus-setting and milvus-access, which judge each component's settings by
// rules/milvus-settings.yaml. The first also finds components that disagree on where the data is, and the
// second a Milvus that anyone can reach.
namespace checks {
namespace {

// Both sides of a change to one Milvus. `before` is empty if it has not run, or its settings are not known.
struct ComponentChange {
  ComponentChange(const Change& change, const LastRun* last_run, const Milvus& next)
      : old_milvus(with_known_settings(last_run)),
        milvus(next),
        after(components_of(change, next, change.next.objects)) {
    if (old_milvus != nullptr) before = components_of(change, *old_milvus, change.baseline.objects);
  }

  const Milvus* old_milvus;
  const Milvus& milvus;
  std::vector<Component> before;
  std::vector<Component> after;
};

ConfiguredProgram as_configured(const ClusterAtPodStart& at_start, const Milvus& milvus,
                                const Component& component) {
  const auto version = milvus::Version::of_image(milvus.image);
  ConfiguredProgram program{component.settings};
  if (version) program.version = {version->number.begin(), version->number.end()};
  program.service_links = [at_start, &component] { return service_links_of(at_start, component.object); };
  return program;
}

void apply_setting_rules(const Change& change, const ComponentChange& sides, bool guards_access,
                         Findings& findings) {
  std::set<std::string> reported;
  for (const Component& component : sides.after) {
    auto after = as_configured(ClusterAtPodStart(change, component.object), sides.milvus, component);
    after.is_restarted = !sides.milvus.is_resource && change.predicted(component.object).changes_template;
    const auto before = sides.before.empty()
                            ? std::nullopt
                            : std::optional(as_configured(ClusterAtPodStart(change), *sides.old_milvus,
                                                          counterpart_in(sides.before, component.role)));
    for (const auto& rule : rules::all<rules::MilvusSetting>()) {
      if (rule.guards_access != guards_access ||
          (!rule.roles.empty() && std::ranges::count(rule.roles, component.role) == 0))
        continue;
      std::optional<SettingFault> fault;
      try {
        fault = fault_by(rule, before ? &*before : nullptr, after);
      } catch (const kube::Unknown& unknown) {
        findings.could_not_rule_out(unknown.what());
      }
      if (!fault || !reported.insert(plain_name(fault->setting)).second) continue;
      Finding& finding = findings.add(sides.milvus.object, fault->message, fault->remedy);
      const bool goes_back = fault->is_of_change && !guards_access && change.operation == Operation::rollback;
      finding.severity = goes_back ? Severity::warning : fault->severity;
      finding.settings = {rule.names.front()};
    }
  }
}

// Returns two components whose environment variables lead them to different data, or nothing.
std::optional<std::pair<std::string, std::string>> disagreement_on(const std::vector<Component>& components,
                                                                   const Setting& setting) {
  const auto value = [&](const Component& each) {
    const auto given = each.settings.value({setting.key});
    return given.empty() ? setting.otherwise : given;
  };
  const auto found = std::ranges::adjacent_find(
      components, [&](const Component& a, const Component& b) { return value(a) != value(b); });
  if (found == components.end()) return std::nullopt;
  return std::pair(found->role, std::next(found)->role);
}

// Reports a setting that changes in the config files to no effect.
void report_overridden(const ComponentChange& sides, Findings& findings) {
  for (const auto& [path, value] : sides.milvus.own_settings) {
    if (sides.old_milvus != nullptr && sides.old_milvus->file_setting(path) == value) continue;
    const auto overrides = [&, &name = path, &wanted = value](const Component& each) {
      const ProgramSetting* winner = each.settings.find({name});
      return winner != nullptr && winner->source == ProgramSetting::Source::variable &&
             winner->value != wanted && winner->value != ProgramSetting::unknown;
    };
    const bool by_operator =
        sides.milvus.is_resource && !value.empty() && sides.milvus.file_setting(path) != value;
    if (!by_operator && !std::ranges::all_of(sides.after, overrides)) continue;
    Finding& finding = findings.add(
        sides.milvus.object,
        fmt::format("The setting {} has no effect, because {} overrides it.", path,
                    by_operator
                        ? "the operator"
                        : "the environment variable " + sides.after.front().settings.find({path})->name),
        by_operator ? "Set it under spec.dependencies, with external: true for a server of your own."
                    : "Change or remove the environment variable.");
    finding.severity = Severity::warning;
    finding.settings = {path};
  }
}

// The operator reads the keys of the object store from the Secret that a resource names.
void report_store_secret(const Change& change, const ComponentChange& sides, Findings& findings) {
  const kube::Object& resource = sides.milvus.object;
  const char* field = "spec.dependencies.storage.secretRef";
  const auto name = resource.text(field);
  if (name.empty() || resource.at("spec.dependencies.storage.external") != true ||
      (sides.old_milvus != nullptr && sides.old_milvus->object.text(field) == name))
    return;
  const auto secret = ClusterAtPodStart(change, resource).find({"", "Secret", resource.ns(), name});
  if (!secret && change.is_offline()) throw kube::Unknown("only the cluster knows Secret {}", name);
  if (secret && kube::entries_of(*secret).contains("accesskey") &&
      kube::entries_of(*secret).contains("secretkey"))
    return;
  findings
      .add(resource,
           fmt::format("Secret {} {}, so Milvus gets no keys for its object store.", name,
                       secret ? "lacks accesskey or secretkey" : "does not exist"),
           "Create it with the keys accesskey and secretkey.")
      .severity = Severity::warning;
}

void milvus_setting(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (after.has_broken_settings) return;  // milvus-data-location reports that
    const ComponentChange sides(change, last_run, after);
    apply_setting_rules(change, sides, false, findings);
    report_overridden(sides, findings);
    findings.attempt([&] { report_store_secret(change, sides, findings); });
    for (const Setting& setting : milvus::location_settings) {
      const auto roles = disagreement_on(sides.after, setting);
      if (!roles || disagreement_on(sides.before, setting)) continue;
      findings
          .add(after.object,
               fmt::format("An environment variable gives {} and {} different values of {}, so one would not "
                           "find the data of the other.",
                           roles->first, roles->second, setting.key),
               "Set it for all components.")
          .settings = {setting.key};
    }
  });
}

bool mentions_any(const util::Json& annotations, std::initializer_list<const char*> words) {
  const auto text = util::lowercase(annotations.dump());
  return std::ranges::any_of(words, [&](const char* word) { return util::contains(text, word); });
}

bool is_public_balancer(const std::string& type, const util::Json& annotations, const util::Json& sources) {
  return type == "LoadBalancer" && !mentions_any(annotations, {"internal", "intranet"}) &&
         (sources.empty() || util::holds(sources, "0.0.0.0/0"));
}

bool is_open_ingress(const util::Json& annotations) {
  return !mentions_any(annotations,
                       {"/auth-", "whitelist-source-range", "allowlist-source-range", "internal"});
}

// Names what makes this component reachable from outside the cluster, or returns "".
std::string way_in(const Component& front, const kube::Objects& release) {
  const util::Json& fields = util::at(front.object.at("spec.components"), front.role);
  if (is_public_balancer(util::text(fields, "serviceType"), util::at(fields, "serviceAnnotations"), nullptr))
    return "its LoadBalancer Service";
  if (util::at(fields, "ingress").is_object() && is_open_ingress(util::at(fields, "ingress.annotations")))
    return "its Ingress";
  for (const auto& service : release) {
    if (!service.is("", "Service") || service.ns() != front.object.ns() ||
        service.at("spec.selector").empty() ||
        !kube::selects({{"matchLabels", service.at("spec.selector")}},
                       front.object.at("spec.template.metadata.labels")))
      continue;
    if (is_public_balancer(service.text("spec.type"), service.at("metadata.annotations"),
                           service.at("spec.loadBalancerSourceRanges")))
      return "the LoadBalancer Service " + service.name();
    for (const auto& each : release) {
      // A backend is a "name", or in an older Ingress a "serviceName".
      if (util::holds({"Ingress", "Route", "GRPCRoute", "HTTPRoute"}, each.kind()) &&
          each.ns() == service.ns() &&
          util::contains(each.at("spec").dump(), "ame\":" + util::Json(service.name()).dump()) &&
          is_open_ingress(each.at("metadata.annotations")))
        return each.kind() + " " + each.name();
    }
  }
  return "";
}

bool takes_any_client(const Component& component) {
  return util::holds({"proxy", "standalone"}, component.role) &&
         !component.settings.meets_any({"common.security.authorizationEnabled", "common.security.tlsMode=2"});
}

// Names the way by which a client without credentials gets in, or returns "".
std::string open_way_in(const std::vector<Component>& components, const kube::Objects& release) {
  for (const Component& each : components) {
    if (!takes_any_client(each)) continue;
    if (auto way = way_in(each, release); !way.empty()) return way;
  }
  return "";
}

constexpr const char* remedy_for_access =
    "Set common.security.authorizationEnabled: true in Milvus's settings (the chart's "
    "extraConfigFiles.user.yaml), and change root's password, or "
    "keep it on "
    "a private network.";

void standing_access(const Change& change, Findings& findings) {
  findings.for_each(standing_milvuses(change), [&](const Milvus& milvus) {
    const auto components = components_of(change, milvus, change.next.objects);
    if (std::ranges::none_of(components, takes_any_client)) return;
    auto entrances = change.next.objects;
    findings.attempt([&] {
      std::ranges::copy(change.cluster.list({"networking.k8s.io", "Ingress"}, change.ns),
                        std::back_inserter(entrances));
    });
    const auto way = open_way_in(components, entrances);
    findings.add(
        change.as_object(),
        fmt::format("Milvus has no authentication{}.\nWhoever reaches it can read and drop every collection.",
                    way.empty() ? "" : ", and " + way + " lets outside clients in"),
        remedy_for_access);
  });
}

void milvus_access(const Change& change, Findings& findings) {
  for_each_milvus(change, findings, [&](const LastRun* last_run, const Milvus& after) {
    if (after.has_broken_settings) return;
    const ComponentChange sides(change, last_run, after);
    apply_setting_rules(change, sides, true, findings);
    const auto way = open_way_in(sides.after, change.next.objects);
    // The binary hook's baseline has no Ingresses, and so cannot show that one is new.
    if (way.empty() || findings.has(after.object) ||
        !open_way_in(sides.before, change.baseline.objects).empty() ||
        (!sides.before.empty() && change.baseline.source == Baseline::Source::live && !after.is_resource))
      return;
    Finding& finding = findings.add(after.object,
                                    fmt::format("Milvus has no authentication, and {} lets clients from "
                                                "outside the cluster read and drop every collection.",
                                                way),
                                    remedy_for_access);
    finding.severity = Severity::warning;
    finding.settings = {"common.security.authorizationEnabled"};
  });
}

}  // namespace

std::vector<Check> milvus_setting_checks() {
  return {
      {.id = "milvus-setting",
       .severity = Severity::blocker,
       .cause = Cause::bad_input,
       .rule =
           "A setting of Milvus gets a value that cannot work, also through the kubelet's environment "
           "variables, or one changes that existing data depends on. Warns of a change that has no effect.",
       .run = milvus_setting,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .skips_by_setting = true,
       .explanation =
           {"A setting of Milvus gets a value with which it does not work, or one changes that must stay as "
            "it was at the first start. Every environment variable overrides the setting of the same name, "
            "even MINIO_PORT, which the kubelet sets for a Service named minio.",
            "Correct the setting, or keep its old value. If you mean the change, give --skip "
            "milvus-setting:SETTING.",
            "The namespace has a Service named minio. Set the environment variable yourself:",
            "helm milvus upgrade my zilliztech/milvus -f values.yaml --set-json "
            "'standalone.extraEnv=[{\"name\":\"MINIO_PORT\",\"value\":\"9000\"}]'"}},
      {.id = "milvus-access",
       .severity = Severity::blocker,
       .cause = Cause::bad_input,
       .rule = "Milvus's authentication or TLS goes off. Warns if a Milvus without authentication gets a "
               "public LoadBalancer or an Ingress.",
       .run = milvus_access,
       .standing = standing_access,
       .needs = Check::manifests,
       .runs_in = Places::binary_hook,
       .skips_by_setting = true,
       .explanation = {
           "Milvus's authentication or TLS would go off, or a Milvus without authentication would become "
           "reachable from outside the cluster. extraConfigFiles.user.yaml is one string, so a second values "
           "file that has it replaces all of it.",
           "Keep all of user.yaml in one place. If you mean the change, give --skip milvus-access:SETTING.",
           "A second values file has replaced the user.yaml that turned authentication on. Merge the two, "
           "and give the result:",
           "helm milvus upgrade my zilliztech/milvus -f values.yaml --set-file "
           "'extraConfigFiles.user\\.yaml=user.yaml'"}}};
}

}  // namespace checks
