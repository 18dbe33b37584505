#include "lib/rules/versions.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "lib/rules/stores.hpp"
#include "lib/util/text.hpp"

// Reads the rows of the tables on versions.
namespace rules {
namespace {

Numbers numbers_in(const Row& row, const std::string& key, const std::string& text) {
  Numbers numbers;
  for (const auto& part : util::split(text, '.')) numbers.push_back(util::parse_integer(part).value_or(-1));
  const bool is_valid =
      std::ranges::all_of(numbers, [](std::int64_t each) { return each >= 0 && each <= 9999; });
  if (!is_valid || numbers.size() > 3 || numbers.empty() != text.empty())
    row.refuse(key, "must be a version such as 3.5 or 3.5.32");
  return numbers;
}

MilvusNumber milvus_number(const Row& row, const std::string& key, const std::string& text) {
  MilvusNumber number{};
  std::ranges::copy(numbers_in(row, key, text), number.begin());
  return number;
}

MilvusStep::Range range_of(const Row& row, const std::string& side) {
  const auto bound = [&](const std::string& key, const char* otherwise) {
    return milvus_number(row, key, row.text(key, otherwise));
  };
  return {bound(side + "-least", "0"), bound(side + "-below", "9999"), row.text(side + "-with", ""),
          row.text(side + "-without", "")};
}

bool matches_any(const Words& patterns, const std::string& text) {
  return std::ranges::any_of(
      patterns, [&](const std::string& each) { return fnmatch(each.c_str(), text.c_str(), 0) == 0; });
}

}  // namespace

Numbers read_version(const Row& row, const std::string& key) {
  return numbers_in(row, key, row.text(key, ""));
}

StoreStep StoreStep::read(const Row& row) {
  StoreStep step{.store = row.text("store"),
                 .kind = row.choice<Kind>("step", {"any", "down", "other", "skip"}),
                 .depth = static_cast<std::size_t>(row.number("depth", 1)),
                 .from_least = read_version(row, "from-least"),
                 .from_below = read_version(row, "from-below"),
                 .to_least = read_version(row, "to-least"),
                 .needs_one_drive = row.flag("one-drive"),
                 .only_warns = row.flag("warns"),
                 .reason = row.text("reason"),
                 .fix = row.text("fix"),
                 .source = row.text("source")};
  require_store(row, step.store);
  if (step.depth < 1 || step.depth > 3) row.refuse("depth", "must be 1, 2 or 3");
  for (const auto& each : row.words("series")) step.series.push_back(numbers_in(row, "series", each));
  return step;
}

MilvusSeries MilvusSeries::read(const Row& row) {
  const auto number = [&](const std::string& key) { return milvus_number(row, key, row.text(key)); };
  const MilvusSeries series{number("recommended"), number("first-chart"), number("next-chart")};
  if (number("id") != MilvusNumber{series.recommended[0], series.recommended[1], 0})
    row.refuse("recommended", "must be a release of the minor version that the id names");
  return series;
}

MilvusStep MilvusStep::read(const Row& row) {
  const auto instead = row.text("instead", "");
  return {range_of(row, "from"),
          range_of(row, "to"),
          row.flag("installs"),
          row.text("reason"),
          row.text("fix"),
          instead.empty() ? std::nullopt : std::optional(milvus_number(row, "instead", instead)),
          row.text("source")};
}

MilvusFault MilvusFault::read(const Row& row) {
  MilvusFault fault{row.text("id"),
                    milvus_number(row, "least", row.text("least", "0")),
                    {},
                    row.flag("loses-data"),
                    row.text("effect"),
                    row.text("source")};
  for (const auto& each : row.words("below")) fault.below.push_back(milvus_number(row, "below", each));
  if (fault.below.empty()) row.refuse("below", "is missing");
  std::ranges::sort(fault.below);
  return fault;
}

std::optional<MilvusNumber> MilvusFault::fix_for(const MilvusNumber& version) const {
  const auto fix = std::ranges::lower_bound(below, MilvusNumber{version[0], version[1], 0});
  return version >= least && fix != below.end() && version < *fix ? std::optional(*fix) : std::nullopt;
}

RemovedApi RemovedApi::read(const Row& row) {
  const auto removed = numbers_in(row, "removed", row.text("removed"));
  if (removed.size() != 2) row.refuse("removed", "must be a minor version such as 1.32");
  return {row.text("api"), row.words("kinds"), removed, row.text("instead", ""), row.flag("planned")};
}

WithdrawnImage WithdrawnImage::read(const Row& row) {
  for (const auto& each : row.words("images")) {
    if (util::contains(each.substr(each.rfind('/') + 1), ":"))
      row.refuse("images", "takes no tag; put that in tags");
  }
  return {row.words("images"), row.words("tags"), row.words("kept-tags"), row.text("reason"),
          row.text("fix")};
}

const WithdrawnImage* find_withdrawn(const std::string& name, const std::string& tag) {
  const auto on_hub = util::replaced(util::replaced(name, "registry-1.docker.io/", "docker.io/"),
                                     "index.docker.io/", "docker.io/");
  for (const WithdrawnImage& each : all<WithdrawnImage>()) {
    if (matches_any(each.images, on_hub) && (each.tags.empty() || matches_any(each.tags, tag)) &&
        !matches_any(each.kept_tags, tag))
      return &each;
  }
  return nullptr;
}

}  // namespace rules
