#include "gate/disclosure_log.hpp"

#include <sys/stat.h>

#include <vector>

#include "client/disclosures.hpp"
#include "expect.hpp"
#include "scratch.hpp"

namespace ledgerveil::gate {
namespace {

struct Log {
  testing::ScratchHome scratch;
  const Home& home = scratch.home();

  void append(int id, std::size_t rotation_bytes = limits::kLogBytes) const {
    log_disclosure(home,
                   {{"client", id % 2 == 0 ? "even" : "odd"},
                    {"request", json::Object{{"id", id}, {"method", "tools/call"}}},
                    {"result", json::Object{{"isError", id % 3 == 0}}}},
                   rotation_bytes);
  }

  [[nodiscard]] std::vector<std::int64_t> ids(std::size_t expected_damage = 0) const {
    std::vector<std::int64_t> found;
    const std::size_t damaged =
        client::for_each_disclosure(home, [&](const client::Disclosure& line) {
          found.push_back(line.entry["request"]["id"].integer());
        });
    CHECK(damaged == expected_damage);
    return found;
  }
};

TEST_CASE_FIXTURE(Log, "the log is private, and is read back by client") {
  CHECK(ids().empty());
  for (int id = 1; id <= 5; ++id) append(id);
  struct stat status {};
  REQUIRE(::stat(home.log_file().c_str(), &status) == 0);
  CHECK((status.st_mode & 0777) == 0600);

  std::vector<client::ClientActivity> clients;
  client::for_each_disclosure(
      home, [&](const client::Disclosure& line) { client::tally(line, clients); });
  REQUIRE(clients.size() == 2);
  CHECK(clients[0].client == "odd");
  CHECK(clients[0].answers == 2);
  CHECK(clients[0].refusals == 1);
  CHECK(clients[1].sent_bytes == 2 * std::string_view(R"({"isError":false})").size());
  CHECK(clients[1].last_time.size() == std::string_view("2026-03-14T09:30:00Z").size());
}

TEST_CASE_FIXTURE(Log, "rotation keeps the newest files, in order") {
  for (int id = 1; id <= 11; ++id) append(id, 1);
  CHECK(ids() == std::vector<std::int64_t>{4, 5, 6, 7, 8, 9, 10, 11});
  CHECK(file_exists(home.log_file() + ".7"));
  CHECK_FALSE(file_exists(home.log_file() + ".8"));
}

TEST_CASE_FIXTURE(Log, "a line that was cut short spoils no other") {
  create_private_folder(home.log_folder());
  write_file(home.log_file(), R"({"time":"2026-)");
  append(1);
  CHECK(ids(1) == std::vector<std::int64_t>{1});
}

TEST_CASE_FIXTURE(Log, "a link or a pipe in the log's place is refused") {
  create_private_folder(home.log_folder());
  write_file(home.root() + "/elsewhere", "");
  REQUIRE(::symlink("../elsewhere", home.log_file().c_str()) == 0);
  CHECK_THROWS_AS(append(1), Failure);
  remove_file(home.log_file());
  REQUIRE(::mkfifo(home.log_file().c_str(), 0600) == 0);
  CHECK_THROWS_WITH(append(1), "cannot write to the disclosure log: it is no file");
}

}  // namespace
}  // namespace ledgerveil::gate
