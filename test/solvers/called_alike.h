#pragma once

#include <type_traits>
#include <utility>

namespace temper {

/// How a value is passed: an enumeration as an int, and any pointer or reference as an address.
template <class T>
using Passed = std::conditional_t<std::is_enum_v<T> && sizeof(T) == sizeof(int), int,
                                  std::conditional_t<std::is_pointer_v<T> || std::is_reference_v<T>, void*, T>>;

template <class Result, class... Arguments>
auto convention(Result (*)(Arguments...)) -> Passed<Result> (*)(Passed<Arguments>...);

template <class Ours, class Theirs>
constexpr bool are_called_alike =
    std::is_same_v<decltype(convention(std::declval<Ours*>())), decltype(convention(std::declval<Theirs*>()))>;

}  // namespace temper
