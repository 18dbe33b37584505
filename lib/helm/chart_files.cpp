#include "lib/helm/chart_files.hpp"

#include <algorithm>
#include <cctype>

#include "lib/kube/model/pod_inputs.hpp"
#include "lib/util/encoding.hpp"
#include "lib/util/files.hpp"
#include "lib/util/process.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/stream.hpp"

// Unpacks a chart's archive, and rewrites the actions of its Go templates. Only regular files are read, so
// an archive cannot make the copy reach outside its folder.
namespace helm {
namespace {

constexpr std::ptrdiff_t most_path_parts = 64;  // bounds the nesting of subcharts too
constexpr const char* lookup_template = "helm-milvus.lookup";

// Returns the regular files of a gzipped tar archive, by their paths.
std::map<std::string, std::string> files_in(std::string_view archive) {
  const auto tar = util::gunzip(archive);  // which limits the size, as tar would not
  if (!tar) throw util::Error("the chart is neither a folder nor a gzipped archive");
  const util::TemporaryFolder scratch;
  const auto folder = scratch.path() / "files";
  std::filesystem::create_directory(folder);
  util::write_file(scratch.path() / "chart.tar", *tar);
  if (util::run({{"tar", "-xf", scratch.path() / "chart.tar", "-C", folder}}).exit_code != 0)
    throw util::Error("the chart's archive is damaged, or has a path that leads out of it");
  std::map<std::string, std::string> files;
  for (const auto& each : std::filesystem::recursive_directory_iterator(folder)) {
    if (std::filesystem::is_regular_file(each.symlink_status()))
      files.emplace(each.path().lexically_relative(folder), util::read_file(each.path()));
  }
  return files;
}

// Returns the path below the chart or subchart that it belongs to.
std::string_view path_in_own_chart(std::string_view path) {
  constexpr std::string_view charts = "charts/";
  while (path.starts_with(charts) && path.find('/', charts.size()) != std::string_view::npos)
    path.remove_prefix(path.find('/', charts.size()) + 1);
  return path;
}

bool is_template(std::string_view path) {
  return path_in_own_chart(path).starts_with("templates/");
}

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '$';
}

// Returns the size of the comment, quoted text, word or single sign with which the rest of an action begins.
std::size_t size_of_token(std::string_view text) {
  if (text.starts_with("/*")) return std::min(text.find("*/"), text.size() - 2) + 2;
  std::size_t end = 1;
  if (util::contains("\"'`", text.substr(0, 1))) {
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' && text[0] != '`' ? 2 : 1;
    return std::min(end + 1, text.size());
  }
  while (is_word_character(text[0]) && end < text.size() && is_word_character(text[end])) ++end;
  return end;
}

// Moves an action from `text` to `result`, up to its "}}". `lookup A B C D` becomes the pipeline
// `list A B C D | include NAME | fromJson`, which may stand wherever the call may.
void adapt_action(std::string_view& text, int revision, std::string& result) {
  std::vector<bool> is_in_lookup = {false};  // for each open parenthesis
  const auto end_command = [&] {
    if (is_in_lookup.back()) result += fmt::format(" | include \"{}\" | fromJson ", lookup_template);
    is_in_lookup.back() = false;
  };
  while (!text.empty() && !text.starts_with("}}") && !text.starts_with("-}}")) {
    const auto token = text.substr(0, size_of_token(text));
    text.remove_prefix(token.size());
    if (token == "|" || token == ")") end_command();
    if (token == "(") is_in_lookup.push_back(false);
    if (token == ")" && is_in_lookup.size() > 1) is_in_lookup.pop_back();
    if (token == "lookup") {
      is_in_lookup.back() = true;
      result += "list";
    } else if (token.ends_with(".Release.Revision") && !result.ends_with(')')) {
      result += std::to_string(revision);
    } else {
      result += token;
    }
  }
  end_command();
}

// Returns the object as the API server would. Charts count on its maps of labels and annotations.
util::Json as_looked_up(const kube::Object& object) {
  util::Json json = object.json();
  if (!object.at("metadata").is_object()) return json;
  for (const char* field : {"labels", "annotations"}) {
    if (json["metadata"][field].is_null()) json["metadata"][field] = util::Json::object();
  }
  return kube::with_encoded_data(std::move(json));
}

// Defines the template that stands in for `lookup`. Its table has a key "VERSION/KIND/NAMESPACE/NAME" for
// each object and each list. The namespace is "*" for a cluster-scoped kind, for which `lookup` ignores it.
std::string lookup_definition(const kube::Objects& cluster) {
  std::map<std::string, util::Json> answers;
  for (const kube::Object& object : cluster) {
    const auto key = [&](const std::string& ns, const std::string& name) {
      return fmt::format("{}/{}/{}/{}", object.api_version(), object.kind(), ns, name);
    };
    const auto ns = object.ns().empty() ? "*" : object.ns();
    const auto json = as_looked_up(object);
    if (!object.name().empty()) answers[key(ns, object.name())] = json;
    for (const auto& list : {key(ns, ""), key("", "")}) answers[list]["items"].push_back(json);
  }
  std::string table;
  for (const auto& [key, answer] : answers) {
    table += fmt::format(R"( "{}" "{}")", util::to_base64(key),
                         util::to_base64(answer.dump(-1, ' ', false, util::Json::error_handler_t::replace)));
  }
  return util::replaced(R"({{- define "NAME" -}})", "NAME", lookup_template) + "{{- $all := dict" + table +
         R"( -}}
{{- $in := get $all (printf "%v/%v/%v/%v" (index . 0) (index . 1) (index . 2) (index . 3) | b64enc) -}}
{{- $anywhere := get $all (printf "%v/%v/*/%v" (index . 0) (index . 1) (index . 3) | b64enc) -}}
{{- or $in $anywhere (b64enc "{}") | b64dec -}}
{{- end -}}
)";
}

}  // namespace

std::string adapted_template(std::string_view text, int revision) {
  std::string result;
  for (auto start = text.find("{{"); start != std::string_view::npos; start = text.find("{{")) {
    result += text.substr(0, start + 2);
    text.remove_prefix(start + 2);
    adapt_action(text, revision, result);
  }
  return result += text;
}

util::Json overlaid(util::Json under, const util::Json& over) {
  if (!under.is_object() || !over.is_object()) return over;
  for (const auto& each : over.items()) under[each.key()] = overlaid(under[each.key()], each.value());
  return under;
}

ChartFiles ChartFiles::unpack(std::string_view archive) {
  ChartFiles chart;
  chart.add_archive(archive, "");
  return chart;
}

void ChartFiles::add_archive(std::string_view archive, const std::string& folder) {
  for (auto& [name, content] : files_in(archive)) {
    const auto parts = util::split(name, '/');
    std::string path = folder;
    for (std::size_t i = 1; i < parts.size(); ++i) path += (i == 1 ? "" : "/") + parts[i];
    if (std::ranges::count(path, '/') > most_path_parts)
      throw util::Error("the chart's archive has a path of more than {} parts", most_path_parts);
    // Helm applies .helmignore to a folder, and not to an archive.
    if (parts.size() < 2 || path == ".helmignore") continue;
    if (path_in_own_chart(path).starts_with("charts/") && path.ends_with(".tgz")) {
      add_archive(content, path + ".d/");
    } else {
      m_files[path] = std::move(content);
    }
  }
}

// A file that is absent or invalid counts as empty. Helm reports an invalid one when it renders the chart.
util::Json ChartFiles::parsed(const std::string& path) const {
  auto all = util::Json::object();
  if (!m_files.contains(path)) return all;
  try {
    const yaml::Stream stream(m_files.at(path), path);
    for (const auto& document : stream.documents()) {
      if (const auto value = stream.value(document); value.is_object()) all = overlaid(std::move(all), value);
    }
  } catch (const util::Error&) {
    return util::Json::object();
  }
  return all;
}

util::Json ChartFiles::metadata() const {
  return parsed("Chart.yaml");
}

util::Json ChartFiles::defaults_under(const std::string& folder) const {
  const auto declared = overlaid(parsed(folder + "Chart.yaml"), parsed(folder + "requirements.yaml"));
  const auto charts = folder + "charts/";
  auto defaults = util::Json::object();
  for (const auto& [path, content] : m_files) {
    if (!path.starts_with(charts)) continue;
    const auto subchart = path.substr(0, path.find('/', charts.size()) + 1);
    if (path != subchart + "Chart.yaml" || subchart.empty()) continue;
    const auto name = util::text(parsed(path), "name");
    std::vector<std::string> keys;
    for (const util::Json& each : util::at(declared, "dependencies")) {
      if (util::text(each, "name") == name)
        keys.push_back(util::text(each, each.contains("alias") ? "alias" : "name"));
    }
    if (keys.empty()) keys.push_back(name);
    for (const auto& key : keys) defaults[key] = defaults_under(subchart);
  }
  return overlaid(std::move(defaults), parsed(folder + "values.yaml"));
}

std::string ChartFiles::own_text() const {
  std::string text;
  for (const auto& [path, content] : m_files) {
    if (!path.starts_with("charts/") && path != "values.yaml" && path != "Chart.yaml") text += content + '\n';
  }
  return text;
}

bool ChartFiles::calls_lookup() const {
  return std::ranges::any_of(m_files, [](const auto& file) {
    return is_template(file.first) && util::contains(adapted_template(file.second, 1), lookup_template);
  });
}

ChartFiles ChartFiles::with_defaults(const util::Json& values) const {
  ChartFiles copy = *this;
  copy.m_files["values.yaml"] = values.dump();
  return copy;
}

ChartFiles ChartFiles::for_revision(int revision, const kube::Objects& cluster) const {
  ChartFiles copy = *this;
  std::string templates;
  for (auto& [path, content] : copy.m_files) {
    if (!is_template(path)) continue;
    content = adapted_template(content, revision);
    templates += content;
  }
  if (!util::contains(templates, lookup_template)) return copy;
  // Helm parses the table with every template, so it has only the kinds that a call could name.
  kube::Objects named;
  std::ranges::copy_if(cluster, std::back_inserter(named), [&](const kube::Object& each) {
    return util::contains(templates, '"' + each.kind() + '"');
  });
  copy.m_files["templates/_helm-milvus-lookup.tpl"] = lookup_definition(named);
  return copy;
}

void ChartFiles::write_to(const std::filesystem::path& folder) const {
  for (const auto& [path, content] : m_files) {
    std::filesystem::create_directories((folder / path).parent_path());
    util::write_file(folder / path, content);
  }
}

}  // namespace helm
