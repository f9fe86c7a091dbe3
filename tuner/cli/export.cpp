#include <algorithm>
#include <set>

#include "base/log.h"
#include "base/text.h"
#include "cli/common_options.h"
#include "cli/outputs.h"
#include "export/bundle.h"
#include "export/kernel.h"
#include "export/source.h"
#include "space/cards.h"
#include "space/generate.h"

namespace temper::cli {
namespace {

/// Commas part them, and so do spaces unless they are in a card's name.
std::vector<std::string> named_architectures(const Arguments& arguments) {
  std::vector<std::string> names;
  for (const std::string& item : split(join(arguments.all("arch"), ","), ",")) {
    for (const std::string& name : split(item, find_card(item) == nullptr ? " " : "")) names.push_back(name);
  }
  return names;
}

std::vector<Target> read_targets(const Arguments& arguments, const std::vector<Logic>& logic) {
  std::map<std::string, Target> tuned;
  for (const Logic& each : logic) tuned.emplace(each.device.target.name(), each.device.target);
  std::map<std::string, Target> named;
  for (const std::string& name : named_architectures(arguments)) {
    const Target target = Target::parse(name, {"--arch"});
    named.emplace(target.name(), target);
    if (!tuned.contains(target.name()))
      log::warn("there is no logic for {}, so it gets only default kernels", target.name());
  }
  std::vector<Target> targets;
  for (const auto& [name, target] : named.empty() ? tuned : named) targets.push_back(target);
  if (targets.empty()) {
    throw InputError({}, "there is no logic to export",
                     "name its folder with --logic, or give --arch and problems for their default kernels");
  }
  return targets;
}

BundleRequest read_request(const Arguments& arguments) {
  BundleRequest request{.logic = read_logic(arguments), .catalog = read_catalog(arguments)};
  request.targets = read_targets(arguments, request.logic);
  for (const Logic& logic : request.logic) request.catalog.adopt(*logic.operation);
  if (arguments.operands().empty()) return request;
  for (const WorkItem& item : read_workload(arguments, request.catalog.custom_operations(), gpu_like(request.targets)))
    request.problems.push_back(item.problem);
  return request;
}

CodeMaker code_maker(const Arguments& arguments) {
  return [jobs = read_jobs(arguments), timeout = read_timeout(arguments)](const std::vector<CodeOrder>& orders) {
    CompilePool pool(jobs, timeout);
    return find_or_compile(orders, pool);
  };
}

/// Removes the entries whose copy of a user's template no longer compiles. Returns whether there were any.
bool drop_broken_copies(Logic& logic, const Catalog& catalog, CompilePool& pool) {
  const KernelResolver resolver(logic, catalog);
  std::set<std::string> causes;
  std::erase_if(logic.entries, [&](const auto& each) {
    const auto& [problem, entry] = each;
    const auto resolved = logic.files_of(entry.kernel) != nullptr ? resolver.resolve(entry.kernel) : std::nullopt;
    if (!resolved || find_objection(resolved->kernel, problem, logic.device)) return false;
    const Build build = pool.result(pool.submit(generate_source(Binding(resolved->kernel, problem, logic.device))));
    if (build.verdict.status != Status::compile_error) return false;
    if (causes.insert(build.verdict.message).second) {
      log::warn("the logic for {}: leaving out {}, which does not compile: {}", logic.device.id(),
                resolved->kernel.text(), build.verdict.message);
    }
    return true;
  });
  return !causes.empty();
}

BundleContents assemble(BundleRequest request, const Arguments& arguments) try {
  return assemble_bundle(request, code_maker(arguments));
} catch (const CompileError&) {
  CompilePool pool(read_jobs(arguments), read_timeout(arguments));
  bool has_dropped = false;
  for (Logic& logic : request.logic) {
    if (std::ranges::count(request.targets, logic.device.target.name(), &Target::name) == 0) continue;
    logic.redeclare(request.catalog.adopt(*logic.operation));
    if (drop_broken_copies(logic, request.catalog, pool)) has_dropped = true;
  }
  if (!has_dropped) throw;
  return assemble_bundle(std::move(request), code_maker(arguments));
}

void print_summary(const BundleContents& contents) {
  for (const BundleSection& section : contents.sections) {
    size_t winners = 0;
    for (const ResolvedLogic& logic : section.logic) winners += logic.entries.size();
    fmt::print("{} {}: {}, {}\n", section.target.name(), section.operation->name, counted(winners, "tuned problem"),
               counted(section.defaults.size(), "default kernel"));
  }
  fmt::print("{}\n", counted(contents.code.size(), "code object"));
}

/// People edit a kernel's files, and only compile those of `--to source`.
OutputFile output_in(const fs::path& folder, const fs::path& name, const Arguments& arguments) {
  if (folder == "-") throw InputError({"-o"}, "these are several files", "name a folder for them");
  const bool is_kernel = lower(arguments.text("to")) == "kernel";
  const bool is_code_object = name.extension() == ".co" || name.extension() == ".cubin";
  const char* opening = is_code_object ? "\177ELF" : is_kernel ? "" : "// Written by 'temper export'.";
  return {folder / name,
          {.writer = "temper export",
           .comment_start = is_code_object       ? ""
                            : name == "Makefile" ? "# "
                                                 : "// ",
           .recognizes = [opening](std::string_view text) { return text.starts_with(opening); },
           .is_for_editing = is_kernel && !is_code_object},
          read_overwrite_policy(arguments)};
}

void write_output(const OutputFile& output, std::string_view text) {
  output.write(text);
  fmt::print("wrote {} ({})\n", output.path().string(), format_bytes(text.size()));
}

/// If one is to be kept, none is written.
void write_files(const fs::path& folder, const std::vector<ExportedFile>& files, const Arguments& arguments) {
  for (const auto& [name, text] : files) output_in(folder, name, arguments).check(text);
  for (const auto& [name, text] : files) write_output(output_in(folder, name, arguments), text);
}

std::string read_namespace(const Arguments& arguments, const std::string& fallback) {
  std::string space = arguments.text("namespace", fallback);
  require_cpp_name(space, {"--namespace"});
  return space;
}

void to_bundle(const Arguments& arguments, const fs::path& output) {
  const auto recognizes = [](std::string_view bytes) { return bytes.starts_with("temper-bundle "); };
  const OutputFile bundle(output, {.writer = "temper export", .noun = "a bundle", .recognizes = recognizes},
                          read_overwrite_policy(arguments));
  const BundleContents contents = assemble(read_request(arguments), arguments);
  print_summary(contents);
  write_output(bundle, write_bundle(contents));
}

void to_source(const Arguments& arguments, const fs::path& output) {
  const std::string space = read_namespace(arguments, "tuned_kernels");
  for (const char* extension : {".h", ".cpp"}) output_in(output, space + extension, arguments);  // before the work
  BundleRequest request = read_request(arguments);
  require_one_driver(request.targets);
  const BundleContents contents = assemble(std::move(request), arguments);
  print_summary(contents);
  size_t solved = 0;
  for (const BundleSection& section : contents.sections) {
    for (const auto& [compute_units, wins] : section.solvers) solved += wins.size();
  }
  if (solved > 0)
    log::info("source loads no solver, so Temper's own kernel serves {} that one won", counted(solved, "problem"));
  write_files(output, export_source(contents, space, space), arguments);
}

void to_kernel(const Arguments& arguments, const fs::path& output) {
  const std::string space = read_namespace(arguments, "tuned_kernel");
  output_in(output, "kernel.hip", arguments);  // before the work
  std::vector<Logic> logic = read_logic(arguments);
  if (named_architectures(arguments).size() > 1)
    throw InputError({"--arch"}, "a kernel is for one architecture", "name one");
  const bool has_one_card = !logic.empty() && std::ranges::all_of(logic, [&](const Logic& each) {
    return each.device.id() == logic[0].device.id();
  });
  DeviceInfo device = has_one_card && !arguments.has("arch") ? logic[0].device : read_device_or_arch(arguments, logic);
  const Selector selector(logic, read_catalog(arguments), device);
  const Problem problem = read_problem(arguments, selector.custom_operations());
  const Selection selection = selector.select(problem);
  fmt::print("{} (match: {})\n", selection.kernel->text(), to_string(selection.match));

  std::string tuned_with;
  for (const Logic& each : logic) {
    const bool is_its_logic = selection.tuned_on != nullptr && each.device.id() == selection.tuned_on->id();
    if (is_its_logic && each.operation->name == problem.operation().name) tuned_with = each.compiler;
  }
  if (std::exchange(device.target.emulated, false)) {
    log::warn("this is the emulator's choice, compiled for {}; it says nothing of speed there", device.target.arch);
    tuned_with.clear();
  }
  const Kernel& kernel = *selection.kernel;
  const CodeOrder order{generate_source(Binding(kernel, problem, device)), kernel.text(), tuned_with};
  write_files(output, export_kernel(kernel, problem, device, code_maker(arguments)({order})[0], space), arguments);
}

ExitStatus run_export(const Arguments& arguments) {
  const std::map<std::string, void (*)(const Arguments&, const fs::path&)> forms = {
      {"bundle", to_bundle}, {"source", to_source}, {"kernel", to_kernel}};
  if (!arguments.has("to") || arguments.text("output").empty())
    throw InputError({}, "export needs --to and -o", "write temper export --to bundle -o kernels.bundle");
  const auto form = forms.find(lower(arguments.text("to")));
  if (form == forms.end()) {
    throw InputError({"--to"}, "cannot export to " + quote(arguments.text("to")),
                     suggest(arguments.text("to"), {"bundle", "source", "kernel"}));
  }
  form->second(arguments, arguments.text("output"));
  return done;
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .summary = "the winners with their code, to run with no compiler: as a bundle, as C++, or one kernel alone",
      .operands = "[FILE|PROBLEM...]",
      .example = "--logic logic --to bundle -o kernels.bundle",
      .options = joined({{{"to", "FORM", "bundle (for libtemper), source (for another library) or kernel (of PROBLEM)"},
                          {"output,o", "OUT", "the bundle's file, or the folder for source or a kernel"},
                          {"arch", "A", "such as gfx942; may be a list (default: all that the logic has)", true},
                          {"namespace", "NAME", "for the C++ (default: tuned_kernels, or tuned_kernel)"}},
                         force_option(),
                         logic_options(),
                         worker_options()}),
      .run = run_export};
}

}  // namespace temper::cli
