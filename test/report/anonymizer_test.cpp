#include "report/anonymizer.h"

#include <gmock/gmock.h>

namespace temper {
namespace {

TEST(Anonymizer, TakesOutPathsAndNames) {
  const Anonymizer anonymize({"/data/Ada Lovelace/"}, {"ada", "engine", "engine.example.org"});
  EXPECT_EQ(anonymize("hip  /data/Ada Lovelace/rocm/lib/libamdhip64.so.7 (7.0)"), "hip  <path>/libamdhip64.so.7 (7.0)");
  EXPECT_EQ(anonymize("cache: /srv/secret-project, -I/srv/x ../up/k.hip:3: ~/a"),
            "cache: <path>, <path> <path>/k.hip:3: <path>");
  EXPECT_EQ(anonymize(R"({"message":"no\n/srv/x/a.h\nada"})"), R"({"message":"no\n<path>/a.h\n<name>"})");
  EXPECT_EQ(anonymize("ada@engine.example.org, on engine"), "<name>@<name>, on <name>");
}

TEST(Anonymizer, LeavesFiguresAlone) {
  const char* text = "TFLOP/s adaptive 64x64x32/4 of=1.2.1.abc/0f temper/core.h a / b ...";
  EXPECT_EQ(Anonymizer({"/"}, {"ada", ""})(text), text);
}

}  // namespace
}  // namespace temper
