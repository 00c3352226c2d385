add_library(ntru_apps_common STATIC
  command_line.cpp console.cpp info.cpp json.cpp key_commands.cpp key_options.cpp
  levels.cpp program.cpp ring_options.cpp set_options.cpp speed_report.cpp)
target_include_directories(ntru_apps_common PUBLIC ..)
target_compile_definitions(ntru_apps_common PRIVATE NTRU_VERSION="${PROJECT_VERSION}")
target_link_libraries(ntru_apps_common
  PUBLIC ntru::ntru ntru_apps_timing
  PRIVATE Boost::program_options nlohmann_json::nlohmann_json)
ntru_optimise_lightly(ntru_apps_common)
ntru_build_quickly(ntru_apps_common)

# Fully optimised, because its generator runs inside what is timed.
add_library(ntru_apps_timing STATIC timing.cpp)
target_include_directories(ntru_apps_timing PUBLIC ..)
target_link_libraries(ntru_apps_timing PUBLIC ntru::ntru)

# Apart, so that ntru-kem builds without it.
add_library(ntru_apps_plot STATIC plot.cpp)
target_link_libraries(ntru_apps_plot PUBLIC ntru_apps_common)
ntru_optimise_lightly(ntru_apps_plot)
ntru_build_quickly(ntru_apps_plot)
