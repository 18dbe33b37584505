#pragma once

#include <span>

#include "plugin/status/inspection.hpp"

// The lines and tables that `status` shows of one installation. They are made from its JSON view, which
// docs/reference/json.md describes.
namespace plugin {

// A fixed label, and a text that may come from the cluster. A line with no text is not shown.
struct StatusLine {
  std::string label;
  std::string text;
};
using StatusLines = std::vector<StatusLine>;

// Returns what the installation is, where its data is, and how its programs are.
StatusLines summary_lines(const util::Json& view);

// Returns its tables, each after an empty line. Unless they are verbose, they have only the workloads that
// are not whole, and one row for each volumeClaimTemplate.
util::Message inventory_tables(const util::Json& view, bool verbose);

// Returns what a deletion would do, and what is left over.
StatusLines deletion_lines(const util::Json& view, bool verbose);

// Returns the state of Milvus's port as a line, or "".
std::string endpoint_text(const util::Json& view);

// Says what the leftover and the retained PVCs of these installations add up to, or returns "".
std::string unused_volumes_text(std::span<const status::Entry> entries);

// Returns a table with a row for each installation.
util::Table overview_table(std::span<const status::Entry> entries);

std::string all_listed(const util::Json& items);

}  // namespace plugin
