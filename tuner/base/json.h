// A thin wrapper that keeps nlohmann-json's headers out of every other file.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace temper {

/// A JSON value. Reading a missing member, or a value as the wrong type, throws Error.
class Json {
 public:
  Json();
  Json(bool value);
  Json(int64_t value);
  Json(double value);
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<int64_t>(value)) {}

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  static Json array(const std::vector<Json>& items = {});
  static Json array_of(const std::vector<std::string>& texts);
  static Json parse(std::string_view text);
  static Json parse_message_pack(std::string_view bytes);

  /// One line. Bytes that are not UTF-8 become U+FFFD.
  std::string dump() const;

  void set(std::string_view key, Json value);
  void append(Json item);

  bool has(std::string_view key) const;
  Json operator[](std::string_view key) const;
  std::vector<Json> items() const;
  std::vector<std::pair<std::string, Json>> members() const;

  bool boolean() const;
  int64_t integer() const;
  double number() const;
  std::string text() const;
  std::vector<std::string> texts() const;

 private:
  struct Value;
  explicit Json(Value value);

  std::unique_ptr<Value> value_;
};

}  // namespace temper
