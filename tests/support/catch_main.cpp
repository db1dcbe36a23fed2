// Catch2 2.13 is header-only, so its main is compiled here.
#define CATCH_CONFIG_MAIN
#define CATCH_CONFIG_NO_POSIX_SIGNALS  // Before 2.13.5, that code does not compile with glibc 2.34.
#include <catch2/catch.hpp>
