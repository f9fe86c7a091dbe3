// Options and operands that several commands share, each group beside the function that reads it.
#pragma once

#include "cli/command.h"
#include "cli/import_target.h"
#include "device/discovery.h"
#include "logic/selector.h"
#include "tune/search.h"

namespace temper::cli {

constexpr const char* workload_operands = "FILE|PROBLEM...";

/// Problem files, files to import, and problems written out as `op=gemm m=...`, in one word or several.
std::vector<WorkItem> read_workload(const Arguments& arguments);
std::vector<WorkItem> read_workload(const Arguments& arguments, const CustomOperations& custom);
std::vector<WorkItem> read_workload(const Arguments& arguments, const CustomOperations& custom, const import::Gpu& gpu);
Options shrink_option();

/// Fields for the sizes of an imported file that gives nothing else, from --assume.
std::vector<std::pair<std::string, std::string>> read_assumptions(const Arguments& arguments);
Options assume_option();

Problem read_problem(const Arguments& arguments, const CustomOperations& custom);

/// One device, from --device.
FoundDevice read_device(const Arguments& arguments);
Options device_option();

/// The device, or else the one that --arch names: as the logic knows it, or a typical one.
/// Warns if the logic is all for other devices.
DeviceInfo read_device_or_arch(const Arguments& arguments, const std::vector<Logic>& logic = {});
Options device_or_arch_options();

/// Also checks what the items say about the templates, so that a mistake there shows before any work.
SpaceChoice read_space_choice(const Arguments& arguments, const std::vector<WorkItem>& items);
Options space_options();

size_t read_jobs(const Arguments& arguments, size_t sharers = 1);
double read_timeout(const Arguments& arguments);
Options worker_options();

SearchOptions read_search_options(const Arguments& arguments);
Options search_options();

/// With the templates that declare the items' operations, wherever those came from.
Catalog read_catalog(const Arguments& arguments, const std::vector<WorkItem>& items = {});

/// With no --logic, the folder `logic` if there is one.
std::vector<Logic> read_logic(const Arguments& arguments);
Options logic_options();

}  // namespace temper::cli
