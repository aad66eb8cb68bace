// The five ways in which banks store a workbook, each in a source file of its own.
#pragma once

#include <string_view>

#include <functional>
#include <string>
#include "importers/workbook/book.hpp"

namespace ledgerveil::importers::workbook {

// Gives a part of an xlsx file as UTF-8, or nothing if it has no such part.
using PartReader = std::function<std::string(std::string_view name)>;

void load_xlsx(const PartReader& read_part, Book& book);
// `stream` is the Workbook stream of a compound file.
void load_xls(std::string_view stream, Book& book);
// These take UTF-8.
void load_ods(std::string_view content, Book& book);
void load_spreadsheet_ml(std::string_view content, Book& book);
void load_html(std::string_view content, Book& book);

// Tells the format by the content: a file's bytes, or its text if it starts with a tag.
void load(std::string_view content, Book& book);

}  // namespace ledgerveil::importers::workbook
