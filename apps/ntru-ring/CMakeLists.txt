ntru_program(ntru-ring SOURCES arithmetic.cpp main.cpp planning.cpp LIBRARIES ntru_apps_plot)
