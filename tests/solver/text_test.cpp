#include "text.hpp"

#include "support/catch.hpp"

TEST_CASE("quote_excerpt converts every byte to printable ASCII", "[solver][text]") {
  for (int code = 0; code < 256; ++code) {
    CAPTURE(code);
    const std::string quoted = hanoi::quote_excerpt({static_cast<char>(code)});
    if (code >= 0x20 && code < 0x7f) {
      REQUIRE(quoted == std::string{'"', static_cast<char>(code), '"'});
    } else {
      REQUIRE(quoted.substr(0, 3) == "\"\\x");
      REQUIRE(std::stoi(quoted.substr(3), nullptr, 16) == code);
    }
  }
}

TEST_CASE("quote_excerpt truncates after 32 bytes", "[solver][text]") {
  const std::string text(32, 'x');
  REQUIRE(hanoi::quote_excerpt(text) == '"' + text + '"');
  REQUIRE(hanoi::quote_excerpt(text + 'y') == '"' + text + "\"...");
}
