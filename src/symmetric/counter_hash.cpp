#include "symmetric/counter_hash.hpp"

#include <endian.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/secret.hpp"

namespace ntru {
namespace {

constexpr std::size_t block_size = 64;
constexpr std::size_t overhead = 2 + 1 + 8;  // The counter, the marker and the length.
using Blocks = std::array<std::uint8_t, Prefix::most + overhead>;

struct Sha1 {
    SHA_CTX context;
    Sha1() { SHA1_Init(&context); }
    void compress(const std::uint8_t* block) { SHA1_Transform(&context, block); }
    std::array<std::uint32_t, 5> words() const {
        return {context.h0, context.h1, context.h2, context.h3, context.h4};
    }
};

struct Sha256 {
    SHA256_CTX context;
    Sha256() { SHA256_Init(&context); }
    void compress(const std::uint8_t* block) { SHA256_Transform(&context, block); }
    std::array<std::uint32_t, 8> words() const { return std::to_array(context.h); }
};

/// For numbers under 2^15.
std::uint8_t equal_mask(std::size_t a, std::size_t b) {
    return static_cast<std::uint8_t>(static_cast<std::int16_t>((a ^ b) - 1) >> 15);
}

/// Every block that could be the last is compressed, and a mask keeps the state after the true one.
template <typename Hash>
void hash_series(MutableByteView out, const Prefix& prefix, int counter, std::endian order) {
    const std::size_t start = prefix.least / block_size * block_size;
    const std::size_t end = (prefix.bytes.size() + overhead + block_size - 1) & ~(block_size - 1);
    const std::size_t size = opaque(prefix.size);
    const std::size_t last_byte = (size + overhead - 1) | (block_size - 1);

    Blocks padded{};
    Blocks first_digit;
    Blocks second_digit;
    std::ranges::copy(prefix.bytes, padded.begin());
    for (std::size_t i = start; i < end; ++i) {
        first_digit[i] = equal_mask(i, size);
        second_digit[i] = equal_mask(i, size + 1);
        padded[i] |= static_cast<std::uint8_t>((equal_mask(i, size + 2) & 0x80) |
                                               (equal_mask(i, last_byte - 1) & ((size + 2) >> 5)) |
                                               (equal_mask(i, last_byte) & ((size + 2) << 3)));
    }
    Hash common;
    for (std::size_t at = 0; at < start; at += block_size) common.compress(&padded[at]);

    for (; !out.empty(); ++counter) {
        const auto first =
            static_cast<std::uint8_t>(counter >> (order == std::endian::big ? 8 : 0));
        const auto second =
            static_cast<std::uint8_t>(counter >> (order == std::endian::big ? 0 : 8));
        Hash hash = common;
        decltype(hash.words()) digest{};
        for (std::size_t at = start; at < end; at += block_size) {
            std::array<std::uint8_t, block_size> block;
            for (std::size_t i = 0; i < block_size; ++i) {
                block[i] = padded[at + i] | (first_digit[at + i] & first) |
                           (second_digit[at + i] & second);
            }
            hash.compress(block.data());
            const std::uint32_t is_last =
                ~nonzero_mask(static_cast<std::uint32_t>(last_byte ^ (at + block_size - 1)));
            const auto words = hash.words();
            for (std::size_t i = 0; i < words.size(); ++i) digest[i] |= words[i] & is_last;
        }
        for (std::uint32_t& word : digest) word = htobe32(word);
        std::memcpy(out.data(), digest.data(), sizeof digest);
        out = out.subspan(sizeof digest);
    }
}

}  // namespace

void hash_with_counters(HashKind kind, MutableByteView out, const Prefix& prefix, int first,
                        std::endian counter_order) {
    (kind == HashKind::sha1 ? hash_series<Sha1> : hash_series<Sha256>)(out, prefix, first,
                                                                       counter_order);
}

}  // namespace ntru
