#include "checks/data/scripts.hpp"

#include <algorithm>
#include <array>

#include "util/text.hpp"

namespace checks {
namespace {

constexpr std::array client_commands = {
    "psql",       "pg_dump", "pg_dumpall", "pg_restore", "pg_isready", "pg_basebackup", "pg_receivewal",
    "etcdctl",    "etcdutl", "grpc-proxy", "gateway",    "mc",         "mysql",         "mysqldump",
    "mysqladmin", "mongosh", "mongodump",  "mongos",     "redis-cli",  "sleep",         "tail"};
constexpr std::array server_commands = {"postgres", "pg_ctl", "mysqld", "mariadbd",
                                        "mongod",   "etcd",   "minio"};
constexpr std::array shell_words = {"sh",   "bash",  "exec",  "env", "export", "if", "then",
                                    "else", "while", "until", "do",  "!",      "{"};

std::vector<std::string> commands_in(const std::string& script) {
  auto text = util::replaced(script, "\\\n", " ");
  std::erase_if(text, [](char c) { return c == '"' || c == '\''; });
  std::ranges::replace_if(
      text,
      [](char c) {
        return util::contains(";()|&`", {&c, 1});
      },
      '\n');
  return util::split(text, '\n');
}

// The program that one simple command runs, without its folder. For a proxy, the word that makes it one.
std::string program_of(const std::string& command) {
  const auto words = util::split(command, ' ');
  for (std::size_t i = 0; i < words.size(); ++i) {
    auto name = words[i].substr(words[i].rfind('/') + 1);
    const auto next = i + 1 < words.size() ? words[i + 1] : "";
    if (name == "gosu" || name == "su-exec") {
      ++i;  // the user's name
    } else if (!words[i].starts_with('-') && !util::contains(words[i], "=") &&
               std::ranges::count(shell_words, name) == 0) {
      return next == "gateway" || next == "grpc-proxy" ? next : name;
    }
  }
  return "";
}

bool is_client_command(const std::string& command) {
  return std::ranges::count(client_commands, program_of(command)) > 0;
}

bool is_server_command(const std::string& command) {
  const auto program = program_of(command);
  return !is_client_command(command) &&
         (std::ranges::count(server_commands, program) > 0 || program.ends_with("-server") ||
          program.ends_with(".sh") || util::contains(command, "entrypoint") ||
          util::contains(" " + command, " exec "));
}

}  // namespace

bool runs_only_a_client(const std::string& script) {
  if (script.starts_with('-')) return false;  // these are the flags of the image's own program
  const auto commands = commands_in(script);
  return std::ranges::any_of(commands, is_client_command) &&
         std::ranges::none_of(commands, is_server_command);
}

std::string server_part_of(const std::string& script) {
  const auto commands = commands_in(script);
  std::string part;
  for (const auto& each : commands) {
    if (&each == &commands.back() || is_server_command(each) || program_of(each).empty()) part += each + '\n';
  }
  return part;
}

}  // namespace checks
