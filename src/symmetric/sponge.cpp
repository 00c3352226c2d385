#include "symmetric/sponge.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "symmetric/keccak.hpp"
#include "symmetric/sponge_stream.hpp"
#if defined(NTRU_BUILD_FOR_NEON) && defined(__arm__)
#include "symmetric/keccak_armv7.hpp"
#endif

NTRU_ISA_BEGIN

void SpongeStream::absorb(ByteView piece) {
    auto* const bytes = reinterpret_cast<std::uint8_t*>(state_.data());
    while (!piece.empty()) {
        const std::size_t count = std::min(piece.size(), kind_.rate - position_);
        std::uint8_t* const next = bytes + position_;
        for (std::size_t i = 0; i < count; ++i) next[i] ^= piece[i];
        piece = piece.subspan(count);
        position_ += count;
        if (position_ == kind_.rate) {
            keccak_permute(state_);
            position_ = 0;
        }
    }
}

void SpongeStream::squeeze(MutableByteView out) {
    auto* const bytes = reinterpret_cast<std::uint8_t*>(state_.data());
    if (!std::exchange(squeezing_, true)) {
        bytes[position_] ^= kind_.suffix;
        bytes[kind_.rate - 1] ^= 0x80;
        position_ = kind_.rate;
    }
    while (!out.empty()) {
        if (position_ == kind_.rate) {
            keccak_permute(state_);
            position_ = 0;
        }
        const std::size_t count = std::min(out.size(), kind_.rate - position_);
        std::memcpy(out.data(), bytes + position_, count);
        out = out.subspan(count);
        position_ += count;
    }
}

void sponge(SpongeKind kind, MutableByteView out, MessageParts message) {
    SpongeStream stream{kind};
    for (const ByteView part : message) stream.absorb(part);
    stream.squeeze(out);
}

namespace {

/// Returns the padded length.
std::size_t pad_in_place(SpongeKind kind, MutableByteView message) {
    const std::size_t size = (message.size() / kind.rate + 1) * kind.rate;
    std::uint8_t* const bytes = message.data();
    std::memset(bytes + message.size(), 0, size - message.size());
    bytes[message.size()] = kind.suffix;
    bytes[size - 1] |= 0x80;
    return size;
}

}  // namespace

// The two messages end together. If the shorter is chosen, the state is cleared where it starts.
void sha3_256_of_either(MutableByteView out, std::uint32_t mask, MutableByteView if_set,
                        MutableByteView if_clear) {
    constexpr std::size_t rate = sha3_256_kind.rate;
    const std::uint64_t chosen = std::uint64_t{mask} << 32 | mask;
    const std::array messages{if_set.data(), if_clear.data()};
    const std::array masks{chosen, ~chosen};
    const std::array sizes{pad_in_place(sha3_256_kind, if_set),
                           pad_in_place(sha3_256_kind, if_clear)};

    KeccakState<std::uint64_t> state{};
    for (std::size_t left = std::max(sizes[0], sizes[1]); left > 0; left -= rate) {
        for (std::size_t m = 0; m < 2; ++m) {
            if (left > sizes[m]) continue;
            if (left == sizes[m]) {
                for (std::uint64_t& lane : state) lane &= ~masks[m];
            }
            for (std::size_t i = 0; i < rate / 8; ++i) {
                std::uint64_t word = 0;
                std::memcpy(&word, messages[m] + sizes[m] - left + 8 * i, sizeof word);
                state[i] ^= word & masks[m];
            }
        }
        keccak_permute(state);
    }
    std::memcpy(out.data(), state.data(), out.size());
    wipe(state.data(), sizeof state);
}

FourSponges::FourSponges(SpongeKind kind, ByteView prefix, int first_index) {
    KeccakState<std::uint64_t> common{};
    auto* const bytes = reinterpret_cast<std::uint8_t*>(common.data());
    std::memcpy(bytes, prefix.data(), prefix.size());
    bytes[prefix.size() + 1] = kind.suffix;
    bytes[kind.rate - 1] ^= 0x80;
    for (std::size_t i = 0; i < common.size(); ++i) state_[i] = splat64(common[i]);
    wipe(bytes, prefix.size());

    static constexpr std::array<std::uint64_t, 4> steps{0, 1, 2, 3};
    const U64 indices = splat64(first_index) + U64::load(steps.data());
    U64& lane = state_[prefix.size() / 8];
    lane = lane ^ (indices << static_cast<int>(prefix.size() % 8 * 8));
}

FourSponges::~FourSponges() { wipe(state_.data(), sizeof state_); }

void FourSponges::squeeze(std::uint8_t* out, std::size_t stride, std::size_t size) {
    keccak_permute(state_);
    const auto* const words = reinterpret_cast<const std::uint8_t*>(state_.data());
    for (std::size_t i = 0; i < size; i += 8) {
        for (std::size_t j = 0; j < 4; ++j) {
            std::memcpy(out + j * stride + i, words + 4 * i + 8 * j, 8);
        }
    }
}

NTRU_ISA_END
