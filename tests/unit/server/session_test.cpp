#include "mcp/session.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "expect.hpp"
#include "server/ledger_catalog.hpp"

namespace ledgerveil::mcp {
namespace {

using json::Object;
using testing::parsed;

constexpr const char* kMeta =
    R"("_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28",)"
    R"( "io.modelcontextprotocol/clientCapabilities": {},)"
    R"( "io.modelcontextprotocol/clientInfo": {"name": "modern", "version": "1"}})";

std::string request(int id, std::string_view method, std::string_view params = "") {
  return fmt::format(R"({{"jsonrpc": "2.0", "id": {}, "method": "{}", "params": {{{}}}}})", id,
                     method, params);
}

std::string call(int id) { return request(id, "tools/call", R"("name": "run_sql")"); }

std::string cancel(std::string_view id) {
  return fmt::format(
      R"({{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {{"requestId": {}}}}})",
      id);
}

Content content() { return {"text", Object{{"secret", 1}}}; }

struct Conversation : Channel {
  server::LedgerCatalog catalog{""};
  Session session{catalog, *this};
  json::Array sent;
  json::Array records;
  std::optional<Error> log_failure;

  std::optional<Error> record(Object exchange) override {
    records.emplace_back(std::move(exchange));
    return log_failure;
  }

  void send(std::string_view line) override { sent.push_back(parsed(line)); }

  // The reply to `line`, after any job is done; null if there is none.
  json::Value say(const std::string& line) {
    sent.clear();
    session.receive(line + "\n");
    while (session.current_job() != nullptr) session.finish(content());
    CHECK(sent.size() <= 1);
    return sent.empty() ? json::Value() : sent.front();
  }

  json::Value initialize(std::string_view revision = "2025-11-25") {
    return say(request(0, "initialize",
                       fmt::format(R"("protocolVersion": "{}", "clientInfo": {{"name": "old\n"}})",
                                   revision)))["result"];
  }

