#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/output_file.h"
#include "tune/records.h"

namespace temper {

/// The vendor library's time over ours, when the two were timed together.
struct VendorRatio {
  std::string kernel;  // ours, as a template and its parameters
  double ratio = 0;
  std::string device;  // its model; empty for any
};

/// By problem, from the CSV of tools/compare.py. Throws InputError.
std::multimap<std::string, VendorRatio> read_vendor_ratios(const fs::path& path);

struct Attachment {
  std::string name;
  std::string text;
};

struct ReportOptions {
  std::string title;
  std::multimap<std::string, VendorRatio> vendor;
  std::optional<double> peak_tflops;
  std::optional<double> peak_gb_per_s;
  std::vector<Attachment> attachments;
};

OutputKind html_output(std::string writer);

/// One page that needs nothing else. It holds a few figures for each problem, and none for each candidate.
/// It shows one device at a time.
std::string html_report(const std::vector<History>& histories, const ReportOptions& options);

}  // namespace temper
