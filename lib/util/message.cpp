#include "lib/util/message.hpp"

#include <algorithm>

// Builds messages out of prose, commands and tables, and turns them into unwrapped text. A command gets the
// flags that choose the user's cluster only when it is turned into text.
namespace util {
namespace {

std::string table_text(const Table& table, const ClusterChoice& cluster) {
  const auto widths = column_widths(table.rows, cluster);
  std::string text;
  for (const auto& row : table.rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      text += fmt::format("{:{}}  ", row[i].str(cluster), widths[i]);
    text += row.back().str(cluster) + '\n';
  }
  return text;
}

}  // namespace

Command Command::literal(std::string line) {
  Command command("");
  command.m_line = std::move(line);
  command.m_chooses_cluster = false;
  return command;
}

Command Command::with(const Command& words) const {
  Command longer = *this;
  longer.m_line += ' ' + words.m_line;
  return longer;
}

Command Command::in(const std::string& ns) const {
  return ns.empty() ? *this : with(Command("-n {}", ns));
}

Command Command::running(const Command& inside) const {
  Command longer = *this;
  longer.m_inside = " -- " + inside.m_line;
  return longer;
}

std::string Command::str(const ClusterChoice& cluster) const {
  if (!m_chooses_cluster) return m_line;
  const bool is_helm = m_line.starts_with("helm ");
  std::string line = m_line;
  for (const auto& [flag, value] : {std::pair(is_helm ? "--kube-context" : "--context", cluster.context),
                                    std::pair(is_helm ? "--kube-apiserver" : "--server", cluster.server),
                                    std::pair("--kubeconfig", cluster.kubeconfig)}) {
    if (!value.empty()) line += fmt::format(" {} {}", flag, shell_word(value));
  }
  return line + m_inside;
}

bool Message::ends_sentence() const {
  const auto* prose = empty() ? nullptr : std::get_if<std::string>(&m_parts.back());
  return prose != nullptr && prose->ends_with('.');
}

Message Message::as_lines() const {
  return str({}).ends_with('\n') ? *this : *this + "\n";
}

Message Message::indented() const {
  if (empty()) return {};
  Message result = "  ";
  for (Part part : m_parts) {
    if (auto* prose = std::get_if<std::string>(&part)) *prose = replaced(*prose, "\n", "\n  ");
    result.m_parts.push_back(std::move(part));
  }
  return result + "\n";
}

std::string Message::str(const ClusterChoice& cluster) const {
  std::string text;
  for (const Part& part : m_parts) {
    if (const auto* prose = std::get_if<std::string>(&part)) text += *prose;
    if (const auto* command = std::get_if<Command>(&part)) text += command->str(cluster);
    if (const auto* verbatim = std::get_if<Verbatim>(&part)) text += verbatim->text;
    if (const auto* table = std::get_if<Table>(&part)) text += table_text(*table, cluster);
  }
  return text;
}

Message& Message::operator+=(const Message& more) {
  m_parts.insert(m_parts.end(), more.m_parts.begin(), more.m_parts.end());
  return *this;
}

std::vector<std::size_t> column_widths(const Rows& rows, const ClusterChoice& cluster) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].str(cluster).size());
  }
  return widths;
}

Message interleave(std::string_view frame, const std::vector<Message>& arguments) {
  std::string_view rest = frame;
  Message result;
  for (const Message& argument : arguments) {
    const auto placeholder = rest.find('\0');
    result += std::string(rest.substr(0, placeholder)) + argument;
    rest = placeholder == std::string_view::npos ? "" : rest.substr(placeholder + 1);
  }
  return result + std::string(rest);
}

}  // namespace util
