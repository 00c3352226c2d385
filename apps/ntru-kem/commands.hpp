#pragma once

#include "common/command_line.hpp"

namespace ntru::app {

// speed.cpp
Command demo_command();
Command speed_command();

// trace.cpp
Status trace(const Arguments& arguments);

// keys.cpp
Command keygen_command();
Command encaps_command();
Command decaps_command();
Command convert_command();
Command pubkey_command();

// encryption.cpp
Command encrypt_command();
Command decrypt_command();

// messages.cpp
Command encrypt_message_command();
Command decrypt_message_command();

// kat.cpp
Command kat_command();

}  // namespace ntru::app
