#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace temper {

/// 32 hexadecimal digits that identify a sequence of texts, the same on every machine.
std::string digest(std::initializer_list<std::string_view> parts);

}  // namespace temper
