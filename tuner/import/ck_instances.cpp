#include "import/ck_instances.h"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "base/text.h"
#include "core/symbol.h"
#include "import/gemm_call.h"
#include "import/probe.h"

namespace temper::import {
namespace {

constexpr size_t npos = std::string_view::npos;
constexpr size_t depthwise_fields = 12;

int64_t read_number(std::string_view text) {
  constexpr int64_t largest = 4096;
  const int64_t number = parse_integer(text, "a field", {});
  if (number < 0 || number > largest) throw InputError({}, fmt::format("a field is {}", number), "use 0 to 4096");
  return number;
}

/// An instance's template arguments, or the whole of a line that has no brackets.
class Fields {
 public:
  explicit Fields(std::string_view line) {
    const size_t open = line.find('<');
    const size_t close = line.rfind('>');
    if (open != npos && (close == npos || close < open)) {
      throw InputError({}, "its bracket is never closed", "the line may be cut short");
    }
    int depth = 0;
    for (const char c : open == npos ? line : line.substr(open + 1, close - open - 1)) {
      depth += (c == '(' || c == '<') - (c == ')' || c == '>');
      if (c == ',' && depth == 0) {
        fields_.emplace_back();
      } else {
        fields_.back() += c;
      }
    }
  }

  size_t size() const { return fields_.size(); }
  std::string word(size_t index) const { return std::string(trim(fields_.at(index))); }
  int64_t number(size_t index) const { return read_number(word(index)); }
  bool is_on(size_t index) const { return word(index) == "1" || word(index) == "true"; }

  void require_size(const std::set<size_t>& sizes) const {
    if (sizes.contains(size())) return;
    throw InputError({}, fmt::format("it has {} where this kind has {}", counted(size(), "field"), *sizes.begin()),
                     "the short form of early lists is not read: list the instances again with a newer CK");
  }

 private:
  std::vector<std::string> fields_ = {""};
};

/// An implicit GEMM, in CK's terms.
struct Instance {
  std::string direction;
  int64_t dimensions = 0;  // 0 for either
  std::string type;        // empty for any
  std::string specialization;
  int64_t tile_m = 0;
  int64_t tile_n = 0;
  int64_t tile_k = 0;
  int64_t warps_m = 0;
  int64_t warps_n = 0;
  int64_t warps_k = 1;
  std::array<int64_t, 3> vectors{};  // of A, B and C
  int64_t merged_groups = 1;
  std::string scheduler = "Intrawave";
  bool has_loaders = false;
  bool splits_images = false;
  bool is_stream_k = false;
  bool reduces_in_tree = false;
  bool is_persistent = false;

