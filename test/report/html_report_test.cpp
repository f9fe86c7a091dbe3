// Opens made-up runs in headless Chromium.
#include "report/html_report.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "base/process.h"
#include "base/text.h"

namespace temper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The default takes `default_us`, and the last candidate wins with `best_us`.
History history(int m, double weight, double default_us, double best_us, int candidates = 3) {
  History result{{Problem::parse(fmt::format("op=gemm dtype=fp16 layout=NN m={} n=64 k=64", m)),
                  DeviceInfo::typical(Target::parse("gfx942")), "", weight}};
  for (int i = 0; i < candidates; ++i) {
    const double time_us = default_us + (best_us - default_us) * i / (candidates - 1);
    result.candidates.push_back({.kernel = {"t", "hash", fmt::format("tile={} waves={}", i / 2, i % 2)},
                                 .verdict = {.timing = {time_us}},
                                 .is_default = i == 0});
  }
  result.outcomes.push_back({result.candidates.back().verdict, result.candidates.back().kernel});
  return result;
}

class HtmlReport : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(browser) && std::getenv("TEMPER_REQUIRE_COMPILERS") == nullptr) GTEST_SKIP() << "needs Chromium";
  }

  /// The values of these JavaScript expressions, in turn, once the page has drawn itself.
  std::vector<std::string> ask(const std::string& page, const std::vector<std::string>& questions) const {
    std::string script =
        "const all = (selector) => [...document.querySelectorAll(selector)];\n"
        "const text = (selector) => all(selector).map((node) => node.textContent).join('|');\n";
    script += fmt::format("document.body.textContent = '@@' + [{}].join('\\n') + '@@';", join(questions, ", "));
    write_file_atomically(folder_ / "page.html", page + "<script>" + script + "</script>");
    const FileDescriptor out(creat((folder_ / "dom").c_str(), 0600));
    const FileDescriptor log(creat((folder_ / "log").c_str(), 0600));
    wait_for(spawn({browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                    "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + (folder_ / "profile").string(), "--dump-dom",
                    "file://" + (folder_ / "page.html").string()},
                   {{out.get(), STDOUT_FILENO}, {log.get(), STDERR_FILENO}}));
    const std::string dom = read_file(folder_ / "dom");
    const size_t start = dom.find("<body>@@");
    if (start == std::string::npos) throw Error("the page did not answer: " + read_file(folder_ / "log"));
    return split(dom.substr(start + 8, dom.rfind("@@") - start - 8), "\n");
  }

 private:
  static constexpr const char* browser = "/usr/bin/chromium";
  TemporaryFolder folder_;
};

TEST_F(HtmlReport, ShowsWeightedFiguresAndSorts) {
  std::vector<History> run = {history(64, 10, 4, 2), history(128, 1, 90, 9, 6), history(256, 1, 5, 5)};
  run[2].candidates[1].verdict = {Status::timeout, "it ran for more than 60 s"};
  const ReportOptions options{.title = "run",
                              .vendor = {{run[0].subject.problem.text(), {"t tile=1 waves=0", 1.5}},
                                         {run[1].subject.problem.text(), {"t tile=0 waves=0", 7}}}};
  const std::string times = "text('#winners td:nth-child(3)')";
  const std::string sort = "(all('#winners-time')[0].click(), " + times + ")";
  EXPECT_THAT(
      ask(html_report(run, options),
          {"text('#headlines strong')", times, sort, sort, "all('#roofline circle').length",
           "all('#progress path').length", "text('#effects td:first-child')", "text('#failures td')",
           "document.querySelector('.pair').innerHTML.includes('NaN')",
           "(all('#filter')[0].value = 'M=128', all('#filter')[0].dispatchEvent(new Event('input')), " + times + ")",
           "(all('#winners tbody tr')[0].click(), text('#roofline .chosen'))"}),
      testing::ElementsAre("3.97×|1.50×|3 of 3|12", "2|9|5", "9|5|2", "2|5|9", "3", "3", "tile|waves",
                           HasSubstr("1|timeout|it ran for more than 60 s"), "false", "9", HasSubstr("m=128")));
}

TEST_F(HtmlReport, ShowsOneDeviceWithItsWinnersFootprints) {
  std::vector<History> run = {history(64, 1, 4, 2), history(64, 1, 90, 9)};
  run[0].outcomes[0].footprint = {173, 32768, 2};
  run[0].outcomes[0].rivals = {{.verdict = {.timing = {2.5}}, .is_vendor = true, .default_us = 3}};
  run[1].subject.device = DeviceInfo::typical(Target::parse("gfx90a"));
  run[1].candidates[1].verdict = {Status::timeout, "it ran for more than 60 s"};
  EXPECT_THAT(
      ask(html_report(run, {}),
          {"text('#headlines strong')", "text('#devices > *')", "text('#winners td')", "text('#failures p')"}),
      testing::ElementsAre("2.00×|1.50×|1 of 1|3", "gfx942-304cu|gfx90a-104cu", HasSubstr("|173|32|2|t "), "None."));
}

TEST_F(HtmlReport, UsersTextStaysText) {
  const std::string text = R"(</script><!--<img src=x onerror="document.title='run'"> /* data */ \u003c)";
  std::vector<History> run = {history(64, 1, 4, 2)};
  run[0].subject.tag = text;
  run[0].candidates[1].verdict = {Status::compile_error, text};
  const std::string page = html_report(run, {.title = text});
  EXPECT_THAT(page, AllOf(Not(HasSubstr("<img")), Not(HasSubstr("https:")), HasSubstr("default-src 'none'")));
  EXPECT_THAT(ask(page, {"all('img').length", "text('#winners td:nth-child(2)') === data.title",
                         "text('#failures td:nth-child(3)') === data.title", "data.title.length"}),
              testing::ElementsAre("0", "true", "true", std::to_string(text.size())));
}

TEST_F(HtmlReport, ARunWithNoWinnerStillDraws) {
  History lost{history(64, 1, 4, 2).subject, {}, {Outcome::failure(Status::skipped, "too large")}};
  EXPECT_THAT(ask(html_report({lost}, {}), {"text('#headlines strong')", "text('#failures td:nth-child(3)')"}),
              testing::ElementsAre("–|–|0 of 1|0", "too large"));
}

TEST_F(HtmlReport, AHundredThousandCandidatesMakeASmallDocument) {
  std::vector<History> run;
  for (int m = 1; m <= 2500; ++m) run.push_back(history(m, 1, 4, 2, 40));
  const std::vector<std::string> answers = ask(html_report(run, {}), {"text('#tried strong')", "all('*').length"});
  EXPECT_EQ(answers.at(0), "100,000");
  EXPECT_LT(std::stoi(answers.at(1)), 7000);
}

}  // namespace
}  // namespace temper
