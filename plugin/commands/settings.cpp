#include "plugin/commands/settings.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "checks/engine/catalogue.hpp"
#include "lib/rules/rules.hpp"
#include "lib/util/files.hpp"
#include "lib/util/process.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/stream.hpp"
#include "plugin/commands/help.hpp"

// Defines the options that can also come from an environment variable or the config file, which are called
// settings. After CLI11 has parsed the command line, those two sources fill in each setting that is still
// unset.
namespace plugin {
namespace {

// The settings that render does not have. Render ignores them, so that one config file can serve every
// command.
const std::vector<std::string> cli_only_settings = {
    "check-images",    "keep-in-use",        "move-image",   "move-volumes",    "older-than", "recreate",
    "request-timeout", "require-all-checks", "restart-pods", "stage-min-ready", "staged"};

std::vector<std::string> names_of_settings() {
  CLI::App app;
  renderers::Options unused;
  add_render_settings(app, unused);
  auto names = cli_only_settings;
  for (const CLI::Option* option : app.get_options()) {
    if (!option->get_envname().empty() && !option->check_lname("config"))
      names.push_back(option->get_lnames().front());
  }
  return names;
}

// Gives the option a value from YAML: each item of a list, or KEY=VALUE for each entry of a mapping. Under
// skip, YAML reads "ID: Kind/name" as a mapping.
void add_results(CLI::Option& option, const util::Json& value) {
  for (const auto& each : value.items()) {
    if (value.is_array() && each.value().is_structured()) {
      add_results(option, each.value());
    } else {
      const auto lead = value.is_object() ? each.key() + (option.check_lname("skip") ? ":" : "=") : "";
      option.add_result(lead + util::text(each.value()));
    }
  }
}

void set_option(CLI::Option& option, const util::Json& value, const std::string& source) {
  try {
    add_results(option, value);
    option.run_callback();
  } catch (const std::runtime_error& error) {
    throw util::Error("{}: {}", source, error.what());
  }
}

// Whether a source of lower priority may still set the option. Skips add up, so that a --skip for one run
// does not discard those in the team's config file.
bool accepts_another_source(const CLI::Option& option) {
  return option.empty() || option.check_lname("skip");
}

CLI::Option* add_text(CLI::App& app, const char* flag, const char* placeholder, std::string& value,
                      const char* help) {
  return as_setting(app.add_option(flag, value, help))->option_text(placeholder)->capture_default_str();
}

CLI::Option* add_list(CLI::App& app, const char* flag, const char* placeholder,
                      std::vector<std::string>& values, const char* help) {
  return as_setting(app.add_option(flag, values, help))
      ->option_text(placeholder)
      ->delimiter(',')
      ->allow_extra_args(false);
}

// These two are validators for CLI11, which wants "" for a valid value.
std::string why_no_size(const std::string& text) {
  const auto size = kube::Quantity::parse(text);
  return size && *size > kube::Quantity() ? "" : "\"" + text + "\" is not a size such as 10Gi";
}

std::string why_no_name(const std::string& text) {
  return text.empty() || kube::is_valid_name(text) ? "" : "\"" + text + "\" is not a valid Kubernetes name";
}

// Applies the environment variables. CLI11 itself would ignore an invalid one, and silently use the default.
void apply_variables(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const auto value = util::environment(option->get_envname().c_str());
    if (value.empty() || !accepts_another_source(*option)) continue;
    set_option(*option, value, option->get_envname());
  }
}

void apply_file(CLI::App& app, const std::string& path) {
  if (path.empty()) return;
  const yaml::Stream stream(util::read_file(path), path);
  for (const auto& document : stream.documents()) {
    auto settings = stream.value(document);
    if (const auto rules = util::text(settings, "rules");
        util::at(settings, "rules").is_string() && !rules.empty())
      settings["rules"] = (std::filesystem::path(path).parent_path() / rules).string();
    apply_settings(app, settings, path);
  }
}

}  // namespace

CLI::Option* as_setting(CLI::Option* option) {
  auto name = util::replaced(option->get_lnames().front(), "-", "_");
  for (char& c : name) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return option->envname("HELM_MILVUS_" + name);
}

void add_config_option(CLI::App& app) {
  as_setting(app.add_option("--config", "A YAML file of defaults for flags, such as \"strict: true\""))
      ->option_text("FILE");
}

void add_keep_larger_setting(CLI::App& app, renderers::Options& options) {
  as_setting(app.add_flag("--keep-larger-volumes", options.keep_larger_volumes,
                          "Let a volumeClaimTemplate shrink; its PVCs keep their size"))
      ->group(heading::allowed);
}

void add_storage_settings(CLI::App& app, renderers::Options& options) {
  add_keep_larger_setting(app, options);
  add_list(app, "--logs-claim", "PATTERN", options.logs.patterns,
           "Treat PVCs with such names as logs PVCs, besides *-logs and *-logs-pvc")
      ->group(heading::early_pvcs);
  add_text(app, "--logs-size", "SIZE", options.logs.size, "The size of a logs PVC that no manifest declares")
      ->check(why_no_size)
      ->group(heading::early_pvcs);
  add_text(app, "--logs-storage-class", "NAME", options.logs.storage_class,
           "Its StorageClass (default: the cluster's)")
      ->check(why_no_name)
      ->group(heading::early_pvcs);
  add_text(app, "--logs-access-mode", "MODE", options.logs.access_mode, "Its access mode")
      ->check(CLI::IsMember({"ReadWriteOnce", "ReadWriteMany", "ReadWriteOncePod"}))
      ->group(heading::early_pvcs);
  add_list(app, "--existing-claim", "NAME", options.logs.existing, "Never create this PVC")
      ->group(heading::early_pvcs);
}

