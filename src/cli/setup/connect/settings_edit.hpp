// Adds settings to another program's JSON file, keeping all that it holds, and takes them back.
#pragma once

#include <string>
#include <vector>

#include "core/home.hpp"
#include "json/value.hpp"

namespace ledgerveil::cli {

struct Setting {
  std::vector<std::string> path;
  json::Value value;
  bool is_item = false;  // Of the list at `path`, and not the whole value there.
  json::Value previous;  // What it replaced; null if nothing.
};

// One for each item of each list, and for each other value.
[[nodiscard]] std::vector<Setting> settings_in(const json::Value& object);

// A file as it would be after a change. Nothing is written before `save`. A receipt in the home
// remembers what we added, so that taking it back spares what the owner had set themselves.
class SettingsEdit {
 public:
  // Each throws if the file cannot be read or is not shaped as these settings need.
  [[nodiscard]] static SettingsEdit adding(const Home& home, const std::string& file,
                                           const std::vector<Setting>& wanted);
  // With no receipt, as for settings that were pasted by hand, `wanted` is what goes.
  [[nodiscard]] static SettingsEdit removing(const Home& home, const std::string& file,
                                             const std::vector<Setting>& wanted);

  // A line for each, after + or -. Empty if the file stays as it is.
  [[nodiscard]] const std::vector<std::string>& changes() const { return changes_; }
  void save() const;

 private:
  SettingsEdit(Home home, std::string file);

  [[nodiscard]] json::Value& place_of(const Setting& setting);
  void add(Setting setting);
  void take_back(const Setting& setting);
  void note(char sign, const Setting& setting, const json::Value& value);

  Home home_;
  std::string file_;
  json::Value content_;
  json::Array receipt_;
  bool has_receipt_ = false;
  std::vector<std::string> changes_;
};

}  // namespace ledgerveil::cli
