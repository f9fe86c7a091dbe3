// The emulator's matrix instructions against AMD's tables, and the tiles that feed them against the banks of LDS.
#include <map>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "base/csv.h"
#include "device/emu_fixture.h"

namespace temper {
namespace {

struct Instruction {
  std::string table;
  std::string type;
  int size;
};

/// Every instruction that mma/amd_builtins.h names. The 8-bit reals that have no table of their own are held to the
/// table of the int8 instruction of their shape.
const std::map<std::string, std::vector<Instruction>> instructions = {
    {"gfx90a",
     {{"cdna2_v_mfma_f32_16x16x16f16", "fp16", 16},
      {"cdna2_v_mfma_f32_32x32x8f16", "fp16", 32},
      {"cdna2_v_mfma_f32_16x16x16bf16_1k", "bf16", 16},
      {"cdna2_v_mfma_f32_32x32x8bf16_1k", "bf16", 32},
      {"cdna2_v_mfma_f32_16x16x4f32", "fp32", 16},
      {"cdna2_v_mfma_f32_32x32x2f32", "fp32", 32},
      {"cdna2_v_mfma_f64_16x16x4f64", "fp64", 16},
      {"cdna2_v_mfma_i32_16x16x16i8", "int8", 16},
      {"cdna2_v_mfma_i32_32x32x8i8", "int8", 32}}},
    {"gfx942",
     {{"cdna3_v_mfma_f32_16x16x16_f16", "fp16", 16},
      {"cdna3_v_mfma_f32_32x32x8_f16", "fp16", 32},
      {"cdna3_v_mfma_f32_16x16x16_bf16", "bf16", 16},
      {"cdna3_v_mfma_f32_32x32x8_bf16", "bf16", 32},
      {"cdna3_v_mfma_f32_16x16x4_f32", "fp32", 16},
      {"cdna3_v_mfma_f32_32x32x2_f32", "fp32", 32},
      {"cdna3_v_mfma_f32_16x16x8_xf32", "xf32", 16},
      {"cdna3_v_mfma_f64_16x16x4_f64", "fp64", 16},
      {"cdna3_v_mfma_i32_16x16x32_i8", "int8", 16},
      {"cdna3_v_mfma_i32_32x32x16_i8", "int8", 32},
      {"cdna3_v_mfma_f32_16x16x32_fp8_fp8", "e4m3fnuz", 16},
      {"cdna3_v_mfma_i32_32x32x16_i8", "e5m2fnuz", 32}}},
    {"gfx1100",
     {{"rdna3_v_wmma_f32_16x16x16_f16", "fp16", 16},
      {"rdna3_v_wmma_f32_16x16x16_bf16", "bf16", 16},
      {"rdna3_v_wmma_i32_16x16x16_iu8", "int8", 16}}},
    {"gfx1201",
     {{"rdna4_v_wmma_f32_16x16x16_f16", "fp16", 16},
      {"rdna4_v_wmma_f32_16x16x16_bf16", "bf16", 16},
      {"rdna4_v_wmma_i32_16x16x16_iu8", "int8", 16},
      {"rdna4_v_wmma_i32_16x16x16_iu8", "e4m3", 16}}},
};

/// A lane's registers, element by element, and where the layout says that each element belongs.
constexpr std::string_view lane_source = R"(
  struct Lane {
    int a[16], b[16], d[16], k[16], row[16];
    int inputs, outputs;
  };)";

struct Lane {
  std::array<int, 16> a, b, d, k, row;
  int inputs, outputs;
};

constexpr std::string_view issue_source = R"(
  #include "temper/mma.h"
  using namespace temper;
  template <class T>
  T encode(int value) { return bit_cast<T>(convert<Conditional<is_same<T, xf32>, fp32, T>>(value)); }
  template <class T, int Size>
  void issue_once(Lane& lane) {
    using Layout = InstructionLayout<T, Size>;
    lane.inputs = Layout::per_lane;
    lane.outputs = Size * Size / wave_size;
    Vector<T, Layout::per_lane> a[1], b[1];
    typename Mma<T, T, Size>::Sums sums[1][1];
    for (int e = 0; e < lane.inputs; ++e) {
      a[0][e] = encode<T>(lane.a[e]);
      b[0][e] = encode<T>(lane.b[e]);
      lane.k[e] = Layout::k(threadIdx.x, e);
    }
    for (int e = 0; e < lane.outputs; ++e) sums[0][0][e] = lane.d[e];
    issue_all_pairs<T, T, Size>(sums, a, b);
    for (int e = 0; e < lane.outputs; ++e) {
      lane.d[e] = rint(double(sums[0][0][e]));  // gfx11 is not quite exact
      lane.row[e] = Layout::row(threadIdx.x, e);
    }
  })";

