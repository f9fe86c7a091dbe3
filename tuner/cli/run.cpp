// Runs an unchanged application with Temper between it and the vendor's libraries: see docs/run.md.
#include <algorithm>
#include <optional>

#include "base/installation.h"
#include "base/log.h"
#include "base/process.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/foreground.h"
#include "measure/deferred_builds.h"
#include "report/call_table.h"
#include "runtime/record_file.h"
#include "tune/solver_choice.h"

namespace temper::cli {
namespace {

/// For the user's own logic and results.
fs::path data_folder() {
  if (const auto data = environment("XDG_DATA_HOME")) return fs::absolute(*data) / "temper";
  if (const auto home = environment("HOME")) return fs::absolute(*home) / ".local/share/temper";
  return fs::absolute(".temper-data");
}

fs::path logic_folder(const Arguments& arguments) {
  return arguments.has("logic") ? fs::absolute(arguments.text("logic")) : data_folder() / "logic";
}

/// For a variable that lists paths, and has no way to quote these characters.
std::string as_list_item(const fs::path& path, const char* separators, const char* variable) {
  const size_t at = path.string().find_first_of(separators);
  if (at == std::string::npos) return path;
  throw InputError({path.string()},
                   fmt::format("{} cannot hold a path with {}", variable, quote(path.string().substr(at, 1))),
                   "move it, or link to it");
}

/// Ours comes last, so that a sanitizer or a profiler sees the calls first.
std::string preloads() {
  const std::optional<fs::path> hooks = find_beside_libtemper("libtemper-blas.so");
  if (!hooks) throw Error("libtemper-blas.so is not beside libtemper; build the target temper-blas");
  std::vector<std::string> all = split(environment("LD_PRELOAD").value_or(""), ": ");
  std::erase_if(all, [&](const fs::path& each) { return each.filename() == hooks->filename(); });
  all.push_back(as_list_item(*hooks, ": ", "LD_PRELOAD"));
  return join(all, ":");
}

std::string logic_paths(const Arguments& arguments) {
  const fs::path own = logic_folder(arguments);
  if (arguments.has("logic") && !fs::exists(own))
    throw InputError({own.string()}, "no such logic file or folder", "name the one that --tune wrote");
  std::string paths = as_list_item(own, ":", "TEMPER_LOGIC");
  if (const std::optional<fs::path> shipped = find_shipped_logic())
    paths += ":" + as_list_item(*shipped, ":", "TEMPER_LOGIC");
  return paths;
}

std::string chosen_operators(const Arguments& arguments) {
  const std::vector<std::string> known = {"gemm", "rocblas", "hipblaslt", "cublas", "cublaslt"};
  const std::vector<std::string> names = split(lower(join(arguments.all("operators"), ",")), ", ");
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) == 0)
      throw InputError({"--operators"}, "there is no operator " + quote(name), suggest(name, known));
  }
  return join(names, ",");
}

/// The paths are whole, and the cache is named, since the application may change its folder or its HOME.
Variables routing_variables(const Arguments& arguments) {
  Variables variables = {{"LD_PRELOAD", preloads()},
                         {"TEMPER_CACHE", fs::absolute(CodeCache::default_folder())},
                         {"TEMPER_LOGIC", arguments.has("tune") ? "" : logic_paths(arguments)}};
  if (arguments.has("operators")) variables["TEMPER_OPERATORS"] = chosen_operators(arguments);
  if (arguments.has("record")) {
    const fs::path record = fs::absolute(arguments.text("record"));
    require_record(record);
    require_writable_folder(record.parent_path());
    variables["TEMPER_RECORD"] = record;
  }
  return variables;
}

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

/// One run's counts and record. They are in the cache, which ranks on other machines are likelier to share than /tmp.
class RunFolder {
 public:
  RunFolder() {
    std::error_code error;
    fs::create_directories(path_, error);
    if (error) log::warn("calls go uncounted, since {} cannot be made: {}", path_.string(), error.message());
  }
  RunFolder(const RunFolder&) = delete;
  RunFolder& operator=(const RunFolder&) = delete;
  ~RunFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  void print_counts() const {
    try {
      if (!fs::is_directory(path_)) return;
      const std::vector<CallCount> counts = read_call_counts(path_);
      log::info("{}", counts.empty() ? "no call of rocBLAS, hipBLASLt, cuBLAS or cuBLASLt reached Temper"
                                     : call_table(counts));
    } catch (const std::exception& error) {
      log::warn("cannot read the counts of calls: {}", error.what());
    }
  }

 private:
  fs::path path_ = fs::absolute(CodeCache::default_folder()) / "runs" / unique_name();
};

