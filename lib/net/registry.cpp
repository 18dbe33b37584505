#include "lib/net/registry.hpp"

#include <algorithm>
#include <map>

#include "lib/util/json.hpp"
#include "lib/util/secrets.hpp"
#include "lib/util/text.hpp"

// Asks a registry whether an image exists, and for which platforms. It reads the image's manifest, and takes
// the platforms from the entries of an index or from a single image's configuration blob.
namespace net {
namespace {

using util::Json;

// Treats a field that is not a string as absent, since a registry may send anything.
std::string string_field(const Json& value, std::string_view path) {
  const Json& field = util::at(value, path);
  return field.is_string() ? field.get<std::string>() : "";
}

Platform platform_in(const Json& description) {
  return Platform::of(string_field(description, "os"), string_field(description, "architecture"));
}

// Looks up one image with one credential.
class ImageInquiry {
 public:
  ImageInquiry(RegistryAccess& access, const ImageAddress& image, std::optional<Credential> credential,
               const std::set<Platform>& wanted)
      : m_access(access), m_image(image), m_credential(std::move(credential)), m_wanted(wanted) {}

  ImageAnswer run() {
    note_trouble([&] {
      const Response response = ask("GET", "manifests/" + m_image.reference());
      if (response.status == 404) {
        m_answer.kind = ImageAnswer::Kind::missing;
      } else if (response.status == 401 || response.status == 403) {
        m_answer.kind = ImageAnswer::Kind::denied;
      } else {
        const Json manifest = document_in(response);
        if (!manifest.contains("schemaVersion")) throw util::Error("its answer is not a manifest");
        m_answer.kind = ImageAnswer::Kind::found;
        if (!m_wanted.empty()) add_platforms(manifest);
      }
    });
    return m_answer;
  }

 private:
  void note_trouble(const std::function<void()>& step) {
    try {
      step();
    } catch (const util::Error& error) {
      m_answer.trouble = util::without_secrets(error.what());
    }
  }

  Response ask(const std::string& method, const std::string& resource) {
    auto reply = m_access.request(method, m_image, resource, m_credential);
    m_answer.was_challenged = m_answer.was_challenged || reply.was_challenged;
    return std::move(reply.response);
  }

  static void require_success(const Response& response) {
    if (response.status != 200) throw util::Error("it answered HTTP {}", response.status);
  }

  static Json document_in(const Response& response) {
    require_success(response);
    return Json::parse(response.body, nullptr, false);
  }

  static std::string digest_in(const Json& descriptor) {
    auto digest = string_field(descriptor, "digest");
    if (!is_valid_digest(digest)) throw util::Error("its manifest lacks a valid digest");
    return digest;
  }

  void add_platforms(const Json& manifest) {
    if (const Json& entries = util::at(manifest, "manifests"); entries.is_array()) {
      for (const Json& entry : entries) note_trouble([&] { add_entry(entry); });
      return;
    }
    const auto platform =
        platform_in(document_in(ask("GET", "blobs/" + digest_in(util::at(manifest, "config")))));
    if (platform.architecture.empty()) throw util::Error("its configuration names no architecture");
    m_answer.platforms.insert(platform);
  }

  void add_entry(const Json& entry) {
    const auto platform = platform_in(util::at(entry, "platform"));
    if (platform.architecture == "unknown") return;  // an attestation
    const bool is_unlabelled = platform.architecture.empty();
    if (is_unlabelled ||
        std::ranges::any_of(m_wanted, [&](const Platform& each) { return each.takes(platform); })) {
      if (--m_entries_left < 0) throw util::Error("its index has too many entries");
      const Response response = ask(is_unlabelled ? "GET" : "HEAD", "manifests/" + digest_in(entry));
      if (response.status == 404) return;
      if (is_unlabelled) return add_platforms(document_in(response));
      require_success(response);
    }
    m_answer.platforms.insert(platform);
  }

  RegistryAccess& m_access;
  const ImageAddress& m_image;
  std::optional<Credential> m_credential;
  const std::set<Platform>& m_wanted;
  ImageAnswer m_answer;
  int m_entries_left = 32;  // this limit also stops an index that refers to itself
};

}  // namespace

Platform Platform::of(const std::string& os, const std::string& architecture) {
  static const std::map<std::string, std::string> aliases = {{"x86_64", "amd64"},  {"x86-64", "amd64"},
                                                             {"aarch64", "arm64"}, {"i386", "386"},
                                                             {"armhf", "arm"},     {"armel", "arm"}};
  const auto name = util::lowercase(architecture);
  return {os.empty() ? "linux" : util::lowercase(os), aliases.contains(name) ? aliases.at(name) : name};
}

bool Platform::takes(const Platform& image) const {
  return os == image.os &&
         (architecture == image.architecture || (architecture == "amd64" && image.architecture == "386") ||
          (architecture == "arm64" && image.architecture == "arm"));
}

ImageAnswer Registries::look_up(const ImageAddress& image, const std::vector<Credential>& credentials,
                                const std::set<Platform>& wanted) {
  if (const auto part = image.invalid_part())
    return {.trouble = fmt::format("the image's {} is not valid", *part)};
  if (credentials.empty()) return ImageInquiry(m_access, image, std::nullopt, wanted).run();
  ImageAnswer best{.kind = ImageAnswer::Kind::denied};
  for (const Credential& credential : credentials) {
    auto answer = ImageInquiry(m_access, image, credential, wanted).run();
    if (answer.kind >= best.kind) best = std::move(answer);
    if (best.kind == ImageAnswer::Kind::found) break;
  }
  return best;
}

}  // namespace net