/// A row of one of AMD's tables.
struct Place {
  std::string matrix;
  int row, column, lane, element;
};

std::vector<Place> read_places(const fs::path& path) {
  const CsvTable table = read_csv(path, {"matrix"});
  std::vector<Place> places;
  for (const CsvRow& row : table.rows) {
    const auto cell = [&](std::string_view name) { return std::stoi(row.cells[table.column(name)]); };
    const int element = (32 * cell("register") + cell("bit_lo")) / (cell("bit_hi") - cell("bit_lo") + 1);
    places.push_back({row.cells[table.column("matrix")], cell("row"), cell("col"), cell("lane"), element});
  }
  return places;
}

using Matrix = std::array<std::array<int, 32>, 32>;

Matrix random_matrix(unsigned seed) {
  std::mt19937 random(seed);
  Matrix matrix;
  for (auto& row : matrix) std::ranges::generate(row, [&] { return static_cast<int>(random() % 15) - 7; });
  return matrix;
}

// An order of k that is wrong alike for a and b would still give the right product, so it is compared too.
void expect_to_follow(const std::vector<Place>& places, EmulatedKernels& kernels, int index) {
  const Matrix a = random_matrix(1), b = random_matrix(2), c = random_matrix(3);
  const int wave_size = kernels.device().info().target.wave_size;
  const auto lanes = kernels.buffer<Lane>(wave_size);
  int depth = 0;
  for (const auto& [matrix, row, column, lane, element] : places) {
    if (matrix == "A") lanes[lane].a.at(element) = a[row][column];
    if (matrix == "B") lanes[lane].b.at(element) = b[row][column];
    if (matrix == "D") lanes[lane].d.at(element) = c[row][column];
    if (matrix == "A") depth = std::max(depth, column + 1);
  }
  kernels.launch("run", {.grid = {1, 1, 1}, .block = {wave_size, 1, 1}}, lanes.data(), index);

  ASSERT_EQ(places.size(), wave_size * (2 * lanes[0].inputs + lanes[0].outputs));
  for (const auto& [matrix, row, column, lane, element] : places) {
    if (matrix != "D") {
      ASSERT_EQ(lanes[lane].k[element], matrix == "A" ? column : row) << matrix << " in lane " << lane;
      continue;
    }
    int expected = c[row][column];
    for (int k = 0; k < depth; ++k) expected += a[row][k] * b[k][column];
    ASSERT_EQ(lanes[lane].row[element], row) << "lane " << lane;
    ASSERT_EQ(lanes[lane].d[element], expected) << "row " << row << ", column " << column;
  }
}

std::string name_of(const testing::TestParamInfo<std::string>& info) { return info.param; }

using MatrixInstructions = testing::TestWithParam<std::string>;

TEST_P(MatrixInstructions, MatchEveryRowOfAmdsTables) {
  const auto data = environment("TEMPER_TEST_DATA");
  if (!data) GTEST_SKIP() << "TEMPER_TEST_DATA is not set";
  const std::vector<Instruction>& used = instructions.at(GetParam());
  std::string cases;
  for (size_t i = 0; i < used.size(); ++i) {
    cases += fmt::format("if (index == {}) issue_once<{}, {}>(lanes[threadIdx.x]);\n", i, used[i].type, used[i].size);
  }
  EmulatedKernels kernels(GetParam(),
                          fmt::format("{}\n{}\nextern \"C\" __global__ void run(Lane* lanes, int index) {{ {} }}",
                                      lane_source, issue_source, cases),
                          {"run"});
  for (int i = 0; i < std::ssize(used); ++i) {
    SCOPED_TRACE(used[i].table + " with " + used[i].type);
    expect_to_follow(read_places(fs::path(*data) / "matrix-layouts" / (used[i].table + ".csv")), kernels, i);
  }
}

INSTANTIATE_TEST_SUITE_P(, MatrixInstructions, testing::Values("gfx90a", "gfx942", "gfx1100", "gfx1201"), name_of);

