#include "jit/resources.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <elf.h>
#include <fmt/core.h>

#include "base/text.h"

namespace temper {
namespace {

std::string_view slice(std::string_view code, uint64_t offset, uint64_t size) {
  if (offset > code.size() || size > code.size() - offset) throw Error("the code object is cut short");
  return code.substr(offset, size);
}

template <class Record>
Record record_at(std::string_view code, uint64_t offset) {
  Record record{};
  std::memcpy(&record, slice(code, offset, sizeof record).data(), sizeof record);
  return record;
}

/// The MessagePack document in the note NT_AMDGPU_METADATA.
std::string_view metadata_of(std::string_view code) {
  constexpr Elf64_Word metadata_note = 32;
  const auto padded = [](uint64_t size) { return (size + 3) / 4 * 4; };
  if (!code.starts_with(ELFMAG)) throw Error("the code object is not an ELF file");
  const auto file = record_at<Elf64_Ehdr>(code, 0);
  for (uint64_t index = 0; index < file.e_shnum; ++index) {
    const auto section = record_at<Elf64_Shdr>(code, file.e_shoff + (index * file.e_shentsize));
    if (section.sh_type != SHT_NOTE) continue;
    const std::string_view notes = slice(code, section.sh_offset, section.sh_size);
    for (uint64_t offset = 0; offset < notes.size();) {
      const auto note = record_at<Elf64_Nhdr>(notes, offset);
      const std::string_view owner = slice(notes, offset + sizeof note, note.n_namesz);
      const uint64_t content = offset + sizeof note + padded(note.n_namesz);
      if (note.n_type == metadata_note && owner.starts_with("AMDGPU")) return slice(notes, content, note.n_descsz);
      offset = content + padded(note.n_descsz);
    }
  }
  throw Error("the code object has no metadata");
}

/// The 168 of "Used 168 registers", given " registers"; 0 if the line has no such unit.
int64_t number_before(std::string_view line, std::string_view unit) {
  const size_t end = line.find(unit);
  if (end == std::string_view::npos || end == 0) return 0;
  const size_t start = line.rfind(' ', end - 1) + 1;
  int64_t number = 0;
  std::from_chars(line.data() + start, line.data() + end, number);
  return number;
}

}  // namespace

Json metadata_in_code_object(std::string_view code) { return Json::parse_message_pack(metadata_of(code)); }

std::vector<KernelResources> resources_in_code_object(std::string_view code) {
  constexpr int64_t register_bytes = 4;
  const Json metadata = metadata_in_code_object(code);
  std::vector<KernelResources> resources;
  if (!metadata.has("amdhsa.kernels")) return resources;
  for (const Json& kernel : metadata["amdhsa.kernels"].items()) {
    const auto count = [&](std::string_view key) { return kernel.has(key) ? kernel[key].integer() : 0; };
    resources.push_back(
        {.kernel = kernel[".name"].text(),
         .registers = count(".vgpr_count"),
         .scalar_registers = count(".sgpr_count"),
         .lds_bytes = count(".group_segment_fixed_size"),
         .spill_bytes = std::max(count(".vgpr_spill_count") * register_bytes, count(".private_segment_fixed_size"))});
  }
  return resources;
}

std::vector<KernelResources> resources_in_ptxas_log(std::string_view log) {
  const auto has = [](std::string_view line, std::string_view words) { return line.find(words) != std::string::npos; };
  std::vector<KernelResources> resources;
  bool in_kernel = false;  // and not in a function that it calls, which has a paragraph of its own
  for (const std::string& line : split(log, "\n")) {
    if (has(line, "Compiling entry function '")) {
      resources.push_back({.kernel = split(line, "'").at(1)});
    } else if (resources.empty()) {
      continue;
    } else if (has(line, "Function properties for ")) {
      in_kernel = split(line, " ").back() == resources.back().kernel;
    } else if (in_kernel && has(line, " bytes spill stores")) {
      // An array that the compiler could not keep in registers shows only in the frame.
      resources.back().spill_bytes = number_before(line, " bytes stack frame");
    } else if (has(line, ": Used ")) {
      resources.back().registers = number_before(line, " registers");
      resources.back().lds_bytes = number_before(line, " bytes smem");
    }
  }
  return resources;
}

std::string slowdown_in_ptxas_log(std::string_view log) {
  for (const std::string& line : split(log, "\n")) {
    for (const std::string_view code : {"(C7508)", "(C7510)", "(C7511)", "(C7512)", "(C7517)"}) {
      if (const size_t start = line.find(code); start != std::string::npos) return line.substr(start);
    }
  }
  return {};
}

std::vector<KernelResources> select_resources(const std::vector<KernelResources>& all,
                                              const std::vector<std::string>& kernels) {
  std::vector<KernelResources> selected;
  for (const std::string& kernel : kernels) {
    const auto found = std::ranges::find(all, kernel, &KernelResources::kernel);
    if (found == all.end()) {
      throw CompileError(fmt::format("the source has no extern \"C\" __global__ function named {}", quote(kernel)));
    }
    selected.push_back(*found);
  }
  return selected;
}

}  // namespace temper
