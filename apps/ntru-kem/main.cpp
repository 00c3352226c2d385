#include "commands.hpp"
#include "common/info.hpp"
#include "common/key_commands.hpp"
#include "common/program.hpp"

namespace ntru::app {
namespace {

Command info_command() {
    return {"info",
            "-p SET",
            "Show a set's ring, sizes, level, security and engine",
            "-p \"ntru-hps n=557 q=2048\"",
            {params_option(), engine_option(), back_end_option(), strategy_option(), json_option()},
            info<make_kem>};
}

}  // namespace
}  // namespace ntru::app

int main(int argc, char** argv) {
    using namespace ntru::app;
    return run({"ntru-kem",
                "Key exchange with NTRU, NTRU Prime and NewHope, for any valid parameters.\n"
                "This software is unaudited. NIST's standard is ML-KEM, not these schemes.",
                {demo_command(), keygen_command(), encaps_command(), decaps_command(),
                 convert_command(), pubkey_command(), encrypt_command(), decrypt_command(),
                 encrypt_message_command(), decrypt_message_command(), kat_command(),
                 speed_command(), list_command(false), info_command()}},
               argc, argv);
}
