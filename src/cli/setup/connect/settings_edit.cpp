#include "cli/setup/connect/settings_edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "core/file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ledgerveil::cli {
namespace {

std::string receipts_file(const Home& home) { return home.private_folder() + "/connections.json"; }

json::Value read_json_object(const std::string& file) {
  if (!file_exists(file)) return json::Object();
  const Result<std::string> content = read_file(file, limits::kFileBytes);
  if (!content) throw Failure(fmt::format("{} {}.", file, content.error().message));
  if (text::trim(*content).empty()) return json::Object();
  Result<json::Value> parsed = json::parse(*content);
  if (!parsed || !parsed->is_object()) {
    throw Failure(fmt::format(
        "{} is not a JSON object, so no file was changed. Mend it, and run this again.", file));
  }
  return std::move(*parsed);
}

// Through a link, as settings are often kept in a repository of dotfiles.
void write_json_object(const std::string& file, const json::Value& content) {
  namespace fs = std::filesystem;
  const fs::path target = fs::weakly_canonical(file);
  const fs::file_status before = fs::status(target);
  create_private_folder(target.parent_path().string());
  write_file(target.string(), json::write_indented(content) + "\n");
  if (fs::exists(before)) fs::permissions(target, before.permissions());
}

json::Value receipt_line(const Setting& setting) {
  return json::Object{{"path", setting.path},
                      {"value", setting.value},
                      {"is_item", setting.is_item},
                      {"previous", setting.previous}};
}

Setting setting_of(const json::Value& line) {
  Setting setting = {{}, line["value"], line["is_item"].boolean(), line["previous"]};
  for (const json::Value& key : line["path"].array()) setting.path.push_back(key.string());
  return setting;
}

json::Value* value_at(json::Value& root, std::span<const std::string> path) {
  json::Value* value = &root;
  for (const std::string& key : path) value = value != nullptr ? value->find(key) : nullptr;
  return value;
}

// Removes the value, and each object that this leaves empty.
void erase_at(json::Value& root, std::span<const std::string> path) {
  const std::span<const std::string> above = path.first(path.size() - 1);
  json::Object& members = value_at(root, above)->object();
  std::erase_if(members, [&](const json::Member& member) { return member.key == path.back(); });
  if (members.empty() && !above.empty()) erase_at(root, above);
}

}  // namespace

std::vector<Setting> settings_in(const json::Value& object) {
  std::vector<Setting> settings;
  for (const auto& [key, value] : object.object()) {
    if (value.is_object()) {
      for (Setting& inner : settings_in(value)) {
        inner.path.insert(inner.path.begin(), key);
        settings.push_back(std::move(inner));
      }
    } else if (value.is_array()) {
      for (const json::Value& item : value.array()) settings.push_back({{key}, item, true});
    } else {
      settings.push_back({{key}, value});
    }
  }
  return settings;
}

SettingsEdit::SettingsEdit(Home home, std::string file)
    : home_(std::move(home)), file_(std::move(file)), content_(read_json_object(file_)) {
  const json::Value receipts = read_json_object(receipts_file(home_));
  has_receipt_ = receipts[file_].is_array();
  if (has_receipt_) receipt_ = receipts[file_].array();
}

SettingsEdit SettingsEdit::adding(const Home& home, const std::string& file,
                                  const std::vector<Setting>& wanted) {
  SettingsEdit edit(home, file);
  for (const Setting& setting : wanted) edit.add(setting);
  return edit;
}

SettingsEdit SettingsEdit::removing(const Home& home, const std::string& file,
                                    const std::vector<Setting>& wanted) {
  SettingsEdit edit(home, file);
  for (; !edit.receipt_.empty(); edit.receipt_.pop_back()) {
    edit.take_back(setting_of(edit.receipt_.back()));
  }
  for (const Setting& setting : wanted) {
    // A switch that is on may have been on before.
    if (!edit.has_receipt_ && !setting.value.is_bool()) edit.take_back(setting);
  }
  return edit;
}

json::Value& SettingsEdit::place_of(const Setting& setting) {
  const auto require = [&](bool is_shaped_so) {
    if (is_shaped_so) return;
    throw Failure(
        fmt::format("{} has no place for {}, so no file was changed. Mend it, and run this again.",
                    file_, text::join(setting.path, ".")));
  };
  json::Value* place = &content_;
  for (const std::string& key : setting.path) {
    if (place->is_null()) *place = json::Object();
    require(place->is_object());
    if (place->find(key) == nullptr) place->set(key, nullptr);
    place = place->find(key);
  }
  if (setting.is_item && place->is_null()) *place = json::Array();
  require(!setting.is_item || place->is_array());
  return *place;
}

void SettingsEdit::add(Setting setting) {
  json::Value& place = place_of(setting);
  if (setting.is_item) {
    if (std::ranges::count(place.array(), setting.value) > 0) return;
    place.array().push_back(setting.value);
  } else {
    if (place == setting.value) return;
    setting.previous = std::exchange(place, setting.value);
  }
  note('-', setting, setting.previous);
  note('+', setting, setting.value);
  receipt_.push_back(receipt_line(setting));
}

// What the owner has changed since is theirs, and stays.
void SettingsEdit::take_back(const Setting& setting) {
  json::Value* place = value_at(content_, setting.path);
  if (place == nullptr) return;
  if (setting.is_item) {
    if (!place->is_array() || std::erase(place->array(), setting.value) == 0) return;
    if (place->array().empty()) *place = nullptr;
  } else {
    if (*place != setting.value) return;
    *place = setting.previous;
  }
  if (place->is_null()) erase_at(content_, setting.path);
  note('-', setting, setting.value);
  note('+', setting, setting.previous);
}

void SettingsEdit::note(char sign, const Setting& setting, const json::Value& value) {
  if (value.is_null()) return;
  changes_.push_back(fmt::format("{} {}: {}", sign, text::join(setting.path, "."),
                                 value.is_string() ? value.string() : json::write(value)));
}

void SettingsEdit::save() const {
  if (changes_.empty()) return;
  json::Value receipts = read_json_object(receipts_file(home_));
  receipts.set(file_, receipt_);
  // The receipt is written before an addition and after a removal, so it never lacks a line.
  if (receipt_.empty()) write_json_object(file_, content_);
  home_.claim_if_empty();
  write_json_object(receipts_file(home_), receipts);
  if (!receipt_.empty()) write_json_object(file_, content_);
}

}  // namespace ledgerveil::cli
