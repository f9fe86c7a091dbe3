// An entry leaves the logic only when it is beaten or wrong, and a signal from outside is nobody's verdict.
#include <csignal>

#include "cli/sandbox.h"
#include "logic/logic_file.h"

namespace temper {
namespace {

/// The fast kernel is pause_ms=0. It takes a file named hold, if there is one, and waits until held is removed.
class KeptResults : public Sandbox {
 protected:
  KeptResults() {
    write("mine/paced.yaml", R"(
name: paced
op: elementwise
source: paced.hip
applies: ["dtype == 'fp32'", "function == 'add'", "alpha1 == 1 and alpha2 == 1 and beta == 0"]
parameters: {pause_ms: [0], best_size: [0], variant: [0]}
runtime: [pause_ms, best_size, variant]
launches: [{kernel: paced, grid: [1], block: [1], args: [a, b, out, {i64: size}, {i32: pause_ms}]}]
)");
    write("mine/paced.hip", R"(
extern "C" int usleep(unsigned);
extern "C" int access(const char*, int);
extern "C" int rename(const char*, const char*);
extern "C" __global__ void paced(const float* a, const float* b, float* out, long long size, int pause_ms) {
  for (long long i = 0; i < size; ++i) out[i] = a[i] + b[i];
  if (pause_ms > 0) {
    __nanosleep(1000000 * pause_ms);  // only on the emulator's clock
  } else if (rename("hold", "held") == 0) {
    while (access("held", 0) == 0) usleep(1000);
  }
})");
    paced_file("5", "pause_ms: [2000, 0]");
  }

  static std::string tune(const std::string& options = "") {
    return "tune p.yaml --device emu:gfx942 --jobs 1 --templates mine --template paced " + options;
  }

  Running start_held(const std::string& options = "") {
    write("hold", "");
    const Running running = start(tune(options));
    EXPECT_TRUE(eventually([&] { return exists("held"); }));
    return running;
  }

  /// To those of this test's processes that have the word among their arguments. Says whether there was one.
  bool send(int signal, const std::string& word) const {
    bool was_sent = false;
    for (const int process : processes()) {
      std::ifstream file(fmt::format("/proc/{}/cmdline", process));
      for (std::string argument; std::getline(file, argument, '\0');) {
        if (argument == word && kill(process, signal) == 0) was_sent = true;
      }
    }
    return was_sent;
  }

  void edit(const fs::path& file, const std::string& from, const std::string& to) const {
    std::string text = read(file);
    write(file, text.replace(text.find(from), from.size(), to));
  }

