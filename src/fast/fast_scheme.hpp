// What the fast schemes share: the plain call is the prepared call on a key just loaded, and every
// call wipes the memory that it used.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "core/secret.hpp"
#include "kernels/buffer.hpp"
#include "ntru/scheme.hpp"
#include "scheme/family_parts.hpp"
#include "simd/target.hpp"

NTRU_ISA_BEGIN

/// A seed, a hash or a shared secret.
using Block = std::array<std::uint8_t, 32>;

using KeyBatch = std::span<const Scheme::KeyPairBuffers>;

/// Reads or writes the fields of a key in turn.
template <typename View>
class Fields {
public:
    explicit Fields(View bytes) : rest_(bytes) {}

    View next(std::size_t size) {
        const View field = rest_.first(size);
        rest_ = rest_.subspan(size);
        return field;
    }

private:
    View rest_;
};

inline void copy_bytes(MutableByteView to, ByteView from) {
    std::copy(from.begin(), from.end(), to.begin());
}

template <typename Work>
[[gnu::noinline]] auto in_own_frame(Work work) {
    return work();
}

/// Runs `work`, then wipes its buffers and the stack below the caller, also when it throws.
template <typename Work>
auto then_wipe(std::size_t slab_size, Work work) {
    const BufferPool pool{slab_size};
    const StackWiper wiper;
    return in_own_frame(work);
}

/// Makes a `Scheme` of a class that has its operations on loaded keys.
template <typename Core>
class FastScheme : public Scheme {
public:
    template <typename Values>
    explicit FastScheme(const Values& values)
        : core_(values), slab_size_(core_.degree() * slab_bytes_per_coefficient) {}

    Sizes sizes() const override { return core_.sizes(); }

    void generate_keys(MutableByteView public_key, MutableByteView secret_key,
                       RandomSource& random) const override {
        const KeyPairBuffers keys{public_key, secret_key};
        generate_key_batch({&keys, 1}, random);
    }

    void generate_key_batch(std::span<const KeyPairBuffers> keys,
                            RandomSource& random) const override {
        // Beyond this the shared inversion costs each key little, and memory would grow.
        constexpr std::size_t most = 32;
        for (std::size_t done = 0; done < keys.size(); done += most) {
            const auto some = keys.subspan(done, std::min(most, keys.size() - done));
            then_wipe(slab_size_ * some.size(), [&] { core_.generate_keys(some, random); });
        }
    }

    void encapsulate(MutableByteView ciphertext, MutableByteView secret, ByteView public_key,
                     RandomSource& random) const override {
        then_wipe(slab_size_, [&] {
            core_.encapsulate(ciphertext, secret, core_.load_public_key(public_key), random);
        });
    }

    void decapsulate(MutableByteView secret, ByteView ciphertext,
                     ByteView secret_key) const override {
        then_wipe(slab_size_, [&] {
            core_.decapsulate(secret, ciphertext, core_.load_secret_key(secret_key));
        });
    }

    Encapsulator prepare_public_key(ByteView public_key) const override {
        const auto key = then_wipe(0, [&] { return shared(core_.load_public_key(public_key)); });
        return
            [this, key](MutableByteView ciphertext, MutableByteView secret, RandomSource& random) {
                then_wipe(slab_size_, [&] { core_.encapsulate(ciphertext, secret, *key, random); });
            };
    }

    Decapsulator prepare_secret_key(ByteView secret_key) const override {
        const auto key = then_wipe(0, [&] { return shared(core_.load_secret_key(secret_key)); });
        return [this, key](MutableByteView secret, ByteView ciphertext) {
            then_wipe(slab_size_, [&] { core_.decapsulate(secret, ciphertext, *key); });
        };
    }

    std::optional<Bytes> public_key_of(ByteView secret_key) const override {
        return then_wipe(slab_size_, [&] { return core_.public_key_of(secret_key); });
    }

    bool is_consistent(ByteView secret_key) const override {
        // Whether a key is well formed tells nothing about a key that is.
        return declassified(then_wipe(slab_size_, [&] { return core_.flaws_of(secret_key); })) == 0;
    }

protected:
    template <typename Work>
    auto wiping(Work work) const {
        return then_wipe(slab_size_, [&] { return work(core_); });
    }

private:
    template <typename Key>
    static std::shared_ptr<const Key> shared(Key key) {
        return std::allocate_shared<Key>(WipingAllocator<Key>{}, std::move(key));
    }

    // Enough to encapsulate or decapsulate with any standard set.
    static constexpr std::size_t slab_bytes_per_coefficient = 56;

    Core core_;
    std::size_t slab_size_;
};

NTRU_ISA_END