  /// A classic line gives how often a warp repeats its instruction, and so implies the warps.
  void set_warps(int64_t threads, int64_t lines_m, int64_t lines_n) {
    constexpr int64_t wave_size = 64;
    warps_m = tile_m / std::max<int64_t>(lines_m, 1);
    warps_n = tile_n / std::max<int64_t>(lines_n, 1);
    warps_k = threads / std::max<int64_t>(wave_size * warps_m * warps_n, 1);
  }
};

/// Where each kind of classic line has its fields.
struct ClassicKind {
  std::string_view name;
  const char* direction;
  size_t fields;
  size_t type;
  size_t specialization;
  size_t threads;    // then the tile's M, N and K
  size_t warp_tile;  // M and N, then the repeats
  size_t vector_a;   // B's is 7 fields on, and C's 13
  size_t merged_groups = 0;
  size_t scheduler = 0;
  bool counts_k_in_vectors = false;
};

// A name comes before any that it starts with.
constexpr ClassicKind classic_kinds[] = {
    {"DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3", "fwd", 50, 5, 14, 16, 22, 30, 49, 44},
    {"DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle", "fwd", 49, 5, 14, 17, 23, 31, 48},
    {"DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle", "bwd_data", 51, 5, 13, 17, 23, 31, 0, 46},
    {"DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle", "bwd_weight", 46, 4, 11, 12, 17, 25, 41, 39},
    {"DeviceGroupedConvBwdWeight_Xdl_CShuffleV3", "bwd_weight", 45, 4, 11, 12, 17, 25, 44, 39},
    {"DeviceGroupedConvBwdWeight_Xdl_CShuffle", "bwd_weight", 43, 4, 11, 12, 17, 25, 0, 0, true}};

void require_channels_last(const std::string& layout) {
  if (!layout.starts_with("NHWG") && !layout.starts_with("NDHWG")) {
    throw Unsupported("only NHWGC and NDHWGC instances are imported, and this is " + quote(layout));
  }
}

Instance read_classic(const ClassicKind& kind, const Fields& fields) {
  fields.require_size({kind.fields});
  require_channels_last(fields.word(1));
  Instance instance{
      .direction = kind.direction,
      .dimensions = fields.number(0),
      .type = type_name(fields.word(kind.type)),
      .specialization = fields.word(kind.specialization),
      .tile_m = fields.number(kind.threads + 1),
      .tile_n = fields.number(kind.threads + 2),
      .tile_k = fields.number(kind.threads + 3) * (kind.counts_k_in_vectors ? fields.number(kind.threads + 4) : 1),
      .vectors = {fields.number(kind.vector_a), fields.number(kind.vector_a + 7), fields.number(kind.vector_a + 13)},
      .merged_groups = kind.merged_groups == 0 ? 1 : fields.number(kind.merged_groups)};
  if (kind.scheduler != 0) instance.scheduler = fields.word(kind.scheduler);
  instance.set_warps(fields.number(kind.threads), fields.number(kind.warp_tile) * fields.number(kind.warp_tile + 2),
                     fields.number(kind.warp_tile + 1) * fields.number(kind.warp_tile + 3));
  return instance;
}

Instance read_explicit_gemm(std::string_view line) {
  const auto numbers = [&](const std::string& key, size_t count) {
    const size_t at = line.find(key + ':');
    const std::string_view rest = at == npos ? "" : line.substr(at + key.size() + 1);
    std::vector<int64_t> values;
    for (const std::string& word : split(rest.substr(0, rest.find_first_of(",>")), " xSeq()"))
      values.push_back(read_number(word));
    if (values.size() != count) throw InputError({}, fmt::format("it has no {} of {}", key, counted(count, "number")));
    return values;
  };
  const std::vector<int64_t> tile = numbers("BlkTile", 3);
  const std::vector<int64_t> warp_tile = numbers("WaveTile", 2);
  const std::vector<int64_t> repeats = numbers("WaveMap", 2);
  const std::vector<int64_t> vectors = numbers("VmemReadVec", 3);
  Instance instance{.direction = "bwd_weight",
                    .specialization = "Filter1x1Stride1Pad0",
                    .tile_m = tile[0],
                    .tile_n = tile[1],
                    .tile_k = tile[2],
                    .vectors = {vectors[0], vectors[1], vectors[2]}};
  if (line.find("Interwave") != npos) instance.scheduler = "Interwave";
  instance.set_warps(numbers("BlkSize", 1)[0], warp_tile[0] * repeats[0], warp_tile[1] * repeats[1]);
  return instance;
}

Instance read_native(const char* direction, const Fields& fields) {
  fields.require_size({31, 32, 34});
  require_channels_last(fields.word(2));
  const bool is_stream_k = fields.size() > 31 && fields.is_on(31);
  if (is_stream_k) fields.require_size({34});
  if (is_stream_k && fields.number(32) == 0) throw Unsupported("Temper never adds partial sums with atomics");
  return {.direction = direction,
          .dimensions = fields.number(0),
          .type = type_name(fields.word(21)),
          .specialization = fields.is_on(11) ? "Filter1x1Stride1Pad0" : fields.word(1),
          .tile_m = fields.number(12),
          .tile_n = fields.number(13),
          .tile_k = fields.number(14),
          .warps_m = fields.number(15),
          .warps_n = fields.number(16),
          .warps_k = fields.number(17),
          .vectors = {fields.number(6), fields.number(7), fields.number(8)},
          .merged_groups = fields.number(9),
          .scheduler = fields.word(24),
          .has_loaders = fields.word(23) == "WAVELET",
          .splits_images = fields.is_on(10),
          .is_stream_k = is_stream_k,
          .reduces_in_tree = is_stream_k && fields.number(32) == 2,
          .is_persistent = is_stream_k && fields.is_on(33)};
}

Instance read_instance(std::string_view line) {
  const std::string_view name = line.substr(0, line.find('<'));
  if (name.find("Large") != npos) throw Unsupported("classic instances for large tensors are not read");
  if (name == "DeviceGroupedConvBwdWeight_Explicit_Xdl") return read_explicit_gemm(line);
  if (name == "GroupedConvolutionForwardKernel") return read_native("fwd", Fields(line));
  if (name == "GroupedConvolutionBackwardDataKernel") return read_native("bwd_data", Fields(line));
  if (name == "GroupedConvolutionBackwardWeightKernel") return read_native("bwd_weight", Fields(line));
  for (const ClassicKind& kind : classic_kinds) {
    if (name.starts_with(kind.name)) return read_classic(kind, Fields(line));
  }
  throw Unsupported(quote(name) + " is no kind of instance that Temper reads");
}

std::string condition_of(const Instance& instance) {
  static const std::map<std::string, std::string> specializations = {
      {"Default", ""},
      {"OddC", ""},
      {"Filter1x1Pad0", " and taps == 1 and pad_d + pad_h + pad_w == 0"},
      {"Filter1x1Stride1Pad0", " and taps == 1 and pad_d + pad_h + pad_w == 0 and is_unstrided"},
      {"Filter3x3", " and filter_h == filter_w == 3"}};
  const auto specialization = specializations.find(instance.specialization);
  if (specialization == specializations.end())
    throw Unsupported("Temper has no specialization " + quote(instance.specialization));
  if (instance.dimensions == 1 || instance.dimensions > 3)
    throw Unsupported("Temper's convolutions have 2 or 3 dimensions");
  std::string text = fmt::format("direction == '{}' and ", instance.direction);
  text += instance.dimensions == 0   ? "channels_last"
          : instance.dimensions == 2 ? "layout == 'NHWC'"
                                     : "layout == 'NDHWC'";
  if (!instance.type.empty()) text += fmt::format(" and dtype == '{}'", instance.type);
  return text + specialization->second + " and (schedule != 'compiler') == has_scheduler";
}

/// Which waves load, in what order they work, and how blocks share the sums.
void add_division_of_work(Candidate& candidate, const Instance& instance) {
  auto& values = candidate.values;
  values["schedule"] = {symbol("compiler"), symbol(instance.scheduler == "Interwave" ? "interwave" : "intrawave")};
  values["loaders"] = {instance.has_loaders ? instance.warps_m * instance.warps_n : 0};
  values["stream_k"] = instance.is_stream_k ? std::vector<int64_t>{1, 2, 4} : std::vector<int64_t>{0};
  if (instance.splits_images) values["piece"] = {1 << 20, 1 << 24};
  if (!instance.is_stream_k) return;
  values["reduction"] = {symbol(instance.reduces_in_tree ? "tree" : "linear")};
  values["persistent"] = {instance.is_persistent ? 1 : 0};
  values["split_k"] = {1};
}

class Translator {
 public:
  Candidate translate(std::string_view line, std::vector<Remark>& remarks) {
    const bool is_depthwise = line.starts_with("GroupedConvolutionForwardDepthwise") || line.find('<') == npos;
    return is_depthwise ? depthwise(Fields(line), remarks) : implicit_gemm(read_instance(line), remarks);
  }

