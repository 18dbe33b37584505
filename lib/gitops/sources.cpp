#include "lib/gitops/sources.hpp"

#include <algorithm>

#include "lib/helm/failure.hpp"
#include "lib/helm/render.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"
#include "lib/yaml/stream.hpp"

// Fetches the charts and Git checkouts that HelmReleases and Applications name, with helm and git, into a
// temporary folder. A chart or checkout that the user gave on the command line is used instead where it
// matches. Each source is fetched only once.
namespace gitops {
namespace {

namespace fs = std::filesystem;

using Kind = ChartSource::Kind;

void hide_credentials_in(const std::string& url) {
  const auto start = url.find("://");
  const auto end = url.rfind('@', url.find('/', start + 3));
  if (start != std::string::npos && end != std::string::npos && end > start)
    util::remember_secret(url.substr(start + 3, end - start - 3));
}

// Normalises a Git URL, since one repository has many spellings.
std::string repository_name(std::string url) {
  if (const auto scheme = url.find("://"); scheme != std::string::npos) url.erase(0, scheme + 3);
  url.erase(0, url.find('@') + 1);
  while (url.ends_with('/')) url.pop_back();
  if (url.ends_with(".git")) url.resize(url.size() - 4);
  return util::lowercase(util::replaced(url, ":", "/"));
}

// Splits [NAME=]VALUE. An existing path is taken whole, since it may itself contain "=".
std::pair<std::string, std::string> halves_of(const std::string& given) {
  const auto equals = fs::exists(given) ? std::string::npos : given.find('=');
  if (equals == std::string::npos) return {"", given};
  return {given.substr(0, equals), given.substr(equals + 1)};
}

std::string field_of_chart(const fs::path& folder, const char* field) {
  const auto file = folder / "Chart.yaml";
  if (!fs::exists(file)) throw util::Error("there is no Chart.yaml, and only charts are rendered");
  const yaml::Stream stream(util::read_file(file), "Chart.yaml");
  for (const auto& document : stream.documents()) {
    if (!document.is_empty) return util::text(stream.value(document), field);
  }
  return "";
}

std::string last_part(const std::string& path) {
  return path.substr(path.rfind('/') + 1);
}

bool is_exact(const std::string& version) {
  return std::ranges::count(version, '.') >= 2 && version.find_first_of("*xX<>=~^| ,") == std::string::npos;
}

std::string without_v(const std::string& version) {
  return version.substr(version.starts_with('v') ? 1 : 0);
}

helm::Flags flags_to_pull(const ChartSource& source) {
  helm::Flags flags;
  if (!source.version.empty() && !source.is_path) flags = flags.with({{"version", source.version}});
  return source.plain_http ? flags.with({{"plain-http"}}) : flags;
}

fs::path within_source(const std::string& path) {
  auto clean = fs::path(path).relative_path().lexically_normal();
  if (!clean.empty() && *clean.begin() == "..")
    throw util::Error("the path {} leads out of its source", path);
  return clean.empty() ? "." : clean;
}

}  // namespace

fs::path ChartFiles::file(const std::string& path) const {
  return folder / within_source(path).lexically_relative(within_source(source.is_path ? source.chart : "."));
}

std::string ChartFiles::name() const {
  return field_of_chart(folder, "name");
}

fs::path Sources::new_folder() {
  if (!m_folder) m_folder.emplace();
  auto folder = m_folder->path() / std::to_string(m_count++);
  fs::create_directory(folder);
  return folder;
}

fs::path Sources::copy_of(const fs::path& folder) {
  auto copy = new_folder();
  fs::copy(folder, copy, fs::copy_options::recursive);
  return copy;
}

fs::path Sources::unpacked(const std::string& chart, const helm::Flags& flags) {
  const bool is_local = !flags.has("repo") && fs::exists(chart);
  if (is_local && fs::is_directory(chart)) return fs::absolute(chart);
  auto key = flags.words();
  key.push_back(chart);
  if (m_fetched.contains(key)) return m_fetched.at(key);
  const auto folder = new_folder();
  const util::Process untar{{"tar", "-xzf", fs::absolute(chart), "-C", folder}};
  const auto to_pull = flags.with({{"untar"}, {"untardir", folder}});
  const auto result = is_local ? util::run(untar) : m_helm.capture("pull", to_pull, {chart});
  for (const auto& each : fs::directory_iterator(folder)) {
    if (result.exit_code == 0 && fs::exists(each.path() / "Chart.yaml")) return m_fetched[key] = each.path();
  }
  throw util::Error("its chart cannot be fetched: {}", helm::Failure(result).message());
}

fs::path Sources::checkout(const std::string& url, const std::string& revision,
                           const Substitutes& substitutes) {
  hide_credentials_in(url);
  for (const bool by_url : {true, false}) {
    for (const auto& given : substitutes.checkouts) {
      const auto [name, folder] = halves_of(given);
      if (by_url ? name.empty() || repository_name(name) != repository_name(url) : !name.empty()) continue;
      if (!fs::is_directory(folder)) throw util::Error("the checkout {} is not a folder", folder);
      m_used.insert(given);
      return fs::absolute(folder);
    }
  }
  m_fetched_repository = url;
  const std::vector key = {url, revision};
  if (m_fetched.contains(key)) return m_fetched.at(key);
  const auto folder = new_folder();
  const auto git = [&](const std::vector<std::string>& arguments) {
    util::Process process{{"git", "-C", folder},
                          {{"GIT_ALLOW_PROTOCOL", "https:http:ssh:git:file"}, {"GIT_TERMINAL_PROMPT", "0"}}};
    process.command.insert(process.command.end(), arguments.begin(), arguments.end());
    if (const auto result = util::run(process); result.exit_code != 0)
      throw util::Error("{} cannot be fetched: {}", url, util::trimmed(result.errors));
  };
  git({"init", "--quiet"});
  git({"fetch", "--quiet", "--depth=1", "--", url, revision.empty() ? "HEAD" : revision});
  git({"checkout", "--quiet", "FETCH_HEAD"});
  return m_fetched[key] = folder;
}

// Builds the chart's dependencies as the controllers do: only if one is missing, and then at the versions in
// Chart.lock. A folder that belongs to the user is copied first.
fs::path Sources::with_dependencies(fs::path chart) {
  const auto scratch = new_folder();
  const helm::Flags own{
      {{"repository-config", scratch / "repositories.yaml"}, {"repository-cache", scratch}}};
  std::set<std::string> urls;
  bool lacks_one = false;
  for (const auto& line :
       util::split(m_helm.capture("dependency list", {{{"max-col-width", "1000"}}}, {chart}).output, '\n')) {
    const auto cells = util::split(line, '\t');
    lacks_one = lacks_one || cells.back() == "missing";
    if (cells.size() == 4 && cells[2].starts_with("http")) urls.insert(cells[2]);
  }
  if (!lacks_one) return chart;
  if (!chart.string().starts_with(m_folder.value().path().string())) chart = copy_of(chart);
  for (const auto& url : urls) {
    hide_credentials_in(url);
    m_helm.capture("repo add", own, {fmt::format("r{}", m_count++), url});  // the build reports a failure
  }
  if (const auto result = m_helm.capture("dependency build", own, {chart}); result.exit_code != 0)
    throw util::Error("the dependencies of its chart cannot be fetched: {}", helm::Failure(result).message());
  return chart;
}

std::string Sources::substitute_for(const ChartSource& source, const std::string& owner,
                                    const Substitutes& substitutes) {
  for (const auto& given : substitutes.charts) {
    if (const auto [name, chart] = halves_of(given); name == owner) {
      m_used.insert(given);
      return chart;
    }
  }
  for (const auto& given : substitutes.charts) {
    if (!halves_of(given).first.empty()) continue;
    if (substitutes.has_one_gitops_object ||
        (fs::exists(given) ? field_of_chart(unpacked(given, {}), "name") : last_part(given)) ==
            last_part(source.chart)) {
      m_used.insert(given);
      return given;
    }
  }
  for (const auto& [other, chart] : substitutes.inherited) {
    if (other == source || (other.chart == source.chart && !helm::names_one_chart(chart))) return chart;
  }
  return "";
}

void Sources::require_use_of(const Substitutes& substitutes) const {
  for (const auto& given : substitutes.charts) {
    if (!m_used.contains(given) && !m_fetched_chart.empty())
      throw util::Error("the chart {} fits no HelmRelease or Application. For {}, give it as {}=CHART.",
                        given, m_fetched_chart, m_fetched_chart);
  }
  for (const auto& given : substitutes.checkouts) {
    hide_credentials_in(given);
    if (!m_used.contains(given) && !m_fetched_repository.empty())
      throw util::Error(
          "the checkout {} fits no source, and {} was fetched. Correct its URL, or leave it out.", given,
          m_fetched_repository);
  }
}

ChartFiles Sources::chart(const ChartSource& source, const std::string& owner, const Substitutes& substitutes,
                          std::set<std::string>& doubts) {
  ChartFiles files{{}, {}, source, substitute_for(source, owner, substitutes)};
  if (source.kind != Kind::out_of_reach) hide_credentials_in(source.url);
  if (files.substitute.empty()) m_fetched_chart = owner;
  if (!files.substitute.empty()) {
    if (files.substitute.find_first_of("./") == 0 && !fs::exists(files.substitute))
      throw util::Error("its chart {} does not exist", files.substitute);
    files.folder = unpacked(files.substitute,
                            helm::names_one_chart(files.substitute) ? helm::Flags() : flags_to_pull(source));
  } else if (source.kind == Kind::git) {
    files.folder = checkout(source.url, source.version, substitutes) / within_source(source.chart);
  } else if (source.kind == Kind::repository) {
    files.folder = unpacked(source.chart, flags_to_pull(source).with({{"repo", source.url}}));
  } else if (source.kind == Kind::registry && source.url.starts_with("oci://")) {
    files.folder = unpacked(source.url, flags_to_pull(source));
  } else {
    throw util::Error("its chart cannot be fetched: {}",
                      source.kind == Kind::out_of_reach ? source.url : "its name or URL is not valid");
  }
  const auto version = field_of_chart(files.folder, "version");
  if (!files.substitute.empty() && !source.is_path && is_exact(source.version) &&
      without_v(source.version) != without_v(version)) {
    auto mismatch =
        fmt::format("it asks for version {} of its chart, and the one given has {}", source.version, version);
    if (field_of_chart(files.folder, "name") == last_part(source.chart)) throw util::Error("{}", mismatch);
    doubts.insert(std::move(mismatch));
  }
  files.complete = with_dependencies(files.folder);
  return files;
}

}  // namespace gitops
