add_library(ntru_sweep_records STATIC sweep_records.cpp)
target_link_libraries(ntru_sweep_records PUBLIC ntru_apps_common PRIVATE nlohmann_json::nlohmann_json)
ntru_optimise_lightly(ntru_sweep_records)

ntru_program(ntru-params
  SOURCES attack.cpp failure.cpp judge.cpp main.cpp search.cpp sweep.cpp
  LIBRARIES ntru_apps_plot ntru_sweep_records ntru_fplll Threads::Threads)