 private:
  Candidate implicit_gemm(const Instance& instance, std::vector<Remark>& remarks) {
    const std::string type = instance.type.empty() ? "fp16" : instance.type;
    if (type != "fp16" && type != "bf16" && type != "fp32") throw Unsupported("Temper has no convolutions in " + type);
    if (instance.warps_k != 1) throw Unsupported("conv_implicit's waves do not share out k");
    // In every direction, CK's N is the output's contiguous index, which is our m.
    Candidate candidate{"conv_implicit",
                        {{"tile_m", {instance.tile_n}},
                         {"tile_n", {instance.tile_m}},
                         {"depth", {instance.tile_k}},
                         {"waves_m", {instance.warps_n}},
                         {"waves_n", {instance.warps_m}},
                         {"merge", {instance.merged_groups}}},
                        condition_of(instance)};
    const auto vectors = instance.direction == "bwd_weight"
                             ? std::array{"vector_target", "vector_source", "vector_filter"}
                             : std::array{"vector_source", "vector_filter", "vector_target"};
    for (size_t i = 0; i < vectors.size(); ++i) candidate.values[vectors[i]] = {instance.vectors[i]};
    add_division_of_work(candidate, instance);

    const int64_t widest_load = 16 / find_number_type(type)->bytes;
    const std::array<int64_t, 3> widest = {widest_load, widest_load, 4};
    for (size_t i = 0; i < vectors.size(); ++i)
      candidate.values[vectors[i]] = {std::min(instance.vectors[i], widest[i])};
    const Probe& probe = probe_for(
        "conv_implicit", fmt::format("dtype={} layout=NHWC direction={} n=8 c=4096 k=4096 groups=64 input=32 filter=3",
                                     type, instance.direction));
    const auto change = [&](const char* reason) { remarks.push_back({Verb::changed, "instance", reason}); };
    if (probe.fit(candidate, "depth")) change("its tile's K is the nearest depth that conv_implicit has");
    if (!std::ranges::equal(instance.vectors, widest, std::less_equal())) {
      change("its vectors are cut to 16 bytes for loads, and 4 elements for stores");
    }
    for (const char* name : {"pipeline", "warp tile", "transfer layouts"}) {
      remarks.push_back({Verb::ignored, "setting", "that conv_implicit has no choice in", name});
    }
    return candidate;
  }

