#pragma once

#include <string>
#include <vector>

namespace temper {

/// Takes out of a text what would tell whose machine it came from.
class Anonymizer {
 public:
  /// `folders` may hold spaces, which would otherwise end a path. `names` are of users and hosts.
  Anonymizer(std::vector<std::string> folders, std::vector<std::string> names);

  /// With the names of this user and host, and the folders that this process and its environment name.
  static Anonymizer for_this_process();

  /// Each path becomes "<path>", which a library's or a source's file name may follow, and each name "<name>".
  std::string operator()(std::string text) const;

 private:
  std::vector<std::string> folders_;
  std::vector<std::string> names_;
};

}  // namespace temper
