ntru_program(ntru-kem SOURCES encryption.cpp kat.cpp keys.cpp main.cpp messages.cpp speed.cpp trace.cpp)