/// Finds the address of each byte that a lane reads, from a tile whose bytes hold their own addresses in two passes.
constexpr std::string_view trace_source = R"(
  #include "temper/mma_tile.h"
  using namespace temper;
  template <class T, int Size, int WaveLines, int Depth, bool KMajor>
  void trace(int* addresses, int* shape) {
    constexpr bool uses_ldmatrix = TEMPER_SM && sizeof(T) == 2;
    using Tile = MmaTile<Mma<T, T, Size>, Side::a, T, 2 * WaveLines, WaveLines, Depth, KMajor, uses_ldmatrix>;
    typename Tile::Fragment fragment;
    shape[0] = sizeof fragment;
    shape[1] = uses_ldmatrix ? 4 : sizeof fragment / Tile::reads;
    for (int shift = 0; shift < 16; shift += 8) {
      for (int i = threadIdx.x; i < Tile::bytes; i += wave_size) dynamic_lds()[i] = i >> shift;
      sync_wave();
      Tile::read(fragment, dynamic_lds(), WaveLines, Depth - Mma<T, T, Size>::depth);
      sync_wave();
      for (int i = 0; i < shape[0]; ++i) addresses[threadIdx.x * shape[0] + i] |= ((uint8*)&fragment)[i] << shift;
    }
  })";

/// LDS serves 128 bytes of a read at a time. The lanes are consecutive, but for CDNA's 16-byte reads, which put lanes
/// 0-3 with 20-23, 4-7 with 16-19 and so on. With 64 banks it is 256 bytes, and lanes 0-3 and 12-15 go with 20-27.
int turn_of(int lane, int read_bytes, const Target& target) {
  if (target.facts->lds_banks == 64)
    return read_bytes == 16 ? lane / 32 * 2 + ((lane + 4) % 16 / 8 ^ lane / 16 % 2) : lane / 32;
  if (target.wave_size == 64 && read_bytes == 16) return lane / 32 * 4 + (lane % 16 / 4 ^ lane / 16 % 2);
  return lane / std::min(32, 128 / read_bytes);
}

/// The most words that one bank must give in one turn.
size_t worst_conflict(std::span<const int> addresses, int lane_bytes, int read_bytes, const Target& target) {
  std::map<std::array<int, 3>, std::set<int>> words;
  const auto banks = static_cast<int>(target.facts->lds_banks);
  size_t worst = 0;
  for (int i = 0; i < target.wave_size * lane_bytes; ++i) {
    const int word = addresses[i] / 4;
    auto& in_bank = words[{i % lane_bytes / read_bytes, turn_of(i / lane_bytes, read_bytes, target), word % banks}];
    in_bank.insert(word);
    worst = std::max(worst, in_bank.size());
  }
  return worst;
}

using LdsTiles = testing::TestWithParam<std::string>;

TEST_P(LdsTiles, AreReadWithoutBankConflicts) {
  const Target target = Target::parse(GetParam());
  std::vector<std::string> types = {"fp16, 16, 64, 64",  "fp16, 16, 64, 32",  "fp16, 16, 32, 64",
                                    "fp16, 16, 32, 128", "int8, 16, 64, 128", "int8, 16, 64, 64"};
  if (target.wave_size == 64) types.insert(types.end(), {"fp16, 32, 64, 64", "fp32, 16, 64, 32", "fp32, 32, 64, 32"});
  if (target.wave_size == 64 || !target.is_amd()) types.emplace_back("fp64, 16, 32, 16");
  if (target.facts->has("deep_mfma")) {
    types.insert(types.end(), {"fp16, 16, 16, 64", "fp16, 16, 48, 64", "fp16, 32, 32, 32", "int8, 32, 64, 64",
                               "e4m3, 16, 64, 128", "e4m3, 16, 16, 128", "e4m3, 32, 64, 64", "e4m3, 32, 64, 128"});
  }
  std::vector<std::string> tiles;
  std::string cases;
  for (const std::string& type : types) {
    for (const bool k_major : {true, false}) {
      tiles.push_back(fmt::format("{}, {}", type, k_major));
      cases += fmt::format("if (index == {}) trace<{}>(addresses, shape);\n", tiles.size() - 1, tiles.back());
    }
  }
  EmulatedKernels kernels(
      GetParam(),
      fmt::format("{}\nextern \"C\" __global__ void run(int* addresses, int* shape, int index) {{ {} }}", trace_source,
                  cases),
      {"run"});
  for (int i = 0; i < std::ssize(tiles); ++i) {
    const auto addresses = kernels.buffer<int>(size_t{64} * 256);
    const auto shape = kernels.buffer<int>(2);
    kernels.launch("run", {.grid = {1, 1, 1}, .block = {target.wave_size, 1, 1}, .lds_bytes = 32768}, addresses.data(),
                   shape.data(), i);
    EXPECT_EQ(worst_conflict(addresses, shape[0], shape[1], target), 1) << tiles[i];
  }
}

INSTANTIATE_TEST_SUITE_P(, LdsTiles, testing::Values("gfx942", "gfx950", "gfx1100", "gfx1201", "sm_89"), name_of);

}  // namespace
}  // namespace temper
