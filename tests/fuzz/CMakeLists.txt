# Part of every configuration, so that clang-tidy reads it, but linked only where libFuzzer is asked for.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzz_targets PUBLIC core_plate core_validation LibArchive::LibArchive)
decant_configure(fuzz_targets)

if(DECANT_FUZZ)
    add_executable(decant-fuzz)
    target_link_libraries(decant-fuzz PRIVATE fuzz_targets)
    target_link_options(decant-fuzz PRIVATE -fsanitize=fuzzer)
endif()