  std::int64_t code_of(const std::string& line) { return say(line)["error"]["code"].integer(); }
};

TEST_CASE("each revision gets only the members that it has") {
  for (const std::string revision : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"}) {
    Conversation talk;
    CHECK(talk.initialize(revision)["protocolVersion"] == revision);
    const json::Value listed = talk.say(request(1, "tools/list"))["result"];
    const json::Value& tool = listed["tools"].array().front();
    CHECK(listed.object().size() == 1);
    CHECK(tool["annotations"].is_object() == (revision >= "2025-03-26"));
    CHECK(tool["outputSchema"].is_object() == (revision >= "2025-06-18"));
    CHECK(tool["title"].is_string() == (revision >= "2025-06-18"));
    CHECK(talk.say(call(2))["result"]["structuredContent"].is_object() ==
          (revision >= "2025-06-18"));
  }
}

TEST_CASE("a handshake for any other revision is offered the newest, which then lasts") {
  for (const char* revision : {"1999-01-01", "2026-07-28"}) {
    Conversation talk;
    CHECK(talk.initialize(revision)["protocolVersion"] == "2025-11-25");
    CHECK(talk.initialize("2024-11-05")["protocolVersion"] == "2025-11-25");
  }
}

TEST_CASE_FIXTURE(Conversation,
                  "before a handshake, only a ping or a stateless request is served") {
  CHECK(json::write(say(R"({"jsonrpc": "2.0", "id": "a", "method": "ping"})")) ==
        R"({"jsonrpc":"2.0","id":"a","result":{}})");
  CHECK(code_of(request(1, "tools/list")) == -32602);
  CHECK(code_of(request(1, "initialize")) == -32602);
  const json::Value found = say(request(1, "server/discover", kMeta))["result"];
  CHECK(found["supportedVersions"].array().front() == "2026-07-28");
  CHECK(found["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "ledgerveil");
  CHECK(code_of(request(1, "tools/list")) == -32602);
  CHECK(initialize()["instructions"] == found["instructions"]);
}

TEST_CASE_FIXTURE(Conversation, "a stateless request owes nothing to a handshake") {
  initialize("2024-11-05");
  const json::Value called =
      say(request(1, "tools/call", kMeta + std::string(R"(, "name": "run_sql")")));
  CHECK(called["result"]["resultType"] == "complete");
  CHECK(called["result"]["structuredContent"].is_object());
  CHECK(called["result"].find("ttlMs") == nullptr);
  for (const char* method : {"server/discover", "tools/list", "prompts/list", "resources/list",
                             "resources/templates/list", "resources/read"}) {
    const json::Value reply =
        say(request(1, method, kMeta + std::string(R"(, "uri": "ledgerveil://schema")")));
    CHECK(reply["result"]["ttlMs"] == 0);
    CHECK(reply["result"]["cacheScope"] == "private");
  }
  CHECK(code_of(request(1, "ping", kMeta)) == -32601);
  CHECK(code_of(request(1, "server/discover")) == -32601);
  CHECK(say(request(1, "ping", R"("_meta": {"progressToken": 1})"))["result"] == Object{});
}

TEST_CASE_FIXTURE(Conversation, "a stateless request needs a served revision and capabilities") {
  const auto asking_for = [](std::string_view version) {
    return request(
        1, "tools/list",
        fmt::format(R"("_meta": {{"io.modelcontextprotocol/protocolVersion": {}}})", version));
  };
  const json::Value error = say(asking_for(R"("2999-01-01")"))["error"];
  CHECK(error["code"] == -32022);
  CHECK(error["data"]["requested"] == "2999-01-01");
  CHECK(error["data"]["supported"].array().size() == 5);
  CHECK(code_of(asking_for(R"("2025-11-25")")) == -32022);
  CHECK(code_of(asking_for("7")) == -32602);
  CHECK_HOLDS(json::write(say(asking_for(R"("2026-07-28")"))), "clientCapabilities");
}

TEST_CASE_FIXTURE(Conversation, "a subscription is acknowledged, and stays open") {
  const json::Value notice = say(request(5, "subscriptions/listen", kMeta));
  CHECK(notice["method"] == "notifications/subscriptions/acknowledged");
  CHECK(notice["params"]["_meta"]["io.modelcontextprotocol/subscriptionId"] == 5);
  CHECK(say(cancel("5")).is_null());
}

TEST_CASE_FIXTURE(Conversation, "a message with no usable id gets an error with none") {
  const std::string oversized =
      request(1, "ping", R"("a": ")" + std::string(limits::kMessageBytes, 'a') + '"');
  for (const auto& [line, code] : std::vector<std::pair<std::string, int>>{
           {"{", -32700},
           {"7", -32600},
           {"[]", -32600},
           {R"({"jsonrpc": "2.0", "id": null, "method": "ping"})", -32600},
           {R"({"jsonrpc": "2.0", "id": 1.5, "method": "ping"})", -32600},
           {oversized, -32600}}) {
    const json::Value reply = say(line);
    CHECK(reply["error"]["code"] == code);
    CHECK(reply.object().size() == 2);
  }
  CHECK(say(request(2, "ping"))["id"] == 2);
}

TEST_CASE_FIXTURE(Conversation, "each fault has its code") {
  initialize();
  CHECK(say(R"({"id": 3, "method": "ping"})")["id"] == 3);
  CHECK(code_of(R"({"id": 3, "method": "ping"})") == -32600);
  CHECK(code_of(R"({"jsonrpc": "2.0", "id": 3, "method": "ping", "params": []})") == -32602);
  CHECK(code_of(request(1, "logging/setLevel")) == -32601);
  CHECK(code_of(request(1, "tools/list", R"("cursor": "a")")) == -32602);
  CHECK(code_of(request(1, "tools/call", R"("name": "run_sql", "arguments": 1)")) == -32602);
  CHECK_HOLDS(json::write(say(request(1, "tools/call", R"("name": "no")"))), "one of: get_");
  CHECK(code_of(request(1, "prompts/get", R"("name": "no")")) == -32602);
  CHECK(code_of(request(1, "prompts/get",
                        R"("name": "monthly_review", "arguments": {"month": 1})")) == -32602);
  CHECK(code_of(request(1, "resources/read")) == -32602);
  CHECK(code_of(request(1, "resources/read", R"("uri": "a:b")")) == -32002);
  CHECK(code_of(request(1, "resources/read", kMeta + std::string(R"(, "uri": "a:b")"))) == -32602);
}

TEST_CASE_FIXTURE(Conversation, "notifications, stray replies and blank lines get no answer") {
  for (const char* line :
       {R"({"jsonrpc": "2.0", "method": "tools/call", "params": {"name": "run_sql"}})",
        R"({"jsonrpc": "2.0", "method": "notifications/cancelled"})",
        R"({"jsonrpc": "2.0", "id": 1, "result": {}})", "", " \r"}) {
    CHECK(say(line).is_null());
  }
}

TEST_CASE_FIXTURE(Conversation, "input may come a byte at a time") {
  for (const char c : request(1, "ping") + "\r\n" + request(2, "ping") + "\n")
    session.receive({&c, 1});
  REQUIRE(sent.size() == 2);
  CHECK(sent[1]["id"] == 2);
}

TEST_CASE_FIXTURE(Conversation, "a ping overtakes a job, and a cancelled job gets no reply") {
  initialize();
  sent.clear();
  session.receive(call(1) + "\n" + call(2) + "\n" + call(3) + "\n" + request(4, "ping") + "\n");
  const std::uint64_t first = session.current_job()->serial;
  session.receive(cancel("2") + "\n" + cancel(R"("1")") + "\n");
  CHECK(session.current_job()->serial == first);
  session.receive(cancel("1") + "\n");
  CHECK(session.current_job()->serial != first);
  session.finish(Error{"Mend it."});
  CHECK(session.current_job() == nullptr);
  REQUIRE(sent.size() == 2);
  CHECK(sent[0]["id"] == 4);
  CHECK(
      json::write(sent[1]) ==
      R"({"jsonrpc":"2.0","id":3,"result":{"content":[{"type":"text","text":"Mend it."}],"isError":true}})");
}

TEST_CASE_FIXTURE(Conversation, "a full queue holds input back, and loses none") {
  initialize();
  sent.clear();
  std::string flood;
  for (int id = 1; id <= 600; ++id) flood += call(id) + "\n";
  session.receive(flood);
  CHECK_FALSE(session.wants_input());
  while (session.current_job() != nullptr) session.finish(content());
  REQUIRE(sent.size() == 600);
  CHECK(sent.back()["id"] == 600);
}

TEST_CASE_FIXTURE(Conversation, "a batch is answered as one, under the revision that has batches") {
  initialize("2025-03-26");
  const json::Value replies =
      say(fmt::format("[{}, {}, 7, {}, {}, {}]", call(1), request(2, "ping"), call(3), cancel("3"),
                      request(4, "initialize", R"("protocolVersion": "2025-03-26")")));
  REQUIRE(replies.array().size() == 4);
  CHECK(replies.array()[1]["error"]["code"] == -32600);
  CHECK(replies.array()[2]["error"]["code"] == -32600);
  CHECK(replies.array()[3]["id"] == 1);
  CHECK(say("[" + cancel("9") + "]").is_null());
  CHECK(code_of("[]") == -32600);
  CHECK(code_of(json::write(json::Array(limits::kBatchMessages + 1, 1))) == -32600);

  Conversation later;
  later.initialize("2025-06-18");
  CHECK(later.code_of("[" + call(1) + "]") == -32600);
}

TEST_CASE_FIXTURE(Conversation, "tools, resources and prompts go on record, exactly as sent") {
  initialize();
  say(request(1, "tools/list"));
  CHECK(records.empty());
  for (const std::string& line : {call(1), request(2, "tools/call", R"("name": "no")"),
                                  request(3, "resources/read", R"("uri": "ledgerveil://months")"),
                                  request(4, "prompts/get", R"("name": "monthly_review")")}) {
    const json::Value reply = say(line);
    CHECK(records.back()["client"] == "old");
    CHECK(records.back()["request"]["params"] == parsed(line)["params"]);
    CHECK(records.back()["result"] == reply["result"]);
    CHECK(records.back()["error"] == reply["error"]);
  }
  say(request(5, "tools/call", kMeta + std::string(R"(, "name": "run_sql")")));
  CHECK(records.back()["client"] == "modern");
}

TEST_CASE_FIXTURE(Conversation, "no request is answered whose record could not be read back") {
  initialize();
  const auto nested_call = [](std::size_t depth) {
    return request(
        1, "tools/call",
        R"("name": "run_sql", "a": )" + std::string(depth, '[') + std::string(depth, ']'));
  };
  CHECK(say(nested_call(limits::kJsonDepth - 3))["result"].is_object());
  CHECK(json::parse(json::write(records.back())));
  CHECK(code_of(nested_call(limits::kJsonDepth - 2)) == -32602);
}

TEST_CASE_FIXTURE(Conversation, "what cannot go on record is not sent") {
  initialize();
  log_failure = Error{"No log."};
  CHECK(json::write(say(call(1))["result"]) ==
        R"({"content":[{"type":"text","text":"No log."}],"isError":true})");
  CHECK(code_of(request(2, "resources/read", R"("uri": "ledgerveil://months")")) == -32603);
  CHECK(code_of(request(3, "prompts/get", R"("name": "monthly_review")")) == -32603);
}

}  // namespace
}  // namespace ledgerveil::mcp