/// The application has first claim on the cores.
DeferredBuilds deferred_builds(const Arguments& arguments) {
  return {arguments.has("jobs") ? read_jobs(arguments) : std::max<size_t>(read_jobs(arguments) / 4, 1),
          read_timeout(arguments)};
}

void finish(DeferredBuilds& builds) {
  if (const size_t compiled = builds.finish()) log::info("compiled {} for the next run", counted(compiled, "kernel"));
}

/// In a process of its own, as `temper tune` would be. Returns its wait status.
int tune_record(const fs::path& record, const Arguments& arguments) {
  Foreground tuning{
      .command = {"/proc/self/exe", "tune", record, "--vendor", "--bucket", "auto", "--time", arguments.text("tune"),
                  "--logic", logic_folder(arguments), "--results", data_folder() / "results"},
      .prints_to_errors = true};
  for (const std::string option : {"device", "jobs", "timeout"}) {
    if (arguments.has(option)) tuning.command.insert(tuning.command.end(), {"--" + option, arguments.text(option)});
  }
  for (const std::string option : {"quiet", "verbose"}) {
    if (arguments.has(option)) tuning.command.push_back("--" + option);
  }
  return tuning.run([] {}).wait_status;
}

/// Ctrl-C is how a server or a long training is told that enough has been recorded.
bool deserves_tuning(const Foreground::Ending& ending, const fs::path& record) {
  if (ending.was_terminated || (ending.wait_status != 0 && !ending.was_interrupted)) {
    log::warn("nothing is tuned, since the application {}",
              ending.was_terminated ? "was told to end" : "ended with " + describe_wait_status(ending.wait_status));
    return false;
  }
  if (!fs::exists(record)) log::warn("nothing is tuned, since no problem was recorded");
  return fs::exists(record);
}

/// Returns the wait status to end with.
int run_application(const Arguments& arguments) {
  Foreground application{arguments.operands(), routing_variables(arguments)};
  DeferredBuilds builds = deferred_builds(arguments);
  const RunFolder folder;
  application.variables["TEMPER_CALLS"] = folder.path();
  if (arguments.has("tune")) application.variables.try_emplace("TEMPER_RECORD", folder.path() / "record.yaml");

  const Foreground::Ending ending = application.run([&] { builds.start(); });
  folder.print_counts();
  if (!ending.was_terminated && !ending.was_interrupted) finish(builds);
  if (!arguments.has("tune")) return ending.wait_status;
  const fs::path record = application.variables.at("TEMPER_RECORD");
  return deserves_tuning(ending, record) ? tune_record(record, arguments) : ending.wait_status;
}

/// Before the application runs, which may take hours.
void check_tuning(const Arguments& arguments) {
  if (!arguments.seconds("tune")) {
    if (arguments.has("device"))
      throw InputError({"--device"}, "is only for --tune", "the application chooses its own GPUs");
    return;
  }
  for (const fs::path& folder : {logic_folder(arguments), data_folder() / "results", CodeCache::default_folder()})
    require_writable_folder(folder);
  if (arguments.has("device")) find_devices(arguments.text("device"));
  const SolverChoice vendors(/*with_vendors=*/true);
}

ExitStatus print_variables(const Arguments& arguments) {
  if (!arguments.operands().empty() || arguments.has("tune"))
    throw InputError({"--env"}, "runs nothing, and tunes nothing",
                     "add --record FILE, and give that to 'temper tune --vendor'");
  const Variables variables = routing_variables(arguments);
  DeferredBuilds builds = deferred_builds(arguments);
  finish(builds);
  for (const auto& [name, value] : variables) fmt::print("export {}={}\n", name, shell_word(value));
  return done;
}

ExitStatus run(const Arguments& arguments) {
  if (arguments.has("env")) return print_variables(arguments);
  if (arguments.operands().empty())
    throw InputError({}, "no command is given", "write one after --, as in: temper run -- ./solver");
  check_tuning(arguments);
  return static_cast<ExitStatus>(pass_on(run_application(arguments)));
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .summary = "run an unchanged application, with Temper serving the BLAS calls that it wins",
      .operands = "-- COMMAND...",
      .example = "--tune 10m -- ./solver input.dat",
      .options = joined(
          {{{"tune", "TIME", "leave every call to the vendor, and then tune what was called for this long, as in 10m"},
            {"logic", "DIR",
             "the logic to tune into, and to use over the shipped logic (default: ~/.local/share/temper/logic)"},
            {"record", "FILE", "add the problems that are called to this problem file"},
            {"operators", "NAME,...", "only these: rocblas, hipblaslt, cublas, cublaslt, or gemm for all four", true},
            {"device", "D", "where to tune, as in 'temper tune' (default: the first GPU)"},
            {"env", "", "run nothing, and print the variables that do the same, for a shell"}},
           worker_options()}),
      .run = run};
}

}  // namespace temper::cli