  fs::path logic_file() const { return find_files(folder / "logic", ".yaml").at(0); }
  StoredKernel entry() const { return load_logic(logic_file()).at(0).entries.begin()->second.kernel; }
  void expect_fast_entry() const { EXPECT_THAT(entry().parameters, StartsWith("pause_ms=0 ")); }
};

TEST_F(KeptResults, AnEntryThatTimesOutStaysAndMeetsItsRivalNextTime) {
  ASSERT_THAT(temper(tune()), Exits(0));
  paced_file("5", "pause_ms: 2000");
  write("hold", "");
  const std::string again = tune("--results again --timeout 1");
  EXPECT_THAT(temper(again), ExitsSaying(0, "the logic keeps its entry, which could not be timed"));
  expect_fast_entry();
  ASSERT_THAT(temper("merge again -o merged --logic logic"), Exits(0));
  expect_fast_entry();
  ASSERT_THAT(temper(again), Exits(0));
  EXPECT_THAT(column("again/winners.csv", "params"), ElementsAre(StartsWith("pause_ms=0 ")));
}

TEST_F(KeptResults, AnEntryWhoseTemplateIsMissingStays) {
  ASSERT_THAT(temper(tune()), Exits(0));
  edit(logic_file(), "template: \"paced\"", "template: \"absent\"");
  EXPECT_THAT(temper(tune("--results again")), ExitsSaying(0, "no template 'absent' here"));
  EXPECT_EQ(entry().template_name, "absent");
}

TEST_F(KeptResults, AnEntryThatANewConstraintRulesOutStaysUntilItIsBeaten) {
  ASSERT_THAT(temper(tune()), Exits(0));
  edit("mine/paced.yaml", "runtime:", "constraints: [pause_ms > 0]\nruntime:");
  ASSERT_THAT(temper(tune()), Exits(0));
  expect_fast_entry();
  EXPECT_THAT(temper("select op=elementwise dtype=fp32 function=add size=5 --device emu:gfx942 --templates mine"),
              AllOf(ExitsSaying(0, "exact"), ExitsSaying(0, "pause_ms=0")));
}

TEST_F(KeptResults, AStaleEntryIsTimedAgainThoughNoSpaceHasIt) {
  paced_file("5", "pause_ms: 0, variant: 7");
  ASSERT_THAT(temper(tune()), Exits(0));
  const std::string hash = entry().source_hash;
  edit(logic_file(), hash, "0123456789abcdef");
  paced_file("5", "pause_ms: 2000");
  ASSERT_THAT(temper(tune("--results again")), Exits(0));
  EXPECT_EQ(entry(), (StoredKernel{"paced", hash, "pause_ms=0 best_size=0 variant=7"}));
}

TEST_F(KeptResults, MergeKeepsTheBetterOfItsInputAndItsTarget) {
  ASSERT_THAT(temper(tune("--results fast --logic fast")), Exits(0));
  ASSERT_THAT(temper(tune("--results slow --logic slow --budget 1")), Exits(0));
  for (const char* input : {"slow", "fast", "slow"})
    ASSERT_THAT(temper(fmt::format("merge {0} -o {0}-merged --logic logic", input)), Exits(0));
  expect_fast_entry();

  // A joint timing counts for more than a time from elsewhere.
  fs::remove(logic_file());
  fs::copy(find_files(folder / "slow", ".yaml").at(0), folder / "logic");
  update_logic(folder / "logic", load_logic(logic_file())[0].device, *load_logic(logic_file())[0].operation,
               [](Logic& logic) { logic.entries.begin()->second.time_us = 1e-3; });
  paced_file("5", "pause_ms: 0");
  ASSERT_THAT(temper(tune("--results met --logic slow")), Exits(0));
  ASSERT_THAT(temper("merge met -o met-merged --logic logic"), Exits(0));
  expect_fast_entry();
}

TEST_F(KeptResults, AWorkerThatIsKilledIsReplacedAndItsCandidateTriedAgain) {
  for (const int signal : {SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGUSR1, SIGXCPU, SIGABRT, SIGSEGV}) {
    SCOPED_TRACE(strsignal(signal));
    const Running running = start_held();
    EXPECT_TRUE(send(signal, "measure"));
    ASSERT_THAT(finish(running), Exits(0));
    EXPECT_THAT(column("results/candidates.csv", "status"), ElementsAre("ok", "ok"));
    expect_fast_entry();
    for (const char* name : {"held", "results", "logic"}) fs::remove_all(folder / name);
  }
}

TEST_F(KeptResults, AWorkerThatIsStoppedDoesNotTimeOut) {
  for (const bool goes_on : {false, true}) {
    const Running running = start_held("--timeout 2");
    EXPECT_TRUE(send(SIGSTOP, "measure"));
    if (goes_on) {
      usleep(100'000);
      send(SIGCONT, "measure");
    }
    ASSERT_THAT(finish(running), Exits(0));
    EXPECT_THAT(column("results/candidates.csv", "status"), ElementsAre("ok", "ok"));
    for (const char* name : {"held", "results", "logic"}) fs::remove_all(folder / name);
  }
}

TEST_F(KeptResults, AKilledCompilerIsStartedAgain) {
  // It kills its worker at the first compilation, and itself at the second.
  write("cxx", R"sh(#!/bin/sh
case "$*" in *-shared*)
  mkdir first 2>/dev/null && kill -TERM $PPID && exit 1
  mkdir second 2>/dev/null && kill -KILL $$
esac
exec g++ "$@" -O0
)sh");
  fs::permissions(folder / "cxx", fs::perms::owner_all);
  variables["CXX"] = folder / "cxx";
  variables["TEMPER_CACHE"] = folder / "cache";
  ASSERT_THAT(temper(tune()), Exits(0));
  EXPECT_TRUE(exists("second"));
  EXPECT_THAT(column("results/candidates.csv", "status"), ElementsAre("ok", "ok"));
}

TEST_F(KeptResults, AnOlderJournalsCrashIsTriedAgainIfItWasASignalFromOutside) {
  ASSERT_THAT(temper(tune("--results whole --logic whole")), Exits(0));
  const std::vector<std::string> lines = split(read_file(find_files(folder / "whole", ".jsonl").at(0)), "\n");
  for (const auto& [message, count] :
       {std::pair("Terminated", 1), {"the compiler crashed: Killed: it printed this", 1}, {"Segmentation fault", 0}}) {
    fs::remove_all(folder / "results");
    write("results/journal/old.jsonl", fmt::format("{}\n{}\n", lines[0], lines[2]));
    edit("results/journal/old.jsonl", R"("ok","message":"")", fmt::format(R"("crash","message":"{}")", message));
    EXPECT_THAT(temper(tune()), ExitsSaying(0, "measured " + counted(1 + count, "candidate"))) << message;
  }
}

TEST_F(KeptResults, AWinnerThatOnlyTheJournalHasReachesTheLogicThoughTimeIsUp) {
  ASSERT_THAT(temper(tune()), Exits(0));
  fs::remove_all(folder / "logic");
  ASSERT_THAT(temper(tune("--time 0.000000001s")), Exits(0));
  expect_fast_entry();
  fs::remove_all(folder / "logic");
  ASSERT_THAT(temper("merge results -o results --logic logic"), Exits(0));
  expect_fast_entry();
}

TEST_F(KeptResults, AVastBarrenSpaceEndsWithTheTimeLimitOrASignal) {
  paced_file("5",
             "best_size: {from: 1, to: 99999}, variant: {from: 1, to: 99999}, constraints: [best_size + variant == 0]");
  EXPECT_THAT(temper(tune("--time 1s")), ExitsSaying(1, "--time ran out while its candidates were being listed"));
  const Running running = start(tune());
  ASSERT_TRUE(eventually([&] { return read_file(running.err).find("tuning 1 problem") != std::string::npos; }));
  kill(running.process, SIGINT);
  EXPECT_THAT(finish(running), Exits(130));
}

}  // namespace
}  // namespace temper
