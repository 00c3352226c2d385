#include "ntru/random.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <string>
#include <system_error>

#include "core/secret.hpp"
#include "ntru/error.hpp"
#include "symmetric/cipher.hpp"

namespace ntru {
namespace {

static_assert(std::endian::native == std::endian::little, "words are read in place");

bool all_equal(ByteView bytes) {
    // For 16 bytes of a working source the answer is "no" but with probability 2^-120.
    return same_bytes(bytes.first(bytes.size() - 1), bytes.subspan(1));
}

void refuse_if_stuck(ByteView bytes) {
    if (bytes.size() >= 16 && all_equal(bytes.first(16)) && all_equal(bytes)) {
        throw Error(ErrorCode::stuck_random, "the random source is stuck: it gave " +
                                                 std::to_string(bytes.size()) + " equal bytes");
    }
}

void ask_system(MutableByteView out) {
    if (getentropy(out.data(), out.size()) != 0) {
        throw Error(
            "the operating system gave no randomness: " + std::generic_category().message(errno) +
            "\n  allow this process the getrandom system call");
    }
    refuse_if_stuck(out);  // Expansion would hide it.
}

}  // namespace

void RandomSource::draw(MutableByteView out) {
    generate(out);
    refuse_if_stuck(out);
}

void RandomSource::draw_words(std::span<std::uint32_t> out) {
    const MutableByteView bytes{reinterpret_cast<std::uint8_t*>(out.data()), out.size_bytes()};
    generate_words(bytes);
    refuse_if_stuck(bytes);
}

void SystemRandom::generate(MutableByteView out) {
    if (out.size() <= stream_key_size) return ask_system(out);
    // Asking the system for a few kilobytes takes as long as a whole encapsulation.
    SecretBytes key(stream_key_size);
    ask_system(key);
    chacha20_stream(out, key);
}

SeededRandom::SeededRandom(ByteView seed, Dialect dialect) : dialect_(dialect) {
    if (seed.size() != seed_size) {
        throw Error("the seed has " + std::to_string(seed.size()) +
                    " bytes\n  give a seed of 48 bytes");
    }
    SeededRandom::generate({});
    for (std::size_t i = 0; i < seed_size; ++i) state_[i] ^= seed[i];
}

SeededRandom::~SeededRandom() { wipe(state_.data(), state_.size()); }

// SP 800-90A, 10.2.1: the stream starts at counter + 1, and the three blocks after the output
// become the next state.
void SeededRandom::generate(MutableByteView out) {
    const std::size_t blocks = (out.size() + aes_block_size - 1) / aes_block_size;
    SecretBytes stream((1 + blocks) * aes_block_size + seed_size);
    const ByteView state{state_};
    aes256_ctr_stream(stream, state.first(stream_key_size), state.last(aes_block_size));
    std::copy_n(stream.begin() + aes_block_size, out.size(), out.begin());
    std::copy_n(stream.end() - seed_size, seed_size, state_.begin());
}

void SeededRandom::generate_words(MutableByteView out) {
    if (dialect_ == Dialect::pqclean) return generate(out);
    for (std::size_t i = 0; i < out.size(); i += 4) generate(out.subspan(i, 4));
}

}  // namespace ntru