  Candidate depthwise(const Fields& fields, std::vector<Remark>& remarks) {
    fields.require_size({depthwise_fields});
    const int64_t filter = fields.number(2);
    const std::array stride = {fields.number(3), fields.number(4)};
    const std::array pad = {fields.number(5), fields.number(6)};
    const int64_t tile_w = fields.number(9);
    if (fields.number(8) == 0 || tile_w == 0) throw InputError({}, "its sub-tile is empty");
    const int64_t vector = std::min(fields.number(10), fields.number(11));
    Candidate candidate{"conv_depthwise",
                        {{"tile_h", {fields.number(8)}},
                         {"tile_w", {tile_w}},
                         {"threads", {64}},
                         {"width", {std::gcd(vector, tile_w)}}},
                        fmt::format("direction == 'fwd' and layout == 'NCHW' and filter_h == filter_w == {} and "
                                    "stride_h == {} and stride_w == {} "
                                    "and pad_h == {} and pad_w == {} and dilation_h == dilation_w == 1",
                                    filter, stride[0], stride[1], pad[0], pad[1])};
    const Probe& probe = probe_for(
        "conv_depthwise",
        fmt::format(
            "dtype=fp16 layout=NCHW direction=fwd n=8 c=64 k=64 groups=64 input=128 filter={} stride={}x{} pad={}x{}",
            filter, stride[0], stride[1], pad[0], pad[1]));
    probe.fit(candidate, "width");
    if (candidate.values["width"][0] != std::max(fields.number(10), fields.number(11))) {
      remarks.push_back({Verb::changed, "instance", "its two vectors become the one width that fits a thread's tile"});
    }
    for (const char* name : {"block tile", "images per block"}) {
      remarks.push_back({Verb::ignored, "setting", "that conv_depthwise has no choice in", name});
    }
    return candidate;
  }

  const Probe& probe_for(const std::string& template_name, const std::string& fields) {
    return probes_.try_emplace(fields, template_name, "op=conv " + fields).first->second;
  }

  std::map<std::string, Probe> probes_;
};

}  // namespace

bool is_ck_instance(std::string_view line) {
  line = trim(line);
  if (line.starts_with("DeviceGroupedConv") || line.starts_with("GroupedConvolution")) return line.find('<') != npos;
  return line.find_first_not_of("0123456789, ") == npos && split(line, ", ").size() == depthwise_fields;
}

void read_ck_instances(TextInput& input, Findings& findings) {
  Translator translator;
  while (const std::optional<std::string_view> next = input.next_line()) {
    const std::string_view line = trim(*next);
    if (line.empty()) continue;
    // CK itself passes over a line with either mark anywhere in it.
    if (line.find_first_of("#;") != npos) {
      findings.summary.add({Verb::ignored, "commented line"}, input.where());
      continue;
    }
    Reading reading{.remarks = {{Verb::read, "CK instance"}}};
    try {
      if (!findings.add_common(translator.translate(line, reading.remarks))) {
        reading.remarks.push_back({Verb::merged, "duplicate", "each is the same candidate as an earlier instance"});
      }
    } catch (const Error& error) {
      reading.remarks.push_back({Verb::skipped, "instance", error.what()});
    }
    findings.add(reading, input.where());
  }
}

}  // namespace temper::import
