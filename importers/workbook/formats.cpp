#include "importers/workbook/formats.hpp"

#include <utility>

#include "core/text.hpp"
#include "importers/builder.hpp"
#include "importers/markup/tokens.hpp"
#include "importers/text/decode.hpp"
#include "importers/workbook/compound_file.hpp"
#include "importers/zip.hpp"

namespace ledgerveil::importers::workbook {
namespace {

void load_zipped(std::string_view bytes, Book& book) {
  Zip zip(bytes);
  const auto read_part = [&](std::string_view name) {
    auto decoded = decode(zip.has(name) ? zip.read(name) : "", {});
    return decoded ? std::move(decoded->text) : "";
  };
  if (zip.has("xl/workbook.xml")) return load_xlsx(read_part, book);
  if (zip.has("xl/workbook.bin")) refuse_kind("a binary xlsb workbook");
  if (zip.has("Index/Document.iwa")) refuse_kind("a Numbers or Pages document");
  if (zip.has("[Content_Types].xml"))
    refuse_kind(zip.has("word/document.xml") ? "a Word document" : "an Office document");
  if (!zip.has("mimetype")) {
    throw Refused{{0, "this is a zip archive, which cannot be read as one statement",
                   "Unpack it, and import the files inside."}};
  }
  if (!text::contains(zip.read("mimetype"), "opendocument.spreadsheet"))
    refuse_kind("a document other than a workbook");
  if (text::contains(read_part("META-INF/manifest.xml"), "encryption-data")) refuse_encrypted();
  load_ods(read_part("content.xml"), book);
}

void load_compound(std::string_view bytes, Book& book) {
  const CompoundFile file(bytes);
  if (file.has("EncryptedPackage")) refuse_encrypted();
  if (file.has("WordDocument")) refuse_kind("a Word document");
  load_xls(file.read(file.has("Workbook") ? "Workbook" : "Book"), book);
}

}  // namespace

void load(std::string_view content, Book& book) {
  if (Zip::recognises(content)) return load_zipped(content, book);
  if (CompoundFile::recognises(content)) return load_compound(content, book);
  if (!text::trim(content).starts_with('<')) return load_xls(content, book);
  if (markup::find_opening_tag(content, "Workbook") != kNowhere)
    return load_spreadsheet_ml(content, book);
  if (markup::find_opening_tag(content, "spreadsheet") != kNowhere) return load_ods(content, book);
  load_html(content, book);
}

}  // namespace ledgerveil::importers::workbook