CLI::Option* add_rules_option(CLI::App& app) {
  return as_setting(
             app.add_option("--rules", "A YAML file that adds to what the checks know of other software"))
      ->option_text("FILE");
}

void add_check_settings(CLI::App& app, bool& strict, std::vector<std::string>& skip) {
  as_setting(app.add_flag("--strict", strict, "Make warnings block"))->group(heading::blocks);
  add_list(app, "--skip", "ID", skip,
           "Override a check. ID:Kind/name does so for one object, ID:SETTING for one setting, and "
           "ID:unchecked only if the check cannot run")
      ->transform([](const std::string& text) { return checks::Skip::parse(text).str(); })
      ->group(heading::blocks);
  add_rules_option(app)->group(heading::blocks);
}

void add_render_settings(CLI::App& app, renderers::Options& options) {
  using renderers::Target;
  static const std::map<std::string, Target> targets = {{"auto", Target::automatic},
                                                        {"helm4", Target::helm4},
                                                        {"argocd", Target::argocd},
                                                        {"flux", Target::flux},
                                                        {"plain", Target::plain}};
  as_setting(app.add_option_function<std::string>(
                 "--target", [&options](const std::string& name) { options.target = targets.at(name); },
                 "What will apply the output"))
      ->check(CLI::IsMember(targets))
      ->option_text("TOOL")
      ->default_str("auto")
      ->group(heading::rendering);
  add_config_option(app);
  add_text(app, "--release", "NAME", options.release, "The release's name, if no label has it")
      ->check(why_no_name)
      ->group(heading::rendering);
  add_text(app, "--release-namespace", "NAME", options.release_namespace,
           "The namespace of objects that name none")
      ->check(why_no_name)
      ->group(heading::rendering);
  as_setting(app.add_flag("--allow-empty", options.allow_empty, "Accept input with no manifests"))
      ->group(heading::rendering);
  add_storage_settings(app, options);
  add_text(app, "--image", "IMAGE", options.image,
           "The shell hook's image, with sh, BusyBox tools and kubectl")
      ->group(heading::hook_pod);
  add_text(app, "--plugin-image", "IMAGE", options.plugin_image,
           "Run helm-milvus from this image as the hook, which then also checks the change")
      ->group(heading::hook_pod);
  add_check_settings(app, options.strict, options.skip);
  app.get_option("--strict")->description("With --plugin-image: make warnings block");
  add_list(app, "--image-pull-secret", "NAME", options.pull_secrets, "A Secret for pulling the image")
      ->check(why_no_name)
      ->group(heading::hook_pod);
  add_list(app, "--node-selector", "KEY=VALUE", options.node_selector, "Run only on nodes with this label")
      ->group(heading::hook_pod);
  add_list(app, "--toleration", "KEY[=VALUE][:EFFECT]", options.tolerations, "Tolerate this taint")
      ->group(heading::hook_pod);
  add_text(app, "--service-account", "NAME", options.service_account,
           "Run as this existing ServiceAccount, and emit no RBAC objects")
      ->check(why_no_name)
      ->group(heading::hook_pod);
}

void apply_settings(CLI::App& app, const util::Json& settings, const std::string& source) {
  if (settings.is_null()) return;
  if (!settings.is_object()) throw util::Error("{} must map option names to values", source);
  const auto names = names_of_settings();
  for (const auto& setting : settings.items()) {
    CLI::Option* option = app.get_option_no_throw("--" + setting.key());
    if (std::ranges::count(names, setting.key()) == 0) {
      const auto key = setting.key() == "true" ? "yes" : setting.key();  // YAML has read it as a boolean
      if (option != nullptr || util::holds({"yes", "dry-run", "timeout"}, key))
        throw util::Error("{}: \"{}\" cannot be set in the config file; pass --{}", source, key, key);
      throw util::Error("{}: there is no option \"{}\".{}", source, setting.key(),
                        util::did_you_mean(setting.key(), names));
    }
    if (option != nullptr && accepts_another_source(*option) && !setting.value().empty())
      set_option(*option, setting.value(), source);
  }
}

void apply_config_file(CLI::App& app) {
  apply_variables(app);
  apply_file(app, app.get_option("--config")->as<std::string>());
  const CLI::Option* option = app.get_option_no_throw("--rules");
  const auto path = option == nullptr ? "" : option->as<std::string>();
  if (!path.empty()) rules::use(util::read_file(path), path);
}

renderers::Options render_options_in(const std::string& config_file) {
  CLI::App app;
  renderers::Options options;
  add_render_settings(app, options);
  apply_variables(app);
  apply_file(app, config_file);
  return options;
}

}  // namespace plugin
