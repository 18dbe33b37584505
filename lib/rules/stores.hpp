#pragma once

#include <algorithm>

#include "lib/rules/rules.hpp"
#include "lib/util/text.hpp"

// The table of stores, which are programs that keep data, such as PostgreSQL, etcd and MinIO.
namespace rules {

// rules/stores.yaml describes the fields.
struct Store {
  std::string name;
  Words images;
  Words servers;
  Words clients;
  Words default_folders;
  Words folder_options;
  Words ignored_options;
  Words first_start;

  static constexpr const char* table = "stores";
  static Store read(const Row& row) {
    return {row.text("id"),
            row.image_names("images"),
            row.words("servers"),
            row.words("clients"),
            row.words("default-folders"),
            row.words("folder-options"),
            row.words("ignored-options"),
            row.words("first-start")};
  }
};

// Refuses a row of another table whose field `store` has this value, unless there is such a store.
inline void require_store(const Row& row, const std::string& name) {
  Words names;
  for (const Store& each : all<Store>()) names.push_back(each.name);
  if (std::ranges::count(names, name) == 0)
    row.refuse("store", "is not the id of a store." + util::did_you_mean(name, names));
}

// How a row of another table identifies the program that it is about.
struct ProgramName {
  std::string store;
  Words commands;
  Words images;

  static ProgramName read(const Row& row) {
    ProgramName name{row.text("store", ""), row.words("commands"), row.image_names("images")};
    if (!name.store.empty()) require_store(row, name.store);
    if (name.store.empty() && name.commands.empty() && name.images.empty())
      row.refuse("store", "or commands or images must be given");
    return name;
  }
};

// rules/default-passwords.yaml describes the fields.
struct DefaultPassword {
  std::string name;
  ProgramName program;
  Words variables;
  Words passwords;

  static constexpr const char* table = "default-passwords";
  static DefaultPassword read(const Row& row) {
    for (const char* field : {"variables", "passwords"}) {
      if (row.words(field).empty()) row.refuse(field, "is missing");
    }
    return {row.text("id"), ProgramName::read(row), row.words("variables"), row.words("passwords")};
  }
};

}  // namespace rules
