#include "import/tensile_kernels.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "import/probe.h"
#include "import/tensile_type.h"

namespace temper::import {
namespace {

using Numbers = std::vector<int64_t>;
using Values = TensileFork::Values;

constexpr size_t most_kernels = 100'000;  // that differ in what is translated

const std::set<std::string> translated = {
    "MatrixInstruction", "WorkGroup",        "ThreadTile", "WavefrontSize",      "DepthU",
    "GlobalSplitU",      "WorkGroupMapping", "StreamK",    "PrefetchGlobalRead", "1LDSBuffer"};

int64_t read_number(const YamlNode& node) {
  constexpr int64_t largest = 4096;  // Tensile allows no more, and products of five cannot overflow
  const int64_t number = to_number(node.text("a parameter")) ? node.integer("a parameter") : tensile_flag(node, false);
  if (number >= -largest && number <= largest) return number;
  throw InputError(node.where(), fmt::format("a parameter is {}", number), fmt::format("use at most {}", largest));
}

Numbers numbers_of(const Values& values, const std::string& name, int64_t fallback) {
  if (!values.contains(name)) return {fallback};
  Numbers numbers;
  std::ranges::transform(values.at(name), std::back_inserter(numbers), read_number);
  return numbers;
}

Numbers read_tuple(const YamlNode& node, const std::string& name, const std::set<size_t>& lengths) {
  Numbers tuple;
  std::ranges::transform(node.items(), std::back_inserter(tuple), read_number);
  if (lengths.contains(tuple.size()) && std::ranges::all_of(tuple, [](int64_t each) { return each > 0; })) return tuple;
  throw InputError(node.where(),
                   fmt::format("a value of {} is not a list of {} numbers above 0", name, *lengths.rbegin()),
                   "a parameter's values are a list, so this one takes a list of lists");
}

std::vector<Numbers> tuples_of(const Values& values, const std::string& name, const std::set<size_t>& lengths,
                               const Numbers& fallback) {
  if (!values.contains(name)) return {fallback};
  std::vector<Numbers> tuples;
  for (const YamlNode& node : values.at(name)) tuples.push_back(read_tuple(node, name, lengths));
  return tuples;
}

Numbers distinct(Numbers numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

/// A macro tile, and how waves share it.
struct Shape {
  int64_t tile_m = 0;
  int64_t tile_n = 0;
  int64_t mma_size = 0;  // 0 with no matrix instruction
  int64_t waves_m = 0;
  int64_t waves_n = 0;

  auto operator<=>(const Shape&) const = default;

  std::string name() const { return fmt::format("{}x{}", tile_m, tile_n); }
  const char* portable_template() const { return mma_size == 0 ? "gemm_tiled" : "gemm_mma"; }

  Candidate candidate(const std::string& template_name) const {
    Candidate found{template_name, {{"tile_m", {tile_m}}, {"tile_n", {tile_n}}}};
    if (mma_size != 0) found.values.insert({{"waves_m", {waves_m}}, {"waves_n", {waves_n}}});
    if (template_name == "gemm_mma") found.values["mma_size"] = {mma_size};
    return found;
  }
};

Shape shape_of(Numbers instruction, const Numbers& work_group, const Numbers& thread_tile, int64_t wave_size) {
  if (instruction.empty()) return {work_group[0] * thread_tile[0], work_group[1] * thread_tile[1]};
  const int64_t m = instruction[0];
  const int64_t n = instruction[1];
  const int64_t blocks = instruction[3];
  if (instruction.size() == 4) {
    const int64_t across = std::max(work_group[0], m) / m;
    const int64_t blocks_m = std::min(across, blocks);
    const int64_t waves = std::max<int64_t>(work_group[0] * work_group[1] / std::max<int64_t>(wave_size, 1), 1);
    const int64_t waves_m = std::min(across / blocks_m, waves);
    instruction.insert(instruction.end(), {blocks_m, thread_tile[0], thread_tile[1] / n, waves_m, waves / waves_m});
  }
  return {.tile_m = m * instruction[4] * instruction[5] * instruction[7],
          .tile_n = n * (blocks / instruction[4]) * instruction[6] * instruction[8],
          .mma_size = m,
          .waves_m = instruction[7],
          .waves_n = instruction[8]};
}

std::set<Shape> shapes_of(const Values& values, const Location& where, size_t& kernels) {
  const auto instructions = tuples_of(values, "MatrixInstruction", {0, 4, 9}, {});
  const auto work_groups = tuples_of(values, "WorkGroup", {3}, {16, 16, 1});
  const auto thread_tiles = tuples_of(values, "ThreadTile", {2}, {4, 4});
  const Numbers wave_sizes = distinct(numbers_of(values, "WavefrontSize", 64));
  std::set<Shape> shapes;
  for (const Numbers& instruction : instructions) {
    for (const Numbers& work_group : work_groups) {
      for (const Numbers& thread_tile : thread_tiles) {
        for (const int64_t wave_size : wave_sizes) {
          if (++kernels > most_kernels) {
            throw InputError(where, fmt::format("this group forks into more than {} tiles", most_kernels), "split it");
          }
          shapes.insert(shape_of(instruction, work_group, thread_tile, wave_size));
        }
      }
    }
  }
  return shapes;
}

/// Two stages already keep one more tile in registers, and only NVIDIA's copies allow three.
Numbers stages_of(const Values& values) {
  Numbers stages;
  for (const int64_t single_buffer : distinct(numbers_of(values, "1LDSBuffer", 0))) {
    for (const int64_t prefetch : distinct(numbers_of(values, "PrefetchGlobalRead", 1))) {
      if (prefetch <= 0 || single_buffer != 0) stages.push_back(1);
      if (prefetch >= 1 && single_buffer <= 0) stages.push_back(2);
      if (prefetch >= 2 && single_buffer <= 0) stages.push_back(3);
    }
  }
  return distinct(stages);
}

/// Everything but the shape and the depth.
void set_schedule(Candidate& candidate, const Values& values) {
  Numbers bands = numbers_of(values, "WorkGroupMapping", 8);
  for (int64_t& band : bands) band = std::max<int64_t>(std::abs(band), 1);
  candidate.values["band"] = distinct(bands);

  Numbers splits = numbers_of(values, "GlobalSplitU", 1);
  // gemm_cdna has no Stream-K, and fills the device with any count of splits instead.
  const bool is_automatic = std::ranges::min(splits) < 0 || (candidate.template_name == "gemm_cdna" &&
                                                             std::ranges::max(numbers_of(values, "StreamK", 0)) > 0);
  std::ranges::replace(splits, 0, 1);
  if (candidate.template_name == "gemm_mma") {
    candidate.values["stages"] = stages_of(values);
    // Tensile's value chooses an algorithm, and ours a number of blocks for each compute unit.
    Numbers stream_k;
    for (const int64_t mode : numbers_of(values, "StreamK", 0)) {
      for (const int64_t blocks : mode == 0 ? Numbers{0} : Numbers{1, 2}) stream_k.push_back(blocks);
      if (mode != 0) splits.push_back(1);
    }
    candidate.values["stream_k"] = distinct(stream_k);
  }
  if (!is_automatic) candidate.values["split_k"] = distinct(splits);
}

/// Turns the shapes of one problem type into candidates.
class Translator {
 public:
  Translator(const GemmCall& type, Location where, Summary& summary) : where_(std::move(where)), summary_(&summary) {
    GemmCall large = type;
    large.m = large.n = large.k = 4096;
    Reading reading;
    large.add_to(reading);
    problem_ = reading.calls.at(0).problem.text();
  }

  /// For the portable template, and for gemm_cdna if that has the instruction or alone has the tile. Throws
  /// Unsupported.
  std::vector<Candidate> translate(const Shape& shape, const Values& values) {
    std::vector<Candidate> candidates;
    std::string refusal;
    const auto add = [&](const Shape& tried, const std::string& template_name) {
      try {
        candidates.push_back(translate(tried, values, template_name));
        return true;
      } catch (const Unsupported& error) {
        if (refusal.empty()) refusal = error.what();
        return false;
      }
    };
    const bool is_portable = add(shape, shape.portable_template());
    if (shape.mma_size == 16 || (shape.mma_size != 0 && !is_portable)) {
      // Tensile's largest tiles have four waves, whose sums fill every register.
      constexpr std::array<std::array<int64_t, 2>, 7> other_waves = {
          {{2, 4}, {4, 2}, {8, 1}, {1, 8}, {2, 2}, {4, 1}, {1, 4}}};
      const auto add_with = [&](const auto& waves) {
        return add({shape.tile_m, shape.tile_n, shape.mma_size, waves[0], waves[1]}, "gemm_cdna");
      };
      if (!add(shape, "gemm_cdna") && std::ranges::any_of(other_waves, add_with)) {
        summary_->add({Verb::changed, "tile", "to waves that gemm_cdna has registers for", shape.name()}, where_);
      }
    }
    if (candidates.empty()) throw Unsupported(fmt::format("({})", refusal));
    return candidates;
  }

 private:
  Candidate translate(const Shape& shape, const Values& values, const std::string& template_name) {
    Candidate candidate = shape.candidate(template_name);
    set_schedule(candidate, values);
    const Probe& probe = probes_.try_emplace(template_name, template_name, problem_).first->second;
    if (shape.mma_size == 0) {
      probe.require(candidate);
      report_unused_by_tiled(values);
    } else {
      set_depths(candidate, numbers_of(values, "DepthU", -1), probe);
    }
    return candidate;
  }

  void set_depths(Candidate& candidate, const Numbers& wanted, const Probe& probe) {
    constexpr int64_t usual_depth = 64;
    Numbers depths;
    for (const int64_t depth : distinct(wanted)) {
      candidate.values["depth"] = {depth > 0 ? depth : usual_depth};
      const bool has_moved = probe.fit(candidate, "depth");
      depths.push_back(candidate.values["depth"][0]);
      if (!has_moved || depth <= 0) continue;
      summary_->add({Verb::changed, "DepthU value",
                     fmt::format("to the nearest depth that {} has for the tile", candidate.template_name),
                     fmt::format("{} to {}", depth, depths.back())},
                    where_);
    }
    candidate.values["depth"] = distinct(depths);
    if (std::ranges::min(wanted) <= 0) candidate.values.erase("depth");  // it is left to the tool
  }

  void report_unused_by_tiled(const Values& values) {
    for (const char* name : {"DepthU", "PrefetchGlobalRead", "1LDSBuffer", "StreamK"}) {
      if (!values.contains(name)) continue;
      summary_->add(
          {Verb::ignored, "parameter", "of kernels with no MatrixInstruction, which gemm_tiled has no choice in", name},
          where_);
    }
  }

  Location where_;
  Summary* summary_;
  std::string problem_;
  std::map<std::string, Probe> probes_;
};

}  // namespace

TensileFork::TensileFork(const YamlNode& group) : where_(group.where()) {
  for (const char* section : {"BenchmarkCommonParameters", "ForkParameters"}) {
    for (const YamlNode& item : group[section].items()) {
      for (const auto& [key, list] : item.entries("a parameter")) {
        const std::string name = key.text("a parameter");
        if (name == "ProblemSizes") continue;
        if (!list.is_list() || list.items().empty()) {
          throw InputError(key.where(), quote(name) + " has no list of values",
                           "write them in brackets, as in [16, 32]");
        }
        if (name != "Groups") {
          values_[name] = list.items();
          continue;
        }
        for (const YamlNode& choices : list.items()) groups_.push_back(choices.items());
      }
    }
  }
}

double TensileFork::combinations() const {
  double product = 1;
  for (const auto& [name, values] : values_) product *= static_cast<double>(values.size());
  for (const std::vector<YamlNode>& group : groups_) product *= static_cast<double>(group.size());
  return product;
}

std::vector<Values> TensileFork::choices() const {
  std::vector<Values> choices(1);
  std::ranges::copy_if(values_, std::inserter(choices[0], choices[0].end()),
                       [](const auto& entry) { return translated.contains(entry.first); });
  for (const std::vector<YamlNode>& group : groups_) {
    if (group.empty() || choices.size() * group.size() > most_kernels) {
      throw InputError(where_, fmt::format("Groups must make 1 to {} combinations", most_kernels), "change its lists");
    }
    std::vector<Values> wider;
    for (const Values& before : choices) {
      for (const YamlNode& member : group) {
        Values& values = wider.emplace_back(before);
        for (const auto& [key, value] : member.entries("an item of Groups")) {
          const std::string name = key.text("a parameter");
          if (!translated.contains(name)) continue;
          const bool is_tuple = name == "MatrixInstruction" || name == "WorkGroup" || name == "ThreadTile";
          values[name] = is_tuple || value.items().empty() ? std::vector{value} : value.items();
        }
      }
    }
    choices = std::move(wider);
  }
  return choices;
}

std::vector<Candidate> TensileFork::candidates(const GemmCall& type, Summary& summary) const {
  const auto report = [&](const std::string& name) {
    if (!translated.contains(name)) summary.add({Verb::ignored, "parameter", "with no counterpart", name}, where_);
  };
  for (const auto& [name, values] : values_) report(name);
  for (const std::vector<YamlNode>& group : groups_) {
    for (const YamlNode& member : group) {
      for (const auto& [key, value] : member.entries("an item of Groups")) report(key.text("a parameter"));
    }
  }
  Translator translator(type, where_, summary);
  std::set<Candidate> candidates;
  size_t kernels = 0;
  for (const Values& values : choices()) {
    const auto work_groups = tuples_of(values, "WorkGroup", {3}, {16, 16, 1});
    if (std::ranges::any_of(work_groups, [](const Numbers& work_group) { return work_group[2] > 1; }))
      report("LocalSplitU");
    for (const Shape& shape : shapes_of(values, where_, kernels)) {
      try {
        std::ranges::copy(translator.translate(shape, values), std::inserter(candidates, candidates.end()));
      } catch (const Unsupported& error) {
        summary.add({Verb::ignored, "tile", error.what(), shape.name()}, where_);
      }
    }
  }
  return {candidates.begin(), candidates.end()};
}

std::vector<Candidate> read_tensile_solution(const YamlNode& solution, const YamlNode& defaults, const GemmCall& type) {
  if (!solution.is_map()) throw InputError(solution.where(), "a solution is not a map", "give it its parameters");
  const auto find = [&](const std::string& name) { return solution[name].is_null() ? defaults[name] : solution[name]; };
  Values values;
  for (const std::string& name : translated) {
    if (!find(name).is_null()) values.emplace(name, std::vector{find(name)});
  }
  size_t kernels = 0;
  Shape shape = *shapes_of(values, solution.where(), kernels).begin();
  // A solution states what a configuration leaves to be derived, and TensileLite derives it in another way.
  if (!find("MacroTile0").is_null()) shape.tile_m = read_number(find("MacroTile0"));
  if (!find("MacroTile1").is_null()) shape.tile_n = read_number(find("MacroTile1"));
  if (shape.mma_size != 0 && !find("MIWaveGroup").is_null()) {
    const Numbers waves = read_tuple(find("MIWaveGroup"), "MIWaveGroup", {2});
    shape.waves_m = waves[0];
    shape.waves_n = waves[1];
  }
  if (shape.mma_size != 0 && shape.mma_size != 32) shape.mma_size = 16;

  std::vector<Candidate> guesses;
  try {
    Summary unreported;  // a guess promises no exact kernel
    guesses = Translator(type, solution.where(), unreported).translate(shape, values);
  } catch (const Unsupported&) {
    guesses = {shape.candidate(shape.portable_template())};  // the search takes the nearest kernel that it has
  }
  for (Candidate& guess : guesses) {
    for (auto& [name, value] : guess.values) value.resize(1);
  }
  return guesses;
}

}  // namespace temper::import
